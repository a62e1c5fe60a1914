"""Every measure by every dimension equals a count from the events."""

from collections import defaultdict
from itertools import combinations
from statistics import fmean

import polars as pl
import pytest
from msgspec.structs import replace
from polars.testing import assert_frame_equal

import pigpile_replay as pp
from pigpile_replay.coach import reviewing
from pigpile_replay.stats.insights import insights
from pigpile_replay.stats.measures import CHOICES, DIMENSIONS
from pigpile_replay.stats.round_sums import STORED
from pigpile_replay.stats.store import Store
from tests.helpers import CASES, ROOT, VALID, game_of, save_as
from tests.stats.raw_counts import moves_of, things_counted

UNREVIEWED = [measure for measure in CHOICES if measure != "loss"]
FILTERS = [{}, {"player": "Ada"}, {"bot": "steady"}, {"player": ["Ada", "Cleo"]}, {"table_size": 4, "bot": "none"}]


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    """The samples, every rule's case, mixed bots, an unfinished game, a table of scores and a game of totals."""
    club = pp.Library(tmp_path_factory.mktemp("club"))
    club.add_totals({"Ada": 8, "Ben": 12, "Cleo": 10}, date="2026-02-03")
    club.import_file(ROOT / "notebooks" / "sheets" / "scores.csv")
    mixed = pp.simulate(5, 3, ["steady", "random", "steady", "lowest", "random"], games=2)
    unfinished = game_of(pp.simulate(4, 9).events[:400])
    for number, name in enumerate(VALID):
        save_as(pp.load(CASES / name), club.folder / f"{number}.jsonl", game_id=f"case-{number}")
    return pp.load_all([ROOT / "logs", club.folder, *mixed, unfinished], source="all", forks=True, lessons=True)


@pytest.fixture(scope="module")
def counted(season):
    return things_counted(list(season))


def chosen(things, season):
    """Those of the season's chosen seats, each with its player's name."""
    names = {(game_id, seat): name for game_id, seat, name in season.games["game_id", "seat", "player"].rows()}
    seated = ((thing, names.get((thing["game_id"], thing["seat"]))) for thing in things)
    return [thing | {"player": name} for thing, name in seated if name]


def assert_counted(frame, things, by):
    cells = defaultdict(list)
    for thing in things:
        cells[tuple(thing[name] for name in by)].append(thing["value"])
    assert cells
    keys = frame.select(by).rows()
    assert dict(zip(keys, frame["n"], strict=True)) == {key: len(values) for key, values in cells.items()}
    assert frame["value"].to_list() == pytest.approx([fmean(cells[key]) for key in keys])
    solid = frame.drop_nulls("low")
    assert solid.select(pl.col("value").is_between("low", "high").all()).item()
    assert (solid["low"] < solid["high"]).all()


@pytest.mark.parametrize("measure", UNREVIEWED)
def test_a_measure_by_each_dimension_or_pair_equals_a_plain_count(season, counted, measure):
    things = chosen(counted[measure], season)
    for by in [*combinations(CHOICES[measure], 1), *combinations(CHOICES[measure], 2)]:
        frame = season.insights(measure, by=list(by))
        assert frame.columns == [*by, "value", "low", "high", "n"]
        assert_counted(frame, things, by)


@pytest.mark.parametrize("wanted", FILTERS, ids=str)
def test_a_filter_counts_only_the_chosen_seats(season, counted, wanted):
    part = season.filter(**wanted)
    for measure in UNREVIEWED:
        for by in ("player", "from_dealer", "month"):
            assert_counted(part.insights(measure, by), chosen(counted[measure], part), [by])


@pytest.mark.parametrize(("measure", "by"), [("pile_size", "turn"), ("wash_size", "phase"), ("pigs_above", "player")])
def test_the_charts_own_measures_equal_a_plain_count(season, counted, measure, by):
    assert_counted(insights(season, measure, by), chosen(counted[measure], season), [by])


@pytest.mark.parametrize("by", ["late_pickups", "place"])
def test_pigs_by_what_only_some_rounds_have_leave_the_others_out(season, counted, by):
    things = [thing for thing in counted["pigs"] if thing[by] is not None]
    assert len(things) < len(counted["pigs"])
    assert_counted(insights(season, "pigs", by), things, [by])


def test_a_round_counts_once_for_each_number_that_lay_face_up(season, counted):
    things = [thing | {"face_up": card} for thing in counted["pigs_above"] for card in thing["face_up"]]
    assert_counted(insights(season, "pigs_above", "face_up"), things, ["face_up"])


