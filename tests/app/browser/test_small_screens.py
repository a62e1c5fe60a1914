"""Phones, upright and sideways."""

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.app.board.saved_page import replay_page
from pigpile_replay.app.learn.saved_page import lessons_page
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.learn.syllabus import course
from scripts.lab_driver import offline_page
from tests.browser.screen import click, expect_seq, misfits, named, out_of_view, seq_shown
from tests.browser.waiting import eventually, next_frames
from tests.page import enter, start

NAMES = ["Wren", "Otis", "Mabel", "철수", "Hugo", "Juno"]
GAME = pp.simulate(NAMES, seed=4, rules={"rounds": 1})
STATE = next(
    state
    for _, state in GAME.steps()
    if state.seq > 40 and state.turn is not None and state.pile and all(seat.hand for seat in state.seats)
)
# The faces of the cards in a zone that no lid hides.
SPREAD = """(zone) => {
    const lids = [...document.querySelectorAll(".pp-lid")].map((lid) => lid.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return [...document.querySelectorAll(`.pp-card[data-zone=${zone}]`)]
        .filter((card) => !lids.some((lid) => meet(lid, card.getBoundingClientRect())))
        .map((card) => Number(card.dataset.face)).sort((a, b) => a - b);
}"""
FITS_THE_WIDTH = "document.scrollingElement.scrollWidth === innerWidth"
FIELDS = """() =>
    [...document.querySelectorAll("select, textarea, input:not([type=checkbox], [type=range], [type=file])")]
    .map((field) => [field.dataset.name, parseFloat(getComputedStyle(field).fontSize)])"""


@pytest.fixture
def window(browser, tmp_path):
    """Opens an address, or the bytes of a saved page, in a new window."""
    opened = []

    def show(what, width, height, fragment="", **options):
        if isinstance(what, bytes):
            (file := tmp_path / f"{len(opened)}.html").write_bytes(what)
            what = f"{file.as_uri()}#{fragment}"
        opened.append(page := offline_page(browser, width, height, reduced_motion="reduce", **options))
        page.goto(what)
        return page

    yield show
    trouble = [one for page in opened for one in page.trouble]
    for page in opened:
        page.context.close()
    assert trouble == []


def test_no_field_is_small_enough_for_an_iphone_to_zoom_in_on_it(app, window):
    page = window(app.link(), 844, 390, has_touch=True)
    for address, ready in {
        "/games": ".pp-games-bar input",
        "/games/sample-1?panel=notes": "textarea",
        "/record": "[data-name=name-0]",
        "/season": "[data-name=filters]",
        "/season/club": "[data-name=club-name]",
        "/learn/editor": ".pp-editor select",
    }.items():
        page.goto(app.link(address))
        page.locator(ready).first.wait_for(state="attached")
        if address == "/season":
            click(page, "filters")
            named(page, "filter-player").wait_for()
        for size in ({"width": 844, "height": 390}, {"width": 360, "height": 640}):
            page.set_viewport_size(size)
            assert [field for field in page.evaluate(FIELDS) if field[1] < 16] == [], address
            assert eventually(page, lambda: page.evaluate(FITS_THE_WIDTH)), (address, size)


def test_dragging_over_the_table_or_the_timeline_selects_nothing(window):
    page = window(replay_page(GAME, seq=STATE.seq), 1366, 650)

    def selected_by_dragging(selector):
        box = page.locator(selector).bounding_box()
        page.mouse.move(box["x"] + 14, box["y"] + box["height"] / 2)
        page.mouse.down()
        page.mouse.move(box["x"] + box["width"] - 14, box["y"] + box["height"] * 0.9, steps=5)
        page.mouse.up()
        return page.evaluate("getSelection().toString()")

    assert selected_by_dragging(".pp-table") == selected_by_dragging(".pp-track") == ""
    assert selected_by_dragging(".pp-caption")


def test_on_a_phone_a_tap_shows_any_one_hand(window):
    page = window(replay_page(GAME, "all", seq=STATE.seq), 390, 700, "panel=moves", has_touch=True)
    expect_seq(page, STATE.seq)
    assert page.evaluate(SPREAD, f"h{STATE.turn}") == sorted(STATE.seats[STATE.turn].hand)
    for seat, name in enumerate(NAMES):
        page.get_by_role("button", name=f"Show {name}’s cards").tap()
        expect(page.locator(".pp-tray")).to_contain_text(f"{name}’s cards")
        assert page.evaluate(SPREAD, f"h{seat}") == sorted(STATE.seats[seat].hand)
        expect(page.locator(".pp-name")).to_have_text(NAMES)
        assert misfits(page.locator(".pp")) == []
    named(page, "show-seat-0").press("Enter")
    expect(page.locator(".pp-tray")).to_have_attribute("data-of", "0")
    click(page, "forward")
    expect(page.locator(".pp-tray")).to_have_attribute("data-of", str(GAME.state_at(seq_shown(page)).turn))


