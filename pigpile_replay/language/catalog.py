"""The texts: one TOML file an area, with the languages side by side under each key."""

import locale
import os
import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

Language = Literal["en", "ko"]
LANGUAGES: tuple[Language, ...] = ("en", "ko")
TEXTS = Path(__file__).parent / "texts"


@cache
def catalog(area: str) -> dict[str, dict[str, str]]:
    return tomllib.loads((TEXTS / f"{area}.toml").read_text(encoding="utf-8"))


def words(area: str, lang: Language) -> dict[str, str]:
    """One area's templates in one language, as the browser wants them."""
    return {key: text_of(area, key, lang) for key in catalog(area)}


def text_of(area: str, key: str, lang: Language) -> str:
    """A missing translation falls back to English, and a missing text to its key."""
    texts = catalog(area).get(key, {})
    return texts.get(lang) or texts.get("en") or f"{area}.{key}"


def choose_language(lang: str | None = None) -> Language:
    """The language asked for, or else the system's."""
    if lang is None:
        return "ko" if _system_locale().lower().startswith("ko") else "en"
    if lang not in LANGUAGES:
        raise ValueError(f"lang must be one of {', '.join(LANGUAGES)}, not {lang!r}")
    return lang


def _system_locale() -> str:
    for variable in ("PIGPILE_LANG", "LC_ALL", "LC_MESSAGES", "LANGUAGE", "LANG"):
        value = os.environ.get(variable)
        if value:
            return value
    try:
        return locale.getlocale()[0] or ""  # Windows sets none of the variables
    except ValueError:
        return ""
