"""Every move can be entered with no connection, and every tap can be put right."""

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from tests.app.browser.test_bad_network import plays
from tests.browser.screen import click, named, out_of_view, serious_violations
from tests.browser.waiting import next_frames, sent
from tests.page import enter, recorder, start


def open_and_cut(app, relay, page, table):
    page.emulate_media(reduced_motion="reduce")
    page.goto(app.link(table.path, relay.port))
    named(page, "undo").wait_for()
    relay.cut()
    return table.game.path


def keys(*cards):
    return [f"key-{card}" for card in cards]


def waiting(page):
    return page.locator(".pp-waiting b")


def entry(page, text):
    return page.locator(".pp-entries button").filter(has=page.get_by_text(text, exact=True))


@pytest.fixture
def late_in_round(app):
    """No hands are left, and A is to play. The face-up cards are 5 5 6, 7 7 7 and 9 10 12."""
    table = enter(start(app.logs), [5, 5, 6], [7, 7, 7], [9, 10, 12])
    table.do("fix", draw_pile=0, hands=[0, 0, 0])
    return table


def test_every_kind_of_move_is_entered_with_no_connection(app, relay, page, late_in_round):
    log = open_and_cut(app, relay, page, late_in_round)
    click(page, "key-6", "count-3", "key-7", "key-9", "key-10")  # B's wash, and a flip as the bonus play
    click(page, "with-pile", "count-2", "key-5", "key-3", "key-1", "undo", "key-12", "take")
    click(page, "something-else", "lost-track", "result-1", "result-2", *keys(1, 2, 9), "undo", "key-3")
    expect(waiting(page)).to_have_text(
        ["6", "7 7 7", "9", "10", "Pile + 5 5", "3", "12", "Pile", "1st B · 2nd C", "1", "2", "3"]
    )
    relay.mend(), sent(page)
    events = pp.load(log).events
    assert plays(log) == [(0, 6), (1, 7, 7, 7), (2, 10), (2, 12)]
    assert [event.card for event in events if event.type == "flipped"] == [9, 3]
    assert [event.face_up for event in events if event.type == "picked_up"] == [(5, 5), ()]
    assert (pp.load(log).pigs, pp.load(log).state.round, events[-1].cards) == ([1, 3, 2], 2, (1, 2, 3))


def test_scores_need_no_connection(app, relay, page):
    log = open_and_cut(app, relay, page, start(app.logs))
    named(page, "scores-only").check()
    click(page, "result-0", "result-1", "result-1", "result-2", "result-2", "result-0", "undo")
    expect(page.locator(".pp-prompt")).to_contain_text("Round 3")
    click(page, "change-entries", "entry-0", "result-2", "result-1", "stop")
    expect(waiting(page)).to_have_text(["1st C · 2nd B", "1st B · 2nd C", "Stop the game here"])
    relay.mend(), sent(page)
    assert (pp.load(log).pigs, pp.load(log).finished) == ([2, 5, 5], True)


def test_a_pickup_without_its_face_up_card_is_mended_in_place(app, relay, page, late_in_round):
    log = open_and_cut(app, relay, page, enter(late_in_round, [6], [7], [12]))
    page.keyboard.type("p79")
    relay.mend()
    expect(page.locator(".pp-refusal .pp-primary")).to_have_text(["Pile + 5", "Pile + 5 5"])
    before = log.read_bytes()
    click(page, "allow")
    expect(page.locator(".pp-refusal")).to_contain_text("makes up 1 card for A's hand")
    assert log.read_bytes() == before
    page.reload()
    click(page, "instead-5-5"), sent(page)
    assert plays(log)[3:] == [(1, 7), (2, 9)]
    assert pp.load(log).state.seats[0].hand == (5, 5, 6, 7, 12)


