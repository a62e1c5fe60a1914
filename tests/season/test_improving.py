"""A player's loss over time, and the table of results, luck and decisions."""

from random import Random
from statistics import mean, stdev
from urllib.parse import quote

import polars as pl
import pytest

import pigpile_replay as pp
from pigpile_replay.charting.season.loss_over_time import MOST_DOTS, loss_over_time
from pigpile_replay.charting.words import Words
from pigpile_replay.coach.habit_kinds import HABITS
from pigpile_replay.coach.habit_words import habit_name
from pigpile_replay.coach.improving import Half, Progress, comparable_games, progress_in
from pigpile_replay.coach.skill import PARTS
from pigpile_replay.stats.batch import STANDARD
from tests.page import Page
from tests.season.planted import keep_summary_of, keep_sums, saved

EVERY_KIND = pl.lit(list(HABITS))
HIGH = [0.8, 0.9, 0.7]
LOW = [0.3, 0.2, 0.4]


def fill(folder, losses, **how):
    return [keep_sums(folder, number, loss, **how) for number, loss in enumerate(losses)]


def chart_of(folder):
    return loss_over_time(pp.load_all(folder).filter(player="Ada"), Words("en"))


def halves(before, now):
    return f"Ada lost {before} pigs a round in the first 3 reviewed games, and {now} in the latest 3."


@pytest.mark.parametrize(
    ("losses", "sentence"),
    [
        (HIGH + LOW, f"Yes, by more than chance would give. {halves('0.80', '0.30')}"),
        (LOW + HIGH, f"Not lately: there are more mistakes, by more than chance would give. {halves('0.30', '0.80')}"),
        ([0.9, 0.2, 0.7, 0.3, 0.8, 0.4], f"No clear change overall. {halves('0.60', '0.50')}"),
        ([0.5] * 6, f"No clear change overall. {halves('0.50', '0.50')}"),
        (HIGH + LOW[:2], "It is too early to say. That takes at least 1 more reviewed game."),
        ([0.5], "It is too early to say. That takes at least 5 more reviewed games."),
    ],
)
def test_the_sentence_says_whether_the_loss_has_changed(tmp_path, losses, sentence):
    fill(tmp_path, losses)
    assert chart_of(tmp_path).sentence.say("en") == sentence


def test_the_korean_sentence_has_the_same_figures(tmp_path):
    fill(tmp_path, HIGH + LOW)
    said = chart_of(tmp_path).sentence.say("ko")
    assert said.index("처음 3게임") < said.index("0.80") < said.index("최근 3게임") < said.index("0.30")


def test_a_move_to_a_bigger_table_is_no_improvement(tmp_path):
    for number, loss in enumerate(HIGH + LOW):
        keep_sums(tmp_path, number, loss, size=3 if loss in HIGH else 5)
    sentence = f"It cannot be told yet. {halves('0.80', '0.30')} But those were at tables of different sizes."
    assert chart_of(tmp_path).sentence.say("en") == sentence


def progress_over(games, sizes=None, chances=EVERY_KIND, *, options=None, sources=None):
    """Each game is a list of its decisions, as a kind and a loss."""
    rows = [(log, "early", *decision) for log, game in enumerate(games) for decision in game]
    losses = pl.DataFrame(rows, ["log", "phase", "habit", "measured"], orient="row")
    losses = losses.with_columns(chances=chances)
    seats = losses.group_by("log", maintain_order=True).agg(loss=pl.col("measured").sum(), graded=pl.len())
    seats = seats.with_columns(
        table_size=pl.Series(sizes or [4] * len(games)),
        options=pl.Series(options or [STANDARD] * len(games)),
        source=pl.Series(sources or ["played"] * len(games)),
        rounds=1,
        finished=True,
        stand_in_moves=0,
    )
    return progress_in(comparable_games(seats, losses))


def mistakes(rng, mean_loss=0.03, kinds=HABITS[2:6]):
    return [(rng.choice(kinds), rng.expovariate(1 / mean_loss)) for _ in range(30)]


def test_more_games_at_a_bigger_table_are_no_improvement():
    rng = Random(1)
    sizes = [5] + [3] * 10 + [5] * 9
    games = [mistakes(rng, 0.05 if size == 3 else 0.01) for size in sizes]
    assert progress_over(games).change == "better"
    assert progress_over(games, sizes).change == "unclear"


