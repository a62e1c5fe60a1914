"""What a family, a club and a game night do most, each from the first tap to what is stored."""

import pytest
from selenium.webdriver import Keys

import pigpile_replay as pp
from pigpile_replay.app.board.saved_page import replay_page
from pigpile_replay.language import say
from pigpile_replay.learn.syllabus import course
from scripts.night_driver import play_to_the_end
from tests.browser.screen import cards_of
from tests.other_browsers.tab import LAPTOP, PHONE, named

NAMES = ["Maximiliana Featherstonehaugh", "철수", "Otis", "돼지를 사랑하는 김영희 선수", "Wren", "Juno"]
GAME = pp.simulate(NAMES, seed=4, rules={"rounds": 1})
BOARD = (".pp-table", ".pp-caption", ".pp-transport", ".pp-tabs")


def step(tab, action):
    before = tab.seq()
    action()
    tab.until(lambda: tab.seq() != before, "the table to move")
    return tab.seq()


def test_every_way_of_moving_through_a_replay_works(app, tab):
    path = app.logs / "simulated-01.jsonl"
    game = pp.load(path)
    tab.open(app.link("/?lang=en"))
    tab.find(".pp-game")
    tab.look("games")
    tab.open(app.link(f"/games/{game.game_id}?seq=72&lang=en"))
    tab.expect_seq(72)
    assert tab.cards() == cards_of(game.state_at(72))
    tab.look("replay", *BOARD, ".pp-timeline")

    clicked = step(tab, lambda: tab.click("forward"))
    keyed = step(tab, lambda: tab.find(".pp").send_keys(Keys.ARROW_RIGHT))
    scrubbed = step(tab, lambda: tab.drag(".pp-track", (0.3, 0.5), (0.8, 0.5)))
    assert 72 < clicked < keyed < game.state.seq * 0.7 < scrubbed
    assert tab.cards() == cards_of(game.state_at(scrubbed))
    tab.drag(".pp-table", (0.05, 0.1), (0.9, 0.9))
    assert tab.run("return getSelection().toString()") == ""


def test_a_note_is_written_to_the_log(app, tab):
    path = app.logs / "simulated-01.jsonl"
    tab.open(app.link(f"/games/{pp.load(path).game_id}?seq=72&lang=en"))
    tab.expect_seq(72)
    words = "Why not the 9? 왜요?"
    tab.click("tab-notes")
    tab.find("textarea").send_keys(words)
    tab.click("note-save")
    tab.expect_text(".pp-note, .pp-entry", words)
    assert words in [note.text for note in pp.load(path).notes]


def test_a_seasons_dashboard_is_drawn(app, tab):
    tab.open(app.link("/season?lang=en"))
    tab.find('[data-chart="pickup_rates"] svg .role-mark path')
    tab.look("season")
    tab.run("arguments[0].scrollIntoView()", tab.find('[data-chart="pickup_rates"]'))
    tab.look("season-charts")


def test_a_mark_in_a_games_chart_moves_the_table(app, tab):
    game = pp.load(app.logs / "simulated-01.jsonl")
    tab.open(app.link(f"/games/{game.game_id}?seq=72&panel=charts&lang=en"))
    tab.find('[data-chart="race"] .mark-line path')
    tab.look("game-charts", *BOARD)
    pickups = [event.seq for event in game.events if event.type == "picked_up"]
    mark = '[data-chart="pile_sizes"] [aria-label*="What: Pickup"]'
    assert step(tab, lambda: tab.press(mark)) in pickups


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_mark_on_a_games_dashboard_opens_the_board(app, tab, size):
    game = pp.load(app.logs / "simulated-01.jsonl")
    tab.open(app.link(f"/games/{game.game_id}?panel=dashboard&lang=en"), size)
    tab.wait_for_charts()
    tab.look(f"game-dashboard-{size[0]}")
    tab.press('[data-chart="pile_sizes"] [aria-label*="What: Pickup"]')
    assert tab.seq() in [event.seq for event in game.events if event.type == "picked_up"]
    tab.look(f"game-dashboard-board-{size[0]}", ".pp-table", named("close-board"))


def test_a_bar_of_a_season_leads_to_its_moments(app, tab):
    tab.open(app.link("/season?lang=en"))
    tab.wait_for_charts()
    tab.press('[data-chart="pickup_rates"] .mark-rect.role-mark path')
    tab.find(named("step-through"))
    tab.wait_for_charts()
    tab.look("explore", named("step-through"))
    tab.click("step-through")
    tab.find(".pp-columns")


def test_the_menu_changes_the_language(app, tab):
    tab.open(app.link("/games/sample-1?seq=72&lang=en"))
    tab.expect_seq(72)
    tab.click("page-menu")
    tab.look("menu", ".pp-menu-list")
    tab.click("lang-ko")
    tab.expect_text(".pp-tabs", say("ui.tab_charts", "ko"))


def test_a_lesson_is_taken_on_a_phone(app, tab):
    lesson = course()[0]["ko"]
    tab.open(app.link(f"/learn?lesson={lesson.id}&lang=ko"), PHONE)
    for number, page in enumerate(lesson.steps):
        tab.expect_text(".pp-speech", page.text)
        if number == 1:
            tab.look("lesson", ".pp-table", ".pp-speech", named("next"))
        tab.click("next")
    find, move = lesson.exercises
    tab.expect_text(".pp-speech", find.ask)
    zone = next(key for key, verdict in find.feedback.items() if verdict.right)
    tab.press(f'.pp-card[data-zone="{zone}{find.seat}"]')
    tab.expect_text(".pp-right", find.feedback[zone].text)
    tab.click("next")
    tab.expect_text(".pp-speech", move.ask)
    tab.press(f'.pp-card[data-zone="h{move.seat}"][data-face="13"]')
    tab.click("play-cards")
    tab.expect_text(".pp-right", move.feedback["h 13"].text)
    tab.look("exercise", ".pp-table", ".pp-right", named("next"))


