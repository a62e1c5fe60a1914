"""Importing a club's table, and how well the rating finds strengths that are known."""

import statistics
import tempfile
from pathlib import Path
from random import Random

import polars as pl

import pigpile_replay as pp
from scripts.made_up_club import random_games, score_table, true_strengths

from .measure import seconds
from .reporting import report, report_ratio

PLAYERS = 12
SEASONS = 100


def main():
    importing()
    for spread, games in ((0.2, 30), (0.5, 10), (0.5, 30), (0.5, 100), (1.0, 30)):
        rating(spread, games)


def importing():
    def twice(nights):
        with tempfile.TemporaryDirectory() as folder:
            table = Path(folder, "club.csv")
            club = pp.Library(Path(folder, "logs"))
            table.write_text(score_table(Random(1), {f"Player {chr(65 + n)}": 0 for n in range(PLAYERS)}, nights))
            return [seconds(lambda: club.import_file(table)) for _ in range(2)]

    # The two sizes take turns, so that both meet the same machine.
    pairs = [(twice(50), twice(500)) for _ in range(7)]
    for step, name in enumerate(("new", "already there")):
        report(f"importing 1,000 games, {name}", statistics.median(big[step] for _, big in pairs), "s")
        ratio = statistics.median(big[step] / small[step] for small, big in pairs)
        report_ratio("  against 100 games", ratio, at_most=13)


def rating(spread, games):
    """Each season has a club of its own. These seeds were not used to choose the method."""
    covered = []
    widths = []
    agreements = []
    strengths = []
    for seed in range(SEASONS):
        rng = Random(f"benchmark {spread} {games} {seed}")
        skills = {f"Player {chr(65 + n)}": rng.gauss(0, spread) for n in range(PLAYERS)}
        truth = true_strengths(rng, skills)
        table = pp.load_all(random_games(rng, skills, games), jobs=1).standings()
        table = table.with_columns(truth=25 + 10 * pl.col("player").replace_strict(truth))
        covered.extend(table["truth"].is_between(table["rating_low"], table["rating_high"]))
        widths.extend((table["rating_high"] - table["rating_low"]) / 2)
        agreements.append(table.select(pl.corr("truth", "rating", method="spearman")).item())
        strengths += truth.values()
    name = f"{games} games, strengths ± {statistics.pstdev(strengths):.2f} pigs"
    report(f"{name}: intervals that cover the truth", 100 * statistics.mean(covered), "%", at_least=93)
    report("  half an interval", statistics.mean(widths), "points")
    report("  rank correlation with the truth", statistics.mean(agreements))
