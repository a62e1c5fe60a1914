"""`Season`, `load_all` and `post`."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from typing import TYPE_CHECKING, Any

import polars as pl

from .. import stats
from ..language import PigPileError, choose_language
from ..stats.filters import Filter
from ..stats.insights import ROUND_COUNTS
from ..stats.loading import Logs, read_season, warn_of_problems
from .game import Game, public_game
from .recast import recast

if TYPE_CHECKING:
    from ..render.post import Post
    from .analysis_widgets import MomentsWidget


class Season(stats.Season):
    """Many games as Polars frames, as `load_all` gives them. It has a length, and iterates over its games.

    >>> season = pp.load_all("logs")
    >>> len(season), next(iter(season)).title
    (12, 'Sample game 1')

    Each frame is built when it is first used. Games that are added to the folder later are not in it.
    """

    def filter(self, **wanted: Any) -> "Season":
        """The part of the season that is wanted.

        >>> len(season.filter(table_size=3))
        3

        It filters by `player`, `bot`, `source`, `table_size`, `options`, `since`, `until`, `season`, `forks`, `lessons`
        and `count_bots`. A second filter of one name takes the place of the first, and None lifts it.
        """
        return public_season(super().filter(**wanted))

    def game(self, game_id: str) -> Game:
        """The game that a frame's `game_id` names.

        >>> season.game("sample-2").players
        ['철수', '영희', '민수']

        It finds any game that was loaded, even one that a filter leaves out.
        """
        return public_game(super().game(game_id))

    def insights(self, measure: str, by: str | Sequence[str]) -> pl.DataFrame:
        """A measure by one dimension or a list of two: the columns of `by`, then `value`, `low`, `high` and `n`.

        >>> season.insights("pickup_rate", by=["player", "phase"]).columns
        ['player', 'phase', 'value', 'low', 'high', 'n']

        The measures are `pile_size`, `pickup_rate`, `pickup_size`, `wash_rate`, `pigs` and `loss`, which counts only
        the games that are reviewed already. The dimensions are `player`, `phase`, `top`, `zone`, `round`,
        `from_dealer`, `table_size`, `options` and `month`. A row that rests on too few rounds has no interval.
        """
        from ..coach.insights import chosen_insights  # slow to import

        return chosen_insights(self, measure, by).drop(ROUND_COUNTS)

    def replay(self, frame: pl.DataFrame | pl.LazyFrame, *, lang: str | None = None) -> "MomentsWidget":
        """A board that steps through the moments of any frame with `game_id` and `seq`.

        >>> board = season.replay(season.turns.filter(pl.col("picked_up") >= 15))
        >>> board.row = 1

        Each row shows the table after its event, with the row's other columns beside it.
        """
        from .analysis_widgets import MomentsWidget  # slow to import

        return MomentsWidget(self, frame, lang)

    def review(self, seed: int = 0, *, executor: Executor | None = None, lang: str | None = None) -> pl.DataFrame:
        """The coach's verdicts on all its games, as in `pp.review(game).moves`.

        >>> pp.load_all("logs/teaching-example.jsonl").review()["player"].n_unique()
        3

        Games that are not reviewed yet take seconds each. It can be interrupted, and goes on from there. Any
        `concurrent.futures` executor can share out the games, and its workers need not see the folder.
        """
        from ..coach.season_reviewing import SeasonReviewer  # slow to import

        language = choose_language(lang)
        reviewer = SeasonReviewer(self, seed)
        if executor is None:
            return reviewer.finish(language).moves(language)
        try:
            return reviewer.finish_on(executor, language).moves(language)
        except PigPileError as error:
            error.lang = language
            raise

    def habits(self, seed: int = 0, *, lang: str | None = None) -> pl.DataFrame:
        """A row for each player and kind of loss, the furthest beyond an ordinary player's first.

        >>> pp.load_all("logs/teaching-example.jsonl").habits().columns
        ['player', 'habit', 'decisions', 'cost', 'excess', 'excess_low', 'excess_high', 'named']

        The figures are in pigs a round. Only a row that is `named` has the evidence to be called a habit. It first
        reviews the games that are not reviewed yet, as `review` does.
        """
        from ..coach.habits import habits_frame  # slow to import
        from ..coach.season_reviewing import SeasonReviewer

        SeasonReviewer(self, seed).finish(choose_language(lang))
        return habits_frame(self)

    def skill(self, *, lang: str | None = None) -> pl.DataFrame:
        """A row for each player: pigs a round `above_average`, split into `luck` and `decisions`, with intervals.

        >>> game = pp.simulate(3, seed=2718, rules={"rounds": 1})
        >>> pp.load_all(game).skill().select("player", "games", "decisions").shape
        (3, 3)

        It first reviews the games that are not reviewed yet. Only a round with moves and a score counts.
        """
        from ..coach.season_reviewing import SeasonReviewer  # these are slow to import
        from ..coach.skill import reviewed_seats, skill

        SeasonReviewer(self).finish(choose_language(lang))
        return skill(reviewed_seats(self))

    def __iter__(self) -> Iterator[Game]:
        """Its games in order of date, each read when its turn comes."""
        return map(public_game, super().__iter__())


def load_all(
    paths: Logs,
    *,
    source: str | None = None,
    forks: bool = False,
    lessons: bool = False,
    cache: bool = True,
    jobs: int | None = None,
    lang: str | None = None,
) -> Season:
    """Verify logs, folders of logs or games, and give them as frames.

    >>> pp.load_all("logs")
    <Season of 12 games>

    A bad file is skipped with a `LogWarning`, and listed in `problems`. Where there are both real and simulated games,
    only the real ones count unless `source` says otherwise.
    """
    season = read_season(paths, Filter(source=source, forks=forks, lessons=lessons), cache=cache, jobs=jobs)
    warn_of_problems(season, lang)
    return public_season(season)


def post(games: stats.SeasonLike, *, lang: str | None = None) -> "Post":
    """The last night's results and the standings, to send to a group chat.

    >>> pp.post("logs").save("tonight.txt").name
    'tonight.txt'

    Games with a bot at the table are left out where there are games of people only, as in the standings.
    """
    from ..render.post import Post  # slow to import

    return Post(stats.as_season(games, lang), choose_language(lang))


def public_season(season: stats.Season) -> Season:
    return recast(season, Season)
