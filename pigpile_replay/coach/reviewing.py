"""Reviewing a game, a little at a time, on all cores."""

import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from ..bots.chance import read_seed
from ..engine import Flip, Move
from ..engine import events as ev
from ..engine.legal import list_moves
from ..engine.table import Table
from ..engine.turns import move_in, turn_is_over
from ..engine.walk import walk
from ..files.workers import progress_bar
from ..log import Game
from .beliefs import HandBeliefs
from .results import Decision, Review, get_review, put_review
from .rollout_input import RolloutInput, code
from .search import judge
from .summary import Outlook, splits, turning_points

BUDGET = 10_000  # rollouts for one decision's race, at most
OUTLOOK_DEALS = 1000
Job = Callable[[], Decision | Outlook]


class Reviewer:
    """`review` is None until `work` has been called often enough."""

    def __init__(self, game: Game, seed: int = 0) -> None:
        self._game, self._seed = game, read_seed(seed)
        self.review = get_review(game.fingerprint, self._seed)
        self._left_out = 0
        self._working = threading.Lock()
        self._jobs = [] if self.review else list(self._plan())
        self._done: list[Decision | Outlook] = []

    @property
    def progress(self) -> float:
        return len(self._done) / len(self._jobs) if self._jobs else 1

    def work(self, seconds: float = 0.3) -> None:
        """Nothing is lost if this is interrupted, and nothing is kept in the cache until all is done."""
        with self._working:
            if not self.review:
                self._work(seconds)

    def _work(self, seconds: float) -> None:
        until, cores = time.monotonic() + seconds, os.cpu_count() or 1
        with ThreadPoolExecutor(cores) as pool:
            while jobs := self._jobs[len(self._done) :][: 24 * cores]:
                self._done += list(pool.map(lambda job: job(), jobs))
                if time.monotonic() > until:
                    return
        decisions = [one for one in self._done if isinstance(one, Decision)]
        outlook = [one for one in self._done if not isinstance(one, Decision)]
        points, shares = turning_points(outlook), splits(self._game, decisions)
        self.review = Review(self._seed, decisions, self._left_out, outlook, points, shares)
        put_review(self._game.fingerprint, self.review)

    def finish(self, quietly: bool = False) -> Review:
        with progress_bar(100, quietly, bar_format="{l_bar}{bar}| {remaining}") as bar:
            while not self.review:
                self.work()
                bar.update(round(100 * self.progress) - bar.n)
        return self.review

    def _plan(self) -> Iterator[Job]:
        beliefs = HandBeliefs(len(self._game.players))
        for step in walk(self._game.events):
            event, table = step.event, step.table
            if (move := move_in(event, table)) and not isinstance(move, Flip):
                yield from self._decision(event, move, table, beliefs)
            beliefs.note(event, table)
            step.apply()
            if isinstance(event, ev.RoundScored):
                yield partial(lambda *outlook: outlook, event.seq, table.round, [float(pigs) for pigs in event.pigs])
            elif table.turn is not None and turn_is_over(table):
                start = RolloutInput(table.to_state("onlooker"), table.turn, beliefs)
                yield partial(_outlook, start, event.seq, table.round, self._seed)

    def _decision(self, event: ev.Event, move: Move, table: Table, beliefs: HandBeliefs) -> Iterator[Job]:
        seat = getattr(event, "seat", 0)
        if table.holdings[seat].unseen:
            self._left_out += 1
        elif len(moves := list_moves(table, seat)) > 1:
            start = RolloutInput(table.to_state(seat), seat, beliefs)
            yield partial(_decide, start, moves, move, event.seq, table.round, self._seed)


def review_game(game: Game, seed: int = 0) -> Review:
    return Reviewer(game, seed).finish()


def _outlook(start: RolloutInput, seq: int, round: int, seed: int) -> Outlook:
    return seq, round, start.outlook(OUTLOOK_DEALS, (seed, seq, "outlook"))


def _decide(start: RolloutInput, moves: Sequence[Move], move: Move, seq: int, round_: int, seed: int) -> Decision:
    played = [code(one) for one in moves].index(code(move))
    estimates, best, loss, error = judge(start, moves, played, BUDGET, (seed, seq))
    best = best if round(loss, 3) > 0 else played
    ranked = sorted(estimates, key=lambda one: (one is not estimates[best], -one.value))
    return Decision(seq, start.seat, round_, estimates[played], ranked[0], ranked, round(loss, 3), round(error, 3))
