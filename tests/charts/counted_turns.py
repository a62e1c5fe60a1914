"""Every turn of some simulated games, counted from their events in plain Python, to hold the charts to."""

from collections import defaultdict
from functools import cache
from statistics import mean
from types import SimpleNamespace

import pigpile_replay as pp
from tests.helpers import ROOT
from tests.stats import raw_counts

# For each measure, what one turn adds to the things that are averaged.
VALUES = {
    "pile_size": lambda turn: [turn.pile],
    "pickup_rate": lambda turn: [bool(turn.pickups)],
    "pickup_size": lambda turn: turn.pickups,
    "taken_size": lambda turn: turn.piles_taken,
    "wash_rate": lambda turn: [bool(turn.washes)],
    "wash_size": lambda turn: turn.washes,
}


@cache
def season_of(games):
    """Of 1, 12 or 60 games."""
    if games == 1:
        return pp.load_all(ROOT / "logs" / "simulated-01.jsonl")
    if games == 12:
        return pp.load_all(ROOT / "logs")
    bots = ["steady", "steady", "lowest", "random"]
    return pp.load_all([pp.simulate(4, seed, bots, {"rounds": 2}) for seed in range(games)])


@cache
def turns_of(season):
    """An empty pile's `top` is 0, as in a chart's rows."""
    turns = []
    for game in season:
        for turn in raw_counts.turns_of(game):
            as_charted = {"player": game.players[turn["seat"]], "top": turn["top"] or 0}
            turns.append(SimpleNamespace(**turn | as_charted))
    return turns


def values_of(turns, measure):
    return [value for turn in turns for value in VALUES[measure](turn)]


def mean_of(turns, measure):
    return mean(values_of(turns, measure))


def rounds_of(turns):
    return len({(turn.game_id, turn.round) for turn in turns})


def grouped(turns, *names):
    groups = defaultdict(list)
    for turn in turns:
        groups[tuple(getattr(turn, name) for name in names)].append(turn)
    return groups
