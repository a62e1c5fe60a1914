"""What the charts of pigs show, counted from the raw events in plain Python."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import mean


@dataclass
class Result:
    """One player's round."""

    game: int
    player: str
    pigs: float
    above: float
    table_size: int
    from_dealer: int | None = None
    pickups: int | None = None
    late_pickups: int | None = None
    face_up: frozenset = frozenset()


def results_of(games):
    return [result for number, game in enumerate(games, 1) for result in _results(game, number)]


def _results(game, number):
    size = len(game.players)
    before = None
    for event, state in game.steps():
        if event.type == "round_started":
            dealer = event.dealer
            pickups = [0] * size
            late_pickups = [0] * size
            face_up = [()] * size
        is_a_move = event.type in ("played", "flipped", "picked_up") and not before.due
        if is_a_move and not before.bonus:
            is_late = not before.draw_pile
        if event.type == "picked_up":
            pickups[event.seat] += 1
            late_pickups[event.seat] += is_late
        if event.type == "face_up_chosen":
            face_up[event.seat] = event.cards
        before = state
        if event.type not in ("round_scored", "round_declared", "totals_declared"):
            continue
        rounds = event.rounds if event.type == "totals_declared" else 1
        for seat, pigs in enumerate(event.pigs):
            result = Result(number, game.players[seat], pigs / rounds, (pigs - mean(event.pigs)) / rounds, size)
            if event.type != "totals_declared":
                result.from_dealer = (seat - dealer) % size
            if event.type == "round_scored":
                result.pickups = pickups[seat]
                result.late_pickups = late_pickups[seat]
                result.face_up = frozenset(face_up[seat])
            yield from [result] * rounds


def final_pigs(games):
    """For each game, the pigs by player."""
    totals = defaultdict(lambda: defaultdict(float))
    for result in results_of(games):
        totals[result.game][result.player] += result.pigs
    return [{player: round(pigs) for player, pigs in table.items()} for table in totals.values()]


def place_of(player, table):
    return 1 + sum(pigs > table[player] for pigs in table.values())


def meetings(tables, player, rival):
    """The games ahead, level and behind."""
    leads = [table[player] - table[rival] for table in tables if player in table and rival in table]
    return sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads)
