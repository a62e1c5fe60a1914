import json
from collections import Counter

import polars as pl
import pytest
from msgspec.structs import replace
from polars.testing import assert_frame_equal

import pigpile_replay as pp
from pigpile_replay.coach import habit_losses
from pigpile_replay.coach.habit_baseline import baseline
from pigpile_replay.coach.habit_costs import costs as costs_of
from pigpile_replay.coach.habit_kinds import HABITS, sort_decisions
from pigpile_replay.coach.habits import habits_frame, profile_of
from pigpile_replay.coach.results import Decision, Estimate
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.coach.stored_reviews import Findings, Shelf, Summary
from pigpile_replay.coach.summary import splits
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.positions.notation import format_move
from pigpile_replay.engine.rules.legal import list_moves
from pigpile_replay.stats.schemas import PHASE
from tests.helpers import game_of, play, run

ROUND = pp.simulate(3, seed=2, rules={"rounds": 1})
STEADY = pp.bot("steady")


def wilds_first(view, moves, rng):
    return play("W") if play("W") in moves else STEADY(view, moves, rng)


def made_up_decisions(game, wild_costs):
    """Only Ben's lone wilds lose anything, and then only where a number would have fitted."""
    decisions = []
    for step in walk(game.events):
        event = step.event
        moves = [format_move(move) for move in list_moves(step.table, event.seat)] if event.type == "played" else []
        if len(moves) < 2:
            continue
        played = format_move(pp.Play(event.cards))
        loses = event.seat == 1 and played == "W" and moves[0] != "W"
        loss = wild_costs if loses else 0
        ranked = moves if loss else sorted(moves, key=lambda move: move != played)
        estimates = {move: Estimate(move, 1, 0, 0) for move in ranked}
        figures = {"loss_strong": loss, "loss_simple": None, "error": 0, "measured": loss, "measured_error": 0}
        own = estimates[played]
        decisions.append(
            Decision(event.seq, event.seat, step.table.round, "fine", own, [*estimates.values()], **figures)
        )
    return decisions


def keep_made_up(game, folder, wild_costs):
    decisions = made_up_decisions(game, wild_costs)
    shelf = Shelf(folder)
    shelf.keep_findings(game.game_id, 0, Findings({str(one.seq): one for one in decisions}))
    shelf.keep_summary(game.game_id, Summary(game.moves_key, 0, splits(game, decisions)))


def season_of(folder, wild_costs, names=("Ada", "Ben", "Cleo"), rounds=5):
    """A game for each cost, in which Ben spends his wilds first."""
    for n, cost in enumerate(wild_costs):
        game = pp.simulate(names, seed=n, bots=["steady", wilds_first, "steady"], rules={"rounds": rounds})
        game.save(folder / f"game-{n}.jsonl")
        keep_made_up(game, folder, cost)
    return pp.load_all(folder)


def spent_wild(season, player="Ben"):
    return next(found for found in profile_of(season, player).habits if found.habit == "spent_wild")


@pytest.fixture(scope="module")
def spender(tmp_path_factory):
    return season_of(tmp_path_factory.mktemp("spender"), [0.3] * 6)


def test_the_frame_has_a_row_for_each_player_and_kind(spender):
    frame = spender.habits()
    assert frame.columns == ["player", "habit", "decisions", "cost", "excess", "excess_low", "excess_high", "named"]
    assert sorted(frame.select("player", "habit").rows()) == [
        (player, habit) for player in ("Ada", "Ben", "Cleo") for habit in sorted(HABITS)
    ]


def test_a_players_rows_go_by_falling_excess(spender):
    assert spender.habits().filter(player="Ben")["excess"].is_sorted(descending=True)


def test_only_the_planted_habit_is_named(spender):
    assert spender.habits().filter("named").select("player", "habit").rows() == [("Ben", "spent_wild")]


def test_the_cost_is_in_pigs_a_round(spender):
    found = spent_wild(spender)
    assert found.cost == pytest.approx(0.3 * found.decisions / 30)


def test_the_excess_is_the_cost_less_an_ordinary_players_with_the_same_chances(spender):
    sorted_out = [one for game in spender for one in sort_decisions(game, made_up_decisions(game, 0.3))]
    chances = [one for one in sorted_out if one.decision.seat == 1 and "spent_wild" in one.chances]
    usual = sum(baseline()["spent_wild", one.phase].mean for one in chances) / 30
    found = spent_wild(spender)
    assert found.excess == pytest.approx(found.cost - usual)


def test_a_kind_that_never_cost_anything_still_has_an_interval_of_some_width(spender):
    found = spent_wild(spender, "Ada")
    assert found.cost == 0
    assert found.excess_low < found.excess < found.excess_high


def test_one_huge_loss_is_no_habit(tmp_path):
    season = season_of(tmp_path, [0, 0, 0, 0, 0, 0, 0, 3], rounds=1)
    found = spent_wild(season)
    assert found.excess > 0.2
    assert not found.named


@pytest.mark.parametrize(("times_the_usual", "named"), [(1.4, False), (1.7, True)])
def test_a_kind_that_costs_everybody_much_is_a_habit_only_at_half_as_much_again(times_the_usual, named):
    usual = baseline()["skip_or_reverse", "late"]
    lost = times_the_usual * usual.mean
    kind = pl.lit(usual.habit, habit_losses.HABIT)
    decisions = pl.select(log=pl.int_range(50_000) // 10).with_columns(
        player=pl.lit("Ada"),
        round=1,
        phase=pl.lit("late", PHASE),
        habit=kind,
        chances=pl.concat_list(kind),
        measured=lost,
        loss=lost,
    )
    found = costs_of(decisions).row(0, named=True)
    assert found["excess_low"] > 0.05
    assert found["named"] == named


