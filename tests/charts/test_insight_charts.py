"""The chart of any measure by any dimension, and those of pickups that are made from it."""

import json
import re
from statistics import mean
from urllib.parse import parse_qsl

import polars as pl
import pytest
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.charting.season.findings import number_form
from pigpile_replay.charting.season.insight import insight
from pigpile_replay.charting.season.pickups import pickup_rates, pickup_sizes, stopping_cards
from pigpile_replay.charting.season.piles import wash_rates
from pigpile_replay.charting.season.sections import PICKUP_CHARTS, PILE_CHARTS
from pigpile_replay.charting.words import Words
from pigpile_replay.engine.options import ALLOWED
from pigpile_replay.stats.measures import CHOICES, DIMENSIONS
from pigpile_replay.stats.moments import moments, read_conditions
from tests.charts.counted_turns import grouped, mean_of, rounds_of, season_of, turns_of, values_of
from tests.charts.games import scores_only
from tests.helpers import HOSTILE, game_of

ENGLISH = Words("en")
KOREAN = Words("ko")
OF_TURNS = ["pile_size", "pickup_rate", "pickup_size", "wash_rate"]
SPLITS = [[name] for name in DIMENSIONS if name != "options"] + [
    ["top", "phase"],
    ["phase", "player"],
    ["player", "top"],
]
MISSING_TEXT = re.compile(r"\b(piles|charts)\.\w")


def rows_of(figure):
    return figure.frames["rows"].to_dicts()


def sentences(figure):
    return figure.sentence.say("en"), figure.sentence.say("ko")


def texts_in(chart, tmp_path):
    svg = pp.charts.save(chart, tmp_path / "chart.svg").read_text(encoding="utf-8")
    return re.findall(r">([^<>]+?)\u200b?</(?:text|tspan)>", svg)


def on_day(day, seed):
    header, *events = pp.simulate(3, seed).events
    return game_of([replace(header, started_at=day and f"{day}T12:00:00Z"), *events])


@pytest.mark.parametrize("by", SPLITS, ids="-".join)
@pytest.mark.parametrize("measure", OF_TURNS)
def test_a_bar_equals_a_count_of_the_events(measure, by):
    season = season_of(12)
    groups = grouped(turns_of(season), *by)
    rows = rows_of(insight(season, ENGLISH, measure, by))
    assert sum(row["n"] for row in rows) == len(values_of(turns_of(season), measure))
    for row in rows:
        turns = groups[tuple(row[name] for name in by)]
        assert row["n"] == len(values_of(turns, measure))
        if row["value"] is not None:
            assert row["value"] == pytest.approx(mean_of(turns, measure))
            assert row["low"] <= row["value"] <= row["high"]


def test_a_bar_of_pigs_equals_a_count_of_the_events():
    season = season_of(12)
    won = {}
    for game in season:
        for event in game.events:
            if event.type == "round_scored":
                for player, pigs in zip(game.players, event.pigs, strict=True):
                    won.setdefault(player, []).append(pigs)
    shown = {row["label"]: row["value"] for row in rows_of(insight(season, ENGLISH, "pigs", "player"))}
    assert shown == pytest.approx({player: mean(pigs) for player, pigs in won.items()})
    assert list(shown.values()) == sorted(shown.values(), reverse=True)


@pytest.mark.parametrize("games", [1, 12, 60])
@pytest.mark.parametrize(
    ("chart", "measure", "by"),
    [
        (pickup_rates, "pickup_rate", "player"),
        (pickup_sizes, "pickup_size", "player"),
        (stopping_cards, "pickup_rate", "top"),
    ],
)
def test_a_chart_of_pickups_equals_a_count_of_the_events(chart, measure, by, games):
    turns = turns_of(season_of(games))
    counted = {key: mean_of(own, measure) for (key,), own in grouped(turns, by).items()}
    figure = chart(season_of(games), ENGLISH)
    shown = {row[by]: row["value"] for row in rows_of(figure) if row["value"] is not None}
    assert shown == pytest.approx({key: counted[key] for key in shown})
    assert len(shown) >= len(counted) / 2
    assert figure.frames["overall"]["value"].item() == pytest.approx(mean_of(turns, measure))


@pytest.mark.parametrize("games", [12, 60])
def test_the_sentence_on_top_cards_tells_of_the_12(games):
    figure = stopping_cards(season_of(games), ENGLISH)
    others = {row["top"] for row in rows_of(figure) if row["value"] is not None} - {12}
    turns = turns_of(season_of(games))
    twelve = mean_of([turn for turn in turns if turn.top == 12], "pickup_rate")
    rest = mean_of([turn for turn in turns if turn.top in others], "pickup_rate")
    assert sentences(figure) == (
        f"Players took the pile in {twelve:.0%} of turns when the top card was 12, against {rest:.0%} otherwise.",
        f"플레이어들은 맨 위 카드가 12일 때 차례의 {twelve:.0%}에서 더미를 가져갔어요(그 밖에는 {rest:.0%}).",
    )