def test_a_legal_wrong_tap_is_changed_from_a_new_tab_with_sixteen_entries_kept(app, relay, page):
    page.set_viewport_size({"width": 390, "height": 700})
    log = open_and_cut(app, relay, page, recorder(app.logs))
    later = "33556677w1122335"
    page.keyboard.type(f"192{later}")  # the 9 was a 1
    address = page.url
    page.goto("about:blank"), relay.mend()
    (tab := page.context.new_page()).set_viewport_size(page.viewport_size)
    tab.goto(address)
    expect(tab.locator(".pp-refusal")).to_contain_text("a 2 is lower than the 9")
    expect(waiting(tab)).to_have_text(list(later.upper()))
    assert out_of_view(tab.locator(".pp"), ".pp-waiting b", ".pp-refusal", ".pp-keypad") == []
    tab.reload()
    click(tab, "put-right")
    expect(entry(tab, "9")).to_contain_text("B")
    assert (out_of_view(tab.locator(".pp"), ".pp-keypad", "[data-name=entry-1]"), serious_violations(tab)) == ([], [])
    entry(tab, "9").click(), click(tab, "key-1"), sent(tab)
    assert [card for _, card in plays(log)] == [13 if key == "w" else int(key) for key in f"112{later}"]


def test_the_list_of_entries_can_be_mended_both_ways(app, relay, page):
    log = open_and_cut(app, relay, page, recorder(app.logs))
    page.keyboard.type("92615")
    relay.mend()
    click(page, "put-right", "insert", "take")
    expect(page.locator(".pp-refusal")).to_contain_text("a 1 is lower than the 6")
    click(page, "put-right"), entry(page, "6").click(), click(page, "leave-out")
    expect(page.locator(".pp-refusal")).to_contain_text("a 1 is lower than the 2")
    click(page, "put-right"), page.keyboard.press("3"), sent(page)
    assert plays(log) == [(0, 9), (2, 2), (0, 3), (1, 5)]


def test_entries_that_are_all_left_out_can_be_put_back(app, relay, page):
    open_and_cut(app, relay, page, enter(recorder(app.logs), [9]))
    page.keyboard.type("256")
    relay.mend()
    click(page, "put-right", "drop-all")
    expect(page.locator(".pp-split-words")).to_contain_text("3 entries left out.")
    click(page, "revert")
    expect(waiting(page)).to_have_text(["5", "6"])


def test_a_link_tapped_with_no_connection_does_not_take_the_recorder_away_later(app, relay, page):
    log = open_and_cut(app, relay, page, recorder(app.logs))
    page.locator(".pp-offline").wait_for()
    click(page, "key-2", "go-games", "key-3")
    relay.mend(), sent(page)
    assert "/record/" in page.url
    assert plays(log) == [(0, 2), (1, 3)]


def test_the_list_of_games_leads_to_entries_that_a_closed_tab_has_left(app, relay, page):
    log = open_and_cut(app, relay, page, recorder(app.logs))
    page.keyboard.type("235")
    page.goto("about:blank"), relay.mend()
    page.goto(app.link("/games", relay.port))
    expect(page.locator(".pp-games")).to_contain_text("This browser has 3 entries")
    click(page, "send-entries")
    expect(page.locator("[data-zone=pile]")).to_have_count(3), sent(page)
    click(page, "go-games"), named(page, "search").wait_for()
    assert named(page, "send-entries").count() == 0
    assert len(plays(log)) == 3


def test_the_first_dealer_is_put_right_with_no_connection_after_the_first_plays(app, relay, page):
    log = open_and_cut(app, relay, page, start(app.logs))
    page.keyboard.type("0-=9w=79025")
    for seat in ("2", "1"):
        named(page, "dealer").select_option(seat)
        expect(named(page, "dealer")).to_have_value(seat)
    click(page, "change-entries"), entry(page, "5").click(), click(page, "key-6")
    relay.mend(), sent(page)
    assert plays(log) == [(1, 2), (2, 6)]
    assert [seat.face_up for seat in pp.load(log).state.seats] == [(10, 11, 12), (9, 12, 13), (7, 9, 10)]


