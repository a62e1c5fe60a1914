"""From a query, a chart or the app's finder to the moment, and from a notebook to a page that needs no network."""

import subprocess
import sys
import time

import nbformat
import polars as pl
import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from scripts.lab_driver import offline_page
from tests.browser.screen import cards_of, cards_shown, click, expect_seq, named, out_of_view, serious_violations
from tests.browser.waiting import expect_value
from tests.helpers import ROOT

SEASON = pp.load_all(ROOT / "logs")
BIG = SEASON.events.filter(pl.col("pile_before") >= 15, type="picked_up")
SET_UP = """import altair as alt, polars as pl
season = pp.load_all("logs")
big = season.events.filter(pl.col("pile_before") >= 15, type="picked_up")"""


def expect_moment(scope, row):
    expect(named(scope, "moment-number")).to_have_value(str(row + 1))
    expect_seq(scope, BIG["seq"][row])
    expect(scope.locator(".pp-title")).to_have_text(SEASON.game(BIG["game_id"][row]).title)


def expect_printed(lab, page, code, wanted):
    """Asks the kernel until it has heard from the page."""
    give_up_at = time.monotonic() + 60
    while (printed := lab.python(page, f"print({code})")) != str(wanted):
        assert time.monotonic() < give_up_at, f"{code} is {printed}, not {wanted}"


def test_every_way_of_stepping_through_a_querys_moments_agrees(lab, page):
    cell = """import ipywidgets as w
board, slider = season.replay(big.select("game_id", "seq", "player", "pile_before")), w.IntSlider()
link = w.link((board, "row"), (slider, "value"))
w.VBox([slider, board])"""
    lab.run(page, SET_UP, cell)
    expect_moment(page, 0)
    expect(page.locator(".pp-columns dd")).to_have_text([BIG["player"][0], str(BIG["pile_before"][0])])
    named(page, "moment-after").dblclick()
    expect_moment(page, 2)
    page.keyboard.press("m")
    expect_moment(page, 3)
    expect(page.locator(".widget-readout")).to_have_text("3")
    click(page, "forward", "moment-again")
    expect_moment(page, 3)
    page.locator(".widget-readout").fill("6")
    page.keyboard.press("Enter")
    expect_moment(page, 6)
    named(page, "moment-number").fill("999")
    page.keyboard.press("Enter")
    expect_moment(page, len(BIG) - 1)
    expect(named(page, "moment-after")).to_be_disabled()
    assert serious_violations(page) == []
    named(page, "eyes").select_option("1")
    click(page, "moment-before")
    expect_seq(page, BIG["seq"][-2])
    expect(named(page, "eyes")).to_have_value("1")
    expect(page.locator(".pp-columns")).to_have_count(0)


def test_a_users_own_chart_answers_clicks_or_drags(lab, page):
    points = """points = pp.charts.show(alt.Chart(big.with_row_index(), width=400, height=150).mark_circle(size=80)
    .encode(x="index", y="pile_before").add_params(alt.selection_interval(encodings=["x"])))
points"""
    bars = """pick = alt.selection_point()
bars = pp.charts.show(alt.Chart(big).mark_bar().encode(y="player", x="count()").add_params(pick))
bars"""
    lab.run(page, SET_UP, points, bars)
    first, second = page.locator(".pp").all()
    marks = first.locator(".pp-own-chart .mark-symbol path")
    expect(marks).to_have_count(len(BIG))
    marks.nth(4).click()
    expect_moment(first, 4)
    expect(first.locator(".pp-table")).to_be_in_viewport(ratio=0.99)
    expect_printed(lab, page, "points.selection['index'].to_list(), points.seq", f"[4] {BIG['seq'][4]}")
    marks.nth(1).click()
    expect_moment(first, 1)
    click(first, "go-back")
    expect(first.locator(".pp-board")).to_have_count(0)
    marks.nth(2).scroll_into_view_if_needed()
    start, end = (marks.nth(n).bounding_box() for n in (2, 5))
    page.mouse.move(start["x"] - 2, start["y"] + 4)
    page.mouse.down()
    page.mouse.move(end["x"] + end["width"] + 2, start["y"], steps=4)
    page.mouse.up()
    expect_printed(lab, page, "points.selection['index'].to_list()", [2, 3, 4, 5])
    assert first.locator(".pp-board").count() == 0
    second.locator('[aria-label*="player: 민수"]').click()
    his = BIG.filter(player="민수")
    expect_seq(second, his["seq"][0])
    expect(second.locator(".pp-moment-arrows")).to_contain_text(f"of {len(his)}")
    expect_printed(lab, page, "bars.selection.equals(big.filter(player='민수'))", True)


def test_the_finder_keeps_its_place_on_a_phone(app, page):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(app.link("/season"))
    click(page, "onward")
    named(page, "choose-pile_from").select_option("15")
    expect(page.locator('[data-table="moments"] h3')).to_have_text(f"{len(BIG)} moments")
    assert serious_violations(page) == []
    named(page, "found").nth(1).click()
    expect_moment(page, 1)
    click(page, "moment-after")
    expect_moment(page, 2)
    assert out_of_view(page.locator(".pp"), ".pp-table", ".pp-transport", ".pp-moment-arrows") == []
    page.wait_for_url("**/3?*")
    page.reload()
    expect_moment(page, 2)
    page.go_back()
    expect(named(page, "choose-pile_from")).to_have_value("15")
    expect(named(page, "found")).to_have_count(len(BIG))


