"""Answering a table's questions in the app, on a phone."""

from playwright.sync_api import expect

from tests.browser.screen import named, serious_violations
from tests.club.browser.test_club import upload

TABLE = "Date,Round,Wren,Otis,Hugo,Juno,Lane\n2026-03-06,1,3,2,1,0,1\n,2,0,3,2,1,1\nTotal,,3,5,3,2\n"


def test_answers_that_were_tapped_are_remembered_for_the_next_import(page, app):
    page.set_viewport_size({"width": 390, "height": 700})
    upload(page, app, TABLE)
    expect(page.get_by_text("2 questions need an answer")).to_be_visible()
    assert serious_violations(page) == []

    named(page, "answer-skip").dblclick()  # the second tap must not answer the question that moves up
    expect(page.get_by_text("1 question needs an answer")).to_be_visible()
    expect(named(page, "confirm")).to_have_count(0)
    named(page, "answer-scores").click()
    page.reload()
    named(page, "confirm").click()
    expect(named(page, "standings")).to_be_visible()

    upload(page, app, TABLE + "2026-03-13,1,3,2,1,0,1\n")
    expect(named(page, "answer-scores")).to_have_attribute("aria-pressed", "true")
    expect(named(page, "role-Lane")).to_have_value("skip")
    expect(named(page, "remembered")).to_have_count(2)
    expect(named(page, "confirm")).to_be_visible()
