"""What a tab shows is its own: no other tab changes it, and its links carry it."""

import re
import shutil

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.app.season.finder import find_moments, read_search
from scripts.lab_driver import offline_page
from tests.app.every_screen import ASKING, BOARDS, LISTS, fill
from tests.browser.screen import (
    cards_of,
    cards_shown,
    choose_language,
    click,
    expect_games,
    expect_language,
    expect_seq,
    named,
    open_panel,
    serious_violations,
    set_filter,
)
from tests.browser.waiting import arrived
from tests.helpers import ROOT, add_note
from tests.page import Page, enter, recorder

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
    choose_language(tab, "ko")
    click(tab, "open-simulated-10.jsonl", "forward")
    page.reload()
    tab.reload()
    expect(named(page, "no-spoilers")).to_be_checked()
    expect_language(page, "en")
    expect(named(tab, "no-spoilers")).not_to_be_checked()
    expect_language(tab, "ko")
    new = second_tab(page, app.link())
    expect(named(new, "no-spoilers")).to_be_checked()
    expect_language(new, "ko")


def test_back_keeps_what_was_chosen_since(app, page):
    page.goto(app.link(f"{BOARD}?seq=120&eyes=all"))
    expect_seq(page, 120)
    click(page, "go-games")
    named(page, "search").wait_for()
    named(page, "no-spoilers").check()
    choose_language(page, "ko")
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


def test_no_screen_prints_a_result_with_no_spoilers_on(app, page):
    fill(app.logs, seed=1, totals=[14, 9, 7])
    result = re.compile(r"\b(won|wins|Standings)\b|Ada 14")
    page.goto(app.link())
    expect(page.locator("main")).to_contain_text(result)
    named(page, "no-spoilers").check()
    quick = [address for address in ASKING if "/again/" not in address]  # these would wait for the coach
    for address in [*LISTS, *BOARDS, "/games/totals", *quick]:
        page.goto(app.link(address))
        expect(page.locator(".pp")).to_have_attribute("aria-busy", "false")
        assert not result.search(page.locator("main").inner_text()), address
        assert named(page, "show-results").count() == (address in ASKING), address


def test_showing_the_seasons_results_holds_for_that_page_alone(app, page):
    page.goto(app.link("/games?spoilers=0"))
    click(page, "go-season")
    named(page, "show-results").wait_for()
    assert serious_violations(page) == []
    click(page, "show-results")
    set_filter(page, "table_size", "3")
    expect(page).to_have_url(re.compile("table_size=3"))
    page.reload()
    expect_games(page, 3)
    click(page, "onward", "allow-spoilers")
    named(page, "found").first.wait_for()
    click(page, "go-games")
    expect(named(page, "no-spoilers")).not_to_be_checked()


@pytest.mark.parametrize("differ_in", ["scores", "moves"])
def test_with_no_spoilers_no_copy_is_picked_blind(differ_in, app, page, tmp_path):
    ours = recorder(app.logs)
    if differ_in == "scores":
        ours.do("result", first=0, second=1, most=[]), ours.do("stop")
    copy = ours.game.save(tmp_path / "there" / "copy.jsonl")
    if differ_in == "scores":
        pp.Library(app.logs).edit(ours.game, scores={1: [1, 3, 2]})
        pp.Library(copy.parent).edit(pp.load(copy), scores={1: [2, 1, 3]})
    else:
        enter(ours, [5]), enter(Page(copy.parent, ours.path), [12])
    shutil.copy(copy, app.logs)
    page.goto(app.link("/games"))
    expect(page.locator(".pp-to-pick")).to_contain_text("Pigs: A")
    named(page, "no-spoilers").check()
    named(page, "show-copies").wait_for()
    expect(page.locator("main")).not_to_contain_text(re.compile("Pigs: A|Keep this one"))
    click(page, "show-copies")
    expect(page.locator(".pp-to-pick")).to_contain_text("Pigs: A")
    expect(page.locator("main")).not_to_contain_text(" won ")


