"""Looking through a season for puzzles, a little at a time."""

import time
from collections.abc import Iterator, Sequence
from functools import partial

from ..engine import State
from ..files.progress import progress_bar
from ..language import Phrase, PigPileError
from ..stats import Season
from ..stats.season import games_of_player, players_of
from .finding import puzzles_in
from .puzzle import Puzzle

USUAL_MOST = 30


class PuzzleSearch:
    """The newest games come first. With `player`, only that player's decisions count."""

    def __init__(self, season: Season, player: str | None = None, most: int = USUAL_MOST) -> None:
        self.players = players_of(season)
        own = games_of_player(season, player)
        with_moves = own.games.drop_nulls("pickups").group_by("game_id", maintain_order=True).agg("seat")
        self._season = season
        self._games = with_moves.rows()[::-1]
        self._most = most
        self.found: list[Puzzle] = []
        self.done = False
        self._searched = 0
        self._steps = self._search()

    @property
    def percent(self) -> int:
        share = max(len(self.found) / self._most, self._searched / max(1, len(self._games)))
        return 100 if self.done else min(99, int(100 * share))

    def work(self, seconds: float = 0.5) -> None:
        """Search for about this long. Other threads may read `found` meanwhile, but only one may work."""
        until = time.monotonic() + seconds
        for puzzle in self._steps:
            if puzzle and all(one.id != puzzle.id for one in self.found):
                self.found = [*self.found, puzzle]
            if len(self.found) >= self._most:
                break
            if time.monotonic() > until:
                return
        self.done = True
        self._steps = iter(())

    def finish(self) -> list[Puzzle]:
        with progress_bar(100, bar_format="{l_bar}{bar}| {remaining}") as bar:
            while not self.done:
                self.work()
                bar.update(self.percent - bar.n)
        if not self.found:
            raise PigPileError(Phrase("puzzle.none_found"))
        return self.found

    def _search(self) -> Iterator[Puzzle | None]:
        for game_id, seats in self._games:
            yield from puzzles_in(self._season.game(game_id), worth_a_look=partial(_is_turn_of, seats))
            self._searched += 1


def _is_turn_of(seats: Sequence[int], view: State) -> bool:
    return view.next_seat in seats
