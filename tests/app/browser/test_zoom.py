"""Zooming in on a laptop enlarges every card, even if the page then scrolls."""

from statistics import median

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.app.board.saved_page import replay_page
from tests.browser.screen import click, expect_seq, named, open_panel, seq_shown
from tests.page import enter, start

ZOOMS = (1.1, 1.25, 1.5, 1.75, 2)
PLAYERS = (4, 6)
SEQ = 40
# JupyterLab lays itself out, and then each table takes the shape of its stage.
SETTLED = """async () => {
    const stages = [...document.querySelectorAll(".pp-stage")];
    const sizes = () => stages.map((stage) => `${stage.clientWidth} by ${stage.clientHeight}`).join(", ");
    const isDrawn = (stage) => {
        const {width, height} = stage.querySelector("svg").viewBox.baseVal;
        return Math.abs(width / height - stage.clientWidth / stage.clientHeight) < 1e-4;
    };
    for (let stillFrames = 0; stillFrames < 3;) {
        const before = sizes();
        await new Promise(requestAnimationFrame);
        stillFrames = sizes() === before && stages.every(isDrawn) ? stillFrames + 1 : 0;
    }
    return sizes();
}"""
# In CSS pixels, by table and id. A card that lies under a counted lid is not seen, and is left out.
CARD_HEIGHTS = """() => Object.fromEntries([...document.querySelectorAll(".pp-table")].flatMap((table, n) => {
    const lids = [...table.querySelectorAll(".pp-lid")].map((lid) => lid.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const cards = [...table.querySelectorAll(".pp-card")]
        .map((card) => [card.dataset, card.querySelector(".pp-edge").getBoundingClientRect()])
        .filter(([, box]) => !lids.some((lid) => meet(lid, box)))
        .map(([{zone, id}, box]) => [`table ${n}, ${zone}, card ${id}`, box.height]);
    const keys = [...table.closest(".pp").querySelectorAll(".pp-keypad .pp-edge")]
        .map((edge, key) => [`table ${n}, key ${key}`, edge.getBoundingClientRect().height]);
    return [...cards, ...keys];
}))"""
OVERFLOWS = """() => [...document.querySelectorAll(".pp")]
    .flatMap((node) => [node.scrollWidth - node.clientWidth, node.scrollHeight - node.clientHeight])"""


def game_of(players):
    return pp.simulate(players, seed=4, rules={"rounds": 1})


def zoom_to(page, zoom):
    """To a page, zooming in is a window with fewer CSS pixels. Gives the tables' sizes, to tell with a failure."""
    page.set_viewport_size({"width": round(1366 / zoom), "height": round(650 / zoom)})
    return page.evaluate(SETTLED)


def check_every_zoom(page, case):
    usual_sizes = zoom_to(page, 1)
    usual = page.evaluate(CARD_HEIGHTS)
    for zoom in ZOOMS:
        where = f"{case}, at {zoom}: from {usual_sizes} to {zoom_to(page, zoom)}"
        heights = page.evaluate(CARD_HEIGHTS)
        growth = {card: zoom * heights[card] / usual[card] for card in usual if card in heights}
        assert len(growth) > 0.8 * len(usual), where
        assert {card: times for card, times in growth.items() if times < 1} == {}, where
        assert set(page.evaluate(OVERFLOWS)) == {0}, where
    assert median(growth.values()) > 1.6, case
    zoom_to(page, 1)


def open_charts(board):
    """The widest panel. Without spoilers it has no chart yet, which would be slow to draw again at every size."""
    named(board, "no-spoilers").check()
    expect(named(board, "eyes")).not_to_have_value("all")
    named(board, "eyes").select_option("all")
    expect(board.locator('.pp-card[data-zone^="h"][data-face="0"]')).to_have_count(0)
    open_panel(board, "charts")


@pytest.fixture(autouse=True)
def still_cards(page):
    page.emulate_media(reduced_motion="reduce")


