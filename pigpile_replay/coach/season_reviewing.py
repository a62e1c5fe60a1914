"""Reviewing all of a season's games. It can be stopped at any time, and goes on from there."""

import time
from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import Self

import polars as pl

from ..bots.chance import read_seed
from ..files.progress import progress_bar
from ..language import Language, Phrase
from ..log import Game
from ..stats import Season
from .frames import moves_frame
from .results import Review
from .reviewed_games import kept_summaries
from .reviewing import Reviewer

USUAL_PACE = 150  # events a second on two cores, until this computer's own is known
SETTLED = 2  # seconds of work


class SeasonReviewer:
    """Games without moves, and those whose reviews are kept, take no time."""

    def __init__(self, season: Season, seed: int = 0) -> None:
        self._season = season
        self._seed = read_seed(seed)
        kept = {log.entry.game_id for log, summary in kept_summaries(season) if summary.seed == self._seed}
        games = season.games.group_by("game_id", maintain_order=True).agg(pl.first("seq"), pl.first("pickups"))
        sizes = games.drop_nulls("pickups").select("game_id", "seq").rows()
        self._waiting: list[tuple[str, int]] = [one for one in sizes if one[0] not in kept][::-1]
        self.games = len(sizes)
        self._reviewer: Reviewer | None = None
        self._events = 0.0
        self._seconds = 0.0
        self._warm = False

    @property
    def games_left(self) -> int:
        return len(self._waiting)

    @property
    def seconds_left(self) -> float:
        begun = self._reviewer.progress * self._waiting[-1][1] if self._reviewer else 0
        pace = self._events / self._seconds if self._seconds > SETTLED else USUAL_PACE
        return (sum(events for _, events in self._waiting) - begun) / pace

    def time_left(self) -> Phrase:
        minutes = self.seconds_left / 60
        if minutes < 1:
            return Phrase("coach.seconds_left", games=self.games_left, n=5 * ceil(12 * minutes))
        unit, n = ("minutes", round(minutes)) if minutes < 120 else ("hours", round(minutes / 60))
        return Phrase(f"coach.{unit}_left", games=self.games_left, n=n)

    def work(self, seconds: float = 0.5) -> None:
        if not self._waiting:
            return
        (game_id, events), began = self._waiting[-1], time.monotonic()
        reviewer = self._reviewer = self._reviewer or Reviewer(self._season.game(game_id), self._seed)
        before = reviewer.progress
        reviewer.work(seconds)
        if self._warm:  # the first slice may have compiled
            self._events += events * (reviewer.progress - before)
            self._seconds += time.monotonic() - began
        self._warm = True
        if reviewer.review:
            self._reviewer = None
            self._waiting = self._waiting[:-1]

    def finish(self, lang: Language, tell: Callable[[str], object] | None = None) -> Self:
        """The progress bar says how long it will take. So does `tell`, once, for where there is no bar."""
        if self._waiting and tell:
            tell(f"{self.time_left().say(lang)} {Phrase('coach.may_stop').say(lang)}")
        with progress_bar(total := self.games_left, bar_format="{bar:20}| {desc}", miniters=0) as bar:
            while self._waiting:
                self.work()
                bar.set_description_str(self.time_left().say(lang), refresh=False)
                bar.update(total - self.games_left - bar.n)
        return self

    def reviews(self) -> Iterator[tuple[Game, Sequence[str], Review]]:
        """Each game with its players' usual names, and its review."""
        seats = self._season.seats.group_by("game_id", maintain_order=True).agg(pl.col("player").sort_by("seat"))
        for game_id, players in seats.rows():
            game = self._season.game(game_id)
            yield game, players, Reviewer(game, self._seed).finish(quietly=True)

    def moves(self) -> pl.DataFrame:
        """The chosen players' decisions."""
        moves = moves_frame((game.game_id, players, review) for game, players, review in self.reviews())
        return moves.join(self._season.games, on=["game_id", "seat"], how="semi", maintain_order="left")
