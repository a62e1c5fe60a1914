"""Exercises as a page to print, with an answer key. It has no script."""

from collections.abc import Sequence
from html import escape

from ..language import Language, Phrase, PigPileError, say
from ..learn.exercises import Exercise
from ..learn.syllabus import Translations, title_of
from ..puzzle.puzzle import Puzzle, origin_of
from .exercise_stills import exercise_picture, lines_under_picture
from .page import html_page


def lessons_worksheet(lessons: Sequence[Translations], lang: Language) -> bytes:
    exercises = [exercise for lesson in lessons for exercise in lesson[lang].exercises]
    return worksheet(title_of(lessons, lang), exercises, lang)


def puzzles_worksheet(puzzles: Sequence[Puzzle], lang: Language) -> bytes:
    exercises = [puzzle.exercise(lang) for puzzle in puzzles]
    return worksheet(say("puzzle.puzzles_title", lang), exercises, lang, note=origin_of(puzzles, lang))


def worksheet(title: str, exercises: Sequence[Exercise], lang: Language, note: str = "") -> bytes:
    if not exercises:
        raise PigPileError(Phrase("puzzle.no_exercises"))
    questions = "".join(_question(number, exercise, lang) for number, exercise in enumerate(exercises, start=1))
    answers = "".join(_answer(exercise, lang) for exercise in exercises)
    body = (
        f'<main class="pp pp-worksheet"><header><h1>{escape(title)}</h1>{_blank("name_line", lang)}</header>'
        f'<p class="pp-aside">{escape(note)}</p>{questions}'
        f'<section class="pp-answer-key"><h2>{say("puzzle.answer_key", lang)}</h2>'
        f"<ol>{answers}</ol></section></main>"
    )
    return html_page(title, lang, body)


def _question(number: int, exercise: Exercise, lang: Language) -> str:
    picture = exercise_picture(exercise, lang, on_paper=True)
    more = "".join(f"<p>{escape(words)}</p>" for words in lines_under_picture(exercise))
    reply = f"<p>{say('puzzle.circle_it', lang)}</p>" if exercise.kind == "find" else _blank("answer_line", lang)
    return f"<section><h2>{number}. {escape(exercise.ask)}</h2>{picture}{more}{reply}</section>"


def _answer(exercise: Exercise, lang: Language) -> str:
    parts = exercise.parts()
    solution = " → ".join(part.solution for part in parts)
    praise = [feedback.text for feedback in parts[-1].feedback.values() if feedback.right]
    why = praise[0]
    if len(set(praise)) > 1:
        why = say("puzzle.for_example", lang, why=why)
    explained = "" if why == solution else f"<br>{escape(why)}"
    return f"<li><b>{escape(solution)}</b>{explained}</li>"


def _blank(key: str, lang: Language) -> str:
    return f'<p class="pp-blank">{say(f"puzzle.{key}", lang)}</p>'
