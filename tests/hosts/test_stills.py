import base64
import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import altair as alt
import polars as pl
import pytest

import pigpile_replay as pp
from tests.helpers import HOSTILE, ROOT, game_of, save_as

LOGS = ROOT / "logs"
GAME = pp.simulate(3, 1, rules={"rounds": 1})
WIDGET = "application/vnd.jupyter.widget-view+json"
CARDS = "A 2 3 / 10 / 5; B 6 7! / 11 / 9; C 1 / 12 / W; pile 4"


def still(widget):
    data, _ = widget._repr_mimebundle_()
    assert WIDGET in data
    assert "object at" not in data["text/plain"]
    assert len(json.dumps(data)) < 500_000
    assert data.keys() & {"image/png", "text/html"}  # Jupyter shows no other in a notebook that it does not trust
    kind = next(kind for kind in ("image/svg+xml", "image/png", "text/html") if kind in data)
    assert "<script" not in data[kind]
    return data[kind]


def pictures(html):
    return [base64.b64decode(found).decode() for found in re.findall(r"svg\+xml;base64,([\w+/=]*)", html)]


def figures(svg):
    texts = ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")
    return " ".join(text.text for text in texts if re.fullmatch(r"\d+|W", text.text))


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({}, "4 2 3 10 5 6 7 11 9 1 12 W"),
        ({"seat": "Ada"}, "4 2 3 10 7 11 12"),
        ({"spoilers": False}, "4 10 7 11 12"),
    ],
)
def test_a_boards_still_shows_only_the_cards_of_its_perspective(options, shown):
    assert figures(still(pp.replay(pp.position(CARDS), **options))) == shown


def test_a_boards_still_says_what_kind_of_game_it_is():
    simulated, recorded = (still(pp.replay(LOGS / f"simulated-{n}.jsonl", seq=72)) for n in ("01", "12"))
    assert "Simulated" in simulated
    assert "worked out" in recorded
    assert "worked out" not in simulated


def test_a_boards_still_says_what_happened():
    assert "철수 plays two 3s" in still(pp.replay(LOGS / "teaching-example.jsonl", seq=8))


def test_a_moments_still_has_the_columns_of_its_row_as_text():
    row = pl.DataFrame({"game_id": "sample-1", "seq": 72, "<b>why": "<i>late", "size": 7})
    html = still(pp.load_all(LOGS).replay(row))
    assert "<b>&lt;b&gt;why</b>&nbsp;&lt;i&gt;late · <b>size</b>&nbsp;7" in html


def test_a_position_draws_what_it_knows():
    state = pp.position(CARDS)
    assert figures(state._repr_svg_()) == "4 2 3 10 5 6 7 11 9 1 12 W"
    assert figures(pp.seat_view(state, 2)._repr_svg_()) == "4 10 7 11 1 12"


def test_a_game_in_play_shows_no_hand_here_or_on_its_board(tmp_path):
    table = pp.play(pp.position(CARDS), [None] * 3, tmp_path)
    assert figures(still(table)) == "4 10 11 12"
    assert figures(still(pp.replay(table.game, seq=2))) == "4 10 7 11 12"


def test_a_dashboards_still_has_all_that_the_screen_has():
    season = pp.load_all(LOGS)
    board = pp.dashboard(season, lang="ko")
    html = still(board)
    view = board.client.screen.view()
    charts = [block.title for block in view.charts.blocks if block.name in view.specs]
    assert re.findall(r'alt="([^"]*)"', html) == charts
    assert len(charts) >= 9
    assert f"<td>{season.standings()['player'][0]}</td>" in html


def test_the_still_of_a_games_dashboard_has_every_chart_at_full_size():
    game = pp.load(LOGS / "simulated-01.jsonl")
    drawn = pictures(still(pp.dashboard(game)))
    assert len(drawn) == 7
    assert drawn[0].count("What: Pickup") == sum(event.type == "picked_up" for event in game.events)


def test_the_still_of_a_games_dashboard_follows_its_language():
    board = pp.dashboard(GAME, lang="en")
    board.lang = "ko"
    assert "누가 더미를 가져갔나" in still(board)


