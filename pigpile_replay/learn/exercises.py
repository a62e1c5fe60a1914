"""An exercise as plain data, with the feedback on every answer that can be given."""

from typing import Literal

from msgspec import Struct

from ..scenes.imagined import ImaginedLines
from ..scenes.scenes import SceneList, SceneTail

Kind = Literal["move", "find", "choice", "pigs"]


class Feedback(Struct, omit_defaults=True):
    text: str
    right: bool = False
    outcome: int | None = None  # an index into the exercise's `outcomes`
    rule: int | None = None  # the one that the answer breaks
    lines: ImaginedLines | None = None  # of a wrong move. The first is played out on the table at once
    more: str = ""  # pigs and percentages, which are shown on request


class Exercise(Struct, omit_defaults=True):
    """`feedback` is by the answer's key: see web/src/learn/answers.tsx for how the page makes it."""

    kind: Kind
    table: SceneList
    seat: int
    feedback: dict[str, Feedback]
    outcomes: list[SceneTail] = []  # scenes to append to the table's
    choices: list[str] = []
    choosing: bool = False
    marked: list[int] = []
    id: str = ""  # within its lesson: see ticks.py
    ask: str = ""
    hint: str = ""
    rules: tuple[int, ...] = ()
    position: str = ""  # as text
    solution: str = ""  # every right answer
    notes: list[str] = []  # what the pupil may know beyond the table
    after_steps: int = 0  # how many of the lesson's steps come before it
    then: "Exercise | None" = None  # the next part of an answer of several moves
    so_far: str = ""  # in such a part, what has happened since the last
    lines: ImaginedLines | None = None  # offered once the answer has been found or shown

    def parts(self) -> "list[Exercise]":
        return [self, *self.then.parts()] if self.then else [self]
