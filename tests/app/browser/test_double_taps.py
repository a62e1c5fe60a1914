"""The second tap of a double one does nothing where the first has put something else under the finger."""

import time

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.puzzle.puzzle import THEMES
from scripts.lab_driver import offline_page
from tests.browser.screen import click, named
from tests.browser.waiting import next_frames, sent
from tests.page import recorder, start

NOTE_WHAT_IS_SENT = """sent = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) { sent.push(text); send.call(this, text); };"""


class Finger:
    """Real touches on a clock of their own, so that a slow machine changes nothing.

    Chromium counts taps only up to 0.4 s apart, so these have the `detail` of 1 that every tap has on iOS.
    """

    def __init__(self, page):
        self.page = page
        self.session = page.context.new_cdp_session(page)
        self.clock = None
        page.add_init_script("details = []; addEventListener('click', (event) => details.push(event.detail), true)")

    def tap(self, place, after=0.46):
        self.clock = time.time() if self.clock is None else self.clock + after
        before = self.page.evaluate("details.length")
        for kind, points in (("touchStart", [place]), ("touchEnd", [])):
            self.session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": self.clock}
            )
        self.page.wait_for_function("(before) => details.length > before", arg=before)
        assert self.page.evaluate("details.at(-1)") == 1


@pytest.fixture
def finger(browser, app):
    page = offline_page(browser, 390, 700, has_touch=True, reduced_motion="reduce")
    yield Finger(page)
    page.context.close()
    assert page.trouble == []


def middle(button):
    button.wait_for()
    next_frames(button.page)  # a screen that has just come is still measuring itself
    box = button.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def name_at(page, place):
    return page.evaluate("({x, y}) => document.elementFromPoint(x, y).closest('[data-name]')?.dataset.name", place)


def tap_twice(page, button, first_shows):
    """With a mouse. The page has time to change between the clicks, as it has under a real hand."""
    button.hover()
    page.mouse.down(), page.mouse.up()
    first_shows()
    page.mouse.down(click_count=2), page.mouse.up(click_count=2)
    next_frames(page)
    sent(page)  # whatever the second click may have asked for
    first_shows()


def test_a_double_tap_on_lay_face_up_leaves_the_next_hand_covered(finger, app):
    page = finger.page
    page.add_init_script(NOTE_WHAT_IS_SENT)
    page.goto(app.link(start(app.logs, "play").path))
    click(page, "uncover")
    named(page, "play-cards").wait_for()
    for card in range(3):
        page.locator("[data-zone=h0]").nth(card).press("Enter")
    place = middle(named(page, "play-cards"))
    finger.tap(place)
    named(page, "uncover").wait_for()
    assert name_at(page, place) == "uncover"
    finger.tap(place)
    assert page.evaluate("sent.filter((text) => text.includes('uncover')).length") == 1
    finger.tap(place, after=0.6)
    expect(named(page, "play-cards")).to_be_visible()


@pytest.mark.parametrize("control", ['[data-name="last"]', ".pp-track"])
def test_a_double_tap_on_a_game_in_the_list_presses_nothing_on_its_board(finger, app, control):
    """No code of either screen asks for this."""
    page = finger.page
    page.goto(app.link("/games/sample-10"))
    place = middle(page.locator(control))
    page.goto(app.link("/games?search=e"))
    page.locator(".pp-game").first.wait_for()
    assert name_at(page, place).startswith("open-")
    finger.tap(place)
    opening = page.locator(".pp-table").get_attribute("data-seq")
    assert middle(page.locator(control)) == place
    finger.tap(place)
    assert page.locator(".pp-table").get_attribute("data-seq") == opening


def cards_under_their_themes_tile(page, app, cards):
    for theme in THEMES:
        page.goto(app.link("/learn/puzzles"))
        tile = named(page, f"theme-{theme}").bounding_box()
        click(page, f"theme-{theme}")
        cards.first.wait_for()
        middles = [middle(card) for card in cards.all()]
        yield from (one for one in middles if tile["y"] < one["y"] < tile["y"] + tile["height"])


def test_a_double_tap_that_opens_a_puzzle_chooses_no_card(finger, app):
    page = finger.page
    cards = page.locator(".pp-card[role=button]")
    place = next(cards_under_their_themes_tile(page, app, cards))
    page.goto(app.link("/learn/puzzles"))
    named(page, "theme-count").wait_for()
    finger.tap(place)
    cards.first.wait_for()
    finger.tap(place)
    finger.tap(place, after=0.6)  # had the second tap chosen the card, this would put it back
    expect(page.locator(".pp-chosen")).to_have_count(1)


