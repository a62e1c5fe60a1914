"""`make habits`: measures what an ordinary player loses in each way, and writes the baseline that ships.

The reviewed games are kept in build/ordinary-games, or in the folder that is given, so a second run is quick.
"""

import sys
from pathlib import Path

import polars as pl

import pigpile_replay as pp
from benchmarks.habit_players import DESIGN
from benchmarks.habits import logs_of
from benchmarks.planted_tables import ORDINARY
from pigpile_replay.coach.habit_baseline import FILE
from pigpile_replay.coach.habit_costs import chances_in
from pigpile_replay.coach.habit_losses import habit_losses

from .ordinary_players import ordinary_games
from .quick_reviews import keep_reviewed

FEWEST_CHANCES = 10


def baseline_of(losses):
    lost = pl.col("lost")
    return (
        chances_in(losses)
        .group_by("habit", "phase")
        .agg(chances=pl.len(), mean=lost.mean().clip(0), spread=lost.std())
        .filter(pl.col("chances") >= FEWEST_CHANCES)
        .sort("habit", "phase")
        .collect()
    )


def losses_without_a_planted_habit():
    """Of the design players, who err in ways that the built-in bots never do."""
    for table, seats in enumerate(DESIGN.tables()):
        ordinary = [seat for seat, (role, _) in enumerate(seats) if role == ORDINARY]
        yield habit_losses(pp.load_all(logs_of(DESIGN, table))).filter(pl.col("seat").is_in(ordinary))


def main(folder="build/ordinary-games"):
    logs = [keep_reviewed(game, Path(folder)) for game in ordinary_games()]
    losses = pl.concat([habit_losses(pp.load_all(logs)), *losses_without_a_planted_habit()])
    baseline_of(losses).write_csv(FILE, float_precision=5)


if __name__ == "__main__":
    main(*sys.argv[1:])