def test_a_tap_shows_no_card_that_the_perspective_hides(window):
    page = window(replay_page(GAME, 0, seq=STATE.seq), 390, 700, "panel=moves", has_touch=True)
    click(page, "show-seat-1")
    assert page.evaluate(SPREAD, "h1") == sorted(card or 0 for card in pp.seat_view(STATE, 0).seats[1].hand)
    assert 0 in page.evaluate(SPREAD, "h1")


def test_on_a_phone_the_hand_that_the_coach_speaks_of_is_spread(window):
    html = replay_page(GAME, "all", review=review_game(GAME))
    page = window(html, 390, 700, "panel=coach&player=2", has_touch=True)
    click(page, "key-1")
    expect(page.locator(".pp-tray")).to_have_attribute("data-of", "2")
    named(page, "key-player").select_option("0")
    click(page, "first")
    others_moved = 0
    for _ in range(8):
        click(page, "forward")
        if page.locator(".pp-decision").count() and not page.locator(".pp-key-moment[data-current=true]").count():
            judged = NAMES.index(page.locator(".pp-decision b").first.inner_text())
            expect(page.locator(".pp-tray")).to_have_attribute("data-of", str(judged))
            others_moved += GAME.state_at(seq_shown(page)).turn != judged
    assert others_moved


@pytest.mark.parametrize("size", [(667, 331), (844, 340), (932, 400)], ids=str)
def test_held_sideways_a_saved_page_fits_the_screen(window, size):
    page = window(replay_page(GAME, seq=STATE.seq), *size, has_touch=True)
    expect_seq(page, STATE.seq)
    board = (".pp-table", ".pp-transport", ".pp-caption", ".pp-tabs")
    assert out_of_view(page.locator(".pp"), *board, ".pp-timeline", "[data-name=eyes]") == []
    assert misfits(page.locator(".pp")) == []
    click(page, "tab-moves", "more")
    assert out_of_view(page.locator(".pp"), *board, ".pp-more", ".pp-jumps") == []

    page = window(lessons_page(course()[:1], "ko"), *size, "lesson=goal", has_touch=True)
    page.locator(".pp-card").first.wait_for()
    assert out_of_view(page.locator(".pp"), ".pp-table", ".pp-speech", "[data-name=next]") == []


@pytest.mark.parametrize("size", [(667, 375), (844, 340)], ids=str)
def test_held_sideways_the_board_editor_shows_all_its_keys(app, window, size):
    page = window(app.link("/learn/editor"), *size, has_touch=True)
    page.locator(".pp-keypad").wait_for()
    assert out_of_view(page.locator(".pp"), ".pp-keypad", ".pp-place-pile") == []


def test_held_sideways_which_three_cards_shows_its_hand_and_all_its_keys(app, window):
    page = window(app.link("/learn/editor"), 667, 375, has_touch=True)
    page.locator(".pp-open-deal").click()
    expect(page.locator(".pp-deal-hand")).to_be_in_viewport(ratio=1)
    expect(page.locator(".pp-keypad")).to_be_in_viewport(ratio=1)


def test_held_sideways_the_recorder_fits_even_with_a_refusal(app, window):
    table = start(app.logs, players=NAMES[:3])
    enter(table, [1, 2, 3], [1, 2, 3], [5, 6, 7], [9])
    page = window(app.link(table.path), 667, 331, has_touch=True)
    page.locator(".pp-keypad").wait_for()
    assert out_of_view(page.locator(".pp"), ".pp-table", ".pp-keypad", ".pp-split-controls .pp-actions") == []
    click(page, "key-2")
    page.locator(".pp-refusal").wait_for()
    head, refusal = (page.locator(part).bounding_box() for part in (".pp-split-head", ".pp-refusal"))
    assert head["y"] + head["height"] <= refusal["y"]


@pytest.mark.parametrize("size", [(390, 700), (1024, 700)], ids=str)
def test_without_container_queries_as_in_safari_15_the_board_is_laid_out_the_same(window, size):
    page = window(replay_page(GAME, seq=STATE.seq), *size, has_touch=True)
    parts = (".pp-stage", ".pp-side")
    expect_seq(page, STATE.seq)
    next_frames(page)
    usual = [page.locator(part).bounding_box() for part in parts]
    page.evaluate("""() => document.querySelectorAll("style").forEach((style) => {
        style.textContent = style.textContent
            .replaceAll("@container", "@unknown").replaceAll("not (container-type", "(container-type");
    })""")
    assert [page.locator(part).bounding_box() for part in parts] == usual
