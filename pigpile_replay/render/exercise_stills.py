"""Lessons and puzzles without a script: their titles, and their questions without the answers."""

from collections.abc import Iterator, Sequence

from ..engine.positions.picture import position_picture
from ..engine.positions.read_text import position
from ..language import Language, say
from ..learn.exercises import Exercise
from ..learn.syllabus import Translations
from .stills import SVG, image, item_list, tag

MOST_QUESTIONS = 6


def lesson_titles(lessons: Sequence[Translations], lang: Language) -> str:
    return item_list("ol", [lesson[lang].title for lesson in lessons])


def exercise_picture(exercise: Exercise, lang: Language, *, on_paper: bool = False) -> str:
    state = position(exercise.position, exercise.table.players)
    return position_picture(state, lang, on_paper=on_paper)


def lines_under_picture(exercise: Exercise) -> list[str]:
    """Its notes, and then the answers to choose from."""
    lines = [*exercise.notes, " · ".join(exercise.choices)]
    return [line for line in lines if line]


def first_questions(exercises: Sequence[Exercise], lang: Language) -> Iterator[str]:
    for exercise in exercises[:MOST_QUESTIONS]:
        yield tag("h4", exercise.ask)
        yield image(SVG, exercise_picture(exercise, lang), say("table.table", lang))
        for line in lines_under_picture(exercise):
            yield tag("p", line)
