"""A game night's screens when people come back, leave and reload."""

import re

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from scripts.night_driver import play_to_the_end
from tests.browser.screen import click, expect_seq, named, open_panel, out_of_view, seq_shown
from tests.browser.waiting import COACHS_PATIENCE, next_frames, sent
from tests.night.browser.test_game_night import invitation

NAMES = ["철수", "영희", "Otis", "Wren", "Ada", "Ben"]


def open_table(app, page, size=3):
    game = pp.play(NAMES[:size], seed=1, out=app.logs, rules={"rounds": 1}).game
    page.goto(app.link(f"/play/{game.game_id}/table"))
    return game, invitation(page, app.port)


def sit(phone, seat):
    click(phone, f"seat-{seat}", "sit")
    expect(phone.locator(".pp-hand .pp-title")).to_have_text(NAMES[seat])
    return phone


def test_a_second_table_screen_takes_the_rematchs_address(app, page, phones):
    game, _ = open_table(app, page)
    second, old = phones(app.link(f"/play/{game.game_id}")), page.url
    play_to_the_end(game.path)
    click(page, "rematch")
    expect(page).not_to_have_url(re.compile(game.game_id))
    expect(second).to_have_url(page.url)
    for arrive in (second.reload, lambda: second.goto(old)):  # as a screen does that slept through the rematch
        arrive()
        expect(second.locator(".pp-host .pp-prompt")).to_contain_text("Choosing face-up cards")
        expect(second).to_have_url(page.url)


def test_scanning_again_leads_back_only_a_phone_that_still_has_its_seat(app, page, phones):
    _, link = open_table(app, page)
    seated, moved = sit(phones(link), 0), sit(phones(link), 1)
    click(page, "seats", "code-1")
    expect(moved.locator(".pp-problem")).to_contain_text("another phone")
    moved.goto(link)
    expect(named(moved, "seat-1")).to_be_visible()
    expect(named(moved, "my-seat")).to_have_count(0)
    seated.goto(link)
    click(seated, "my-seat")
    expect(seated.locator(".pp-hand .pp-title")).to_have_text("철수")

    click(page, "back", "closed")
    sent(page)
    expect(page.locator(".pp-invitation")).to_have_count(0)
    assert moved.goto(link).status == 403
    seated.goto(link, wait_until="commit")
    expect(seated.locator(".pp-hand .pp-title")).to_have_text("철수")


def test_phones_follow_the_hosts_view_for_as_long_as_the_host_is_at_the_board(app, page, phones):
    game, link = open_table(app, page)
    phone = sit(phones(link), 0)
    play_to_the_end(game.path)
    click(page, "lead", "share-view")
    page.reload()
    expect(named(page, "share-view")).to_be_checked()
    click(page, "forward", "forward")
    expect_seq(phone, seq_shown(page))
    expect(phone.locator('[data-zone^=h][data-face="0"]')).to_have_count(0)
    expect(phone.locator(".pp-title")).to_have_text("Following the host")

    click(page, "go-games")
    expect(phone.locator(".pp-debrief")).to_be_visible()
    page.go_back()
    expect(phone.locator(".pp-title")).to_have_text("Following the host")


def test_a_class_is_told_when_the_teacher_has_closed_the_tab(app, phones):
    teacher = phones(app.link("/games/sample-1?seq=72"))
    open_panel(teacher, "teach")
    click(teacher, "lead")
    pupil = phones(invitation(teacher, app.port))
    expect(pupil.locator(".pp-title")).to_have_text("Following the host")
    teacher.close()
    expect(pupil.locator(".pp-title")).to_have_text("The host has left")
    expect_seq(pupil, 72)


@pytest.mark.parametrize("size", [3, 6])
def test_the_whole_result_fills_a_television(app, page, phones, size):
    game, link = open_table(app, page, size)
    phone = sit(phones(link), 0)
    play_to_the_end(game.path, away=(1,))
    moves = len(pp.load(game.path).positions.drop_nulls("stand_in"))
    for screen in (page, phone):
        expect(named(screen, "stand-ins")).to_have_text(f"A bot played {moves} moves for 영희.")
    named(page, "why").wait_for(timeout=COACHS_PATIENCE)
    for width, height in ((1280, 720), (1920, 1080), (3840, 2160)):
        page.set_viewport_size({"width": width, "height": height})
        next_frames(page)
        places, story = (page.locator(one).bounding_box() for one in (".pp-night-places", "[data-name=story]"))
        assert places["height"] > 0.6 * height
        assert places["width"] + story["width"] > 0.85 * width
        assert page.locator(".pp-podium strong").last.bounding_box()["height"] > height / 25
        assert out_of_view(page.locator(".pp"), ".pp-podium", ".pp-night-words", "[data-name=rematch]") == []


def test_long_names_fit_on_a_television(app, page):
    names = [
        "Bartholomew Featherstonehaugh",
        "남궁민수 아버지",
        "Christopher Robin",
        "Anna-Magdalena Maria",
        "Wilhelmina",
        "Ben",
    ]
    game = pp.play(names, seed=2, out=app.logs).game
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(app.link(f"/play/{game.game_id}/table"))
    named(page, "invitation").wait_for()
    play_to_the_end(game.path, away=(1, 2, 3))
    expect(page.locator(".pp-podium [data-wins=true] strong")).to_have_text("Christopher Robin")
    assert out_of_view(page.locator(".pp"), ".pp-podium", "[data-name=rematch]") == []
    assert page.locator(".pp-podium strong").evaluate_all(
        "(all) => all.every((one) => one.scrollWidth <= one.clientWidth)"
    )


def test_a_game_in_the_trash_pauses_every_screen_until_it_is_restored(app, page, phones):
    game, link = open_table(app, page)
    phone = sit(phones(link), 0)
    pp.Library(app.logs).remove(game)
    expect(page.locator(".pp-file-problem")).to_contain_text("restore it")
    expect(phone.locator(".pp-advice")).to_contain_text("as soon as the host puts it back")
    expect(phone.locator(".pp-hand")).to_have_attribute("data-moves", "false")
    pp.Library(app.logs).restore(game)
    expect(phone.locator(".pp-hand")).to_have_attribute("data-moves", "true")
    expect(page.locator(".pp-file-problem")).to_have_count(0)
