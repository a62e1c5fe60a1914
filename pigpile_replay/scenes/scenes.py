"""A game's scenes for one perspective, packed for the browser."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..drawing.colours import distinct_colours
from ..engine import Perspective
from ..engine.events import Event, GameStarted, PositionSet, Source
from ..engine.hindsight.unseen_cards import Hindsight, Proved
from ..engine.history.perspectives import Watcher
from ..engine.history.results import seats_are_known
from ..engine.positions.write_text import LETTERS
from ..language import Text
from .builder import Scene, SceneBuilder

# "hindsight" is the whole log, with the unseen cards that the rest of it proves. It gives away what comes later.
BoardPerspective = Perspective | Literal["hindsight"]


class SceneList(Struct):
    perspective: BoardPerspective
    players: tuple[str, ...]
    colours: list[str]
    title: str | None
    date: str
    source: Source | None
    scenes: list[Scene]
    texts: list[Text]


class Mark(NamedTuple):
    """How many scenes and texts a page has that will not change."""

    scenes: int
    texts: int


class SceneTail(Struct):
    """What takes the place of a list's scenes and texts from the two indexes in `since`."""

    since: tuple[int, int]
    scenes: list[Scene]
    texts: list[Text]


class Scenes:
    """`Scenes(game.events, 2).pack()` is all that a page needs to replay the game as seat 2 saw it."""

    def __init__(
        self, events: Sequence[Event], perspective: BoardPerspective = "all", colours: Mapping[str, str] | None = None
    ) -> None:
        self.perspective = perspective
        viewer: Perspective = "all" if perspective == "hindsight" else perspective
        self._watcher = Watcher(viewer)
        seen = self._watcher.sees(events)
        assert isinstance(seen[0], GameStarted)
        self.started = seen[0]
        self.colours = distinct_colours(self.started.players, colours or {})
        self.builder = SceneBuilder(self.started, viewer, seats_are_known(events))
        self._proved: list[tuple[Proved, ...]] = []  # by scene
        self._add(seen, self._proved_in(seen))

    def extend(self, events: Sequence[Event]) -> bool:
        """Catch up with a game that has grown. False if it has changed instead, as after an undo.

        In hindsight it is also False when the new events change what is proved about an earlier moment.
        """
        seen = self._watcher.sees(events)
        had = self.builder.events
        if seen[: len(had)] != had:
            return False
        proved = self._proved_in(seen)
        if proved[: len(had)] != self._proved:
            return False
        self._add(seen, proved)
        return True

    def _proved_in(self, seen: list[Event]) -> list[tuple[Proved, ...]]:
        if self.perspective != "hindsight":
            return [()] * len(seen)
        hindsight = Hindsight(seen)
        return [hindsight.proved_at(event.seq) for event in seen]

    def _add(self, seen: list[Event], proved: list[tuple[Proved, ...]]) -> None:
        self._proved = proved
        for index in range(len(self.builder.events), len(seen)):
            self.builder.add(seen[index], proved[index])

    def opening_seq(self) -> int:
        """Where a replay starts: at the first position with something to see."""
        scenes = self.builder.scenes
        return next((scene for scene in scenes if scene.stop), scenes[-1]).seq

    def caption(self, seq: int) -> Text:
        """Of the last scene up to `seq`."""
        scene = next(scene for scene in reversed(self.builder.scenes) if scene.seq <= seq)
        return next(islice(self.builder.texts, scene.text, None))

    def pack(self) -> SceneList:
        header = self.started
        whole = self.pack_since(Mark(scenes=0, texts=0))
        return SceneList(
            perspective=self.perspective,
            players=header.players,
            colours=[self.colours[name] for name in header.players],
            title=header.title,
            date=(header.started_at or "")[:10],
            source=header.source,
            scenes=whole.scenes,
            texts=whole.texts,
        )

    def mark(self) -> Mark:
        """Where a later `pack_since` should start. The last scene may yet change, so it is sent again."""
        return Mark(scenes=len(self.builder.scenes) - 1, texts=len(self.builder.texts))

    def pack_since(self, mark: Mark) -> SceneTail:
        texts = list(islice(self.builder.texts, mark.texts, None))
        return SceneTail(since=mark, scenes=self.builder.scenes[mark.scenes :], texts=texts)


def without_names(events: Sequence[Event]) -> list[Event]:
    """The events with letters for names, and without the free text that could name somebody."""
    started = events[0]
    assert isinstance(started, GameStarted)
    letters = tuple(LETTERS[: len(started.players)])
    return [
        replace(started, players=letters, title=None, started_at=None, bots=None),
        *(replace(event, why=None) if isinstance(event, PositionSet) else event for event in events[1:]),
    ]
