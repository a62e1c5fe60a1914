"""A game's scenes for one perspective, packed for the browser."""

from collections.abc import Mapping, Sequence
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from ..engine import Perspective
from ..engine.events import Event, GameStarted, PositionSet, Source
from ..engine.views import events_seen_by
from ..language import Text
from .builder import Scene, SceneBuilder
from .colours import distinct_colours


class SceneList(Struct):
    perspective: Perspective
    players: tuple[str, ...]
    colours: list[str]
    title: str | None
    date: str
    source: Source | None
    scenes: list[Scene]
    texts: list[Text]


class SceneTail(Struct):
    """What takes the place of a list's scenes and texts from the two indexes in `since`."""

    since: tuple[int, int]
    scenes: list[Scene]
    texts: list[Text]


class Scenes:
    """`Scenes(game.events, 2).pack()` is all that a page needs to replay the game as seat 2 saw it."""

    def __init__(
        self, events: Sequence[Event], perspective: Perspective = "all", colours: Mapping[str, str] | None = None
    ) -> None:
        seen = events_seen_by(events, perspective)
        assert isinstance(seen[0], GameStarted)
        self.started = seen[0]
        self.colours = distinct_colours(self.started.players, colours or {})
        self.builder = SceneBuilder(self.started, perspective)
        self._add(seen)

    def extend(self, events: Sequence[Event]) -> bool:
        """Catch up with a game that has grown. False if it has changed instead, as after an undo."""
        seen, had = events_seen_by(events, self.builder.perspective), self.builder.events
        if seen[: len(had)] != had:
            return False
        self._add(seen)
        return True

    def _add(self, seen: list[Event]) -> None:
        for event in seen[len(self.builder.events) :]:
            self.builder.add(event)

    def opening_seq(self) -> int:
        """Where a replay starts: at the first position with something to see."""
        scenes = self.builder.scenes
        return next((scene for scene in scenes if scene.stop), scenes[-1]).seq

    def pack(self) -> SceneList:
        header, whole = self.started, self.pack_since((0, 0))
        return SceneList(
            self.builder.perspective,
            header.players,
            [self.colours[name] for name in header.players],
            header.title,
            (header.started_at or "")[:10],
            header.source,
            whole.scenes,
            whole.texts,
        )

    def mark(self) -> tuple[int, int]:
        """Where a later `pack_since` should start. The last scene may yet change, so it is sent again."""
        return len(self.builder.scenes) - 1, len(self.builder.texts)

    def pack_since(self, mark: tuple[int, int]) -> SceneTail:
        scenes, texts = mark
        return SceneTail(mark, self.builder.scenes[scenes:], list(islice(self.builder.texts, texts, None)))


def without_names(events: Sequence[Event]) -> list[Event]:
    """The events with letters for names, and without the free text that could name somebody."""
    started = events[0]
    assert isinstance(started, GameStarted)
    letters = tuple("ABCDEF"[: len(started.players)])
    return [
        replace(started, players=letters, title=None, started_at=None, bots=None),
        *(replace(event, why=None) if isinstance(event, PositionSet) else event for event in events[1:]),
    ]
