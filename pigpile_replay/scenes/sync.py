"""Keeping a page's scenes up to date: all at once at first, and then only what is appended."""

from collections.abc import Mapping, Sequence

from ..engine.events import Event
from .scenes import BoardPerspective, SceneList, Scenes, SceneTail

LONGEST_TAIL = 100  # scenes; past this the whole list is sent again


class SceneSync:
    """The page needs `whole` and `tail`. After most moves only the small `tail` is a new object."""

    whole: SceneList
    tail: SceneTail | None

    def __init__(self, events: Sequence[Event], perspective: BoardPerspective, colours: Mapping[str, str]) -> None:
        self._colours, self._shown = colours, (tuple(events), perspective)
        self._load(Scenes(events, perspective, colours))

    def show(self, events: Sequence[Event], perspective: BoardPerspective) -> None:
        if (wanted := (tuple(events), perspective)) == self._shown:
            return
        self._shown = wanted
        if perspective != self.whole.perspective or not self.scenes.extend(events):
            self._load(Scenes(events, perspective, self._colours))
        elif self.scenes.mark()[0] - self._mark[0] > LONGEST_TAIL:
            self._load(self.scenes)
        else:
            self.tail = self.scenes.pack_since(self._mark)

    def _load(self, scenes: Scenes) -> None:
        self.scenes, self._mark = scenes, scenes.mark()
        self.whole, self.tail = scenes.pack(), None
