"""Seating players with and without a planted habit, and playing their games."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import cycle

import pigpile_replay as pp

GAMES = 10  # at each table
TABLES = 20
ORDINARY = "ordinary"


def fallible(rule_of_thumb, expert, *, sees, lapses):
    """Plays like the expert for the share `sees` of its moves, and else by the rule. A lapse is any move at all."""

    def player(view, moves, rng):
        if rng.random() < lapses:
            return rng.choice(moves)
        way = expert if rng.random() < sees else rule_of_thumb
        return way(view, moves, rng)

    return player


@dataclass(frozen=True, eq=False, kw_only=True)
class PlantedTables:
    """A role is a habit or `ORDINARY`, and a base is how the player chooses otherwise.

    Every role meets every base, if their counts share no factor.
    """

    name: str
    roles: Sequence[str]
    bases: Collection[str]
    player_with: Callable  # a role and a base
    sizes: Sequence[int]
    options: Sequence[dict]
    first_seed: int

    def tables(self):
        """Each table's seats, as a role and a base."""
        seats = zip(cycle(self.roles), cycle(self.bases))
        return [[next(seats) for _ in range(self.sizes[table % len(self.sizes)])] for table in range(TABLES)]

    def name_of(self, table, seat):
        return f"Player {table}.{seat}"

    def options_at(self, table):
        return self.options[table % len(self.options)]

    def games_at(self, table):
        seats = self.tables()[table]
        names = [self.name_of(table, seat) for seat in range(len(seats))]
        bots = [self.player_with(role, base) for role, base in seats]
        for game in range(GAMES):
            yield pp.simulate(names, seed=self.first_seed + 100 * table + game, bots=bots, rules=self.options_at(table))
