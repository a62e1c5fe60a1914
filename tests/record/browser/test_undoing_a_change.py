"""A change to the recorder's entries can be undone after a reload too."""

from playwright.sync_api import expect

from tests.browser.screen import click, named, type_at_once
from tests.page import enter, recorder


def leave_three_entries_out(app, page):
    page.goto(app.link(enter(recorder(app.logs), [9]).path))
    named(page, "undo").wait_for()
    type_at_once(page, "256")
    click(page, "put-right", "drop-all")
    expect(page.locator(".pp-split-words")).to_contain_text("3 entries left out.")


def test_entries_that_were_left_out_can_be_put_back_after_a_reload(app, page):
    leave_three_entries_out(app, page)
    page.reload()
    click(page, "revert")
    expect(page.locator(".pp-refusal")).to_contain_text("a 2 is lower than the 9")
    expect(page.locator(".pp-waiting b")).to_have_text(["5", "6"])


def test_a_change_is_no_longer_offered_for_undoing_once_the_game_has_gone_on(app, page):
    leave_three_entries_out(app, page)
    click(page, "key-10")
    expect(page.locator("[data-zone=pile]")).to_have_count(2)
    click(page, "undo")
    expect(page.locator("[data-zone=pile]")).to_have_count(1)
    page.reload()
    named(page, "undo").wait_for()
    expect(named(page, "revert")).to_have_count(0)
