"""A lesson in one language, as plain data."""

from msgspec import Struct

from ..scenes.scenes import SceneList
from .exercises import Exercise


class Step(Struct):
    table: int  # an index into the lesson's `tables`
    seq: int
    text: str
    marked: list[int]  # the ids of the cards to point at
    heaps: list[str] = []  # the parts of the table to point at


class Lesson(Struct):
    id: str
    title: str
    rules: tuple[int, ...] = ()
    short: bool = False  # whether it is in the short course
    cover: list[int] = []  # the cards on its tile, where 0 is a back
    tables: list[SceneList] = []
    steps: list[Step] = []
    exercises: list[Exercise] = []
