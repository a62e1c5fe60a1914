"""Why one move does better than another: the lines in which they part. docs/coach.md has the method."""

from typing import get_args

from msgspec.structs import replace

from ..engine import Choose, Move
from ..engine.positions.notation import format_move
from .kernel import Array
from .lines import Explanation, Line, Outcome, OutcomeKind, make_line
from .results import Estimate
from .rollout_input import Company, RolloutInput
from .search import Trial
from .trails import Trail, moves_in, shares, typical_pair

CLOSE = 0.08  # pigs. Moves that are nearer than this have no difference to explain
TELLING = 0.15  # the least difference between the two shares
LONGEST = 8  # moves in a line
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


def _telling(start: RolloutInput, better: Move, worse: Move, seed: object) -> Explanation | None:
    """The shares come from deals that had no part in choosing the outcome, so they are not inflated."""
    trails = start.trails([better, worse], DEALS_TO_CHOOSE, (seed, "lines"), FLAWLESS)
    candidates = _candidates(start, trails)
    if not candidates:
        return None
    fresh = start.trails([better, worse], DEALS_TO_MEASURE, (seed, "shares"), FALLIBLE)
    for outcome in candidates:
        if _gain(start, fresh, outcome) < TELLING:
            continue
        good, bad = shares(fresh, outcome)
        leading, avoiding = trails if good > bad else trails[::-1]
        pair = typical_pair(leading, avoiding, outcome, LONGEST)
        if pair:
            with_it = replace(_line(start, pair[0], outcome, max(good, bad)), happens=True)
            without = _line(start, pair[1], outcome, min(good, bad))
            return Explanation(with_it, without) if good > bad else Explanation(without, with_it)
    return None


def _candidates(start: RolloutInput, trails: Array) -> list[Outcome]:
    """The outcomes that may speak for the better move, the weightiest first."""
    every = [Outcome(kind, seat) for seat in range(len(start.view.seats)) for kind in get_args(OutcomeKind)]
    gains = {outcome: _gain(start, trails, outcome) for outcome in every}
    likely = [outcome for outcome in every if gains[outcome] >= TELLING * 2 / 3]  # this small sample may fall short
    return sorted(likely, key=lambda outcome: -gains[outcome] * abs(_worth(start, outcome)))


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
