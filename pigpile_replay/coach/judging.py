"""The verdict on one decision."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from ..bots.policies import steady
from ..engine import Move, State, legal_moves
from .explaining import estimate
from .possible_hands import possible_hands
from .results import SLIP, Decision, Estimate, Verdict, grade, shown_loss
from .rollout_input import QUICK, SIMPLE, STRONG, RolloutInput, code
from .search import Measured, Precision, Trial

BUDGET = 1200  # rollouts for one decision's race, at most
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
        return decision if _loses_with_every_hand(hands, best=moves[best], played=move, seed=seed) else None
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
    """Losses come from deals that had no part in picking the best, so the race's luck does not inflate them."""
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
    # Sums take this first measurement. Whether there are others depends on how it fell, which would bias them.
    measured = Measured(0.0, 0.0) if played == best else gap
    strong = measured
    if _is_a_fault(strong) and not is_suspect:
        trial = Trial(start, moves, STRONG, (seed, "second look"))
        strong = trial.measure(best, played, IN_FULL)
    simple = None
    if _is_a_fault(strong):
        simple = Trial(start, moves, SIMPLE, (seed, "simple")).measure(best, played, IN_FULL)
    loss = min(strong, simple) if simple else strong

    # The two moves of the trial have its figures, and the others are placed by the race.
    top = trial.value(best).pigs
    race_was_right = played == best or shown_loss(strong.pigs) > 0
    first, second = (best, other) if race_was_right else (played, best)
    estimates = {first: estimate(trial, first, against=second), second: estimate(trial, second)}
    for n in range(len(moves)):
        if n not in estimates:
            estimates[n] = _from_the_race(race, n, best=best, played=played, top=top)
    ranked = [estimates[n] for n in sorted(estimates, key=lambda n: (n != first, -estimates[n].value, n))]

    beats_the_usual = played == best and played != usual
    decision = Decision(
        seq=seq,
        seat=start.seat,
        round=start.view.round,
        verdict="best" if first == played else grade(shown_loss(loss.pigs)),
        played=estimates[played],
        estimates=ranked,
        loss_strong=shown_loss(strong.pigs),
        loss_simple=shown_loss(simple.pigs) if simple else None,
        error=round(loss.error, 3),
        measured=round(measured.pigs, 3),
        measured_error=round(measured.error, 3),
        gain=round(max(0, gap.pigs), 3) if beats_the_usual else 0,
    )
    return decision, best


def _from_the_race(race: Trial, n: int, *, best: int, played: int, top: float) -> Estimate:
    """`top` is the best move's value. One that "try again" would accept as well is explained too."""
    behind = max(0, race.gap(best, n).pigs)
    beats_the_played = race.gap(n, played).pigs > 0
    is_an_answer = beats_the_played and behind < SLIP / 2
    return estimate(race, n, value=top - behind, against=played if is_an_answer else None)


def _is_a_fault(loss: Measured) -> bool:
    return shown_loss(loss.pigs) >= SLIP


def _loses_with_every_hand(hands: Iterable[RolloutInput], *, best: Move, played: Move, seed: object) -> bool:
    """A fault's loss is for the hands on average. It stands only if none of them excuses the move."""
    trials = (Trial(hand, [best, played], QUICK, (seed, "hand", n)) for n, hand in enumerate(hands))
    return all(trial.measure(0, 1, FOR_A_HAND).pigs >= SLIP / 2 for trial in trials)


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
