"""What a review's figures add up to: turning points, and luck against decisions."""

from collections.abc import Sequence
from itertools import groupby

from ..engine import events as ev
from ..log import Game
from .results import Decision, LuckBreakdown, Outlook, Z

LEAST_SWING = 0.5  # pigs, in one turn
POINTS_A_ROUND = 2


def turning_points(outlook: Sequence[Outlook]) -> list[tuple[int, int]]:
    swings = []
    for index in range(1, len(outlook)):
        before, after = outlook[index - 1], outlook[index]
        size, seat = max((abs(now - before.pigs[seat]), seat) for seat, now in enumerate(after.pigs))
        if after.round == before.round and size >= LEAST_SWING:
            swings.append((after.round, -size, index, seat))
    by_round = groupby(sorted(swings), key=lambda swing: swing[0])
    return sorted((index, seat) for _, some in by_round for _, _, index, seat in list(some)[:POINTS_A_ROUND])


def splits(game: Game, decisions: Sequence[Decision]) -> list[LuckBreakdown]:
    """A player's decisions are worth what they lost less than the table's average. Luck is the rest."""
    scored = {event.round for event in game.events if isinstance(event, ev.RoundScored | ev.RoundDeclared)}
    seats, earlier = range(len(game.players)), game.header.taken_up_at
    won = [game.pigs[seat] - (earlier.pigs[seat] if earlier else 0) for seat in seats]  # in this log
    average = sum(won) / len(won)
    lost = [sum(one.measured for one in decisions if one.seat == seat and one.round in scored) for seat in seats]
    noise = [sum(one.error**2 for one in decisions if one.seat == seat and one.round in scored) for seat in seats]
    found = []
    for seat, pigs in enumerate(won):
        own = [one for one in decisions if one.seat == seat]
        worth = round(sum(lost) / len(lost) - lost[seat], 3)
        slips, blunders = (sum(one.verdict == verdict for one in own) for verdict in ("slip", "blunder"))
        loss = round(sum(one.measured for one in own), 3)
        found.append(
            LuckBreakdown(
                seat,
                pigs,
                average,
                round(pigs - average - worth, 3),
                worth,
                round(Z * (noise[seat] * (1 - 2 / len(won)) + sum(noise) / len(won) ** 2) ** 0.5, 3),
                len(own),
                loss,
                slips,
                blunders,
                len(scored),
            )
        )
    return found
