"""The built bundles, and the words that they show."""

import gzip
import re
from functools import cache
from pathlib import Path
from typing import Literal

from ..files import LogError
from ..language import LANGUAGES, Phrase, words

BUILT = Path(__file__).parent / "dist"
Asset = Literal[
    "notebook.js", "server.js", "saved.js", "vega.js", "style.css", "saved.css",
    "saved-charts.js", "saved-charts.css", "saved.licences.txt", "saved-charts.licences.txt", "vega.licences.txt",
]  # fmt: skip
Words = dict[str, dict[str, str]]  # by language, then by key
# The texts that the browser fills in. It counts and groups thousands as Python does, but adds no Korean particles.
AREAS = (
    "ui", "table", "games", "board", "coach", "season", "club", "learn", "puzzle", "teach", "live", "play", "record",
    "night", "imagined", "deal", "visit",
)  # fmt: skip
# Of these areas, a saved page needs only the words that its script names.
_AREAS_WITH_PYTHON = ("games", "club", "live", "play", "record", "night", "deal", "teach", "coach")


@cache
def asset(name: Asset) -> str:
    try:
        return (BUILT / name).read_text(encoding="utf-8")
    except FileNotFoundError:
        raise LogError(BUILT / name, None, Phrase("cli.not_built")) from None


@cache
def gzipped(name: Asset) -> bytes:
    return gzip.compress(asset(name).encode(), compresslevel=6)


@cache
def browser_words() -> Words:
    """Every language's words, so that switching needs no Python."""
    return {lang: {key: text for area in AREAS for key, text in words(area, lang).items()} for lang in LANGUAGES}


@cache
def saved_words(script: Asset = "saved.js") -> Words:
    """Only those that a saved page can show, which leaves more of its size for the game."""
    named = set(re.findall(r'"(\w+)"', asset(script)))
    starts = tuple(re.findall(r"`(\w+_)\$\{", asset(script)))  # as in `verdict_${verdict}`
    keys = {key for area in _AREAS_WITH_PYTHON for key in words(area, "en")}
    unused = {key for key in keys - named if not key.startswith(starts)}
    return {
        lang: {key: text for key, text in texts.items() if key not in unused} for lang, texts in browser_words().items()
    }
