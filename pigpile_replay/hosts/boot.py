"""What a page is told once, before its first view."""

from typing import Any, Literal

from msgspec import Struct

from ..language import Language
from ..web.assets import Words


class OwnChart(Struct):
    """A chart of the user's own, which stays above the screen."""

    spec: dict[str, Any]
    selections: list[str]
    themes: dict[str, dict[str, Any]]


class Boot(Struct):
    words: Words
    navigation: bool  # whether to show the row of Games, Learn, Play, Record and Season
    lang: Language | None = None  # to use until the reader chooses one; without it, the browser's
    theme: Literal["light", "dark"] | None = None
    folder: str = ""  # tells one folder's waiting inputs from another's in the browser's storage
    chart: OwnChart | None = None
    guest: str | None = None  # the game night's link by which the page came. Its socket is below that