def test_zooming_in_on_the_app_enlarges_every_card(app, page):
    for players in PLAYERS:
        game = game_of(players)
        game.save(app.logs / f"{players}.jsonl")
        page.goto(app.link(f"/games/{game.game_id}?seq={SEQ}&spoilers=1"))
        expect_seq(page, SEQ)
        check_every_zoom(page, f"{players} players, no panel")
        open_charts(page)
        check_every_zoom(page, f"{players} players, charts")


def test_zooming_in_on_a_lesson_or_a_live_game_enlarges_every_card(app, page):
    page.goto(app.link("/learn"))
    click(page, "lesson-5", "page-2")
    check_every_zoom(page, "a lesson")
    page.goto(app.link("/play"))
    click(page, "add", "start")
    expect(named(page, "play-cards")).to_be_visible()  # no bot moves until the reader has
    check_every_zoom(page, "playing")
    recorded = start(app.logs, players=["Wren", "Otis", "Mabel"])
    enter(recorded, [1, 2, 3], [1, 2, 3], [5, 6, 7], [9])
    page.goto(app.link(recorded.path))
    expect(page.locator(".pp-keypad")).to_be_visible()
    check_every_zoom(page, "recording")


def test_the_buttons_beside_a_slightly_zoomed_table_need_no_scrolling(app, page):
    page.goto(app.link("/learn"))
    click(page, "lesson-5")
    zoom_to(page, 1.1)
    expect(page.locator(".pp-split-controls")).to_be_in_viewport(ratio=1)


def test_zooming_in_on_jupyterlab_enlarges_every_card(lab, page):
    boards = [f"pp.replay(pp.simulate({players}, seed=4, rules={{'rounds': 1}}), seq={SEQ})" for players in PLAYERS]
    lab.run(page, *boards, "pp.home()", "pp.play(3, [None, 'steady', 'steady'], 'zoomed', seed=1)")
    page.locator(".pp-result").first.click()
    expect(page.locator(".pp-table")).to_have_count(len(PLAYERS) + 2)
    expect(named(page, "play-cards")).to_be_visible()  # the bots have laid their cards
    for panel in (None, "charts"):
        if panel:
            for board in page.locator(".pp-board").all()[: len(PLAYERS)]:
                open_charts(board)
        for sidebar in ("expandLeft", "collapseLeft"):
            page.evaluate(f"jupyterapp.shell.{sidebar}()")
            check_every_zoom(page, f"{panel}, {sidebar}")


def test_a_heading_is_whole_in_the_narrow_column_of_a_zoomed_notebook(lab, page):
    lab.run(page, "pp.replay('logs/simulated-01.jsonl')")
    expect(page.locator(".pp-heading")).to_contain_text("Simulated")
    zoom_to(page, 1.1)
    assert page.locator(".pp-heading").evaluate("(heading) => heading.scrollHeight - heading.clientHeight") == 0


@pytest.fixture
def saved_page(page, tmp_path):
    file = tmp_path / "game.html"
    file.write_bytes(replay_page(game_of(6), seq=SEQ))
    page.goto(file.as_uri())
    expect_seq(page, SEQ)
    return page


def test_zooming_in_on_a_saved_page_enlarges_every_card(saved_page):
    check_every_zoom(saved_page, "saved")


def test_the_step_buttons_stay_in_view_at_every_zoom(saved_page):
    for zoom in ZOOMS:
        zoom_to(saved_page, zoom)
        expect(named(saved_page, "forward")).to_be_in_viewport(ratio=1)


def test_when_zoomed_in_the_wheel_scrolls_the_page_without_stepping(saved_page):
    zoom_to(saved_page, 2)
    saved_page.mouse.move(300, 200)
    saved_page.mouse.wheel(0, 2000)
    expect(saved_page.locator(".pp-tabs")).to_be_in_viewport()
    assert seq_shown(saved_page) == SEQ
