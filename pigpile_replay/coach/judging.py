"""The verdict on one decision."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from ..bots.policies import steady
from ..engine import Move, State, legal_moves
from .possible_hands import possible_hands
from .reasons import estimate
from .results import BLUNDER, SLIP, Decision, Verdict
from .rollout_input import QUICK, SIMPLE, STRONG, RolloutInput, code
from .search import Trial

BUDGET = 1200  # rollouts for one decision's race, at most
BEYOND_ERROR = 3  # standard errors that a loss must exceed to be called a fault
SUSPECT = 0.07  # pigs. A move that the race puts this far behind is measured to the round's end
# For a trial on fresh deals: the wanted standard error, and the fewest and most deals.
GLANCE = (0.02, 100, 300)
IN_FULL = (0.02, 300, 3000)
FOR_A_HAND = (0.03, 60, 400)
HANDS = 6
BUDGET_A_HAND = 200


def judge(start: RolloutInput, move: Move, seq: int, seed: object) -> Decision | None:
    """None if unseen cards in the hand leave the verdict open."""
    moves, played = choices(start.view, start.seat, move)
    if len(moves) == 1:
        return None
    decision, best = _judge_known(start, moves, played, seq, seed)
    if None not in start.view.seats[start.seat].hand:
        return decision
    verdict = _over_hands(start, decision.verdict, moves[best], move, seed)
    return replace(decision, verdict=verdict) if verdict else None


def choices(view: State, seat: int, move: Move) -> tuple[list[Move], int]:
    """The moves that the known cards allow, and the played one's index. It may be a pickup that overlooked a card."""
    moves = legal_moves(view, seat)
    codes = [code(one) for one in moves]
    return (moves, codes.index(code(move))) if code(move) in codes else ([*moves, move], len(moves))


def _judge_known(
    start: RolloutInput, moves: Sequence[Move], played: int, seq: int, seed: object
) -> tuple[Decision, int]:
    """The loss comes from deals that had no part in picking the best, so it is unbiased, and can be below zero."""
    race = Trial(start, moves, QUICK, (seed, "race"))
    best = race.race(BUDGET)
    usual = moves.index(steady(start.view, moves, Random(0)))
    runner_up = min((n for n in range(len(moves)) if n != best), key=lambda n: race.gap(best, n)[0])
    other = played if played != best else usual if usual != best else runner_up
    suspect = race.gap(best, played)[0] >= SUSPECT
    trial = Trial(start, moves, STRONG if suspect else QUICK, (seed, "strong"))
    gap, error = trial.measure(best, other, *(IN_FULL if suspect else GLANCE))
    loss, error = (round(gap, 3), round(error, 3)) if played != best else (0.0, 0.0)
    verdict = _grade(loss, error) if suspect else "fine"
    if verdict != "fine":
        simple = Trial(start, moves, SIMPLE, (seed, "simple")).measure(best, played, *IN_FULL)
        verdict = _grade(*min((loss, error), simple))
    top = trial.value(best)[0]
    estimates = [
        estimate(race, n, top - max(0, race.gap(best, n)[0]), played if race.gap(n, played)[0] > 0 else None)
        for n in range(len(moves))
    ]
    first, second = (best, other) if played == best or loss > 0 else (played, best)
    estimates[first], estimates[second] = estimate(trial, first, against=second), estimate(trial, second)
    ranked = sorted(estimates, key=lambda one: (one is not estimates[first], -one.value))
    gain = round(max(0, gap), 3) if best == played != usual else 0
    verdict = "best" if first == played else verdict
    return Decision(seq, start.seat, start.view.round, verdict, estimates[played], ranked, loss, error, gain), best


def _grade(loss: float, error: float) -> Verdict:
    if loss < SLIP or loss <= BEYOND_ERROR * error:
        return "fine"
    return "blunder" if loss >= BLUNDER else "slip"


def _over_hands(start: RolloutInput, verdict: Verdict, best: Move, move: Move, seed: object) -> Verdict | None:
    """`verdict` is for the hands on average. A fault must lose with each of them, and a fine move with none."""
    hands = possible_hands(start, HANDS, seed)
    if verdict in ("slip", "blunder"):
        trials = (Trial(hand, [best, move], QUICK, (seed, "hand", n)) for n, hand in enumerate(hands))
        least = min(trial.measure(0, 1, *FOR_A_HAND)[0] for trial in trials)
        return verdict if least >= BLUNDER / 2 else "slip" if least >= SLIP / 2 else None
    for n, hand in enumerate(hands):
        moves, played = choices(hand.view, hand.seat, move)
        race = Trial(hand, moves, QUICK, (seed, "hand", n))
        leader = race.race(BUDGET_A_HAND)
        if leader != played:
            if race.gap(leader, played)[0] >= SLIP:
                return None
            verdict = "fine"
    return verdict
