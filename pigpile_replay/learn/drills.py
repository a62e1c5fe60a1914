"""A habit's moments as exercises."""

from collections.abc import Iterable
from itertools import islice

from msgspec.structs import replace

from ..coach.habit_kinds import Habit
from ..coach.habit_words import habit_advice, habit_name
from ..coach.results import Decision
from ..language import LANGUAGES, Language, say
from ..log import Game
from .again import MOST_MOMENTS, Moment, exercise_of, moments_of
from .answers import is_good_enough
from .lesson import Lesson
from .syllabus import Translations


def drill_moments(decisions: Iterable[tuple[Game, Decision]]) -> Iterable[tuple[Game, Decision]]:
    """The first few in which the move that was made would not pass as an answer."""
    clear = ((game, one) for game, one in decisions if not is_good_enough(one.played, best=one.best))
    return islice(clear, MOST_MOMENTS)


def drill(habit: Habit, decisions: Iterable[tuple[Game, Decision]]) -> Translations | None:
    """`decisions` has the costliest first. None if no move among them is clearly worse than the best."""
    moments = [moment for game, decision in drill_moments(decisions) for moment in moments_of(game, [decision])]
    if not moments:
        return None
    shown_already, *others = moments  # as the habit's example, with its answer
    return {lang: _lesson(habit, [*others, shown_already], lang) for lang in LANGUAGES}


def _lesson(habit: Habit, moments: list[Moment], lang: Language) -> Lesson:
    hint = habit_advice(habit).say(lang)
    exercises = [
        replace(exercise_of(moment, lang, has_better=True), id=f"moment-{n}", hint=hint)
        for n, moment in enumerate(moments)
    ]
    return Lesson(f"drill:{habit}", say("player.drill_title", lang, habit=habit_name(habit)), exercises=exercises)
