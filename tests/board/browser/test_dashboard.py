"""One game's dashboard, and the charts in its board's panel."""

import json
import re

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.charting.parts import ACCENT
from scripts.app_driver import RunningApp
from tests.browser.screen import click, expect_seq, named, serious_violations
from tests.charts.games import SAMPLE, cut_after, of_type, scores_only

LONG_NAMES = [
    "Christopher Robin",
    "Anastasia Romanova",
    "김수한무거북이와두루미",
    "Bartholomew",
    "Maximiliana",
    "Jean-Baptiste",
]
LONG = pp.simulate(3, 1, "lowest", {"rounds": 11, "pigs": 500})
SCORES = scores_only((3, 2, 1), (1, 3, 2))
STARTS = [event.seq for event in of_type(SAMPLE, "round_started")]
RESULTS = [event.seq for event in of_type(SAMPLE, "round_scored")]
PICKUPS = of_type(SAMPLE, "picked_up")
CHARTS = 7
CURSOR = f'line[stroke="{ACCENT}"]'


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    home = tmp_path_factory.mktemp("dashboard")
    for game in (SAMPLE, LONG, SCORES):
        game.save(home / "logs" / f"{game.game_id}.jsonl")
    with RunningApp(home) as running:
        yield running
    assert "Traceback" not in running.said, running.said


def address(served, query="panel=dashboard", game=SAMPLE):
    return served.link(f"/games/{game.game_id}?lang=en&{query}")


def chart(scope, name):
    return scope.locator(f'[data-chart="{name}"]')


def rounds_in(scope, name):
    return chart(scope, name).locator(".role-mark text").filter(has_text=re.compile(r"^R(ound )?\d"))


def pickup_marks(scope):
    return chart(scope, "pile_sizes").locator('[aria-label*="What: Pickup"]')


def expect_drawn(scope, charts=CHARTS):
    expect(scope.locator(".pp-plot-area svg")).to_have_count(charts)


def expect_top(node, top):
    is_there = "([node, top]) => Math.abs(node.getBoundingClientRect().top - top) < 2"
    node.page.wait_for_function(is_there, arg=[node.element_handle(), top])


def test_the_first_screen_in_jupyterlab_has_the_result_the_story_and_three_charts(lab, page):
    page.set_viewport_size({"width": 1280, "height": 800})
    lab.run(page, f"game = pp.simulate({LONG_NAMES}, 3)\nboard = pp.dashboard(game)\nboard")
    page.evaluate("jupyterapp.shell.expandLeft()")
    expect(page.locator(".jp-FileBrowser")).to_be_visible()
    expect_drawn(page)
    page.wait_for_function("[...document.querySelectorAll('.pp-plot-area svg')].every((one) => one.clientWidth < 850)")
    page.locator(".pp").evaluate("(screen) => screen.closest('.jp-Cell').scrollIntoView()")
    expect(named(page, "story")).to_have_count(3)
    charts = [chart(page, name).locator("svg") for name in ("pile_sizes", "pickups_by_player", "pigs_by_round")]
    for part in [named(page, "result"), *named(page, "story").all(), *charts]:
        expect(part).to_be_in_viewport(ratio=0.99)

    lab.python(page, "board.seq = 21")
    expect_seq(page, 21)


def test_the_panels_charts_follow_the_table(served, page):
    page.goto(address(served, f"panel=charts&seq={STARTS[1] + 40}"))
    expect_drawn(page, 2)
    expect(rounds_in(page, "race")).to_have_text([re.compile("Round 2")])
    cursor = chart(page, "pile_sizes").locator(CURSOR)
    early = cursor.bounding_box()["x"]

    pickup_marks(page).last.click(force=True)
    expect_seq(page, max(event.seq for event in PICKUPS if event.seq < RESULTS[1]))
    has_moved_on = "([line, x]) => document.querySelector(line).getBoundingClientRect().x > x"
    page.wait_for_function(has_moved_on, arg=[CURSOR, early])
    click(page, "last")
    expect(rounds_in(page, "race")).to_have_text([re.compile("Round 5")])


def test_the_dashboard_is_a_step_in_the_browsers_history(served, page):
    page.goto(address(served, "panel=charts&seq=21"))
    click(page, "to-dashboard")
    expect_drawn(page)
    page.reload()
    expect_drawn(page)
    assert serious_violations(page) == []
    page.go_back()
    expect_seq(page, 21)
    page.go_forward()
    click(page, "to-board")
    expect_seq(page, 21)


