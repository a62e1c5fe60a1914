"""Why one move does better than another: the lines in which they part. docs/coach.md has the method."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, get_args

from msgspec.structs import replace

from ..engine import Choose, Move
from ..engine.positions.notation import format_move
from .kernel import Array
from .lines import Explanation, Line, Outcome, OutcomeKind, make_line
from .results import Estimate
from .rollout_input import Company, RolloutInput
from .search import Trial
from .trails import Pair, Trail, ease, looks_worse, moves_in, parting_pairs, shares, typical_pair

CLOSE = 0.08  # pigs. Moves that are nearer than this have no difference to explain
TELLING = 0.15  # the least difference between the two shares
LONGEST = 8  # moves in a line
LEAST_FIT_TO_SHOW = 0.25  # of the deals on which the moves part. With fewer, the line would be an oddity
DEALS_TO_CHOOSE = 160
DEALS_TO_MEASURE = 400
# Nobody strays in a line that is shown. Its share is measured among opponents who do, as the moves' values are.
FLAWLESS = Company(simple_share=0, straying=0)
FALLIBLE = Company(simple_share=0, straying=10, own_best=True)
# How much a difference matters, for the mover's own outcome and for an opponent's. Below zero, less of it is better.
OWN_WORTH: dict[OutcomeKind, float] = {"takes": -1, "goes_out": 1.6, "goes_out_first": 1.7}
OTHERS_WORTH: dict[OutcomeKind, float] = {"takes": 0.9, "goes_out": -1.3, "goes_out_first": -1.4}


def estimate(trial: Trial, n: int, *, value: float | None = None, against: int | None = None) -> Estimate:
    """A move's figures, with its explanation if it is set `against` another."""
    measured = trial.value(n)
    why = None
    if against is not None and against != n:
        close = trial.gap(n, against).pigs < CLOSE
        why = explain(trial.start, trial.moves[n], trial.moves[against], trial.seed, close=close)
    pigs = measured.pigs if value is None else value
    return Estimate(
        move=format_move(trial.moves[n]),
        value=round(min(3.0, max(0.0, pigs)), 3),
        error=round(measured.error, 3),
        takes=round(trial.takes(n), 3),
        why=why,
    )


def explain(start: RolloutInput, better: Move, worse: Move, seed: object = 0, *, close: bool = False) -> Explanation:
    """The caller has found which move is the better, and whether they are `close`."""
    may_tell = not close and not isinstance(better, Choose)
    telling = _telling(start, better, worse, seed) if may_tell else None
    if telling:
        return telling
    good, bad = (make_line(start.view, [(start.seat, move)]) for move in (better, worse))
    return Explanation(good, bad, close)


class _Candidate(NamedTuple):
    weight: float
    outcome: Outcome
    with_it: Trail
    without: Trail


def _telling(start: RolloutInput, better: Move, worse: Move, seed: object) -> Explanation | None:
    """The shares come from deals that had no part in choosing the outcome, so they are not inflated."""
    trails = start.trails([better, worse], DEALS_TO_CHOOSE, (seed, "lines"), FLAWLESS)
    candidates = sorted(_candidates(start, trails), key=lambda one: -one.weight)
    if not candidates:
        return None
    fresh = start.trails([better, worse], DEALS_TO_MEASURE, (seed, "shares"), FALLIBLE)
    for found in candidates:
        if _gain(start, fresh, found.outcome) >= TELLING:
            lower, higher = sorted(shares(fresh, found.outcome))
            with_it = replace(_line(start, found.with_it, found.outcome, higher), happens=True)
            without = _line(start, found.without, found.outcome, lower)
            return Explanation(with_it, without) if _worth(start, found.outcome) > 0 else Explanation(without, with_it)
    return None


def _candidates(start: RolloutInput, trails: Array) -> Iterator[_Candidate]:
    """The outcomes that may speak for the better move."""
    for seat, kind in product(range(len(start.view.seats)), get_args(OutcomeKind)):
        outcome = Outcome(kind, seat)
        gain = _gain(start, trails, outcome)
        if gain < TELLING * 2 / 3:  # this small sample may fall short of the true gain
            continue
        worth = _worth(start, outcome)
        leading, avoiding = trails if worth > 0 else trails[::-1]
        pairs = parting_pairs(leading, avoiding, outcome)
        fit = [pair for pair in pairs if _is_fit_to_show(pair if worth > 0 else (pair[1], pair[0]))]
        if len(fit) >= LEAST_FIT_TO_SHOW * len(pairs):
            pair = typical_pair(fit)
            yield _Candidate(gain * abs(worth) * ease(pair), outcome, *pair)


def _is_fit_to_show(better_and_worse: Pair) -> bool:
    """Both are short, and the better does not look the worse, as when the pile is avoided only by losing the round."""
    better, worse = better_and_worse
    return max(len(better), len(worse)) <= LONGEST and not looks_worse(better, worse)


def _gain(start: RolloutInput, trails: Array, outcome: Outcome) -> float:
    """How far the better move shifts the outcome's share the way that the mover wants."""
    good, bad = shares(trails, outcome)
    return good - bad if _worth(start, outcome) > 0 else bad - good


def _worth(start: RolloutInput, outcome: Outcome) -> float:
    return (OWN_WORTH if outcome.seat == start.seat else OTHERS_WORTH)[outcome.kind]


def _line(start: RolloutInput, trail: Trail, outcome: Outcome, share: float) -> Line:
    steps = make_line(start.view, moves_in(trail)).steps
    if steps[-1].seat != outcome.seat:  # that seat never moved. If it was skipped, nothing later matters
        skips = [place for place, step in enumerate(steps) if outcome.seat in step.skipped]
        steps = steps[: skips[0] + 1] if skips else steps
    return Line(steps, outcome, round(share, 2))
