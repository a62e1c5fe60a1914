"""A game as one page that replays offline."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from msgspec import Struct, to_builtins

from ..course.syllabus import course_lesson, lesson_ids
from ..engine import Viewer
from ..language import Language
from ..log import Game
from ..scenes.director import Scene
from ..scenes.reel import Reel, pack_notes, without_names
from .assets import browser_words
from .page import page

SHEETS = ("table", "viewer", "course")
WORDS = ("learn",)
MAX_BYTES = 500_000


class AddOn(Struct, frozen=True):
    """A richer viewer: its script, and the further sheets, words and values that it needs."""

    entry: str = "replay-page"
    sheets: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    values: dict[str, object] = {}


PLAIN = AddOn()


def every_viewer(game: Game) -> list[Viewer]:
    return ["all", "onlooker", *range(len(game.players))]


def replay_page(
    game: Game,
    viewer: Viewer = "all",
    anonymous: bool = False,
    lang: Language | None = None,
    colours: Mapping[str, str] | None = None,
    add_on: AddOn = PLAIN,
) -> bytes:
    """Without `lang`, the page speaks the reader's language."""
    events = without_names(game.events) if anonymous else game.events
    notes = [] if anonymous or viewer != "all" else game.notes

    def with_views(viewers: list[Viewer]) -> bytes:
        reels = [Reel(events, eyes, None if anonymous else colours) for eyes in viewers]
        values = {
            "reels": [_by_column(reel.pack()) for reel in reels],
            "eyes": viewer,
            "seq": reels[0].opening_seq(),
            "lang": lang,
            "spoilers": True,
            "_notes": pack_notes(notes),
            "_can": {"eyes": viewers},
            "_words": browser_words(*WORDS, *add_on.words),
            "_lessons": {name: course_lesson(name) for name in lesson_ids()},
            **add_on.values,
        }
        return page(add_on.entry, SHEETS + add_on.sheets, reels[0].started.title or "Pig Pile", values)

    alone = with_views([viewer])
    if viewer != "all" or len(alone) > MAX_BYTES / 2:
        return alone
    # A very long game gives up the other views to stay small enough to send.
    whole = with_views(every_viewer(game))
    return whole if len(whole) < MAX_BYTES else alone


def _by_column(reel: dict[str, Any]) -> dict[str, Any]:
    """Scenes compress far better a field at a time, and with each seq as the step from the last."""
    scenes = to_builtins(reel["scenes"])
    columns = {field: [scene.get(field) for scene in scenes] for field in Scene.__struct_fields__}
    columns["seq"] = [seq - before for before, seq in pairwise([0, *columns["seq"]])]
    return reel | {"scenes": columns}
