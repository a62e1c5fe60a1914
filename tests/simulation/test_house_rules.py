"""Several arms, what they do to a game's course, and arms that show nothing."""

import warnings
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

import pigpile_replay as pp
from pigpile_replay.bots import dealer
from pigpile_replay.simulation.arms import CHOOSES_THEM, NEVER_CHOOSE_THEM, OPTIONAL_MOVES
from tests.helpers import lines_of

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

BOTS = ["steady", "lowest", "lowest"]
SHORT = {"deals": 4, "rules": {"rounds": 1}}
REFILL = {"rules": {"draw": "refill"}}
THREE_CARDS = {"rules": {"hand_size": 3}}
WILD = 13
# The pen runs out, so a game has four rounds or five, and stopping after four changes only some.
ARMS = {"base": "base", "draw=refill": "draw-refill", "rounds=4": "rounds-4"}


def warned(bots=BOTS, **arguments):
    """The last arm's first row, and the warnings."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        rows = pp.experiment(bots, **{**SHORT, **arguments})
    return SimpleNamespace(row=rows.filter(entry=0).row(-1, named=True), said=[str(one.message) for one in caught])


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    """Each arm's first row, and its logs as plain JSON by deal and seating."""
    folder = tmp_path_factory.mktemp("trial")
    versus = [REFILL, {"rules": {"rounds": 4}}]
    bots = ["steady", "lowest", "random", "lowest"]
    results = pp.experiment(bots, deals=6, rules={"rounds": None, "pigs": 24}, versus=versus, out=folder)
    logs = {}
    for arm, stem in ARMS.items():
        games = map(lines_of, folder.glob(f"*-{stem}-sim-*"))
        logs[arm] = {(lines[0]["seed"], *lines[0]["bots"]): lines for lines in games}
        assert len(logs[arm]) == 24
    return SimpleNamespace(rows={row["arm"]: row for row in results.filter(entry=0).to_dicts()}, logs=logs)


def turns_in(lines):
    """A move begins a turn, unless it is the pickup after a failed flip or the bonus play after a wash."""
    turns = 0
    goes_on = False
    for line in lines:
        kind = line["type"]
        if kind in ("played", "flipped", "picked_up"):
            turns += not goes_on
            goes_on = kind == "flipped" and not line["fits"]
        elif kind in ("washed", "went_out", "drew"):  # an empty hand draws, and its bonus play lapses
            goes_on = kind == "washed"
    return turns


def scores_in(lines):
    return [line["pigs"] for line in lines if line["type"] == "round_scored"]


