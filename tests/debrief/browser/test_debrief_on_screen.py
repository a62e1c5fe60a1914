"""From a finished game to its debrief, in Play, Record, a game night, a notebook and a saved page."""

import re

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from scripts.night_driver import play_to_the_end
from tests.browser.screen import choose_language, click, named, out_of_view, serious_violations
from tests.browser.waiting import COACHS_PATIENCE

GAME = pp.simulate(["Ada", "Ben", "Cleo"], 4, "random", {"rounds": 1})
WHOLE = [f"[data-name={name}]" for name in ("headline", "why", "costliest", "best-move", "tip", "to-board")]


def expect_whole(page):
    expect(page.locator(".pp-debrief")).to_have_attribute("data-coaching", "done", timeout=COACHS_PATIENCE)


def step_through_a_line(page):
    page.locator(".pp-debrief-moment .pp-compared button").first.click()
    click(page, "line-forward")
    expect(named(page, "line-place")).to_contain_text("1 of")


def test_play_ends_in_the_persons_debrief_which_outlasts_a_reload(app, page):
    game = pp.play(["Bot", "Ada", "Ben"], ["random", None, "lowest"], app.logs, rules={"rounds": 1}, seed=4).game
    page.goto(app.link(f"/play/{game.game_id}"))
    named(page, "play-cards").wait_for()
    play_to_the_end(game.path)
    expect(named(page, "headline")).to_contain_text(re.compile(f"Ada .* {pp.load(game.path).pigs[1]} pig"))
    expect_whole(page)
    expect(named(page, "why")).to_contain_text("Why did Ada")
    assert serious_violations(page) == []
    click(page, "debrief-2")
    step_through_a_line(page)
    page.wait_for_url("**line_step=1*")
    page.reload()
    expect(named(page, "line-place")).to_contain_text("1 of")
    click(page, "leave-line")
    expect(named(page, "why")).to_contain_text("Why did Ben")
    click(page, "study-replay")
    expect(page.locator(".pp-board")).to_be_visible()
    page.go_back()
    expect(named(page, "why")).to_contain_text("Why did Ben")
    click(page, "new-game")
    expect(named(page, "start")).to_be_visible()


def test_record_ends_in_a_debrief_that_undo_takes_back(app, page):
    game = pp.record(["Ada", "Ben", "Cleo"], out=app.logs, rules={"rounds": 1}).game
    page.goto(app.link(f"/record/{game.game_id}?scores=1"))
    click(page, "result-1", "result-0")
    expect(named(page, "headline")).to_have_text("Ben wins with 3 pigs.")
    expect(named(page, "debrief-notes")).to_contain_text("No cards were recorded")
    click(page, "undo", "result-0", "result-2")
    expect(named(page, "headline")).to_have_text("Ada wins with 3 pigs.")


def test_a_game_night_ends_in_the_tables_debrief_and_each_phones_own(app, page, phones):
    game = pp.play(["Ada", "Ben", "Cleo"], out=app.logs, rules={"rounds": 1}, seed=4).game
    seats = page.request.get(app.link(f"/play/{game.game_id}/seats")).json()
    phone = phones(re.sub(r"//[^/]+", f"//127.0.0.1:{app.port}", seats[1]["link"]))
    named(phone, "play-cards").wait_for()
    page.goto(app.link(f"/play/{game.game_id}/table"))
    play_to_the_end(game.path)
    expect_whole(phone)
    expect(named(phone, "why")).to_contain_text("Why did Ben")
    expect(phone.locator("[data-name^=debrief-0], [data-name=debrief-again], [data-name=player-page]")).to_have_count(0)
    bar = phone.locator(".pp-debrief-actions").bounding_box()
    assert bar["y"] + bar["height"] == pytest.approx(phone.viewport_size["height"], abs=1)  # or words show under it
    ended = pp.load(game.path)
    expect(named(page, "why")).to_contain_text(f"Why did {ended.players[ended.winners[0]]} win?")
    expect(page.locator(".pp-loose")).to_have_count(0)
    step_through_a_line(phone)
    click(phone, "leave-line")
    phone.locator("[data-name^=see-]").first.click()
    expect(phone.locator(".pp-following .pp-advice")).to_be_visible()


def test_a_review_in_a_notebook_leads_with_the_debrief(lab, page):
    GAME.save(lab.folder / "debriefed" / "game.jsonl")
    lab.run(page, "review = pp.review('debriefed/game.jsonl'); review")
    expect_whole(page)
    assert "Why did Ada" in page.evaluate("JSON.stringify(jupyterapp.shell.currentWidget.model.toJSON().cells)")
    click(page, "debrief-1", "debrief-again")
    expect(page.locator(".pp-speech")).to_contain_text("Ben chose", timeout=COACHS_PATIENCE)
    click(page, "menu")
    expect(named(page, "why")).to_contain_text("Why did Ben")
    page.locator("[data-name^=see-]").first.click()
    expect(page.locator(".pp-key-moment[data-current=true]")).to_be_visible()
    click(page, "to-debrief")
    expect(named(page, "why")).to_contain_text("Why did Ben")
    lab.python(page, "review.seq = 3")
    expect(page.locator(".pp-board")).to_be_visible()


def test_the_debrief_fits_a_notebook_on_a_laptop(lab, page):
    page.set_viewport_size({"width": 1280, "height": 800})
    GAME.save(lab.folder / "fitted" / "game.jsonl")
    lab.run(page, "pp.review('fitted/game.jsonl')")
    expect_whole(page)
    room = page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    assert page.locator(".pp-debrief").bounding_box()["height"] <= room


def test_a_card_that_both_moves_use_is_not_marked_as_the_mistake(page, tmp_path):
    page.goto(pp.review(GAME).save_html(tmp_path / "review.html").as_uri())
    costliest = named(page, "costliest")
    expect(costliest).to_contain_text(re.compile("Lay a 3, a 7 and an 11.*Lay a 10, an 11 and a 12"))
    expect(costliest.locator(".pp-debrief-fan i")).to_have_text(["✗", "✗", "✓", "✓", "✓"])


def test_a_saved_review_opens_at_a_debrief_that_fits_a_laptop_and_a_phone(page, tmp_path):
    page.set_viewport_size({"width": 1280, "height": 750})
    page.goto(pp.review(GAME).save_html(tmp_path / "review.html").as_uri())
    expect_whole(page)
    assert out_of_view(page.locator(".pp"), *WHOLE) == []
    choose_language(page, "ko")
    expect(named(page, "why")).to_contain_text("Ada는 왜")
    page.set_viewport_size({"width": 390, "height": 844})
    expect(named(page, "why")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.locator(".pp-debrief-moment .pp-compared button").first.click()
    expect(named(page, "line-reason")).to_be_visible()


def test_with_no_spoilers_the_debrief_asks_first(app, page):
    GAME.save(app.logs / "game.jsonl")
    page.goto(app.link("/games/~game.jsonl?panel=debrief&spoilers=0"))
    click(page, "show-results")
    expect(named(page, "headline")).to_contain_text("wins")
    expect(page.locator(".pp-loose")).to_have_count(0)
    click(page, "debrief-all")
    expect(named(page, "costliest")).to_be_visible(timeout=COACHS_PATIENCE)
