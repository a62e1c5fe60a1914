"""The verdict on one decision."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from ..bots.policies import steady
from ..engine import Move, State, legal_moves
from .possible_hands import possible_hands
from .reasons import estimate
from .results import BLUNDER, SLIP, Decision, Estimate, Verdict
from .rollout_input import QUICK, SIMPLE, STRONG, RolloutInput, code
from .search import Measured, Precision, Trial

BUDGET = 1200  # rollouts for one decision's race, at most
BEYOND_ERROR = 3  # standard errors that a loss must exceed to be called a fault
SUSPECT = 0.07  # pigs. A move that the race puts this far behind is measured to the round's end
# For trials on fresh deals:
GLANCE = Precision(error=0.02, fewest_deals=100, most_deals=300)
IN_FULL = Precision(error=0.02, fewest_deals=300, most_deals=3000)
FOR_A_HAND = Precision(error=0.03, fewest_deals=60, most_deals=400)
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
    hands = possible_hands(start, HANDS, seed)
    if decision.is_fault:
        verdict = _fault_with_every_hand(hands, decision.verdict, best=moves[best], played=move, seed=seed)
    else:
        verdict = _fine_with_every_hand(hands, decision.verdict, played=move, seed=seed)
    return replace(decision, verdict=verdict) if verdict else None


def choices(view: State, seat: int, move: Move) -> tuple[list[Move], int]:
    """The moves that the known cards allow, and the played one's index. It may be a pickup that overlooked a card."""
    moves = legal_moves(view, seat)
    codes = [code(one) for one in moves]
    if code(move) in codes:
        return moves, codes.index(code(move))
    return [*moves, move], len(moves)


def _judge_known(
    start: RolloutInput, moves: Sequence[Move], played: int, seq: int, seed: object
) -> tuple[Decision, int]:
    """The loss comes from deals that had no part in picking the best, so it is unbiased, and can be below zero."""
    race = Trial(start, moves, QUICK, (seed, "race"))
    best = race.race(BUDGET)
    usual = moves.index(steady(start.view, moves, Random(0)))
    if played != best:
        other = played
    elif usual != best:
        other = usual
    else:
        other = race.runner_up(best)

    is_suspect = race.gap(best, played).pigs >= SUSPECT
    trial = Trial(start, moves, STRONG if is_suspect else QUICK, (seed, "strong"))
    gap = trial.measure(best, other, IN_FULL if is_suspect else GLANCE)
    loss = Measured(0.0, 0.0) if played == best else Measured(round(gap.pigs, 3), round(gap.error, 3))
    verdict = _grade(loss) if is_suspect else "fine"
    if verdict != "fine":
        loss_among_simple = Trial(start, moves, SIMPLE, (seed, "simple")).measure(best, played, IN_FULL)
        verdict = _grade(min(loss, loss_among_simple))

    # The two moves of the trial have its figures, and the others are placed by the race.
    top = trial.value(best).pigs
    estimates = [_from_the_race(race, n, best=best, played=played, top=top) for n in range(len(moves))]
    race_was_right = played == best or loss.pigs > 0
    first, second = (best, other) if race_was_right else (played, best)
    estimates[first] = estimate(trial, first, against=second)
    estimates[second] = estimate(trial, second)
    ranked = sorted(estimates, key=lambda one: (one is not estimates[first], -one.value))

    beats_the_usual = played == best and played != usual
    decision = Decision(
        seq=seq,
        seat=start.seat,
        round=start.view.round,
        verdict="best" if first == played else verdict,
        played=estimates[played],
        estimates=ranked,
        measured=loss.pigs,
        error=loss.error,
        gain=round(max(0, gap.pigs), 3) if beats_the_usual else 0,
    )
    return decision, best


def _from_the_race(race: Trial, n: int, *, best: int, played: int, top: float) -> Estimate:
    """`top` is the best move's value. A move that beats the played one gets a reason."""
    behind = max(0, race.gap(best, n).pigs)
    beats_the_played = race.gap(n, played).pigs > 0
    return estimate(race, n, value=top - behind, against=played if beats_the_played else None)


def _grade(loss: Measured) -> Verdict:
    if loss.pigs < SLIP or loss.pigs <= BEYOND_ERROR * loss.error:
        return "fine"
    return "blunder" if loss.pigs >= BLUNDER else "slip"


def _fault_with_every_hand(
    hands: Iterable[RolloutInput], verdict: Verdict, *, best: Move, played: Move, seed: object
) -> Verdict | None:
    """`verdict` is for the hands on average. A fault must lose with each of them."""
    trials = (Trial(hand, [best, played], QUICK, (seed, "hand", n)) for n, hand in enumerate(hands))
    least_loss = min(trial.measure(0, 1, FOR_A_HAND).pigs for trial in trials)
    if least_loss >= BLUNDER / 2:
        return verdict
    return "slip" if least_loss >= SLIP / 2 else None


def _fine_with_every_hand(
    hands: Iterable[RolloutInput], verdict: Verdict, *, played: Move, seed: object
) -> Verdict | None:
    """`verdict` is for the hands on average. A fine move must lose with none of them."""
    for n, hand in enumerate(hands):
        moves, own = choices(hand.view, hand.seat, played)
        race = Trial(hand, moves, QUICK, (seed, "hand", n))
        leader = race.race(BUDGET_A_HAND)
        if leader != own:
            if race.gap(leader, own).pigs >= SLIP:
                return None
            verdict = "fine"
    return verdict
