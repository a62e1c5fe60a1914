"""Whether the insights' intervals cover the truth, and whether equal bots are told apart.

A pool of simulated games stands for all the games that some tables could play, so its own figures are the truth.
A season is drawn from it with replacement. The method was tuned on other seeds.
"""

import numpy as np
import polars as pl

import pigpile_replay as pp
from pigpile_replay.coach.insights import reviewed_decisions
from pigpile_replay.stats.differences import with_differences
from pigpile_replay.stats.measures import CHOICES, MEASURES
from pigpile_replay.stats.round_intervals import with_intervals
from pigpile_replay.stats.round_sums import SUMS, round_sums

from .reporting import report

col = pl.col
SEED = 3
REVIEWED_SEED = 2
SEASONS = 1000
NOISE = 1.4  # points: the 95% margin of a share near 5% or 95% of that many seasons
SEASON_SIZES = (12, 100)  # games
POOL = 400  # games
REVIEWED_POOL = 100  # games of one round, since reviewing is slow
ROUNDS_A_GAME = 5
CLUB = (  # each table plays the same share of a season's games
    ["steady", "lowest", "steady"],
    ["steady", "lowest", "random", "steady"],
    ["lowest", "steady", "steady", "lowest"],
    ["steady", "steady", "lowest", "random", "steady"],
)
EQUALS = (["steady"] * 4,)
MOVE_DIMENSIONS = ("player", "phase", "top", "zone", "round", "from_dealer", "table_size")
PIG_DIMENSIONS = ("player", "from_dealer")  # the rules all but fix the pigs of a whole table


class Pool:
    def __init__(self, tables, *, games, seed, one_round=False):
        self.tables = tables
        self.rng = np.random.default_rng(seed)
        self.draws_a_game = ROUNDS_A_GAME if one_round else 1
        rules = {"rounds": 1} if one_round else None
        by_table = [
            pp.simulate(len(bots), 1000 * seed + number, bots, rules, games=games // len(tables))
            for number, bots in enumerate(tables)
        ]
        self.season = pp.load_all([game for some in by_table for game in some])
        logs = self.season.roster.logs
        self.logs = np.array([[logs[game.game_id].number for game in some] for some in by_table], np.int32)
        self.decisions = None

    def review(self):
        self.season.review()
        self.decisions = reviewed_decisions(self.season)

    def sums(self, measure, by):
        """For each game and each value of `by`."""
        parties = self.season.single_seats if by == "player" else self.season.parties
        within = [] if by in parties.columns else [by]
        sums = round_sums(measure, within, self._table, parties)
        return sums.join(parties, on=["log", "party"])

    def draw(self, *, games, seasons):
        """The `log` of each game of each `season`."""
        count = games * self.draws_a_game // len(self.tables)
        drawn = np.hstack([self.rng.choice(logs, (seasons, count)) for logs in self.logs])
        return pl.DataFrame({"season": np.arange(seasons).repeat(drawn.shape[1]), "log": drawn.ravel()})

    def _table(self, name):
        return self.decisions.lazy() if name == "decisions" else self.season.roster.store.table(name).lazy()


def cells_of(rows, measure, by):
    return with_intervals(rows.group_by("season", by).agg(col(*SUMS).sum()), MEASURES[measure])


def coverage(pool, measure, by, *, games, seasons):
    """The share of intervals that cover the truth. A truth of 0 is a rule, such as no pickup from an empty pile."""
    sums = pool.sums(measure, by)
    truths = sums.group_by(by).agg(truth=col("total").sum() / col("n").sum()).filter(col("truth") != 0)
    cells = cells_of(pool.draw(games=games, seasons=seasons).join(sums, on="log"), measure, by)
    cells = cells.drop_nulls("low").join(truths, on=by, nulls_equal=True)
    return cells.select(col("truth").is_between("low", "high").mean()).item()


def told_apart(pool, measure, *, games, seasons, shuffled):
    """The share of seasons in which some player is said to differ.

    With `shuffled`, the names move round the table at random from game to game, so all players are exactly equal.
    """
    drawn = pool.draw(games=games, seasons=seasons)
    drawn = drawn.with_columns(chance=pool.rng.random(len(drawn)))
    rows = drawn.join(pool.sums(measure, "player"), on="log")
    if shuffled:
        seat = col("party").log(2).round()
        shift = (col("chance") * col("table_size")).floor()
        rows = rows.with_columns(player=(seat + shift) % col("table_size"))
    by_season = cells_of(rows, measure, "player").partition_by("season")
    return np.mean([with_differences(cells)["differs"].any() for cells in by_season])


def report_measure(measure, club, equals):
    dimensions = PIG_DIMENSIONS if measure == "pigs" else MOVE_DIMENSIONS
    if measure == "loss":
        dimensions = [by for by in dimensions if by != "round"]  # its pool has only first rounds
    for games in SEASON_SIZES:
        pools = {"equal bots": equals} if club is equals else {"equal bots": equals, "a club": club}
        for name, pool in pools.items():
            shares = {by: 100 * coverage(pool, measure, by, games=games, seasons=SEASONS) for by in dimensions}
            covered = np.mean([*shares.values()])
            title = f"{measure}, {games} games of {name}: truth covered"
            report(title, covered, "%", at_least=93, at_most=97, noise=NOISE)
            print("   ", ", ".join(f"{by} {share:.1f}" for by, share in shares.items()))
        alarms = told_apart(equals, measure, games=games, seasons=SEASONS, shuffled=True)
        report("  seasons in which equal bots are told apart", 100 * alarms, "%", at_most=5, noise=NOISE)
        if club is not equals:
            found = told_apart(club, measure, games=games, seasons=SEASONS // 5, shuffled=False)
            report("  seasons in which unequal bots are", 100 * found, "%")


def main():
    club = Pool(CLUB, games=POOL, seed=SEED)
    equals = Pool(EQUALS, games=POOL, seed=SEED)
    for measure in CHOICES:
        if measure != "loss":
            report_measure(measure, club, equals)
    reviewed = Pool(EQUALS, games=REVIEWED_POOL, seed=REVIEWED_SEED, one_round=True)
    reviewed.review()
    report_measure("loss", reviewed, reviewed)
