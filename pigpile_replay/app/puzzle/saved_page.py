"""Puzzles as a saved page."""

from collections.abc import Iterator, Sequence

from ...language import LANGUAGES, Language, say
from ...learn.exercises import Exercise
from ...puzzle.puzzle import THEMES, Puzzle, origin_of
from ...render.exercise_stills import MOST_QUESTIONS, first_questions
from ...render.stills import tag
from ..core.addresses import PUZZLES
from ..learn.saved_page import ONE_PUPIL
from ..saved.page import page_of
from ..saved.screen import SavedAnswers, SavedScreen
from .views import PuzzleCard, PuzzlesView


class SavedPuzzles(SavedAnswers):
    puzzles: dict[str, dict[Language, Exercise]]  # by id


def puzzles_view(puzzles: Sequence[Puzzle]) -> PuzzlesView:
    return PuzzlesView(
        puzzles=[PuzzleCard(puzzle.id, puzzle.theme, puzzle.difficulty) for puzzle in puzzles],
        themes=THEMES,
        simulated=all(puzzle.simulated for puzzle in puzzles),
        pupils=ONE_PUPIL,
    )


def puzzles_page(puzzles: Sequence[Puzzle], lang: Language | None) -> bytes:
    return page_of(saved_puzzles(puzzles, lang))


def saved_puzzles(puzzles: Sequence[Puzzle], lang: Language | None) -> SavedScreen:
    exercises = {puzzle.id: {language: puzzle.exercise(language) for language in LANGUAGES} for puzzle in puzzles}
    return SavedScreen(
        title=say("puzzle.puzzles_title", lang or "en"),
        view=puzzles_view(puzzles),
        answers=SavedPuzzles(puzzles=exercises),
        still=list(_puzzles_still(puzzles, lang or "en")),
        path=PUZZLES,
        lang=lang,
    )


def _puzzles_still(puzzles: Sequence[Puzzle], lang: Language) -> Iterator[str]:
    yield tag("h3", say("puzzle.puzzles_title", lang))
    yield tag("p", origin_of(puzzles, lang))
    yield from first_questions([puzzle.exercise(lang) for puzzle in puzzles[:MOST_QUESTIONS]], lang)
