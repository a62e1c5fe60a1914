"""Intervals allow for what goes together in a round, and are never falsely narrow."""

from collections import Counter
from math import sqrt

import numpy as np
import polars as pl
import pytest

import pigpile_replay as pp
from benchmarks.intervals import EQUALS, Pool, coverage, told_apart
from pigpile_replay.stats.differences import with_differences
from pigpile_replay.stats.insights import insights
from pigpile_replay.stats.intervals import mean_of, mean_of_sums, students_t, sums_of
from pigpile_replay.stats.measures import MEASURES
from pigpile_replay.stats.round_intervals import with_intervals
from tests.helpers import ROOT
from tests.stats.raw_counts import turns_of

UNREVIEWED = ["pile_size", "pickup_rate", "pickup_size", "wash_rate", "pigs"]


@pytest.fixture(scope="module")
def samples():
    return pp.load_all(ROOT / "logs")


@pytest.fixture(scope="module")
def pool():
    return Pool(EQUALS, games=400, seed=3, one_round=True)


def scores(tmp_path, rounds):
    """A season of one table of scores, in which Ada wins every round."""
    rows = [f"2026-01-01,{number + 1},3,2,1" for number in range(rounds)]
    table = tmp_path / "scores.csv"
    table.write_text("\n".join(["Date,Round,Ada,Ben,Cleo", *rows]))
    return pp.load_all(table)


def test_students_t_matches_the_tables():
    freedom = pl.Series([4.0, 10.0, 100.0]).to_numpy()
    assert students_t(1.959964, freedom) == pytest.approx([2.776, 2.228, 1.984], rel=1e-3)
    assert students_t(2.575829, freedom) == pytest.approx([4.604, 3.169, 2.626], rel=3e-3)


def test_an_interval_over_turns_rests_on_the_totals_of_rounds(samples):
    piles = Counter()
    turns = Counter()
    for game in samples:
        for turn in turns_of(game):
            piles[game.game_id, turn["round"]] += turn["pile"]
            turns[game.game_id, turn["round"]] += 1
    mean = piles.total() / turns.total()
    misses = sum((piles[key] - mean * turns[key]) ** 2 for key in turns)
    error = sqrt(misses * len(turns) / (len(turns) - 1)) / turns.total()
    if_independent = samples.turns["pile_before"].std() / sqrt(turns.total())
    cell = insights(samples, "pile_size").row(0, named=True)
    assert cell["high"] - cell["low"] == pytest.approx(2 * 2.0 * error, rel=0.005)
    assert error > 1.5 * if_independent


def test_three_rounds_give_no_interval(tmp_path):
    season = scores(tmp_path, rounds=3)
    assert season.insights("pigs", "player").row(0) == ("Ada", 3, None, None, 3)
    assert season.standings()["pigs_per_round_low", "pigs_per_round_high"].row(0) == (None, None)


def test_rounds_that_are_all_alike_leave_room_for_another(tmp_path):
    season = scores(tmp_path, rounds=5)
    assert season.insights("pigs", "player")["low", "high"].row(0) == pytest.approx((2.4, 3))
    assert season.standings()["pigs_per_round_low", "pigs_per_round_high"].row(0) == pytest.approx((2.4, 3))


def test_an_experiment_whose_few_deals_are_all_alike_leaves_room_for_another():
    deals = pl.DataFrame({"won": [0.0] * 4})
    assert deals.select(mean_of(pl.col("won"), least=0, most=1)).row(0) == (0, 0, 0.75)


def test_equal_fractions_count_as_alike_though_their_squares_are_rounded():
    sums = pl.DataFrame({"x": [0.1] * 30}).select(sums_of(pl.col("x"), "x"))
    assert sums.select(mean_of_sums("x")).row(0) == pytest.approx((0.1, 0, 0.2))


def test_what_never_happened_still_has_an_upper_bound(samples):
    on_a_wild = samples.insights("pickup_rate", "top").filter(top=13).row(0, named=True)
    assert (on_a_wild["value"], on_a_wild["low"]) == (0, 0)
    assert on_a_wild["high"] > 3 / on_a_wild["n"]


def test_the_many_turns_of_one_round_give_no_interval():
    cell = pp.load_all(pp.simulate(4, 1, rules={"rounds": 1})).insights("pile_size", "round").row(0, named=True)
    assert cell["n"] > 50
    assert (cell["low"], cell["high"]) == (None, None)


@pytest.mark.parametrize("measure", UNREVIEWED)
def test_intervals_cover_the_truth_about_95_times_in_100(pool, measure):
    assert 0.93 <= coverage(pool, measure, "from_dealer", games=12, seasons=500) <= 0.97


def test_intervals_cover_the_mean_of_losses_that_are_mostly_small_and_seldom_big():
    seasons, rounds, truth = 20_000, 30, 2
    losses = np.random.default_rng(1).gamma(0.5, truth / 0.5, (seasons, rounds))
    sums = pl.DataFrame({"total": losses.sum(axis=1), "total_squared": (losses**2).sum(axis=1)})
    one_a_round = dict.fromkeys(("rounds", "n", "n_squared"), float(rounds))
    cells = with_intervals(sums.with_columns(total_by_n="total", **one_a_round), MEASURES["loss"])
    assert 0.935 <= cells.select(pl.lit(truth).is_between("low", "high").mean()).item() <= 0.97


@pytest.mark.parametrize("measure", ["pickup_rate", "pigs"])
def test_equal_players_are_seldom_told_apart(pool, measure):
    seasons = 200
    by_chance = 0.05 + 2 * sqrt(0.05 * 0.95 / seasons)
    assert told_apart(pool, measure, games=12, seasons=seasons, shuffled=True) <= by_chance


def test_unequal_bots_are_told_apart_in_a_long_season():
    pool = Pool([["steady", "lowest", "random"]], games=30, seed=3)
    assert told_apart(pool, "pigs", games=100, seasons=20, shuffled=False) > 0.9


def cells(values, **more):
    frame = pl.DataFrame({"value": values, **more}, strict=False)
    return frame.with_columns(low=pl.col("value") - 1.0, high=pl.col("value") + 1.0, n=100, even_rounds=100.0)


def test_a_cell_must_stand_out_further_among_more_cells():
    assert with_differences(cells([1.5, 0.0, 0.0]))["differs"].to_list() == [False, False, False]
    assert with_differences(cells([2.0, 0.0, 0.0]))["differs"].to_list() == [True, False, False]
    assert not with_differences(cells([2.0] + [0.0] * 2000))["differs"].any()


def test_a_thin_cell_is_no_part_of_any_comparison():
    is_thin = pl.col("value") == 50
    some = cells([50.0, 0.0, 1.0]).with_columns(pl.when(~is_thin).then(pl.col("low", "high")))
    assert with_differences(some)["rest", "differs"].rows() == [(None, False), (1, False), (0, False)]


def test_cells_are_compared_within_their_own_group():
    some = cells([0.0, 0.0, 9.0, 19.0], phase=["early", "early", "late", "late"])
    assert with_differences(some, within="phase")["differs"].to_list() == [False, False, True, True]
