"""What a tab shows is its own: no other tab changes it, and its links carry it."""

import re

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from scripts.lab_driver import offline_page
from tests.browser.screen import cards_of, cards_shown, click, expect_seq, named
from tests.helpers import ROOT

SAMPLE = pp.load(ROOT / "logs" / "simulated-10.jsonl")
BOARD = f"/games/{SAMPLE.game_id}"


@pytest.fixture
def stranger(browser):
    """Somebody else's browser."""
    page = offline_page(browser)
    yield page
    page.context.close()


def second_tab(page, address):
    tab = page.context.new_page()
    tab.goto(address)
    return tab


def test_a_second_tab_changes_neither_no_spoilers_nor_the_language_of_the_first(app, page):
    page.goto(app.link())
    tab = second_tab(page, app.link())
    named(tab, "search").wait_for()
    named(page, "no-spoilers").check()
    named(tab, "lang").select_option("ko")
    click(tab, "open-simulated-10.jsonl", "forward")
    page.reload()
    tab.reload()
    expect(named(page, "no-spoilers")).to_be_checked()
    expect(named(page, "lang")).to_have_value("en")
    expect(named(tab, "no-spoilers")).not_to_be_checked()
    expect(named(tab, "lang")).to_have_value("ko")
    new = second_tab(page, app.link())
    expect(named(new, "no-spoilers")).to_be_checked()
    expect(named(new, "lang")).to_have_value("ko")


def test_back_keeps_what_was_chosen_since_and_leaves_the_cards_closed(app, page):
    page.goto(app.link(f"{BOARD}?seq=120&eyes=all"))
    expect_seq(page, 120)
    click(page, "go-games")
    named(page, "search").wait_for()
    named(page, "no-spoilers").check()
    named(page, "lang").select_option("ko")
    page.go_back()
    expect(named(page, "eyes")).to_have_value("onlooker")
    expect(page).to_have_url(re.compile(r"\?seq=120&lang=ko&spoilers=0$"))


def test_a_shared_link_from_the_no_spoilers_view_opens_in_that_view(app, page, stranger):
    page.goto(app.link(f"{BOARD}?seq=120&panel=share"))
    named(page, "no-spoilers").check()
    expect(named(page, "eyes")).to_have_value("onlooker")
    stranger.goto(f"{named(page, 'link').input_value()}&token={app.token}")
    expect_seq(stranger, 120)
    expect(named(stranger, "no-spoilers")).to_be_checked()
    assert cards_shown(stranger) == cards_of(SAMPLE.state_at(120), None)
    # The link is this tab's, and no choice for the stranger's other tabs.
    expect(named(second_tab(stranger, app.link()), "no-spoilers")).not_to_be_checked()
