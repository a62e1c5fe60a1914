"""Whether a move's lines show its point plainly enough for a child."""

from collections.abc import Sequence

from ..coach.explaining import FALLIBLE, explain
from ..coach.lines import Explanation, Line, Outcome
from ..coach.rollout_input import RolloutInput
from ..coach.trails import shares
from ..engine import Move, Play
from ..engine.cards import fits
from ..engine.positions.notation import read_move

MOST_TURNS = 4  # in either of the two lines that explain the answer
MOST_MOVES = 6  # in any line, with the bonus plays
LEAST_SHARE = 0.6  # of the outcome, in the line in which it happens
MOST_SHARE = 0.3  # of the outcome, in the line that avoids it
SMALLEST_PICKUP = 2  # cards
LEAST_GAP = 0.3  # between the outcome's share after the answer and after a wrong move
DEALS = 500


def plain_point(start: RolloutInput, best: Move, tempting: Move) -> Explanation | None:
    """Why `best` is better, if two short lines show it and the outcome is the usual result."""
    why = explain(start, best, tempting, "point")
    if not why.outcome or not _is_short(why.better) or not _is_short(why.worse):
        return None
    with_it = telling_line(why)
    if with_it.share < LEAST_SHARE or min(why.better.share, why.worse.share) > MOST_SHARE:
        return None
    is_plain = _is_convincing(with_it) and _goes_well(why.better) and not is_let_off(why)
    return why if is_plain else None


def is_let_off(why: Explanation) -> bool:
    """Whether the mover avoids the pile only because an opponent chooses a kinder card, which shows nothing."""
    first = why.better.steps[0]
    escape = read_move(why.better.steps[-1].move)
    if why.outcome != Outcome("takes", first.seat) or not isinstance(escape, Play):
        return False
    replies = [step for step in why.better.steps if step.seat != first.seat]
    somebody_chose = any(isinstance(read_move(step.move), Play) and not step.forced for step in replies)
    return somebody_chose and not fits(min(escape.cards), why.worse.card_to_beat)


def telling_line(why: Explanation) -> Line:
    """The one that ends in the outcome."""
    return why.better if why.better.happens else why.worse


def _is_short(line: Line) -> bool:
    turns = 1 + [step.deeds[0].bonus for step in line.steps[1:]].count(False)
    return turns <= MOST_TURNS and len(line.steps) <= MOST_MOVES


def _goes_well(line: Line) -> bool:
    """A right answer should not look wrong, as it would if the mover took the pile or somebody else went out."""
    mover = line.steps[0].seat
    return not any(step.takes if step.seat == mover else step.goes_out for step in line.steps)


def _is_convincing(line: Line) -> bool:
    """It guesses no card of a hidden hand, and does not end in a pickup too small to matter."""
    for step in line.steps:
        if isinstance(read_move(step.move), Play) and not step.known:
            return False
    pickups = [deed for deed in line.steps[-1].deeds if deed.key.startswith("picked_up")]
    return all(pickup.n >= SMALLEST_PICKUP for pickup in pickups)


def lead_in_outcome(start: RolloutInput, why: Explanation, best: Move, others: Sequence[Move], seed: object) -> float:
    """By how much `best` leads the nearest of the others at bringing the outcome about, or at avoiding it."""
    assert why.outcome
    own, *rest = shares(start.trails([best, *others], DEALS, seed, FALLIBLE), why.outcome)
    return own - max(rest) if why.better.happens else min(rest) - own


def wrong_line(start: RolloutInput, best: Move, wrong: Move) -> Line | None:
    """A short line that shows what is wrong with the move."""
    line = explain(start, best, wrong, "point").worse
    return line if line.outcome and len(line.steps) <= MOST_MOVES else None
