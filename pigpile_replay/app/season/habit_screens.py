"""Where a habit leads: its moments, its drill and its lesson. Importing this loads Polars.

Each is named by a query, which has the `habit` and the filters of the player's page.
"""

from collections.abc import Mapping, Sequence
from urllib.parse import parse_qsl, urlencode

import polars as pl

from ...coach.habit_kinds import HABITS, Habit
from ...coach.habit_moments import decided
from ...coach.habit_words import habit_name, lesson_for
from ...coach.habits import Moment, profile_of
from ...language import Phrase, PigPileError, in_every_language
from ...learn.drills import drill
from ...learn.syllabus import course
from ...stats import Season
from ..app import App
from ..board.moment_screen import MomentScreen
from ..board.moments import Moments
from ..board.views import GameView
from ..core.addresses import PLAYER_PAGE
from ..learn.again import TryAgainScreen
from ..learn.screen import LearnScreen
from .filters import filtered, filters_in
from .habit_cards import MOST_MOMENTS
from .player_dashboard import is_of_one_player, with_bot_games


class HabitMomentScreen(MomentScreen):
    """The board as the player faced it, just before one of the habit's moves."""

    def __init__(self, app: App, name: str, row: int) -> None:
        query = dict(parse_qsl(name, keep_blank_values=True))
        self._habit = _habit_in(query)
        season, moments = _moments_in(app, query)
        frame = pl.DataFrame([{"game_id": moment.game_id, "seq": moment.seq - 1} for moment in moments])
        super().__init__(app, name, Moments(frame, season.game), row)
        self._decided = list(decided(season, [moments[row]]))
        self._cost = moments[row].loss
        self._player_page = f"{PLAYER_PAGE}?{urlencode(filters_in(query))}"

    def view(self) -> GameView:
        view = super().view()
        assert view.moment
        view.moment.back = (in_every_language(habit_name(self._habit)), self._player_page)
        if view.moment.columns is not None:
            view.moment.columns = [(in_every_language(Phrase(key)), words) for key, words in self._facts().items()]
            view.moment.reason = " ".join(one.why(game.players).say(self.lang) for game, one in self._decided)
        return view

    def _facts(self) -> dict[str, str]:
        facts = {}
        for game, decision in self._decided:
            facts["charts.player"] = game.players[decision.seat]
            facts["player.example_played"] = decision.played.named.say(self.lang)
            facts["player.example_better"] = decision.best.named.say(self.lang)
            facts["player.moment_cost"] = f"{self._cost:.2f}"
        return facts


def habit_lessons_screen(app: App, path: str, name: str, *, is_drill: bool) -> LearnScreen:
    """The drill, or else the lesson of the course."""
    query = dict(parse_qsl(name, keep_blank_values=True))
    habit = _habit_in(query)
    if not is_drill:
        return LearnScreen(app, path, [lesson for lesson in course() if lesson["en"].id == lesson_for(habit)])
    lesson = drill(habit, decided(*_moments_in(app, query)))
    if lesson is None:
        raise PigPileError(Phrase("player.no_moments"))
    return TryAgainScreen(app, path, [lesson], query.get("player"))


def _habit_in(query: Mapping[str, str]) -> Habit:
    for habit in HABITS:
        if habit == query.get("habit"):
            return habit
    raise PigPileError(Phrase("ui.no_such_page"))


def _moments_in(app: App, query: Mapping[str, str]) -> tuple[Season, Sequence[Moment]]:
    """They are found anew each time, since a game may have been reviewed, corrected or removed."""
    season = filtered(app.season(), query)
    if is_of_one_player(season):
        season = with_bot_games(season)
        for found in profile_of(season, season.standings()["player"].item()).habits:
            if found.habit == query["habit"] and found.moments:
                return season, found.moments[:MOST_MOMENTS]
    raise PigPileError(Phrase("player.no_moments"))
