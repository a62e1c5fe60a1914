"""Naming an exercise, so that a pupil's tick stays with it wherever it moves in its lesson."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence

from ..engine.positions.notation import plain
from .script import TABLE_KEYS, Script

ExerciseIds = Mapping[str, Sequence[str]]  # by lesson id, in the lesson's order
_BY_PLACE = re.compile(r"(?P<lesson>.+)/(?P<place>[0-9]{1,9})")


def exercise_ids(script: Script) -> list[str]:
    """An id comes from the table, the moves made on it and the answer. The words and the order have no part in it.

    Stored progress holds these ids, so the way in which they are made must never change.
    """
    table: list[str] = []
    tables: list[list[str]] = []
    answers: list[str] = []
    for line in script.lines:
        if line.key in TABLE_KEYS:
            table = [f"{line.key}: {plain(line.text)}"]
        elif line.key == "seat":
            table = [*table, f"{line.seat}: {plain(line.text)}"]
        elif line.key == "ask":
            tables.append(table)
            answers.append("any")
        elif line.key == "answer" and answers:
            answers[-1] = plain(line.text)
    return [_digest([*rows, answer]) for rows, answer in zip(tables, answers, strict=True)]


def tick(lesson: str, exercise: str) -> str:
    return f"{lesson}/{exercise}"


def lesson_of(tick: str) -> str:
    return tick.rpartition("/")[0]


def by_id(ticks: Iterable[str], lessons: ExerciseIds) -> list[str]:
    """Format 1 stored a tick as LESSON/NUMBER. Those of other lessons stay so until their lesson is seen."""
    renamed = set()
    for old in ticks:
        found = _BY_PLACE.fullmatch(old)
        if not found or found["lesson"] not in lessons:
            renamed.add(old)
            continue
        ids = lessons[found["lesson"]]
        place = int(found["place"])
        if place < len(ids):
            renamed.add(tick(found["lesson"], ids[place]))
    return sorted(renamed)


def _digest(rows: Sequence[str]) -> str:
    # The letter keeps it from reading as a number.
    return "x" + hashlib.sha256("\n".join(rows).encode()).hexdigest()[:8]
