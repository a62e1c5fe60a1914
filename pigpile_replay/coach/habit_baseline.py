"""What an ordinary player loses in each way. `make habits` measures it."""

import csv
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from ..engine.rules.turns import Phase
from .habit_kinds import Habit

FILE = Path(__file__).with_name("habit_baseline.csv")


class Usual(Struct, frozen=True):
    """The loss of one kind in one phase, for each decision at which that kind was possible."""

    habit: Habit
    phase: Phase
    chances: int  # that it was measured on
    mean: float
    spread: float  # the standard deviation


@cache
def baseline() -> dict[tuple[Habit, Phase], Usual]:
    """A kind that ordinary players never met in a phase is missing."""
    rows = csv.DictReader(FILE.read_text(encoding="utf-8").splitlines())
    return {(usual.habit, usual.phase): usual for usual in msgspec.convert(list(rows), list[Usual], strict=False)}