def test_a_phone_plays_a_game_night_from_its_invitation(app, tab):
    tab.open(app.link("/play?lang=en"))
    tab.choose("bot-1", "")
    tab.click("phones")
    invitation = tab.find(named("invitation")).get_attribute("href")
    tab.look("night-invitation", ".pp-invitation img")
    (log,) = app.logs.glob("*-played-*")

    tab.open(invitation, PHONE)
    tab.click("seat-1")
    tab.type("name", "영희")
    tab.look("night-join", named("sit"))
    tab.click("sit")
    tab.find('.pp-hand[data-moves="true"]')
    tab.open(tab.driver.current_url, PHONE)  # as a phone that wakes up
    tab.find('.pp-hand[data-moves="true"]')
    hand = pp.load(log).state.seats[1].hand
    assert tab.cards()["h1"] == sorted(hand)
    assert set(tab.cards()["h0"]) == {0}
    for count, card in enumerate(hand[:3], 1):
        tab.press(f'.pp-card[data-zone="h1"][data-face="{card}"][aria-pressed="false"]')
        tab.until(lambda count=count: len(tab.all(".pp-chosen")) == count, "the card to be chosen")
    tab.look("night-hand", ".pp-table", ".pp-prompt", named("play-cards"))
    tab.click("play-cards")
    tab.until(lambda: pp.load(log).state.seats[1].face_up, "the choice to be in the log")
    assert sorted(pp.load(log).state.seats[1].face_up) == sorted(hand[:3])

    play_to_the_end(log)
    tab.expect_text(".pp-places", "영희")
    tab.look("night-result")


def test_a_real_game_is_recorded_on_a_phone(app, tab):
    tab.open(app.link("/record?lang=en"), PHONE)
    for seat, name in enumerate(["철수", "영희", "Otis"]):
        tab.find(named(f"name-{seat}")).clear()
        tab.type(f"name-{seat}", name)
    tab.look("recorder-set-up")
    tab.click("start", *(f"key-{card}" for card in (10, 11, 12, 9, 13, 12, 7, 9, 10)), "count-2", "key-3", "key-5")
    tab.until(lambda: tab.cards().get("pile") == [3, 3, 5], "the plays")
    tab.look("recorder", ".pp-table", ".pp-keypad")
    tab.click("key-2")
    tab.find(".pp-refusal")
    tab.look("recorder-refusal", ".pp-refusal", ".pp-keypad")
    (log,) = app.logs.glob("*-recorded-*")
    state = pp.load(log).state
    assert [seat.name for seat in state.seats] == ["철수", "영희", "Otis"]
    assert list(state.pile) == [3, 3, 5]


def test_saved_pages_work_from_a_file(tab, tmp_path):
    (file := tmp_path / "우리 게임.html").write_bytes(replay_page(GAME, lang="ko"))
    tab.open(f"{file.as_uri()}#seq=70")
    tab.expect_seq(70)
    assert tab.cards() == cards_of(GAME.state_at(70))
    assert not tab.all("#pp-stand-in")
    tab.look("saved-page", *BOARD)

    tab.open(f"{file.as_uri()}#seq=70", PHONE)
    tab.expect_seq(70)
    seq = step(tab, lambda: tab.click("forward"))
    assert tab.cards() == cards_of(GAME.state_at(seq))
    tab.press(named("show-seat-4"))
    tab.expect_text(".pp-tray", "Wren의 카드")
    tab.look("saved-page-phone", *BOARD)

    (report := tmp_path / "report.html").write_bytes(replay_page(GAME, lang="en", charts=True, opens_at="dashboard"))
    tab.open(report.as_uri())
    tab.until(lambda: len(tab.all('[data-chart="race"] .mark-line path')) == len(NAMES), "a line for each player")
    tab.look("saved-report")


def test_a_site_on_a_disk_leads_from_a_mark_to_its_moment(tab, tmp_path):
    """Browsers differ in what a page that is opened from a file may load."""
    game = pp.simulate(NAMES[:3], seed=4)  # five rounds, since a chart leaves out thin bars
    first_page = pp.publish(game, tmp_path / "우리 클럽")
    pickups = [event.seq for event in game.events if event.type == "picked_up"]
    tab.open(f"{first_page.as_uri()}#lang=en")
    tab.wait_for_charts()
    tab.look("site")
    tab.press('[data-chart="pickup_rates"] .mark-rect.role-mark path')
    tab.find(named("step-through"))
    tab.look("site-moments", named("step-through"))
    tab.click("step-through")
    assert tab.seq() in pickups
    assert tab.cards() == cards_of(game.state_at(tab.seq()))
    tab.look("site-moment", ".pp-table")


def test_a_preview_without_script_shows_the_still_form(tab, tmp_path):
    (tmp_path / "game.html").write_bytes(replay_page(GAME, seq=70))
    frame = '<body style="margin: 0"><iframe sandbox src="game.html" style="width: 100%; height: 690px; border: 0">'
    (preview := tmp_path / "preview.html").write_text(frame)
    tab.open(preview.as_uri(), PHONE)
    tab.driver.switch_to.frame(tab.find("iframe"))
    try:
        assert tab.find("#pp-stand-in img").rect["width"] > 300
        assert tab.find("#pp-stand-in aside").text.startswith("This is only a preview.")
    finally:
        tab.driver.switch_to.default_content()
    tab.look("saved-page-preview")
