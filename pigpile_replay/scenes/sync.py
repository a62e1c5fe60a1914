"""Keeping a page's scenes up to date: all at once at first, and then only what is appended."""

from collections.abc import Mapping, Sequence
from typing import Self

from ..engine.events import Event
from .scenes import BoardPerspective, SceneList, Scenes, SceneTail

LONGEST_TAIL = 100  # scenes; past this the whole list is sent again


class SceneSync:
    """The page needs `whole` and `tail`. After most moves only the small `tail` is a new object."""

    whole: SceneList
    tail: SceneTail | None

    def __init__(self, colours: Mapping[str, str]) -> None:
        self._colours = colours
        self._shown: object = None

    def show(self, events: Sequence[Event], perspective: BoardPerspective) -> Self:
        wanted = (tuple(events), perspective)
        if wanted == self._shown:
            return self
        is_first = self._shown is None
        self._shown = wanted
        if is_first or perspective != self.whole.perspective or not self.scenes.extend(events):
            self._load(Scenes(events, perspective, self._colours))
        elif self.scenes.mark().scenes - self._mark.scenes > LONGEST_TAIL:
            self._load(self.scenes)
        else:
            self.tail = self.scenes.pack_since(self._mark)
        return self

    def forget(self) -> None:
        """Free the scenes. The next `show` makes them again."""
        if self._shown is not None:
            self._shown = None
            del self.scenes, self.whole, self.tail

    def _load(self, scenes: Scenes) -> None:
        self.scenes = scenes
        self._mark = scenes.mark()
        self.whole = scenes.pack()
        self.tail = None