def test_too_few_rounds_give_no_interval_and_no_habit(tmp_path):
    found = spent_wild(season_of(tmp_path, [1], rounds=4))
    assert (found.excess_low, found.excess_high, found.named) == (None, None, False)


def test_the_moments_are_the_players_moves_of_that_kind_the_costliest_first(tmp_path):
    season = season_of(tmp_path, [0.1, 0.4, 0.2])
    found = spent_wild(season)
    events = [season.game(moment.game_id).events[moment.seq] for moment in found.moments]
    assert {(event.seat, event.cards) for event in events} == {(1, (13,))}
    assert list(dict.fromkeys(moment.loss for moment in found.moments)) == [0.4, 0.2, 0.1]
    assert len(found.moments) == found.decisions


def test_a_round_that_goes_on_has_no_moments(tmp_path):
    whole = pp.simulate(3, seed=0, bots=["steady", wilds_first, "steady"], rules={"rounds": 1})
    game = game_of(whole.events[:-3])
    game.save(tmp_path / "game.jsonl")
    keep_made_up(game, tmp_path, 0.3)
    found = spent_wild(pp.load_all(tmp_path))
    assert found.decisions > 0
    assert found.moments == []


def test_a_habits_cost_is_given_game_by_game(tmp_path):
    costs = [0.3, 0, 0.3]
    found = spent_wild(season_of(tmp_path, costs))
    assert [cost > 0 for cost in found.by_game] == [cost > 0 for cost in costs]


def test_the_strength_is_a_kind_that_costs_less_than_usual(spender):
    strength = profile_of(spender, "Ada").strength
    assert strength.cost < strength.usual


def test_never_keeping_a_wild_is_no_strength_in_one_who_wastes_them(spender):
    profile = profile_of(spender, "Ben")
    only_wilds = replace(profile, habits=[found for found in profile.habits if "wild" in found.habit])
    assert only_wilds.habits[1].excess < -0.01
    assert only_wilds.strength is None


def test_a_filter_by_player_changes_none_of_that_players_figures(spender):
    alone = spender.filter(player="Ben").habits()
    assert_frame_equal(alone, spender.habits().filter(player="Ben"))


def test_two_names_of_one_player_count_together(tmp_path):
    season_of(tmp_path, [0.3])
    game = pp.simulate(["Ada", "Benny", "Cleo"], seed=9, bots=["steady", wilds_first, "steady"])
    game.save(tmp_path / "other.jsonl")
    keep_made_up(game, tmp_path, 0.3)
    pp.Library(tmp_path).merge("Benny", into="Ben")
    assert profile_of(pp.load_all(tmp_path), "Ben").games == 2


def test_a_game_that_is_not_reviewed_is_not_counted(tmp_path):
    season_of(tmp_path, [0.3])
    pp.simulate(3, seed=9).save(tmp_path / "other.jsonl")
    assert profile_of(pp.load_all(tmp_path), "Ben").rounds == 5


def test_a_season_with_no_review_has_no_rows(tmp_path):
    pp.simulate(3, seed=10).save(tmp_path / "game.jsonl")
    assert habits_frame(pp.load_all(tmp_path)).is_empty()


def test_a_new_session_reads_no_log_again(tmp_path, monkeypatch):
    before = season_of(tmp_path, [0.3]).habits()
    monkeypatch.delattr(habit_losses, "sort_decisions")
    assert_frame_equal(pp.load_all(tmp_path).habits(), before)


def test_a_newer_review_replaces_what_was_cached(tmp_path):
    season = season_of(tmp_path, [0.3])
    before = spent_wild(season).cost
    keep_made_up(next(iter(season)), tmp_path, 0.6)
    assert spent_wild(season).cost == pytest.approx(2 * before)


@pytest.mark.parametrize("perspective", ["all", "onlooker"])
def test_the_frame_counts_the_kinds_in_a_reviews_moves(perspective):
    season = pp.load_all([game_of(events_seen_by(ROUND.events, perspective))])
    counted = season.habits().filter(pl.col("decisions") > 0)
    moves = season.review().drop_nulls("habit")
    assert len(moves) > 5
    assert {
        (player, habit): n for player, habit, n in counted.select("player", "habit", "decisions").rows()
    } == Counter(moves.select("player", "habit").rows())


def test_a_players_costs_add_up_to_all_that_the_review_measured():
    sums = pp.load_all([ROUND]).habits().group_by("player", maintain_order=True).agg(pl.sum("cost"))
    assert sums["cost"].to_list() == pytest.approx([split.loss for split in review_game(ROUND).splits])


def test_exactly_the_moves_that_lost_something_have_a_kind():
    moves = pp.review(ROUND).moves
    assert moves["habit"].is_not_null().to_list() == (moves["loss"] > 0).to_list()


def test_the_command_gives_the_same_kinds(tmp_path):
    printed = json.loads(run("review", ROUND.save(tmp_path / "game.jsonl"), "--json").stdout)
    assert [move["habit"] for move in printed["moves"]] == pp.review(ROUND).moves["habit"].to_list()


def test_a_stand_ins_moves_are_nobodys_habit():
    is_bens = [event.type in ("played", "face_up_chosen") and event.seat == 1 for event in ROUND.events]
    events = [
        replace(event, stand_in="steady") if own else event for event, own in zip(ROUND.events, is_bens, strict=True)
    ]
    assert set(pp.load_all([game_of(events)]).habits()["player"]) == {"Ada", "Cleo"}