def test_the_random_bot_is_named_for_its_pickups():
    turns = turns_of(season_of(60))
    own = mean_of([turn for turn in turns if turn.player == "Dan"], "pickup_rate")
    rest = mean_of([turn for turn in turns if turn.player != "Dan"], "pickup_rate")
    assert sentences(pickup_rates(season_of(60), ENGLISH)) == (
        f"Dan took the pile in {own:.0%} of turns, against {rest:.0%} for the others.",
        f"Dan은 차례의 {own:.0%}에서 더미를 가져갔어요(다른 사람들은 {rest:.0%}).",
    )


@pytest.mark.parametrize("games", [1, 12])
def test_a_few_games_name_nobody_for_the_size_of_their_pickups(games):
    size = mean_of(turns_of(season_of(games)), "pickup_size")
    assert sentences(pickup_sizes(season_of(games), ENGLISH)) == (
        f"Players took {size:.1f} cards a pickup, with no clear difference between players so far.",
        f"플레이어들은 한 번에 평균 {size:.1f}장을 가져갔어요. 플레이어 사이에 뚜렷한 차이는 아직 없어요.",
    )


def test_a_second_dimension_holds_for_both_sides_of_a_sentence():
    early = [turn for turn in turns_of(season_of(12)) if turn.phase == "early"]
    twelve = mean_of([turn for turn in early if turn.top == 12], "pickup_rate")
    rest = mean_of([turn for turn in early if turn.top != 12], "pickup_rate")
    assert insight(season_of(12), ENGLISH, "pickup_rate", ["top", "phase"]).sentence.say("en") == (
        f"While the draw pile lasted, players took the pile in {twelve:.0%} of turns when the top card was 12, "
        f"against {rest:.0%} otherwise."
    )


def test_one_chosen_player_is_compared_with_nobody():
    own = mean_of([turn for turn in turns_of(season_of(12)) if turn.player == "Ada"], "pickup_rate")
    figure = pickup_rates(season_of(12).filter(player="Ada"), ENGLISH)
    assert figure.sentence.say("en") == f"Ada took the pile in {own:.0%} of turns."
    assert figure.frames["overall"].is_empty()


def test_a_sentence_about_one_chosen_player_has_their_name():
    assert stopping_cards(season_of(12).filter(player="ada"), ENGLISH).sentence.say("en").startswith("Ada took")


def test_two_rounds_are_too_early_for_any_bar():
    season = pp.load_all(pp.simulate(3, 1, rules={"rounds": 2}))
    rate = mean_of(turns_of(season), "pickup_rate")
    figure = pickup_rates(season, ENGLISH)
    assert figure.is_empty
    assert sentences(figure) == (
        f"Players took the pile in {rate:.0%} of turns; it is too early to compare players.",
        f"플레이어들은 차례의 {rate:.0%}에서 더미를 가져갔어요. 플레이어 사이의 차이를 말하기에는 아직 일러요.",
    )


def test_figures_that_differ_do_not_look_alike():
    assert number_form("pickup_rate", 0.57, 0.11) == ".0%"
    assert number_form("pickup_rate", 0.141, 0.144) == ".1%"


def test_washes_by_cause_equal_a_count_of_the_events():
    by_player = grouped(turns_of(season_of(12)), "player")
    rows = rows_of(wash_rates(season_of(12), ENGLISH))
    assert len(rows) == 2 * len(by_player)
    for row in rows:
        had_one = [row["cause"] in turn.causes for turn in by_player[row["player"],]]
        assert row["value"] == pytest.approx(mean(had_one))


@pytest.fixture
def costly_choices(monkeypatch):
    season = season_of(1)
    [game] = season
    losses = {"face_up_chosen": 0.25, "played": 0.01}
    decisions = [(0, event.seq, losses[event.type]) for event in game.events if event.type in losses]
    schema = {"log": pl.Int32, "seq": pl.Int32, "loss": pl.Float64}
    found = pl.DataFrame(decisions, schema, orient="row")
    monkeypatch.setattr("pigpile_replay.charting.season.insight.decisions_for", lambda season, measure: found)
    return season


@pytest.mark.parametrize(("by", "where"), [("top", "on an empty pile"), ("zone", "from the hand")])
def test_a_note_says_which_bar_has_the_loss_of_face_up_choices(costly_choices, by, where):
    figure = insight(costly_choices, ENGLISH, "loss", by)
    assert rows_of(figure)[0]["value"] > 0.011
    assert f"The choices of face-up cards count as made {where}." in figure.small_print(ENGLISH)