def test_with_no_spoilers_a_still_names_no_winner():
    board = pp.dashboard(GAME)
    result = "won with"
    assert result in still(board)
    board.spoilers = False
    assert result not in still(board)


@pytest.mark.slow
def test_a_large_chart_or_game_stays_under_the_limit():
    rows = pl.select(x=pl.int_range(8000)).with_columns(y=pl.col("x").hash() % 1000, c=pl.col("x") % 97)
    assert (
        base64.b64decode(still(pp.charts.show(alt.Chart(rows).mark_point().encode(x="x", y="y", color="c"))))[1:4]
        == b"PNG"
    )
    assert still(pp.dashboard(pp.simulate(6, 1, rules={"rounds": 10, "pigs": 500}))).count("<img") == 7


def test_a_chart_whose_data_is_elsewhere_has_a_still():
    chart = alt.Chart("http://127.0.0.1:9/none.csv").mark_point().encode(x="x:Q")
    assert still(pp.charts.show(chart))


def test_names_stay_text_in_a_still(tmp_path):
    game = pp.load(save_as(GAME, tmp_path / "logs" / "one.jsonl", players=[HOSTILE, "B\a", "$C$"], title=HOSTILE))
    season = pp.load_all(game)
    widgets = [pp.dashboard(season), pp.dashboard(game), season.replay(game.turns), pp.home(tmp_path / "logs")]
    for html in map(still, widgets):
        assert "&lt;/script&gt;" in html
        assert "<img src=x" not in html
        assert all(ElementTree.fromstring(svg) is not None for svg in pictures(html))


OTHER_SCREENS = {
    "lessons": (lambda folder: pp.lessons(), "Hog Wash"),
    "a form": (lambda folder: pp.record(out=folder), "Run this notebook"),
    "no moments": (lambda folder: pp.load_all(GAME).replay(GAME.turns.clear()), "no moments"),
    "a game before its deal": (lambda folder: pp.replay(game_of(GAME.events[:1])), "<svg"),
}


@pytest.mark.parametrize(("call", "shown"), OTHER_SCREENS.values(), ids=OTHER_SCREENS)
def test_every_other_screen_has_a_still(call, shown, tmp_path):
    assert shown in still(call(tmp_path))


def test_an_embedded_replay_is_under_the_limit():
    viewer = pp.replay(LOGS / "simulated-01.jsonl")
    assert len(viewer.embed()._repr_html_().encode()) < 500_000


def test_an_embedded_replay_can_leave_the_names_out():
    html = pp.replay(LOGS / "teaching-example.jsonl").embed(anonymous=True)._repr_html_()
    assert "철수" not in html + pictures(html)[0]


@pytest.fixture(scope="module")
def in_a_fresh_kernel():
    """What a new process finds, in which ipykernel is imported as it is in a notebook."""
    code = f"""
import json, ipykernel, pigpile_replay as pp
found = {{}}
import altair as alt
ours = pp.charts.ratings({str(LOGS)!r}).properties(width=300)
found["ours"] = list(ours._repr_mimebundle_()[0])
theirs = (alt.Chart().mark_point(), alt.Chart.from_dict(ours.to_dict()))
found["theirs"] = [list(chart._repr_mimebundle_()) for chart in theirs]
found["renderer"] = alt.renderers.active
alt.renderers.enable("json")
found["ours, as the user chose"] = list(ours._repr_mimebundle_()[0])
print(json.dumps(found))
"""
    return json.loads(subprocess.check_output([sys.executable, "-W", "error", "-c", code]))


@pytest.mark.slow
def test_our_charts_show_as_widgets(in_a_fresh_kernel):
    assert WIDGET in in_a_fresh_kernel["ours"]


@pytest.mark.slow
def test_other_charts_keep_altairs_renderer(in_a_fresh_kernel):
    assert in_a_fresh_kernel["renderer"] == "default"
    assert in_a_fresh_kernel["theirs"] == [["text/html"], ["text/html"]]


@pytest.mark.slow
def test_our_charts_obey_a_renderer_that_the_user_chose(in_a_fresh_kernel):
    assert "application/json" in in_a_fresh_kernel["ours, as the user chose"]