@pytest.mark.parametrize("wanted", FILTERS[:3], ids=str)
def test_the_cached_sums_give_what_the_turns_give(season, wanted, monkeypatch):
    part = season.filter(**wanted)
    asked = [(measure, [*more, *by]) for measure, by in STORED for more in ([], ["player"], ["table_size"])]
    with monkeypatch.context() as patch:
        patch.delattr(Store, "scan")
        from_sums = [insights(part, measure, by) for measure, by in asked]
    monkeypatch.setattr(Store, "has_table", lambda store, table: False)
    for (measure, by), frame in zip(asked, from_sums, strict=True):
        assert_frame_equal(frame, insights(part, measure, by))


def test_pigs_a_round_are_those_of_the_standings(season):
    standings = season.standings().drop_nulls("pigs_per_round").sort("player")
    assert season.insights("pigs", "player")["value"].to_list() == pytest.approx(standings["pigs_per_round"].to_list())


def test_a_game_with_a_bot_counts_only_where_it_does_in_the_standings(tmp_path):
    people, with_bot = pp.simulate(3, 1, games=2)
    save_as(people, tmp_path / "people.jsonl", source="recorded", bots=None)
    save_as(with_bot, tmp_path / "bot.jsonl", source="played", bots=[None, None, "steady"])
    season = pp.load_all(tmp_path)
    assert season.insights("pile_size", "table_size")["n"].item() == len(people.turns)
    assert season.filter(count_bots=True).insights("pile_size", "table_size")["n"].item() == len(season.turns)


@pytest.mark.parametrize("measure", CHOICES)
def test_a_season_of_no_games_gives_an_empty_frame(season, measure):
    for by in CHOICES[measure]:
        empty = season.filter(since="2100-01-01").insights(measure, by)
        assert (empty.columns, len(empty)) == ([by, "value", "low", "high", "n"], 0)


@pytest.fixture(scope="module")
def reviewed(tmp_path_factory):
    """Two short games, of which the first is reviewed. A bot stood in for one of its moves."""
    folder = tmp_path_factory.mktemp("reviewed")
    first, second = pp.simulate(3, 7, "random", {"rounds": 1}, games=2)
    events = list(first.events)
    place = next(place for place, event in enumerate(events) if event.type == "face_up_chosen")
    events[place] = replace(events[place], stand_in="steady")
    path = game_of(events).save(folder / "first.jsonl")
    second.save(folder / "second.jsonl")
    return pp.load(path), pp.load_all(path).review(), pp.load_all(folder)


def test_loss_by_each_dimension_equals_a_plain_count_of_the_reviewed_games(reviewed, monkeypatch):
    game, moves, season = reviewed
    monkeypatch.delattr(reviewing, "Reviewer")
    losses = dict(moves["seq", "loss"].rows())
    things = [move | {"value": losses[move["seq"]]} for move in moves_of(game) if move["seq"] in losses]
    for by in [*combinations(DIMENSIONS, 1), ("player", "phase")]:
        assert_counted(season.insights("loss", by), chosen(things, season), by)
    of_ben = season.filter(player="Ben")
    assert_counted(of_ben.insights("loss", "zone"), chosen(things, of_ben), ["zone"])


def test_a_reviews_moves_have_their_phase(reviewed):
    game, moves, _ = reviewed
    phases = {move["seq"]: move["phase"] for move in moves_of(game)}
    assert moves["phase"].to_list() == [phases[seq] for seq in moves["seq"]]
    assert set(moves["phase"]) == {"choosing", "early", "late"}


def test_loss_leaves_out_the_stored_findings_of_moves_that_are_gone(tmp_path):
    events = pp.simulate(3, 8, "random", {"rounds": 1}).events
    path = game_of(events[:40]).save(tmp_path / "game.jsonl")
    longer = pp.load_all(path).review()
    path.write_bytes(game_of(events[:20]).data)
    season = pp.load_all(path)
    assert season.insights("loss", "round").is_empty()
    shorter = season.review()
    assert season.insights("loss", "round")["n"].item() == len(shorter) < len(longer)


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("by", ["top", "phase", ["player", "zone"], "colour", [], ["round"] * 2, None, [["player"]]])
def test_a_choice_that_makes_no_sense_is_refused_with_those_that_do(season, by, lang):
    with pytest.raises(pp.PigPileError) as refused:
        season.insights("pigs", by)
    assert "player, round, from_dealer, table_size, options, month." in refused.value.explain(lang)


@pytest.mark.parametrize("measure", ["wash_size", "pickups", None, ["pigs"]])
def test_an_unknown_measure_is_refused_with_the_known_ones(season, measure):
    with pytest.raises(pp.PigPileError, match="pile_size, pickup_rate, pickup_size, wash_rate, pigs, loss"):
        season.insights(measure, "player")


def test_three_dimensions_are_refused(season):
    with pytest.raises(pp.PigPileError, match="one dimension, or a list of two"):
        season.insights("pile_size", ["player", "top", "zone"])