def test_a_bar_of_the_dashboard_brings_its_moments_into_view_on_a_phone(app, page):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(app.link("/season"))
    page.locator('[data-chart="pickup_rates"] .mark-rect.role-mark path').first.click(force=True)
    expect(named(page, "found").first).to_be_in_viewport()


def test_back_from_a_moment_finds_its_row_where_it_was(app, page):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(app.link("/season/moments"))
    page.locator(".pp-plot-area svg").wait_for()
    row = named(page, "found").nth(40)
    row.scroll_into_view_if_needed()
    top = round(row.bounding_box()["y"])
    row.click()
    expect(page.locator(".pp-moment-arrows")).to_be_visible()
    page.go_back()
    page.locator(".pp-plot-area svg").wait_for()
    expect_value(page, lambda: round(row.bounding_box()["y"]), pytest.approx(top, abs=2))


def test_another_list_of_moments_starts_at_its_top(app, page):
    page.goto(app.link("/season/moments"))
    named(page, "found").nth(40).scroll_into_view_if_needed()
    named(page, "choose-who").select_option("Ada")
    expect(named(page, "found").first).to_be_in_viewport()


def test_choosing_a_player_keeps_a_list_of_games_one_of_games(app, page):
    club = pp.Library(app.logs)
    club.add_totals({"Wren": 13, "Mabel": 10, "Juno": 7}, date="2026-03-01")
    page.goto(app.link("/season/moments"))
    named(page, "choose-who").select_option("Wren")
    expect(named(page, "found")).to_have_count(1)
    expect(named(page, "choose-what")).to_have_value("game")


def test_a_bar_lists_its_moments_until_back_is_pressed(app, page):
    stopped_by_12 = SEASON.turns.filter(pl.col("picked_up") > 0, top=12)
    page.goto(app.link("/season/moments"))
    named(page, "choose-by").select_option("top")
    page.locator('[aria-roledescription="bar"][aria-label*="Top card: 12;"]').click()
    count = page.locator('[data-table="moments"] h3')
    expect(count).to_have_text(f"{len(stopped_by_12)} moments")
    expect(named(page, "choose-top")).to_have_value("12")
    page.go_back()
    expect(count).to_have_text(f"{len(SEASON.events.filter(type='picked_up')):,} moments")
    expect(named(page, "choose-by")).to_have_value("top")


def check_converted(browser, file):
    page = offline_page(browser)
    page.goto(file.as_uri())
    # On a slow machine, loading leaves the empty output of a progress bar before these.
    outputs = page.locator(".jp-OutputArea-output.jp-OutputArea-executeResult")
    expect(outputs.nth(0).locator("table").first).to_contain_text(SEASON.standings()["player"][0])
    for n, least in enumerate((9, 1, 1, 1)):
        widths = outputs.nth(n).locator("img").evaluate_all("(all) => all.map((one) => one.naturalWidth)")
        assert len(widths) >= least
        assert min(widths) > 100
    replay = page.frame_locator("iframe")
    expect_seq(replay, 120)
    click(replay, "last")
    assert cards_shown(replay) == cards_of(SEASON.game("sample-1").state)
    assert page.evaluate("scrollY") > 0
    assert "object at 0x" not in page.locator("body").inner_text()
    # nbconvert's own page asks for MathJax and the like, and does without them.
    assert [one for one in page.trouble if "outside request" not in one and "net::ERR_" not in one] == []
    page.context.close()


@pytest.mark.parametrize("execute", [False, True], ids=["as-saved", "executed"])
def test_a_converted_notebook_works_offline(lab, page, browser, execute):
    cells = [SET_UP, "pp.dashboard(season)", "season.game('sample-1').state_at(99)"]
    cells += ["pp.charts.win_rates(season)", "pp.replay('logs/simulated-01.jsonl')"]
    cells += ["pp.replay('logs/simulated-01.jsonl', seq=120).embed()"]
    notebook = lab.write(*cells)
    if not execute:
        lab.open(page, notebook.name)
        expect_seq(page.frame_locator("iframe"), 120)
        lab.command(page, "docmanager:save")
        assert "widgets" not in nbformat.read(notebook, 4).metadata
    command = [sys.executable, "-m", "nbconvert", "--to", "html", notebook]
    if execute:
        command.append("--execute")
    subprocess.run(command, check=True, capture_output=True)
    check_converted(browser, notebook.with_suffix(".html"))


def test_a_progress_bar_shows_only_while_it_runs(lab, page):
    work = "with progress_bar(9) as bar:\n    time.sleep(0.6), bar.update(3), input()"
    imports = "import time, pigpile_replay.api\nfrom pigpile_replay.files.progress import progress_bar"
    notebook = lab.write(imports, "")
    lab.open(page, notebook.name)
    page.evaluate("(code) => jupyterapp.shell.currentWidget.model.cells.get(2).sharedModel.setSource(code)", work)
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(page.locator(".jp-OutputArea").last).to_contain_text("3/9")
    page.locator(".jp-Stdin-input").press("Enter")
    page.wait_for_function("!JSON.stringify(jupyterapp.shell.currentWidget.model.toJSON()).includes('3/9')")
