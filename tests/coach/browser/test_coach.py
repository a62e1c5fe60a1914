"""The coach on a phone, with a game that an onlooker recorded."""

import re

from msgspec.structs import replace
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.coach.results import key_moments
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.engine.history.perspectives import events_seen_by
from tests.browser.screen import cards_shown, click, expect_seq, named, out_of_view, serious_violations
from tests.browser.waiting import COACHS_PATIENCE
from tests.helpers import game_of

WHOLE = pp.simulate(3, 4, "random", {"rounds": 1})


def test_everything_about_a_key_moment_is_one_tap_away(page, app):
    header, *events = events_seen_by(WHOLE.events, "onlooker")
    path = game_of([replace(header, game_id="seen", source="recorded", bots=None), *events]).save(
        app.logs / "seen.jsonl"
    )
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(app.link("/games/seen?panel=coach"))
    expect(page.locator(".pp-luck")).to_be_attached(timeout=COACHS_PATIENCE)
    moments = key_moments(review_game(pp.load(path)).decisions, 2)
    number, moment = next((n, one) for n, one in enumerate(moments, 1) if one.worked_out)
    named(page, "key-player").select_option("2")
    click(page, f"key-{number}")
    expect_seq(page, moment.seq - 1)
    page.wait_for_url(f"**seq={moment.seq - 1}*")
    page.reload()
    reason = page.locator(".pp-key-moment[data-current=true] p")
    expect(reason).to_contain_text(moment.why(WHOLE.players).say("en"), timeout=COACHS_PATIENCE)
    expect(reason).to_contain_text("worked out")
    expect(reason).to_be_in_viewport()
    assert (out_of_view(page.locator(".pp")), serious_violations(page)) == ([], [])

    click(page, "evaluate")
    expect(named(page, "values").locator("tbody tr")).to_have_count(len(moment.estimates), timeout=COACHS_PATIENCE)
    click(page, f"key-again-{number}")
    expect(page.locator(".pp-speech")).to_contain_text("Find a better move", timeout=COACHS_PATIENCE)
    page.go_back()
    expect_seq(page, moment.seq - 1)
    named(page, f"key-what-if-{number}").dblclick(timeout=COACHS_PATIENCE)
    expect(page.locator(".pp-live .pp-prompt")).to_be_visible()
    assert cards_shown(page)["h2"] == list(WHOLE.state_at(moment.seq - 1).seats[2].hand)


def test_a_season_is_reviewed_across_a_reload(page, app):
    for sample in app.logs.glob("*.jsonl"):
        sample.unlink()
    for seed in range(3):
        pp.simulate(3, seed, rules={"rounds": 1}).save(app.logs / f"{seed}.jsonl")
    page.goto(app.link("/season"))
    click(page, "review")
    status = page.locator(".pp-manage [role=status]")
    expect(status).to_contain_text("3 games left to review: about")
    click(page, "review-all")
    has_begun = re.compile("[12] games? left|3 games are reviewed")
    expect(status).to_contain_text(has_begun, timeout=COACHS_PATIENCE)
    page.reload()
    expect(status).to_contain_text(has_begun)
    # In one step, since the button goes when the last game is done, which may be at any moment.
    named(page, "review-all").evaluate_all("([button]) => button?.click()")
    expect(status).to_contain_text("3 games are reviewed", timeout=COACHS_PATIENCE)
    click(page, "standings")
    expect(page.locator('[data-table="skill"]')).to_be_attached()