def test_a_choice_in_one_chart_is_marked_in_all_without_python(served, page):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(json.loads(frame)["kind"])))
    page.goto(address(served))
    expect_drawn(page)
    sent.clear()
    strong_blocks = chart(page, "pickups_by_player").locator('.mark-rect path[opacity="1"]')
    own = [event for event in PICKUPS if event.seat == 3]

    chart(page, "pigs_by_round").locator("svg").get_by_text(SAMPLE.players[3]).click()
    expect(named(page, "choose-seat-3")).to_have_attribute("aria-pressed", "true")
    expect(strong_blocks).to_have_count(len(own))
    expect(chart(page, "race").locator('.mark-line path[opacity="1"]')).to_have_count(len(RESULTS))
    expect(page.locator('[data-table="counts"] [aria-current]')).to_contain_text(SAMPLE.players[3])

    rounds_in(page, "pile_sizes").nth(1).click()
    expect(rounds_in(page, "race")).to_have_text([re.compile("Round 2")])
    expect(strong_blocks).to_have_count(sum(STARTS[1] < event.seq < RESULTS[1] for event in own))
    expect(page).to_have_url(re.compile("chosen_seat=3&chosen_round=2"))

    click(page, "choose-round-2")
    expect(strong_blocks).to_have_count(len(own))
    chart(page, "race").locator(".role-legend-label").get_by_text(SAMPLE.players[3]).click(force=True)
    expect(strong_blocks).to_have_count(len(PICKUPS))
    assert set(sent) <= {"ping"}

    page.go_back()
    expect(strong_blocks).to_have_count(len(own))


def test_a_clicked_chart_keeps_its_place_beside_the_board(served, page):
    page.set_viewport_size({"width": 1000, "height": 650})
    page.goto(address(served))
    expect_drawn(page)
    flips = chart(page, "slop_flips")
    flips.evaluate("(node) => node.scrollIntoView({block: 'center'})")
    top = flips.bounding_box()["y"]
    unlikeliest = pp.load_all(SAMPLE).events.filter(type="flipped", player="철수").sort("odds")["seq"][0]

    flips.locator('[aria-label*="Player: 철수"][aria-label*="What: Did not fit"]').click(force=True)
    expect_seq(page, unlikeliest)
    expect(page.locator(".pp-table")).to_be_in_viewport(ratio=0.99)
    expect_top(flips, top)

    page.keyboard.press("End")
    expect_seq(page, SAMPLE.events[-1].seq)
    page.keyboard.press("Escape")
    expect(page.locator(".pp-table")).to_have_count(0)
    expect_top(flips, top)


def test_back_from_the_full_board_returns_to_the_clicked_chart(served, page):
    page.set_viewport_size({"width": 1000, "height": 650})
    page.goto(address(served))
    expect_drawn(page)
    totals = chart(page, "pig_totals")
    totals.evaluate("(node) => node.scrollIntoView({block: 'center'})")
    top = totals.bounding_box()["y"]
    totals.locator('[aria-label*="Player: 민수; Round: 5"]').click(force=True)
    click(page, "whole-board")
    named(page, "tab-moves").wait_for()
    page.go_back()
    expect_drawn(page)
    expect_top(totals, top)


def test_on_a_phone_the_board_is_a_sheet_that_back_closes(served, phones):
    page = phones(address(served))
    expect_drawn(page)
    assert page.locator(".pp-plot-area").evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth + 1)")
    totals = chart(page, "pig_totals")
    totals.evaluate("(node) => node.scrollIntoView()")
    top = totals.bounding_box()["y"]
    mark = totals.locator('[aria-label*="Player: 민수; Round: 5"]').bounding_box()

    page.touchscreen.tap(mark["x"] - 10, mark["y"] + mark["height"] / 2)  # beside it
    expect_seq(page, RESULTS[4])
    expect(named(page, "forward")).to_be_in_viewport(ratio=0.99)
    page.go_back()
    expect(page.locator(".pp-table")).to_have_count(0)
    expect_top(totals, top)


def test_a_tooltip_does_not_stay_over_the_board_that_its_mark_opens(served, page):
    page.set_viewport_size({"width": 600, "height": 700})
    page.goto(address(served))
    expect_drawn(page)
    mark = chart(page, "pig_totals").locator('[aria-label*="Player: 민수; Round: 5"]')
    mark.hover(force=True)
    tooltip = page.locator("#vg-tooltip-element")
    expect(tooltip).to_be_visible()
    page.mouse.down(), page.mouse.up()
    expect_seq(page, RESULTS[4])
    expect(tooltip).to_be_hidden()


