"""`pigpile app` as a site: addresses, Back, the language, and several browsers."""

import re

from playwright.sync_api import expect

import pigpile_replay as pp
from scripts.app_driver import RunningApp
from scripts.lab_driver import offline_page
from scripts.main_job import main_job
from tests.browser.screen import (
    choose_language,
    click,
    expect_games,
    expect_seq,
    named,
    seq_shown,
    serious_violations,
    set_filter,
)
from tests.helpers import ROOT

SAMPLE = pp.load(ROOT / "logs" / "simulated-10.jsonl")


def test_the_main_job(app, page):
    page.goto(app.link())
    main_job(page, app.logs)
    assert "token" not in page.url
    assert "import" not in page.locator("body").inner_text()


def test_the_address_always_leads_back_to_where_you_were(app, page):
    page.goto(app.link())
    named(page, "search").fill("Cleo")
    click(page, "open-simulated-10.jsonl", "forward", "forward", "tab-why")
    named(page, "eyes").select_option("1")
    seq = seq_shown(page)
    expect(page).to_have_url(re.compile(f"/games/{SAMPLE.game_id}\\?seq={seq}&panel=why&eyes=1$"))
    page.reload()
    expect_seq(page, seq), expect(named(page, "eyes")).to_have_value("1")
    click(page, "why-0"), page.locator(".pp-lesson").wait_for(), page.go_back()
    click(page, "forward", "go-learn", "lesson-2", "next")
    expect(page).to_have_url(re.compile("step=2"))
    speech = page.locator(".pp-speech").inner_text()
    page.reload()
    expect(page.locator(".pp-speech")).to_have_text(speech)
    page.go_back(), named(page, "lesson-2").wait_for(), page.go_back(), named(page, "tab-why").wait_for()
    assert seq_shown(page) > seq
    page.go_back()
    expect(named(page, "search")).to_have_value("Cleo")
    page.goto(app.link(f"/games/{SAMPLE.game_id}?seq=120"))
    expect_seq(page, 120), expect(page).to_have_title("Sample game 10 · Pig Pile")
    page.goto(app.link("/games/none"))
    expect(page.locator(".pp-problem")).to_contain_text("No game here")


def test_a_filter_survives_a_reload(app, page):
    page.goto(app.link("/season"))
    set_filter(page, "table_size", "3")
    expect(page).to_have_url(re.compile("table_size=3")), page.reload()
    expect_games(page, 3)


def test_a_half_filled_form_survives_a_reload(app, page):
    page.goto(app.link("/record"))
    for seat, name in enumerate("ABC"):
        named(page, f"name-{seat}").fill(name)
    page.reload()
    named(page, "start").dblclick()
    expect(page.locator(".pp-prompt")).to_contain_text("A's three")
    assert len(list(app.logs.glob("*recorded*"))) == 1


def test_the_language_follows_the_browser_until_one_is_chosen(app, browser, tmp_path):
    page = offline_page(browser, locale="ko-KR")
    page.goto(app.link())
    for section, words in (
        ("learn", "피그 파일 배우기"),
        ("play", "플레이어 추가"),
        ("record", "점수만"),
        ("season", "순위표"),
    ):
        click(page, f"go-{section}")
        expect(page.locator("main")).to_contain_text(words)
        assert serious_violations(page) == []
    choose_language(page, "en")
    expect(page.locator("main")).to_contain_text("Standings")
    (tab := page.context.new_page()).goto(app.link())
    expect(named(tab, "go-games")).to_have_text("Games")
    with RunningApp(tmp_path, "--lang=en", "--theme=dark") as other:
        tab.goto(other.link())
        expect(named(tab, "go-games")).to_have_text("Games")
        expect(tab.locator(".pp")).to_have_css("background-color", "rgb(17, 17, 17)")
        tab.close()
    assert page.trouble == []
    page.context.close()


def test_a_note_reaches_another_browser_which_cannot_replace_it_unseen(app, page, browser):
    other = offline_page(browser)
    for one in (page, other):
        one.goto(app.link(f"/games/{SAMPLE.game_id}?seq=40&panel=notes"))
    named(other, "note_here").fill("theirs")
    named(page, "note_here").fill("mine"), click(page, "note-save")
    expect(other.locator(".pp-note")).to_have_text("mine")
    other.reload(), click(other, "note-save")
    expect(other.locator(".pp-problem")).to_contain_text('has just written "mine"')
    expect(named(other, "note_here")).to_have_value("theirs")
    named(other, "note_author").fill("Ben"), click(other, "note-save")
    expect(page.locator(".pp-note")).to_have_text(["mine", "Ben: theirs"])
    other.context.close()


def test_a_typed_game_is_added_once_confirmed(app, page):
    before = set(app.logs.iterdir())
    page.goto(app.link("/import"))
    named(page, "file").set_input_files(ROOT / "notebooks/sheets/filled.txt")
    click(page, "confirm"), expect(page.locator(".pp-done")).to_contain_text("1 new")
    assert [pp.load(path).title for path in set(app.logs.iterdir()) - before] == ["A made-up sample"]


def test_a_log_that_is_here_already_makes_no_twin(app, page):
    before = set(app.logs.iterdir())
    page.goto(app.link("/import"))
    named(page, "file").set_input_files(ROOT / "logs/simulated-01.jsonl")
    expect(page.locator(".pp-seat").first).to_be_visible()
    expect(page.locator(".pp-news")).to_contain_text("here already")
    assert set(app.logs.iterdir()) == before


def test_the_welcome_cards_are_turned_whole(page, app):
    page.goto(app.link())
    page.locator(".pp-fan").wait_for()
    turned = "(nodes) => nodes.filter((node) => getComputedStyle(node).rotate !== 'none').map((node) => node.tagName)"
    assert page.locator(".pp-fan *").evaluate_all(turned) == ["svg"] * 4
