"""Reviewing all of a season's games. It can be stopped at any time, and goes on from there."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from math import ceil
from typing import NamedTuple, Self

import polars as pl

from ..bots.chance import read_seed
from ..files.progress import progress_bar
from ..language import Language, Phrase, bad_choice
from ..log import Game
from ..stats import Season
from .frames import moves_frame
from .remote_reviewing import review_on
from .results import Review
from .reviewed_games import stored_summaries
from .reviewing import Reviewer

USUAL_PACE = 150  # events a second on two cores, until this computer's own is known
SETTLED = 2  # seconds of work


class _Waiting(NamedTuple):
    game_id: str
    events: int


class SeasonReviewer:
    """Games without moves, and those whose reviews are kept, take no time."""

    def __init__(self, season: Season, seed: int = 0, *, newest_first: bool = False) -> None:
        self._season = season
        self._seed = read_seed(seed)
        done = {log.entry.game_id for log, summary in stored_summaries(season) if summary.seed == self._seed}
        games = season.games.group_by("game_id", maintain_order=True).agg(pl.first("seq"), pl.first("pickups"))
        with_moves = [_Waiting(*row) for row in games.drop_nulls("pickups").select("game_id", "seq").rows()]
        if newest_first:
            with_moves.reverse()
        # It is replaced and never changed in place, since other threads read it.
        self._waiting = [game for game in with_moves if game.game_id not in done]
        self.games = len(with_moves)
        self._reviewer: Reviewer | None = None
        self._events = 0.0
        self._seconds = 0.0
        self._warm = False

    @property
    def games_left(self) -> int:
        return len(self._waiting)

    @property
    def seconds_left(self) -> float:
        waiting = self._waiting
        reviewer = self._reviewer
        begun = reviewer.progress * waiting[0].events if reviewer and waiting else 0
        pace = self._events / self._seconds if self._seconds > SETTLED else USUAL_PACE
        return (sum(game.events for game in waiting) - begun) / pace

    def time_left(self) -> Phrase:
        minutes = self.seconds_left / 60
        if minutes < 1:
            return Phrase("coach.seconds_left", games=self.games_left, n=5 * ceil(12 * minutes))
        if minutes < 120:
            return Phrase("coach.minutes_left", games=self.games_left, n=round(minutes))
        return Phrase("coach.hours_left", games=self.games_left, n=round(minutes / 60))

    def work(self, seconds: float = 0.5) -> None:
        if not self._waiting:
            return
        game = self._waiting[0]
        began = time.monotonic()
        reviewer = self._reviewer or Reviewer(self._season.game(game.game_id), self._seed)
        self._reviewer = reviewer
        before = reviewer.progress
        reviewer.work(seconds)
        if self._warm:  # the first slice may have compiled
            self._events += game.events * (reviewer.progress - before)
            self._seconds += time.monotonic() - began
        self._warm = True
        if reviewer.review:
            self._reviewer = None
            self._waiting = self._waiting[1:]

    def finish(self, lang: Language, tell: Callable[[str], object] | None = None) -> Self:
        """The progress bar says how long it will take. So does `tell`, once, for where there is no bar."""
        if self._waiting and tell:
            tell(f"{self.time_left().say(lang)} {Phrase('coach.may_stop').say(lang)}")
        total = self.games_left
        with progress_bar(total, bar_format="|{bar:20}| {desc}", miniters=0) as bar:
            while self._waiting:
                self.work()
                bar.set_description_str(self.time_left().say(lang), refresh=False)
                bar.update(total - self.games_left - bar.n)
        return self

    def finish_on(self, executor: Executor, lang: Language) -> Self:
        """As `finish`, with a game for each of the executor's workers."""
        if not isinstance(executor, Executor):
            raise bad_choice("executor", executor, "ProcessPoolExecutor(), client.get_executor()")
        waiting = {game.game_id: game for game in self._waiting}
        began = time.monotonic()
        with progress_bar(self.games_left, bar_format="|{bar:20}| {desc}", miniters=0) as bar:

            def count(game_id: str) -> None:
                self._events += waiting.pop(game_id).events
                self._seconds = time.monotonic() - began
                self._waiting = list(waiting.values())
                bar.set_description_str(self.time_left().say(lang), refresh=False)
                bar.update()

            review_on(executor, map(self._season.game, list(waiting)), self._seed, count)
        return self

    def reviews(self) -> Iterator[tuple[Game, Sequence[str], Review]]:
        """Each game with its players' usual names, and its review."""
        seats = self._season.seats.group_by("game_id", maintain_order=True).agg(pl.col("player").sort_by("seat"))
        for game_id, players in seats.rows():
            game = self._season.game(game_id)
            yield game, players, Reviewer(game, self._seed).finish(quietly=True)

    def moves(self, lang: Language = "en") -> pl.DataFrame:
        """The chosen players' decisions."""
        moves = moves_frame(self.reviews(), lang)
        return moves.join(self._season.games, on=["game_id", "seat"], how="semi", maintain_order="left")