def test_quick_taps_on_the_recorders_cards_all_count(finger, app):
    page, table = finger.page, recorder(app.logs)
    page.goto(app.link(table.path))
    for card in (5, 5, 6):
        finger.tap(middle(named(page, f"key-{card}")))
    expect(page.locator("[data-zone=pile]")).to_have_count(3)


def test_a_double_tap_that_replaces_an_entry_adds_no_move(finger, app):
    page, table = finger.page, recorder(app.logs)
    page.goto(app.link(table.path))
    click(page, "key-2", "key-3"), sent(page)
    click(page, "something-else", "change-entry", "entry-1")
    place = middle(named(page, "key-6"))
    finger.tap(place), sent(page)
    assert name_at(page, place) == "key-6"
    finger.tap(place), sent(page)
    assert [event.cards for event in pp.load(table.game.path).events if event.type == "played"] == [(2,), (6,)]


def test_double_taps_on_a_rounds_first_and_second_enter_that_result(finger, app):
    page, table = finger.page, start(app.logs)
    page.goto(app.link(f"{table.path}?scores=1"))
    for seat in (2, 1):
        place = middle(named(page, f"result-{seat}"))
        finger.tap(place, after=0.6), finger.tap(place)
    sent(page)
    assert pp.load(table.game.path).pigs == [1, 2, 3]
    expect(page.locator(".pp-names [aria-pressed=true]")).to_have_count(0)


def test_quick_taps_on_a_step_all_count(finger, app):
    page = finger.page
    page.goto(app.link("/games/sample-10"))
    for _ in range(3):
        seq = page.locator(".pp-table").get_attribute("data-seq")
        finger.tap(middle(named(page, "forward")))
        expect(page.locator(".pp-table")).not_to_have_attribute("data-seq", seq)


def test_one_game_comes_back_from_the_trash(page, app):
    club = pp.Library(app.logs)
    for game in club.games[:3]:
        club.remove(game)
    page.goto(app.link("/trash"))
    tap_twice(page, named(page, "restore").first, lambda: expect(named(page, "restore")).to_have_count(2))
    assert len(club.trash) == 2


def test_one_player_leaves_the_form(page, app):
    page.goto(app.link("/play"))
    click(page, "add", "add", "add")
    tap_twice(page, named(page, "remove-1"), lambda: expect(page.locator('[data-name^="name-"]')).to_have_count(5))


def test_the_last_move_of_a_game_does_not_follow_the_link_that_takes_its_buttons_place(page, app):
    game = pp.play(pp.position("A 9; B 3; C -; pile 4; rounds=1"), out=app.logs).game
    page.set_viewport_size({"width": 390, "height": 700})  # here the link lies where the button was
    page.goto(app.link(f"/play/{game.game_id}"))
    page.locator("[data-zone=h0]").click()
    tap_twice(page, named(page, "play-cards"), lambda: expect(named(page, "study-replay")).to_be_visible())
    assert "/play/" in page.url


def place_of_combine_and_then_of_a_list(page, app):
    (app.logs / "aliases 2.txt").write_text("Samuel, Sam\n")
    page.set_viewport_size({"width": 800, "height": 700})
    page.goto(app.link("/season/club"))
    place = middle(named(page, "combine"))
    return place | {"y": place["y"] - 12}


def test_a_double_tap_on_combine_does_not_open_the_list_that_takes_its_place(finger, app):
    page = finger.page
    place = place_of_combine_and_then_of_a_list(page, app)
    finger.tap(place), sent(page)
    assert name_at(page, place) == "order"
    finger.tap(place)
    assert page.locator("select:open, select:focus").count() == 0
    finger.tap(place, after=0.6)
    expect(page.locator("select:open")).to_have_count(1)


def test_a_double_click_on_combine_does_not_open_it_either(page, app):
    place = place_of_combine_and_then_of_a_list(page, app)
    page.mouse.click(**place), sent(page)
    assert name_at(page, place) == "order"
    page.mouse.down(click_count=2), page.mouse.up(click_count=2)
    assert page.locator("select:open, select:focus").count() == 0
    page.mouse.click(**place)
    expect(page.locator("select:open")).to_have_count(1)