def test_the_loss_of_a_face_up_choice_has_a_bar_of_its_own(costly_choices):
    figure = insight(costly_choices, ENGLISH, "loss", "phase")
    shown = [(row["label"], row["text"]) for row in rows_of(figure)]
    assert shown == [("Face-up choice", "0.250"), ("Early", "0.010"), ("Late", "0.010")]
    assert figure.sentence.say("en") == (
        "Players lost 0.250 pigs a decision when choosing face-up cards, against 0.010 otherwise."
    )


def test_a_thin_cell_keeps_its_place_without_a_bar():
    season = season_of(12)
    pickups = grouped([turn for turn in turns_of(season) if turn.pickups], "top")
    thin = [top for (top,), turns in pickups.items() if rounds_of(turns) < 5]
    figure = insight(season, ENGLISH, "pickup_size", "top")
    assert [row["top"] for row in rows_of(figure) if row["text"] == "too few rounds"] == thin == [2]
    assert rows_of(figure)[2]["value"] is None
    assert figure.small_print(ENGLISH)[-1] == "There are too few rounds to show 1 figure."


def test_the_axis_of_cards_has_no_gap(tmp_path):
    texts = texts_in(pp.charts.insights(season_of(12), "pickup_rate", "top"), tmp_path)
    assert texts[:14] == ["none", *map(str, range(1, 13)), "W"]
    assert "never on top" in texts


def test_a_month_without_games_keeps_its_place():
    season = pp.load_all([on_day("2025-12-03", 1), on_day("2026-02-03", 2)])
    rows = rows_of(insight(season, ENGLISH, "pile_size", "month"))
    assert [row["label"] for row in rows] == ["Dec 2025", "Jan 2026", "Feb 2026"]
    assert rows[1]["text"] == "no turns"


def test_months_that_are_left_out_are_noted():
    days = [None, "2020-01-03", "2025-03-03", "2026-02-03"]
    figure = insight(pp.load_all([on_day(day, seed) for seed, day in enumerate(days)]), KOREAN, "pile_size", "month")
    assert len(rows_of(figure)) == 12
    assert rows_of(figure)[0]["label"] == "2025년 3월"
    assert figure.small_print(ENGLISH)[1:] == [
        "Games without a date are left out.",
        "Only the latest 12 months are shown. Filter by date for earlier ones.",
    ]


def test_games_without_dates_say_why_they_have_no_months():
    figure = insight(pp.load_all(on_day(None, 1)), ENGLISH, "pigs", ["month", "player"])
    assert figure.is_empty
    assert figure.small_print(ENGLISH) == ["Games without a date are left out."]


@pytest.mark.parametrize(
    ("public", "rates"),
    [
        (pp.charts.pickups_by_player, pickup_rates),
        (pp.charts.pickups_by_top_card, stopping_cards),
        (pp.charts.washes_by_cause, wash_rates),
    ],
)
def test_a_public_chart_gives_rates_for_many_games_only(public, rates):
    sentence = rates(season_of(12), ENGLISH).sentence.say("en")
    assert " ".join(public(season_of(12)).title.subtitle).startswith(sentence)
    assert "of turns" not in " ".join(public(season_of(1)).title.subtitle)


def test_a_round_of_many_games_is_refused():
    with pytest.raises(pp.PigPileError, match="12"):
        pp.charts.pickups_by_player(season_of(12), round=1)


def test_a_big_club_shows_the_twelve_who_played_most():
    regulars = [[f"{table}{seat}" for seat in range(6)] for table in "AABB"]
    tables = [*regulars, ["X", "Y", "Z"]]
    figure = pickup_rates(pp.load_all([pp.simulate(names, seed) for seed, names in enumerate(tables)]), ENGLISH)
    assert {row["player"] for row in rows_of(figure)} == {name for names in regulars for name in names}
    assert len({row["colour"] for row in rows_of(figure)}) == 12
    assert figure.small_print(ENGLISH)[-1] == "Only the 12 players with most rounds are shown."


def test_a_long_game_shows_its_first_twelve_rounds():
    games = [pp.simulate(3, seed, "lowest", {"rounds": 13, "pigs": 99}) for seed in range(5)]
    figure = insight(pp.load_all(games), ENGLISH, "pigs", "round")
    assert [row["round"] for row in rows_of(figure)] == list(range(1, 13))
    assert figure.small_print(ENGLISH)[-1] == "Only a game's first 12 rounds are shown."


def test_players_have_their_own_colours():
    season = season_of(12)
    assert {row["player"]: row["colour"] for row in rows_of(pickup_rates(season, ENGLISH))} == season.roster.colours


@pytest.mark.parametrize("words", [ENGLISH, KOREAN], ids=["en", "ko"])
def test_every_choice_has_all_its_words(words):
    for measure, dimensions in CHOICES.items():
        for by in dimensions:
            figure = insight(season_of(12), words, measure, by)
            said = [figure.title_in(words), figure.sentence.say(words.lang), *figure.small_print(words)]
            said += [words(f"measure_{measure}"), words(f"by_{by}"), json.dumps(figure.datasets())]
            assert not MISSING_TEXT.search(" ".join(said)), (measure, by)


