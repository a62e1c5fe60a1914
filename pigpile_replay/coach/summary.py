"""What a review's figures add up to: turning points, and luck against decisions."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from ..engine.history.results import scored_rounds
from ..engine.history.stand_ins import stand_in_moves, stand_in_of
from ..engine.history.walk import walk
from ..engine.rules.turns import is_move
from ..log import Game
from .results import Decision, LuckBreakdown, Outlook, Z

LEAST_SWING = 0.5  # pigs, in one turn
POINTS_A_ROUND = 2


class _Swing(NamedTuple):
    pigs: float
    place: int  # in the outlook
    seat: int


def turning_points(outlook: Sequence[Outlook]) -> list[tuple[int, int]]:
    """The biggest swings of each round, as places in the outlook with the seat that moved most."""
    by_round: dict[int, list[_Swing]] = {}
    for place in range(1, len(outlook)):
        before = outlook[place - 1]
        after = outlook[place]
        swing = max(_Swing(abs(now - before.pigs[seat]), place, seat) for seat, now in enumerate(after.pigs))
        if after.round == before.round and swing.pigs >= LEAST_SWING:
            by_round.setdefault(after.round, []).append(swing)
    points = []
    for swings in by_round.values():
        biggest = sorted(swings, key=lambda swing: -swing.pigs)[:POINTS_A_ROUND]
        points += [(swing.place, swing.seat) for swing in biggest]
    return sorted(points)


def splits(game: Game, decisions: Sequence[Decision]) -> list[LuckBreakdown]:
    """A player's decisions are worth what they lost less than the table's average. Luck is the rest."""
    scored = scored_rounds(game.events)
    seats = range(len(game.players))
    earlier = game.header.taken_up_at
    won = [game.pigs[seat] - (earlier.pigs[seat] if earlier else 0) for seat in seats]  # in this log
    average = sum(won) / len(won)
    counted = [one for one in decisions if one.round in scored]
    lost = [sum(one.measured for one in counted if one.seat == seat) for seat in seats]
    noise = [sum(one.measured_error**2 for one in counted if one.seat == seat) for seat in seats]
    shares = _shares_of_loss(game, scored)
    stood_in = stand_in_moves(game.events)
    found = []
    for seat, pigs in enumerate(won):
        own = [one for one in decisions if one.seat == seat]
        share = shares[seat]
        worth = round(share * sum(lost) - lost[seat], 3)
        variance = noise[seat] * (1 - 2 * share) + sum(noise) * share**2
        verdicts = Counter(one.verdict for one in own)
        found.append(
            LuckBreakdown(
                seat=seat,
                pigs=pigs,
                average=average,
                luck=round(pigs - average - worth, 3),
                decisions=worth,
                margin=round(Z * max(0.0, variance) ** 0.5, 3),
                graded=len(own),
                loss=round(sum(one.measured for one in own), 3),
                slips=verdicts["slip"],
                blunders=verdicts["blunder"],
                rounds=len(scored),
                stand_in_moves=stood_in[seat],
            )
        )
    return found


def _shares_of_loss(game: Game, rounds: Container[int]) -> list[float]:
    """The part of the table's loss that an average player would have had in each seat.

    The parts are equal unless a bot stood in. A player who was away lost nothing meanwhile, which is no merit.
    """
    moves: Counter[int] = Counter()
    stood_in: Counter[int] = Counter()
    for step in walk(game.events):
        if step.table.round in rounds and is_move(step.event, step.table):
            seat = getattr(step.event, "seat", 0)
            moves[seat] += 1
            if stand_in_of(step.event):
                stood_in[seat] += 1
    present = [1 - stood_in[seat] / moves[seat] if moves[seat] else 1 for seat in range(len(game.players))]
    return [part / sum(present) if part else 0 for part in present]
