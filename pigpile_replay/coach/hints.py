"""The coach's advice in a game that is going on."""

from typing import NamedTuple

from ..engine import Flip, Move, legal_moves
from ..language import Phrase
from ..log import Game
from ..scenes.captions import MoveNamed
from ..scenes.imagined import ImaginedLines
from .evaluate import start_at
from .explaining import estimate
from .line_scenes import advice_lines
from .rollout_input import QUICK
from .search import Trial

BUDGET = 3000  # rollouts
FOR_THE_REASON = 300  # deals


class Hint(NamedTuple):
    move: Move
    words: Phrase
    lines: ImaginedLines | None = None  # with the reason


def hint(game: Game, seat: int) -> Hint:
    """The best move for the seat, and why, from what that seat has seen."""
    start = start_at(game, game.events[-1].seq, seat, with_hindsight=False)
    moves = legal_moves(start.view, seat)
    if len(moves) == 1 or isinstance(moves[0], Flip):
        return Hint(moves[0], Phrase("coach.hint_only", move=MoveNamed(moves[0])))
    race = Trial(start, moves, QUICK, seed=start.view.seq)
    leader = race.race(BUDGET)
    second = race.runner_up(leader)
    trial = Trial(start, moves, QUICK, seed="reason").roll([leader, second], FOR_THE_REASON)
    best = estimate(trial, leader, against=second)
    words = Phrase("coach.hint_best", move=best.named, value=best.value)
    return Hint(moves[leader], words, advice_lines(start.view, best.why) if best.why else None)
