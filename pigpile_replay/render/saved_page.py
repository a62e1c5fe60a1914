"""A screen as one HTML file that works offline. Each feature's `saved_page.py` says what goes into its own."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import asdict

from ..language import Language
from ..web.assets import saved_words
from .page import offline_page


class SavedAnswers(Struct):
    """The answers to all that a saved page can ask, since it has no Python. A feature adds its own fields."""


def saved_page(
    *,
    title: str,
    view: Struct,
    answers: SavedAnswers,
    still: Iterable[str],
    lang: Language | None,
    holds_vega: bool = False,
) -> bytes:
    """`still` is the HTML to show where the script cannot run. Without `lang`, the page speaks the reader's.

    `holds_vega` says that the answers have Vega's code, whose licences must then go with it.
    """
    data = {"view": view, "words": saved_words(), "lang": lang, **asdict(answers)}
    return offline_page(title, lang, data, still, holds_vega=holds_vega)