def test_bens_view_stays_bens_while_stepping_through_moments(app, page):
    for old in app.logs.glob("*.jsonl"):
        old.unlink()
    for seed, players in enumerate((["Ada", "Ben", "Cy"], ["Ben", "Ada", "Cy"], ["Cy", "Ada", "Di"])):
        pp.simulate(players, seed, rules={"rounds": 1}).save(app.logs / f"{seed}.jsonl")
    page.goto(app.link("/season/moments/what%3Dplay/1?panel=moments"))
    season = pp.load_all(app.logs)
    moments, _ = find_moments(season, read_search(season, {"what": "play"}))
    tables = [tuple(moments.moment(row)[0].players) for row in range(len(moments))]
    first_rows = {players: tables.index(players) + 1 for players in tables}

    def go_to(*players):
        named(page, "moment-number").fill(str(first_rows[players]))
        named(page, "moment-number").press("Enter")
        arrived(page)  # the moment may be in the game that is on show
        expect(page.locator(".pp-title")).to_have_text(", ".join(players))

    go_to("Ada", "Ben", "Cy")
    named(page, "eyes").select_option("1")
    go_to("Cy", "Ada", "Di")
    expect(named(page, "eyes")).to_have_value("onlooker")
    page.reload()
    go_to("Ben", "Ada", "Cy")
    expect(named(page, "eyes")).to_have_value("0")


def test_each_view_keeps_its_own_notes_across_a_reload(app, page):
    page.goto(app.link(f"{BOARD}?seq=120&panel=notes"))
    named(page, "note_here").fill("She holds a wild")
    named(page, "eyes").select_option("1")
    expect(named(page, "note_author")).to_have_value(SAMPLE.players[1])
    expect(named(page, "note_here")).to_have_value("")
    named(page, "note_author").fill("Dad")
    named(page, "note_here").fill("Well played")
    click(page, "note-save")
    expect(page).to_have_url(re.compile("wrote="))
    page.reload()
    expect(page.locator(".pp-note")).to_have_text("Dad: Well played")
    named(page, "eyes").select_option("all")
    expect(named(page, "note_here")).to_have_value("She holds a wild")


def test_with_no_spoilers_others_notes_wait_until_they_are_asked_for(app, page):
    add_note(pp.load(app.logs / "simulated-10.jsonl"), 9, "This wins the game", "Dad")
    page.goto(app.link(f"{BOARD}?seq=120&panel=notes&spoilers=0"))
    expect(named(page, "panel")).to_contain_text("leaves out 1 note ")
    expect(page.locator(".pp-note")).to_have_count(0)
    click(page, "show-notes")
    expect(page.locator(".pp-note")).to_have_text("Dad: This wins the game")


def test_a_saved_page_opens_as_it_was_after_a_reload(page, tmp_path):
    game = add_note(
        add_note(pp.simulate(["Ada", "Ben", "Cy"], 1, rules={"rounds": 1}), 9, "mine", "ada"), 9, "his", "Ben"
    )
    page.goto(f"{pp.replay(game).save_html(tmp_path / 'page.html').as_uri()}#panel=notes&eyes=0")
    choose_language(page, "ko")
    expect(page).to_have_url(re.compile("lang=ko"))
    page.reload()
    expect(page.locator(".pp-note")).to_have_text(["ada: mine"])
    expect_language(page, "ko")


def test_two_widgets_in_a_notebook_each_keep_their_own_state(lab, page):
    lab.run(page, "pp.replay('logs/simulated-01.jsonl', seq=120)", "pp.replay('logs/simulated-01.jsonl', seq=120)")
    first, second = page.locator(".pp").first, page.locator(".pp").nth(1)
    click(first, "tab-notes")
    named(first, "note_here").fill("She holds a wild")
    named(second, "no-spoilers").check()
    choose_language(second, "ko")
    click(second, "tab-notes")
    expect(named(second, "eyes")).to_have_value("onlooker")
    expect(named(second, "note_here")).to_have_value("")
    open_panel(second, "share")
    expect(named(second, "link")).to_have_value(re.compile(r'seq=120, seat="onlooker", spoilers=False\)$'))
    expect(named(first, "eyes")).to_have_value("all")
    expect_language(first, "en")
    expect(named(first, "no-spoilers")).not_to_be_checked()
