"""The simulated players whose losses are the baseline of habits. docs/habits.md says why they are ordinary."""

from random import Random

import pigpile_replay as pp
from benchmarks.planted_tables import fallible
from pigpile_replay.bots.policies import lowest, steady
from pigpile_replay.coach.expert import main_network

TABLES = 8
GAMES_A_TABLE = 4
SIZES = (4, 3, 5, 4, 3, 6, 4, 5)
OPTIONS = ({}, {}, {"hand_size": 3, "draw": "refill"}, {}, {"wild_joins": True, "voluntary_pickup": True})
MOST_INSIGHT = 0.6
MOST_LAPSES = 0.15


def ordinary_player(seed):
    """Follows a rule of thumb, sometimes sees further, and sometimes makes any move at all."""
    traits = Random(seed)
    rule_of_thumb = traits.choice([steady, lowest])
    insight = traits.uniform(0, MOST_INSIGHT)
    lapses = traits.uniform(0, MOST_LAPSES)
    return fallible(rule_of_thumb, main_network, sees=insight, lapses=lapses)


def ordinary_games():
    """Each table has players of its own."""
    for table in range(TABLES):
        names = [f"Ordinary {table}.{seat}" for seat in range(SIZES[table % len(SIZES)])]
        bots = [ordinary_player(name) for name in names]
        for game in range(GAMES_A_TABLE):
            yield pp.simulate(names, seed=1000 * table + game, bots=bots, rules=OPTIONS[table % len(OPTIONS)])
