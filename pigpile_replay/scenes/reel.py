"""A game's scenes for one viewer, packed for the browser."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from msgspec.structs import replace

from ..engine import Viewer
from ..engine.events import Event, GameStarted, Noted, PositionSet
from ..engine.views import events_seen_by
from .colours import distinct_colours
from .director import Director


class Reel:
    def __init__(
        self, events: Sequence[Event], viewer: Viewer = "all", colours: Mapping[str, str] | None = None
    ) -> None:
        seen = events_seen_by(events, viewer)
        assert isinstance(seen[0], GameStarted)
        self.started = seen[0]
        self.colours = distinct_colours(self.started.players, colours or {})
        self.director = Director(self.started, viewer)
        self._add(seen)

    def extend(self, events: Sequence[Event]) -> bool:
        """Catch up with a game that has grown. False if it has changed instead, as after an undo."""
        seen, had = events_seen_by(events, self.director.viewer), self.director.events
        if seen[: len(had)] != had:
            return False
        self._add(seen)
        return True

    def _add(self, seen: list[Event]) -> None:
        for event in seen[len(self.director.events) :]:
            self.director.add(event)

    def opening_seq(self) -> int:
        """Where a replay starts: at the first position with something to see."""
        scenes = self.director.scenes
        return next((scene for scene in scenes if scene.stop), scenes[-1]).seq

    def pack(self) -> dict[str, Any]:
        started = self.started
        return {
            "viewer": self.director.viewer,
            "players": started.players,
            "colours": [self.colours[name] for name in started.players],
            "title": started.title,
            "date": (started.started_at or "")[:10],
            "source": started.source,
            **self.pack_since((0, 0)),
        }

    def mark(self) -> tuple[int, int]:
        """Where a later `pack_since` should start. The last scene may yet change, so it is sent again."""
        return len(self.director.scenes) - 1, len(self.director.texts)

    def pack_since(self, mark: tuple[int, int]) -> dict[str, Any]:
        scenes, texts = mark
        return {
            "since": mark,
            "scenes": self.director.scenes[scenes:],
            "texts": list(islice(self.director.texts, texts, None)),
        }


def pack_notes(notes: Iterable[Noted]) -> list[dict[str, Any]]:
    return [{"on": note.on, "author": note.author or "", "text": note.text} for note in notes]


def without_names(events: Sequence[Event]) -> list[Event]:
    """The events with letters for names, and without the free text that could name somebody."""
    started = events[0]
    assert isinstance(started, GameStarted)
    letters = tuple("ABCDEF"[: len(started.players)])
    return [
        replace(started, players=letters, title=None, started_at=None, bots=None),
        *(replace(event, why=None) if isinstance(event, PositionSet) else event for event in events[1:]),
    ]
