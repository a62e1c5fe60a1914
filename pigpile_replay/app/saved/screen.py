"""A screen with its answers worked out beforehand. Each feature's `saved_page.py` makes its own."""

from collections.abc import Sequence

from msgspec import Struct

from ...language import Language


class SavedAnswers(Struct):
    """The answers to all that a saved page can ask, since it has no Python. A feature adds its own fields."""


class SavedScreen(Struct, kw_only=True):
    title: str
    view: Struct  # its `screen` picks the file in web/src/saved/ that answers for it
    answers: SavedAnswers
    still: Sequence[str]  # the HTML to show where the script cannot run
    lang: Language | None  # without one, the page speaks the reader's
    has_charts: bool = False
    is_one_line: bool = False  # so a notebook need not give it the room of a board
    opening: dict[str, str] = {}  # the query that it opens with, if the link to it has none
    path: str = ""  # the screen's path in the app, by which a site's pages lead to each other