def leader_was_caught(lines):
    scores = scores_in(lines)
    totals = Counter()
    for pigs in scores[: len(scores) // 2]:
        totals.update(dict(enumerate(pigs)))
    return all(totals[seat] < max(totals.values()) for seat in lines[-1]["winners"])


@pytest.mark.parametrize("arm", ARMS)
def test_a_rounds_length_is_that_of_the_logs(trial, arm):
    games = trial.logs[arm].values()
    rounds = sum(len(scores_in(lines)) for lines in games)
    assert trial.rows[arm]["turns_per_round"] == pytest.approx(sum(map(turns_in, games)) / rounds)


@pytest.mark.parametrize("arm", ARMS)
def test_the_comebacks_are_those_of_the_logs(trial, arm):
    caught = sum(map(leader_was_caught, trial.logs[arm].values()))
    assert caught > 0
    assert trial.rows[arm]["comebacks"] == pytest.approx(caught / 24)


def test_the_changed_games_are_those_whose_logs_differ(trial):
    base = trial.logs["base"]
    changed = {arm: sum(lines[1:] != base[key][1:] for key, lines in trial.logs[arm].items()) for arm in ARMS}
    assert 0 < changed["rounds=4"] < 24
    assert {arm: row["games_changed"] for arm, row in trial.rows.items()} == changed


@pytest.mark.parametrize("figure", ["turns_per_round", "comebacks"])
def test_a_figure_of_the_games_course_lies_within_its_interval(trial, figure):
    row = trial.rows["base"]
    assert row[f"{figure}_low"] < row[figure] < row[f"{figure}_high"]


def test_a_game_of_one_round_has_no_leader_at_half_way():
    assert pp.experiment(BOTS, **SHORT).select("^comebacks.*$").row(0) == (None, None, None)


def test_each_arm_of_a_list_has_the_rows_that_it_has_alone():
    together = pp.experiment(BOTS, versus=[REFILL, THREE_CARDS], **SHORT).drop("arm").rows()
    refill, three_cards = (pp.experiment(BOTS, versus=arm, **SHORT).drop("arm").rows() for arm in (REFILL, THREE_CARDS))
    assert together == refill + three_cards[3:]


def test_a_single_arm_is_called_versus():
    assert pp.experiment(BOTS, versus=REFILL, **SHORT)["arm"].to_list() == ["base"] * 3 + ["versus"] * 3


def test_the_arms_of_a_list_are_named_by_what_they_change():
    both = {"rules": {"hand_size": 3, "rounds": 1}, "bots": ["random", "lowest", "lowest"]}
    arms = pp.experiment(BOTS, versus=[REFILL, both, REFILL], **SHORT).filter(entry=0)["arm"].to_list()
    assert arms == ["base", "draw=refill", "hand_size=3 bots=random,lowest,lowest", "draw=refill (2)"]


@pytest.mark.parametrize("option", OPTIONAL_MOVES)
def test_an_arm_that_changed_no_game_has_no_interval(option):
    row = warned(versus={"rules": {option: True}}).row
    assert (row["games_changed"], row["difference"], row["difference_low"], row["difference_high"]) == (
        0,
        0,
        None,
        None,
    )


@pytest.mark.parametrize("option", OPTIONAL_MOVES)
def test_an_arm_that_changed_no_game_says_so_and_names_a_bot(option):
    assert warned(versus=[REFILL, {"rules": {option: True}}]).said == [
        f"The arm “{option}=true” changed no game, so its difference has no interval. "
        f"No bot chose to use {option}, so “{option}=true” says nothing about that. Try the expert bot, which does."
    ]


def test_it_says_so_in_korean():
    assert "달라진 게임이 없어서" in warned(versus={"rules": {"wild_joins": True}}, lang="ko").said[0]


def test_the_warning_names_the_callers_own_line():
    with pytest.warns(UserWarning) as caught:
        pp.experiment(BOTS, versus={}, **SHORT)
    assert caught[0].filename == __file__


def shown_in_a_notebook(runs):
    """The warnings as Python prints them, for a cell that is run so many times."""
    names = {"__name__": "__main__", "get_ipython": None, "pp": pp, "BOTS": BOTS, "SHORT": SHORT}
    cell = compile("pp.experiment(BOTS, versus={}, **SHORT)", __file__, "exec")
    with warnings.catch_warnings(record=True, action="default") as caught:
        for _ in range(runs):
            exec(cell, names)
    return [warnings.formatwarning(one.message, one.category, one.filename, one.lineno) for one in caught]


def test_a_notebook_shows_the_warning_without_a_path_or_a_line_of_source():
    assert shown_in_a_notebook(runs=1) == [
        "<cell>:1: UserWarning: The arm “versus” changed no game, so its difference has no interval.\n"
    ]


def test_a_cell_that_is_run_again_warns_again():
    assert len(shown_in_a_notebook(runs=2)) == 2


@pytest.mark.parametrize("executor", [4, "dask", ThreadPoolExecutor])
def test_what_is_no_executor_is_refused(executor):
    with pytest.raises(pp.PigPileError, match="`executor` cannot be"):
        pp.experiment(BOTS, executor=executor, **SHORT)


def test_no_bot_is_named_for_an_option_that_is_not_a_bots_to_use():
    said = warned(versus={"rules": {"pigs": 30}}).said
    assert said == ["The arm “versus” changed no game, so its difference has no interval."]


def test_ones_own_bot_that_leaves_an_option_unused_is_told_too():
    said = warned([lambda view, moves, rng: moves[0]] * 3, deals=1, versus={"rules": {"voluntary_pickup": True}}).said
    assert "No bot chose to use voluntary_pickup" in said[0]


def test_an_unused_option_is_named_beside_one_that_changes_the_games():
    result = warned(versus={"rules": {"draw": "refill", "wild_joins": True}})
    assert result.said[0].startswith("No bot chose to use wild_joins,")
    assert result.row["difference_low"] is not None


def test_games_that_only_the_dealer_changed_give_no_interval(monkeypatch):
    monkeypatch.setattr(dealer, "PATIENCE", 2)
    result = warned(versus={"rules": {"voluntary_pickup": True}})
    assert f"changed only {result.row['games_changed']} games, in which the dealer broke a loop" in result.said[0]
    assert result.row["difference_low"] is None


def test_changed_games_with_the_same_scores_leave_room_for_a_difference():
    row = pp.experiment(["steady"] * 3, versus=REFILL, **SHORT).row(-1, named=True)
    assert row["difference_low"] < row["difference"] == 0 < row["difference_high"]


def times_used(option, game):
    """Read from the moves: a wild played with a number, or the pile taken although a card could be played."""
    if option == "wild_joins":
        return sum(event.type == "played" and min(event.cards) < max(event.cards) == WILD for event in game.events)
    before = [game.state_at(event.seq - 1) for event in game.events if event.type == "picked_up"]
    return sum(not state.due and any(isinstance(move, pp.Play) for move in pp.legal_moves(state)) for state in before)


@pytest.mark.parametrize("option", OPTIONAL_MOVES)
def test_the_bot_that_is_named_uses_the_option_in_most_rounds(option):
    games = pp.simulate(4, seed=1, bots=CHOOSES_THEM, rules={"rounds": 1, option: True}, games=10)
    assert sum(times_used(option, game) > 0 for game in games) >= 8


@pytest.mark.parametrize("option", OPTIONAL_MOVES)
def test_the_bots_that_are_said_never_to_use_an_option_do_not(option):
    games = pp.simulate(4, seed=1, bots=list(NEVER_CHOOSE_THEM), rules={"rounds": 1, option: True}, games=10)
    assert sum(times_used(option, game) for game in games) == 0


@pytest.mark.parametrize("option", OPTIONAL_MOVES)
def test_following_the_advice_gives_an_interval_and_no_warning(option):
    result = warned([CHOOSES_THEM, "lowest", "lowest"], versus={"rules": {option: True}})
    assert result.said == []
    assert result.row["difference_low"] < result.row["difference_high"]