def a_fall(games=10):
    rng = Random(1)
    return [mistakes(rng, 0.05 if game < games // 2 else 0.01) for game in range(games)]


def test_a_move_to_other_house_rules_is_no_improvement(tmp_path):
    for number, loss in enumerate(HIGH + LOW):
        game = pp.simulate(["Ada", "Ben", "Cleo"], number, rules={"rounds": 1, "wild_joins": loss in LOW})
        keep_summary_of(saved(game, tmp_path, number), loss)
    sentence = f"It cannot be told yet. {halves('0.80', '0.30')} But those were under different house rules."
    assert chart_of(tmp_path).sentence.say("en") == sentence


def test_a_move_to_recorded_games_is_no_improvement(tmp_path):
    for number, loss in enumerate(HIGH + LOW):
        game = pp.simulate(["Ada", "Ben", "Cleo"], number, rules={"rounds": 1})
        keep_summary_of(saved(game, tmp_path, number, source="recorded" if loss in LOW else "played"), loss)
    assert chart_of(tmp_path).sentence.say("en").endswith("only part of a recorded game, so those do not compare.")


@pytest.mark.parametrize(
    ("name", "usual", "other"), [("options", STANDARD, "hand_size=3, draw=refill"), ("sources", "played", "recorded")]
)
def test_more_games_of_a_cheaper_kind_are_no_improvement(name, usual, other):
    rng = Random(1)
    kinds = [other] + [usual] * 10 + [other] * 9
    games = [mistakes(rng, 0.05 if kind == usual else 0.01) for kind in kinds]
    assert progress_over(games).change == "better"
    assert progress_over(games, **{name: kinds}).change == "unclear"


@pytest.mark.parametrize(
    "options", [[STANDARD] * 5 + ["rounds=3, pigs=24"] * 5, [STANDARD, "wild_joins=true"] * 5], ids=["length", "mixed"]
)
def test_rules_that_do_not_set_the_halves_apart_hide_no_improvement(options):
    assert progress_over(a_fall(), options=options).change == "better"


def test_a_few_games_under_many_rules_are_not_compared():
    options = [STANDARD, "wild_joins=true", "hand_size=3"] * 2
    assert progress_over(a_fall(6), options=options).change == "other_rules"


@pytest.mark.parametrize(("graded", "change"), [(10, "other_grading"), (25, "better")])
def test_recordings_are_compared_only_if_about_as_much_of_them_was_graded(graded, change):
    games = a_fall()
    games[5:] = [game[:graded] for game in games[5:]]
    assert progress_over(games, sources=["recorded"] * 10).change == change


def test_a_kind_whose_plain_cost_has_risen_is_no_cure():
    rng = Random(1)
    games = [mistakes(rng) + [("spent_wild", 0.05)] * (8 if game < 5 else 0) for game in range(10)]
    assert progress_over(games).trends["spent_wild"] == "better"
    games[-1].append(("spent_wild", 2.5))
    assert progress_over(games).trends["spent_wild"] == "unclear"


def test_one_blunder_does_not_hide_an_improvement():
    rng = Random(1)
    games = [mistakes(rng, 0.04 if game < 5 else 0.015) for game in range(10)]
    games[-1].append(("too_low", 2.5))
    assert progress_over(games).change == "better"


def test_a_habit_that_is_gone_is_named_though_the_sum_is_as_it_was():
    rng = Random(1)
    games = [
        mistakes(rng) + [("spent_wild" if game < 5 else "too_few", 0.05)] * rng.randint(3, 5) for game in range(10)
    ]
    progress = progress_over(games)
    assert (progress.change, progress.habit) == ("one_habit", "spent_wild")


def test_a_kind_that_is_no_longer_possible_is_no_cure():
    rng = Random(1)
    games = [mistakes(rng) + [("missed_pickup", 0.05)] * (4 if game < 5 else 0) for game in range(10)]
    assert progress_over(games).habit == "missed_pickup"
    assert progress_over(games, chances=pl.concat_list("habit")).habit is None


def test_the_sentence_names_the_habit_that_is_gone(tmp_path, monkeypatch):
    fill(tmp_path, [0.5] * 6)
    found = Progress(Half(3, 0.5), Half(3, 0.4), "one_habit", "spent_wild")
    monkeypatch.setattr("pigpile_replay.charting.season.loss_over_time.progress_in", lambda games: found)
    assert chart_of(tmp_path).sentence.say("en").startswith(f'In one way, yes: "{habit_name("spent_wild").say("en")}"')


@pytest.mark.parametrize("games", [6, 21])
def test_a_steady_player_is_seldom_said_to_have_changed(games):
    rng = Random(games)
    seasons = ([mistakes(rng) for _ in range(games)] for _ in range(150))
    assert mean(progress_over(season).change != "unclear" for season in seasons) < 0.08


def test_a_dot_is_a_game_and_a_line_is_a_half(tmp_path):
    fill(tmp_path, HIGH + LOW, rounds=2)
    frames = chart_of(tmp_path).frames
    assert frames["rows"]["value"].to_list() == pytest.approx(HIGH + LOW)
    assert frames["rows"]["game"].to_list() == [1, 2, 3, 4, 5, 6]
    assert frames["halves"]["value"].to_list() == pytest.approx([0.8, 0.3])


def test_a_dot_leads_to_its_game(tmp_path):
    saved(pp.simulate(["Ben", "Cleo", "Dev"], 0, rules={"rounds": 1}), tmp_path, 0)
    saved(pp.simulate(["Ada", "Cleo", "Dev"], 1, rules={"rounds": 1}), tmp_path, 1)
    keep_sums(tmp_path, 2, 0.5)
    keep_sums(tmp_path, 3, 0.5)
    query = chart_of(tmp_path).frames["rows"]["moments"][0]
    page = Page(tmp_path, f"/season/moments/{quote(f'player=Ada&{query}')}/1")
    assert page.game.game_id == "game-2"
    assert page.view["moment"]["rows"] == 1


def test_many_games_share_a_few_dots(tmp_path):
    fill(tmp_path, [0.5] * (MOST_DOTS + 5))
    rows = chart_of(tmp_path).frames["rows"]
    assert len(rows) == MOST_DOTS
    assert rows["n"].sum() == MOST_DOTS + 5


def test_a_game_in_which_a_bot_stood_in_is_left_out(tmp_path):
    fill(tmp_path, HIGH)
    keep_sums(tmp_path, 3, 0, stand_in_moves=20)
    chart = chart_of(tmp_path)
    assert len(chart.frames["rows"]) == 3
    assert chart.notes[0].say("en") == "It leaves out 1 game that did not end, or in which a bot stood in."


@pytest.mark.parametrize("games", [0, 2, 6])
def test_the_public_chart_is_valid(tmp_path, games):
    fill(tmp_path, (HIGH + LOW)[:games])
    saved(pp.simulate(["Ada", "Cleo", "Dev"], 1, rules={"rounds": 1}), tmp_path, 9)
    spec = pp.charts.loss_over_time(tmp_path, player="ada", lang="ko").to_dict(validate=True)
    assert spec["title"]["text"] == "늘고 있을까요?"


def test_the_public_chart_refuses_a_stranger(tmp_path):
    fill(tmp_path, [0.5])
    with pytest.warns(pp.LogWarning), pytest.raises(pp.PigPileError, match="Zed"):
        pp.charts.loss_over_time(tmp_path, player="Zed")


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    return folder, fill(folder, HIGH + LOW, rounds=2)


def test_a_result_is_the_pigs_above_the_average_a_round(club):
    folder, games = club
    ada = pp.load_all(folder).skill().filter(player="Ada").row(0, named=True)
    assert (ada["games"], ada["rounds"]) == (6, 12)
    assert ada["above_average"] == pytest.approx(mean(game.pigs[0] - mean(game.pigs) for game in games) / 2)
    assert ada["above_average"] == pytest.approx(ada["luck"] + ada["decisions"])


def test_an_interval_is_students_over_the_games(club):
    folder, _ = club
    worths = [mean([loss, 0.2, 0.2]) - loss for loss in HIGH + LOW]
    margin = 2.571 * stdev(worths) / 6**0.5
    ada = pp.load_all(folder).skill().filter(player="Ada")
    drawn = ada.select("decisions_low", "decisions", "decisions_high").row(0)
    assert drawn == pytest.approx((mean(worths) - margin, mean(worths), mean(worths) + margin), abs=0.001)


def test_two_games_give_no_interval(tmp_path):
    fill(tmp_path, HIGH[:2])
    assert pp.load_all(tmp_path).skill()["luck_low"].to_list() == [None] * 3


def test_a_filter_by_player_leaves_their_row_as_it_is(club):
    season = pp.load_all(club[0])
    assert season.filter(player="Ada").skill().equals(season.skill().filter(player="Ada"))


def test_scores_alone_have_no_skill(tmp_path):
    pp.Library(tmp_path).add_totals({"Ada": 11, "Ben": 10, "Cleo": 9})
    assert pp.load_all(tmp_path).skill().is_empty()


def skill_table(page):
    page.ask("charts")
    return next((block for block in page.view["charts"]["blocks"] if block["name"] == "skill"), None)


def test_the_dashboards_table_has_the_frames_figures(club):
    folder, _ = club
    rows = skill_table(Page(folder, "/season"))["rows"]
    expected = [
        [one["player"], "6", *(f"{one[part]:+z.2f}" for part in PARTS)]
        for one in pp.load_all(folder).skill().to_dicts()
    ]
    assert [[cell[0] for cell in row["cells"]] for row in rows] == expected
    assert rows[-1]["address"] == "/season/player?player=Ada"


def test_a_bar_is_on_its_figures_side_of_the_average(club):
    ada = skill_table(Page(club[0], "/season"))["rows"][-1]
    decisions = ada["intervals"]["4"]
    assert 0 <= decisions["low"] < decisions["value"] < decisions["high"] < decisions["tick"] == 0.5


def test_a_dashboard_follows_a_review_in_another_tab(tmp_path):
    game = saved(pp.simulate(["Ada", "Ben", "Cleo"], 0, rules={"rounds": 1}), tmp_path, 0)
    page = Page(tmp_path, "/season")
    assert skill_table(page) is None
    keep_summary_of(game, 0.5)
    assert not page.poll()["charts_current"]
    assert len(skill_table(page)["rows"]) == 3
