"""The board's one row of tabs, and the page's one menu."""

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.app.board.saved_page import replay_page
from tests.browser.screen import click, expect_language, expect_seq, named, open_panel, serious_violations
from tests.helpers import TEACHING

IN_ONE_ROW = """() => {
    const row = document.querySelector(".pp-tabs");
    const tops = [...row.children].map((tab) => tab.offsetTop);
    return new Set(tops).size === 1 && [row, ...row.children].every((one) => one.scrollWidth <= one.clientWidth + 1);
}"""
TITLES = {"why": "Why?", "pile": "Pile", "teach": "Teach", "share": "Share", "help": "Help", "highlights": "Moves"}


@pytest.fixture
def saved_board(page, tmp_path):
    file = tmp_path / "game.html"
    file.write_bytes(replay_page(pp.load(TEACHING)))
    page.goto(f"{file.as_uri()}#seq=3")
    expect_seq(page, 3)
    return page


def test_a_board_with_moments_offers_every_panel_with_five_tabs_in_one_row(app, page):
    address = "/season/moments/what%3Dpickup/1"
    for panel, title in TITLES.items():
        page.goto(app.link(f"{address}?panel={panel}"))
        expect(named(page, "panel")).to_have_attribute("aria-label", title)
    expect(named(page, "biggest_pickup")).to_be_visible()
    for lang in ("ko", "en"):
        page.goto(app.link(f"{address}?panel=moments&lang={lang}"))
        expect(page.locator(".pp-tabs button")).to_have_count(5)
        for width, height in ((320, 640), (800, 700), (1240, 600), (1400, 900)):
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function(IN_ONE_ROW)
    open_panel(page, "notes")
    open_panel(page, "why")
    click(page, "close-panel")
    expect(named(page, "tab-notes")).to_have_attribute("aria-pressed", "true")


def test_the_menu_is_worked_by_keys_that_leave_the_table_alone(saved_board):
    page = saved_board
    named(page, "page-menu").press("Enter")
    expect(named(page, "lang-en")).to_be_focused()
    assert serious_violations(page) == []
    page.keyboard.press("ArrowUp")
    expect(named(page, "panel-help")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("menu")).to_have_count(0)
    expect(named(page, "page-menu")).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(named(page, "lang-en")).to_be_focused()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect_language(page, "ko")
    expect_seq(page, 3)


def test_the_menu_stays_in_a_small_window_until_a_tap_outside(saved_board):
    page = saved_board
    page.set_viewport_size({"width": 280, "height": 220})
    click(page, "page-menu")
    expect(page.get_by_role("menu")).to_be_in_viewport(ratio=1)
    page.mouse.click(2, 2)
    expect(page.get_by_role("menu")).to_have_count(0)
