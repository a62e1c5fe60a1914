"""Lists of moments: from a frame, from Explore, and from a click on a chart."""

import json

import altair as alt
import polars as pl
import pytest
import traitlets

import pigpile_replay as pp
from tests.helpers import HOSTILE
from tests.page import Page, page_of

GAMES = [pp.simulate(size, 1, rules={"rounds": 1}) for size in (4, 3, 5)]
SEASON = pp.load_all(GAMES)
PICKUPS = SEASON.events.filter(type="picked_up")


def columns(page):
    return {label[0]: value for label, value in page.view["moment"]["columns"]}


def test_a_replay_steps_across_games_with_each_rows_columns():
    frame = PICKUPS.unique("game_id", maintain_order=True).select("game_id", "seq", "cards", note=pl.lit(HOSTILE))
    board, seen = SEASON.replay(frame.lazy()), []
    board.observe(lambda change: seen.append(change.new), "row")
    for row in (2, 0, 1):
        board.row = row
        assert (board.game, board.seq) == (GAMES[row], frame["seq"][row])
        cards = " ".join(map(str, frame["cards"][row])).replace("13", "W")
        assert columns(page_of(board)) == {"cards": cards, "note": HOSTILE}
    board.client.open(board.client.screen.path[:-1] + "3", {}, "en")
    assert (board.row, board.game, seen) == (2, GAMES[2], [2, 0, 1, 2])
    with pytest.raises(traitlets.TraitError):
        board.row = 3


def test_a_players_view_follows_the_player_from_seat_to_seat():
    tables = (["Ada", "Ben", "Cy"], ["Ben", "Ada", "Cy"], ["Cy", "Ada", "Di"], ["Cy", "Ada", "ben"])
    season = pp.load_all([pp.simulate(players, seed, rules={"rounds": 1}) for seed, players in enumerate(tables)])
    ids = {tuple(season.game(one).players): one for one in season.events["game_id"].unique()}
    board = season.replay(pl.DataFrame({"game_id": [ids[tuple(players)] for players in tables], "seq": 9}))
    board.eyes = "Ben"
    seen = []
    for row in (1, 2, 3, 0):
        board.row = row
        seen.append(board.eyes)
    assert seen == [0, "onlooker", 2, 1]


def test_its_frame_can_be_changed_even_to_an_empty_one():
    board = SEASON.replay(PICKUPS)
    board.row = 4
    old_path = board.client.screen.path
    board.moments = PICKUPS.clear()
    assert (board.row, page_of(board).view["problem"][0]) == (0, "This list has no moments.")
    board.moments = PICKUPS.tail(2)
    assert (board.game, board.seq) == (GAMES[2], PICKUPS["seq"][-2])
    board.client.open(old_path[:-1] + "2", {}, "en")  # a tap that was under way
    assert (board.game, board.seq, board.row) == (GAMES[2], PICKUPS["seq"][-1], 1)


@pytest.mark.parametrize(
    ("frame", "said"),
    [
        (PICKUPS.drop("seq"), "needs the columns game_id and seq"),
        (PICKUPS.to_dicts(), "not a Polars frame"),
        (PICKUPS.with_columns(game_id=pl.lit("gone")), "gone"),
        (PICKUPS.with_columns(seq=pl.lit(9999)), "9999"),
        (PICKUPS.with_columns(seq=pl.lit(None, pl.Int32)), "drop_nulls"),
    ],
)
def test_a_frame_that_leads_nowhere_is_refused(frame, said):
    with pytest.raises(pp.PigPileError, match=said):
        SEASON.replay(frame)


@pytest.mark.parametrize(
    ("query", "spoilers"), [("eyes=1", True), ("eyes=onlooker", True), ("eyes=4", True), ("", False)]
)
def test_a_rows_columns_are_not_sent_to_a_view_that_hides_cards(query, spoilers):
    board = SEASON.replay(PICKUPS.with_columns(secret=pl.lit("1 2 3 secret")))
    page = Page(board.client.app, "/nowhere")
    page.spoilers = spoilers
    page.go(f"{board.client.screen.path}?{query}")
    assert page.view["moment"]["rows"] == len(PICKUPS)
    assert page.view["scenes"]["perspective"] != "all"
    assert "1 2 3 secret" not in json.dumps(page.received)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("season")
    for number, game in enumerate(GAMES):
        game.save(folder / f"{number}.jsonl")
    return folder


def test_the_address_of_a_found_moment_outlives_the_app(folder):
    page = Page(folder, "/season?player=Ben")
    page.ask("charts")
    _, finder = page.view["charts"]["onward"]
    page.go(f"{finder}&what=play&pile_from=1&pile_to=6&top=5").ask("charts")
    wanted = SEASON.events.filter(pl.col("pile_before").is_between(1, 6), type="played", player="Ben", top=5)
    table = page.view["found"]["table"]
    assert len(table["rows"]) == len(wanted) > 1
    again = Page(folder, table["rows"][-1]["address"], "ko")
    assert (again.game.game_id, again.view["opening_seq"]) == wanted.select("game_id", "seq").row(-1)
    assert columns(again)["Top card"] == "5"
    assert again.view["path"] == f"/games/{again.game.game_id}"


def test_a_row_past_the_last_moment_is_refused(folder):
    assert "There is no moment" in Page(folder, "/season/moments/what%3Dpickup/9999").view["problem"][0]


CHART_ROWS = PICKUPS.select("game_id", "seq", "zone", "cards", "pile_before")


@pytest.fixture
def own_chart():
    """A chart of `CHART_ROWS` under a layer with other rows, and the page that shows it."""
    points = alt.Chart(CHART_ROWS).mark_point().encode(x="seq", y="pile_before")
    rule = alt.Chart(pl.DataFrame({"y": [3]})).mark_rule().encode(y="y")
    chart = pp.charts.show(points + rule)
    assert points.data.columns == CHART_ROWS.columns  # the user's own chart is left as it was
    page = Page(chart.client.app, "/nowhere")
    page.client.given = chart.client.given
    return chart, page.go("/chart")


def test_a_charts_selection_is_a_frame_with_its_own_types(own_chart):
    chart, page = own_chart
    sizes = []
    chart.observe(lambda change: sizes.append(len(change.new)), "selection")
    page.ask("select", rows=[5, 1, 10**6, -1])
    assert chart.selection.equals(CHART_ROWS[[1, 5]])
    assert chart.selection.schema == CHART_ROWS.schema
    page.ask("select", rows=[])
    assert sizes == [2, 0]


def test_a_mark_leads_to_its_moment_among_all_the_rows(own_chart):
    _, page = own_chart
    page.go(page.ask("open_mark", rows=[7]))
    assert (page.game.game_id, page.view["opening_seq"]) == CHART_ROWS.select("game_id", "seq").row(7)
    assert page.view["moment"]["rows"] == len(CHART_ROWS)


def test_a_mark_without_a_moment_leads_nowhere(own_chart):
    _, page = own_chart
    assert page.ask("open_mark", rows=[len(CHART_ROWS)]) is None


def test_a_click_on_a_game_that_was_never_loaded_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chart = pp.charts.show(alt.Chart(alt.Data(values=[{"game_id": "far", "seq": 3}])).mark_point())
    assert "pp.load_all" in page_of(chart).ask("open_mark", rows=[0])