def test_on_a_phone_the_tapped_chart_stays_above_the_board(served, phones):
    page = phones(address(served))
    page.set_viewport_size({"width": 390, "height": 844})
    expect_drawn(page)
    pickups = chart(page, "pickups_by_player")
    top = pickups.bounding_box()["y"]
    own = [event for event in PICKUPS if event.seat == 0]
    blocks = pickups.locator(".mark-rect path")

    for number in (4, 3):
        blocks.nth(number).tap(force=True)
        expect_seq(page, own[number].seq)
    drawing = pickups.locator("svg").bounding_box()
    assert 0 < drawing["y"] <= page.locator(".pp-side-board").bounding_box()["y"] - drawing["height"] + 1
    expect(page.locator(".pp-count", has_text="…")).to_have_count(0)
    click(page, "close-board")
    expect_top(pickups, top)


def test_a_chart_is_saved_as_it_is_shown(served, page):
    page.goto(address(served, "panel=dashboard&chosen_round=2"))
    expect_drawn(page)
    click(page, "page-menu")
    with page.expect_download() as saved:
        click(page, "save-pile_sizes-svg")
    svg = saved.value.path().read_text("utf-8")
    assert chart(page, "pile_sizes").locator(".pp-sentence").inner_text() in svg
    assert svg.count("What: Pickup") == sum(STARTS[1] < event.seq < RESULTS[1] for event in PICKUPS)


def test_with_no_spoilers_the_dashboard_stops_at_the_last_round_seen(served, page):
    page.goto(address(served, f"panel=dashboard&spoilers=0&seq={STARTS[2] + 20}"))
    expect(named(page, "result")).to_contain_text("After round 2")
    expect(rounds_in(page, "pigs_by_round")).to_have_text(["R1", "R2"])

    pickup_marks(page).first.click(force=True)
    page.locator(".pp-table").wait_for()
    expect(page).to_have_url(re.compile(rf"until={RESULTS[1]}\b"))
    expect(rounds_in(page, "pigs_by_round")).to_have_text(["R1", "R2"])
    click(page, "no-spoilers")
    expect(named(page, "result")).to_contain_text("won with")


def test_the_dashboard_grows_with_its_game(served, page):
    game = pp.simulate(3, 5, rules={"rounds": 2})
    first_result, _ = of_type(game, "round_scored")
    begun = cut_after(game, first_result.seq)
    file = served.logs / f"{game.game_id}.jsonl"
    begun.save(file)
    page.goto(address(served, game=game))
    expect(rounds_in(page, "pile_sizes")).to_have_count(1)
    with file.open("ab") as log:
        log.write(game.data.removeprefix(begun.data))
    expect(rounds_in(page, "pile_sizes")).to_have_text(["R1", "R2"])
    expect(rounds_in(page, "pigs_by_round")).to_have_text(["R1", "R2"])


def test_a_round_of_a_long_game_is_shown_turn_by_turn(served, page):
    page.goto(address(served, game=LONG))
    expect(chart(page, "pile_sizes").locator("h3")).to_have_text("The biggest pile of each round")
    named(page, "round").select_option("11")
    expect(rounds_in(page, "race")).to_have_text([re.compile("Round 11")])
    expect(chart(page, "race").locator(".mark-line path")).to_have_count(3)


def test_a_game_of_scores_says_what_it_lacks(served, page):
    page.goto(address(served, game=SCORES))
    expect_drawn(page, 2)
    expect(page.locator(".pp-notice")).to_contain_text("Only the scores")


def test_a_saved_report_links_its_charts_whatever_the_names(page, tmp_path):
    game = pp.simulate(["__proto__", "toString", "a\x07"], 1, rules={"rounds": 3})
    page.goto(pp.dashboard(game, lang="en").save_html(tmp_path / "report.html").as_uri())
    expect(page.locator(".pp-plot-area svg", has_text="__proto__")).to_have_count(CHARTS)
    expect(named(page, "result")).to_contain_text("pigs")
    lines = chart(page, "race").locator(".mark-line path")
    expect(lines).to_have_count(9)
    click(page, "choose-round-2")
    expect(lines).to_have_count(3)
    chart(page, "race").locator(".role-legend-label").get_by_text("toString").click(force=True)
    expect(named(page, "choose-seat-1")).to_have_attribute("aria-pressed", "true")
    click(page, "page-menu")
    expect(named(page, "save-race-png")).to_be_visible()
