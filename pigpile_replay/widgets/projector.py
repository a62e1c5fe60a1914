"""Keeping a page's scenes up to date: all at once at first, and then only what is appended."""

from collections.abc import Mapping, Sequence

from ..engine import Viewer
from ..engine.events import Event
from ..scenes.reel import Reel
from .base import pack

LONGEST_TAIL = 100  # scenes; past this the whole reel is sent again


class Projector:
    def __init__(self, events: Sequence[Event], viewer: Viewer, colours: Mapping[str, str]) -> None:
        self.colours = colours
        self._load(Reel(events, viewer, colours))

    def show(self, events: Sequence[Event], viewer: Viewer) -> dict[str, bytes]:
        """The new values of the traits `_reel` and `_tail`."""
        if viewer != self.reel.director.viewer or not self.reel.extend(events):
            self._load(Reel(events, viewer, self.colours))
        elif self.reel.mark()[0] - self._mark[0] > LONGEST_TAIL:
            self._load(self.reel)
        else:
            self.traits["_tail"] = pack(self.reel.pack_since(self._mark))
        return self.traits

    def _load(self, reel: Reel) -> None:
        self.reel, self._mark = reel, reel.mark()
        self.traits = {"_reel": pack(reel.pack()), "_tail": pack(None)}