def test_a_game_that_is_recorded_twice_says_so_on_its_result(app, page):
    first, second = start(app.logs, rounds=1), start(app.logs, rounds=1)
    first.do("result", first=0, second=1, most=[])
    page.goto(app.link(f"{second.path}?scores=1"))
    click(page, "result-0", "result-1")
    expect(page.locator(".pp-advice")).to_contain_text("is here already")
    click(page, "settle-twin", "different")
    expect(named(page, "different")).to_have_count(0)
    page.go_back()
    named(page, "study-replay").wait_for()
    assert named(page, "settle-twin").count() == 0


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_cards_stay_in_their_places_whatever_the_buttons_under_them_say(lang, app, page):
    laying = start(app.logs, players=("Wilhelmina", "Christopher", "Bartholomew"))
    in_hand = enter(start(app.logs, players=laying.game.players), [10, 10, 10], [7, 7, 7], [9, 12, 13])
    face_up = enter(start(app.logs, players=laying.game.players), [10, 10, 10], [7, 7, 7], [9, 12, 13])
    face_up.do("fix", draw_pile=0, hands=[0, 0, 0], pile="12")
    places = {size: set() for size in [(320, 640), (390, 700), (1280, 800)]}
    for table in (laying, in_hand, face_up):
        page.goto(app.link(f"{table.path}?lang={lang}"))
        for width, height in places:
            page.set_viewport_size({"width": width, "height": height})
            named(page, "key-1").wait_for()
            next_frames(page)
            places[width, height].add(round(named(page, "key-1").bounding_box()["y"]))
            assert out_of_view(page.locator(".pp-under-keys"), "button") == []
    assert page.locator("[data-name^=take-]").count() == 3
    assert [len(seen) for seen in places.values()] == [1, 1, 1]


# What a browser reports for the keys that the help names: 6, - for 11, = for 12, W, and X.
LAYOUTS = {
    "German": ["6 Digit6", "- Slash", "= Digit0 Shift", "w KeyW", "x KeyX"],
    "French": ["6 Digit6 Shift", "- Digit6", "= Equal", "w KeyZ", "x KeyX"],
    "Japanese": ["6 Digit6", "- Minus", "= Minus Shift", "w KeyW", "x KeyX"],
    "Korean": ["6 Digit6", "- Minus", "= Equal", "ㅈ KeyW", "ㅌ KeyX"],
    "input method": ["Process Digit6", "Process Minus", "Process Equal", "Process KeyW", "Process KeyX"],
    "number pad": ["6 Numpad6", "- NumpadSubtract", "+ NumpadAdd", "w KeyW", "* NumpadMultiply"],
}


def press(page, *presses):
    for one in presses:
        key, code, *shift = one.split()
        page.locator(".pp").dispatch_event("keydown", {"key": key, "code": code, "shiftKey": bool(shift)})


def test_the_keys_that_the_help_names_enter_their_cards_on_every_layout(app, relay, page):
    open_and_cut(app, relay, page, recorder(app.logs))
    for six, eleven, twelve, wild, times in LAYOUTS.values():
        press(page, six, eleven, twelve, wild, times, six)
    expect(waiting(page)).to_have_text(["6", "11", "12", "W", "6 6"] * len(LAYOUTS))


def test_the_same_keys_choose_cards_in_play(app, page):
    def holds_them(seed):
        return {6, 11, 12, 13} <= set(pp.simulate(3, seed, rules={"rounds": 1}).events[2].hand)

    seed = next(filter(holds_them, range(500)))
    game = pp.play(["A", "B", "C"], bots=[None, "lowest", "lowest"], out=app.logs, seed=seed).game
    for layout in LAYOUTS.values():
        page.goto(app.link(f"/play/{game.game_id}"))
        named(page, "play-cards").wait_for()
        for count, (key, card) in enumerate(zip(layout, (6, 11, 12, 13), strict=False), start=1):
            press(page, key)
            expect(page.locator(f'[data-zone=h0][data-face="{card}"][aria-pressed=true]')).to_have_count(1)
            expect(page.locator("[data-zone=h0][aria-pressed=true]")).to_have_count(count)
