"""A screen has one main action. Elsewhere `out_of_view` finds a second, and the club's tour a missing one."""

from playwright.sync_api import expect

from scripts.screen_tour import teaching_screens
from tests.browser.screen import click, main_actions, named, open_panel, serious_violations
from tests.browser.waiting import arrived
from tests.page import enter, start

TEACHING = {
    "menu": ["start"],
    "pupils": ["add-pupil"],
    "cheer": ["unsolved"],
    "guided": ["play-cards"],
    "puzzles": ["start"],
    "puzzle": ["play-cards"],
    "editor": ["ask-coach"],
    "editor-coach": ["play-out"],
    "deal": [],  # its keypad is all there is to tap
    "deal-ranked": [],
    "teach": ["make-puzzle"],
    "lesson-editor": ["take-lesson"],
    "answer": ["use-answer"],
    "rule-sets": ["start"],
    "worksheet": [],
}


def test_the_screens_of_learning_and_teaching(app, page):
    page.emulate_media(reduced_motion="reduce")
    found = {}
    for name in teaching_screens(page, app):
        if name != "worksheet":  # it has no script
            arrived(page)
        found[name] = main_actions(page.locator(".pp"))
        if name in ("menu", "puzzles", "cheer"):
            assert serious_violations(page) == []
    assert found == TEACHING


def test_a_boards_main_action_is_to_play_until_a_note_is_typed(app, page):
    page.goto(app.link("/games/sample-1"))
    open_panel(page, "notes")
    assert main_actions(page.locator(".pp")) == ["play"]
    page.locator("textarea").fill("Why?")
    expect(named(page, "note-save")).to_be_enabled()
    assert main_actions(page.locator(".pp")) == ["note-save"]


def test_of_several_games_to_carry_on_only_the_first_stands_out(app, page):
    page.goto(app.link())
    named(page, "welcome-learn").wait_for()
    assert main_actions(page.locator(".pp")) == ["welcome-learn"]
    for players in (["Wren", "Otis", "Mabel"], ["Hugo", "Juno", "Piet"]):
        enter(start(app.logs, players=players), [1, 2, 3])
    click(page, "go-learn", "go-games")
    carry_on = page.locator('[data-name^="carry-on-"]')
    expect(carry_on).to_have_count(2)
    assert main_actions(page.locator(".pp")) == [carry_on.first.get_attribute("data-name")]