@pytest.mark.parametrize("option", ALLOWED)
def test_every_option_has_a_label(option):
    values = [7 if isinstance(value, range) else value for value in ALLOWED[option]]
    games = [pp.simulate(3, seed, rules={option: value}) for seed, value in enumerate(values)]
    season = pp.load_all([*games, pp.simulate(3, 9)])
    labels = [row["label"] for row in rows_of(insight(season, ENGLISH, "pile_size", "options"))]
    assert len(set(labels)) == season.games["options"].n_unique() > 1
    assert not re.search("[_=]", " ".join(labels))


@pytest.mark.parametrize(
    "by", [["player"], ["phase", "player"], ["player", "top"], ["options", "player"]], ids="-".join
)
def test_any_name_is_drawn(by, tmp_path):
    season = pp.load_all(pp.simulate(["__proto__", "constructor", "a\x07", HOSTILE], 1))
    figure = insight(season, KOREAN, "pile_size", by)
    assert {"__proto__", "constructor", "a&lt;U+0007&gt;"} <= set(texts_in(figure.chart(KOREAN), tmp_path))
    sent = json.dumps([figure.spec(KOREAN), figure.datasets()])
    assert not re.search(r'"__proto__"|"constructor"|\\u000', sent)
    assert not MISSING_TEXT.search(sent)


@pytest.mark.parametrize("chart", [*PILE_CHARTS, *PICKUP_CHARTS])
def test_a_mark_leads_to_as_many_moments_as_it_counts(chart):
    season = season_of(12)
    marks = [row for row in rows_of(chart(season, ENGLISH)) if row["moments"]]
    assert marks
    for mark in marks[::3]:
        query = dict(parse_qsl(mark["moments"]))
        found = moments(season, query["what"], read_conditions(query["what"], query)).collect()
        counted = mark.get("count") or mark["n"]
        is_a_rate = chart in (pickup_rates, stopping_cards)
        assert len(found) == (round(mark["value"] * counted) if is_a_rate else counted)


def test_a_bar_asks_for_its_own_chart_beside_its_moments():
    query = dict(parse_qsl(rows_of(pickup_sizes(season_of(12), ENGLISH))[0]["moments"]))
    assert query.items() >= {"measure": "pickup_size", "by": "player"}.items()


def test_a_bar_asks_for_its_own_moments():
    rows = rows_of(insight(season_of(12), ENGLISH, "pickup_rate", ["player", "top"]))
    [bar] = [row for row in rows if row["player"] == "철수" and row["top"] == 12]
    assert dict(parse_qsl(bar["moments"])) == {"what": "pickup", "who": "철수", "top": "12"}


@pytest.mark.parametrize("chart", [*PILE_CHARTS, *PICKUP_CHARTS, wash_rates])
def test_scores_alone_give_only_a_sentence(chart):
    figure = chart(pp.load_all(scores_only((3, 2, 1), (1, 3, 2))), ENGLISH)
    assert figure.is_empty
    assert figure.sentence.say("en").startswith("No ")


@pytest.mark.parametrize("chart", [*PILE_CHARTS, *PICKUP_CHARTS])
def test_a_filter_keeps_a_charts_drawing(chart):
    season = season_of(12)
    assert chart(season, ENGLISH).spec(ENGLISH) is chart(season.filter(table_size=4), ENGLISH).spec(ENGLISH)


def test_a_senseless_pair_is_refused():
    with pytest.raises(pp.PigPileError, match="cannot be split by `top`"):
        pp.charts.insights(season_of(1), "pigs", "top")


@pytest.mark.slow
def test_charts_of_every_shape_stand_side_by_side(tmp_path):
    splits = ["player", "top", ["top", "phase"], ["player", "top"]]
    bars, columns, groups, grid = (pp.charts.insights(season_of(12), "pickup_rate", by) for by in splits)
    texts = texts_in((bars | columns) & (groups | grid), tmp_path)
    assert sum(text.startswith("How often the pile is taken, by") for text in texts) == 4


@pytest.mark.slow
def test_equal_bots_are_told_apart_no_more_often_than_by_chance():
    seasons = 30
    most_by_chance = 4  # at one in twenty, more come up once in sixty
    claims = dict.fromkeys([pickup_rates, pickup_sizes], 0)
    for seed in range(seasons):
        season = pp.load_all(pp.simulate(4, seed, "lowest", {"rounds": 12, "pigs": 99}))
        for chart in claims:
            claims[chart] += "for the others" in chart(season, ENGLISH).sentence.say("en")
    assert max(claims.values()) <= most_by_chance
