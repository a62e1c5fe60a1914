import pytest
from dask.distributed import Client

import pigpile_replay as pp

BOTS = ["steady", "random", "random"]
ONE_ROUND = {"rounds": 1}


def test_rotated_seats_on_matched_deals_show_the_better_bot():
    rows = pp.experiment(BOTS, deals=40, rules=ONE_ROUND).to_dicts()
    assert [(row["bot"], row["games"]) for row in rows] == [(bot, 120) for bot in BOTS]
    assert rows[0]["pigs_per_round_low"] > max(row["pigs_per_round_high"] for row in rows[1:])
    assert sum(row["pigs_per_round"] for row in rows) == pytest.approx(6)


def test_a_worse_bot_shows_as_a_difference_below_zero():
    versus = {"bots": [lambda view, moves, rng: moves[-1], "random", "random"]}
    worse = pp.experiment(BOTS, versus=versus, deals=40, rules=ONE_ROUND)
    assert worse.filter(arm="versus", entry=0)["difference_high"].item() < 0


@pytest.mark.slow
def test_a_local_dask_cluster_gives_the_same_result():
    short = {"deals": 60, "rules": ONE_ROUND}  # enough for several processes without the cluster too
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
        assert pp.experiment(BOTS, executor=client.get_executor(), **short).equals(pp.experiment(BOTS, **short))


@pytest.mark.parametrize(
    "arguments",
    [
        {"bots": "steady"},
        {"deals": 0},
        {"rules": {"x": 1}},
        {"rules": "refill"},
        {"versus": {"draw": "refill"}},
        {"versus": {"rules": "refill"}},
        {"versus": "refill"},
        {"versus": []},
        {"versus": [{"rules": {"draw": "refill"}}, "steady"]},
        {"versus": [{"rules": {"draw": "refill"}}, {"rules": {"hand_size": 9}}]},
    ],
)
def test_bad_arguments_are_refused_before_any_game(arguments):
    with pytest.raises(pp.PigPileError):
        pp.experiment(**{"bots": BOTS, **arguments})
