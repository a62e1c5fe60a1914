"""Key moments, and stepping through the coach's lines on every screen that has them."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.app.board.saved_page import replay_page
from pigpile_replay.app.coach.lines import lines_of
from pigpile_replay.coach.lines import imagine
from pigpile_replay.coach.results import key_moments
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.engine.positions.notation import read_move
from scripts.night_driver import play_to_the_end
from tests.browser.screen import (
    cards_of,
    cards_shown,
    choose_language,
    click,
    expect_seq,
    named,
    open_panel,
    out_of_view,
    serious_violations,
)
from tests.browser.waiting import COACHS_PATIENCE, expect_value
from tests.helpers import save_as
from tests.night.browser.test_night_screens import open_table, sit

GAME = pp.simulate(3, 4, "random", {"rounds": 1})
POSITION = "A 4 9 12; B 5! 5!; C 7 7; pile 3; draw 0; turn A"
COVERED = """(table) => {
    const middle = ({ x, y, width, height }) => new DOMPoint(x + width / 2, y + height / 2);
    const signsOf = (move) => [...move.querySelectorAll("circle")].map((sign) => sign.getBoundingClientRect());
    const [one, other] = [...table.querySelectorAll(".pp-signs")].map(signsOf);
    const overlap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < 0.9 * a.width;
    const covered = one.filter((a) => other.some((b) => overlap(a, b))).map(() => "a sign");
    const drawn = [...table.querySelectorAll(".pp-sign, .pp-pointed, .pp-arrow")];
    const firstSign = drawn.findIndex((node) => node.matches(".pp-sign"));
    if (drawn.slice(firstSign).some((node) => !node.matches(".pp-sign"))) covered.push("a sign, by an outline");
    for (const arrow of table.querySelectorAll(".pp-arrow")) {
        for (const text of table.querySelectorAll(".pp-seat text, .pp-tray text")) {
            const toArrow = arrow.getScreenCTM().inverse().multiply(text.getScreenCTM());
            const letters = Array.from({ length: text.getNumberOfChars() }, (_, n) => middle(text.getExtentOfChar(n)));
            const { x, width } = arrow.getBBox();
            const onShaft = (point) => arrow.isPointInFill(point) && point.x < x + width - 15;
            if (letters.some((letter) => onShaft(letter.matrixTransform(toArrow)))) covered.push(text.textContent);
        }
    }
    return covered;
}"""


@pytest.fixture(scope="module")
def review():
    return review_game(GAME)


@pytest.fixture(scope="module")
def fault(review):
    """Of the key moments in which one play was better than another, that with the longest line."""
    keys = [one for seat in range(3) for one in key_moments(review.decisions, seat) if one.is_fault]
    plays = [one for one in keys if all(isinstance(read_move(it.move), pp.Play) for it in (one.played, one.best))]
    return max(plays, key=lambda one: len(one.best.why.better.steps))


@pytest.fixture(scope="module")
def key(review, fault):
    return key_moments(review.decisions, fault.seat).index(fault) + 1


@pytest.fixture
def board(page, app, fault, key):
    """At the fault."""
    save_as(GAME, app.logs / "one.jsonl", game_id="one")
    page.goto(app.link(f"/games/one?panel=coach&player={fault.seat}"))
    expect(page.locator(".pp-luck")).to_be_attached(timeout=COACHS_PATIENCE)
    click(page, f"key-{key}")
    expect_seq(page, fault.seq - 1)
    return page


@pytest.fixture
def saved(page, tmp_path, review):
    """Opens a saved page of the game, which holds every perspective."""

    def open_at(fragment):
        path = tmp_path / "game.html"
        path.write_bytes(replay_page(GAME, "all", review=review))
        page.goto(f"{path.as_uri()}#panel=coach&{fragment}")
        return page

    return open_at


def save_for(lab):
    """The path of the game in JupyterLab's folder, where the tests share its review."""
    path = lab.folder / "lines" / "one.jsonl"
    if not path.exists():
        GAME.save(path)
    return path


def expect_imagined(page):
    expect(page.locator(".pp-lines .pp-table")).to_contain_text("Imagined", timeout=COACHS_PATIENCE)


def slop_faces(page):
    """Only a view of all cards has any but 0."""
    return {card for zone, cards in cards_shown(page).items() if zone.startswith("s") for card in cards}


def figures(move):
    return " ".join(str(card) for card in read_move(move).cards)


def test_a_key_moment_shows_the_move_played_the_better_one_and_the_cost(saved, fault, key):
    page = saved(f"player={fault.seat}")
    moment = page.locator(".pp-key-moment").nth(key - 1)
    expect(moment.locator("[data-role=fault]")).to_have_text(f"✗ Played {fault.played.named.say('en')}")
    expect(moment.locator("[data-role=better]")).to_have_text(f"✓ Better {fault.best.named.say('en')}")
    expect(moment.locator(".pp-cost")).to_have_text(f"Cost {fault.loss:.2f} pigs")


def test_both_moves_are_drawn_on_the_cards(saved, fault, key):
    page = saved(f"player={fault.seat}")
    click(page, f"key-{key}")
    expect(page.locator(".pp-pointer[data-role=better]")).to_have_attribute("data-cards", figures(fault.best.move))
    expect(page.locator(".pp-pointer[data-role=fault]")).to_have_attribute("data-cards", figures(fault.played.move))


@pytest.mark.parametrize("width", [390, 1280])
def test_moves_on_the_cards_cover_no_label_and_no_sign(saved, page, review, width):
    page.set_viewport_size({"width": width, "height": 800})
    saved("seq=1")
    for move in [one for one in review.decisions if one.is_fault][:12]:
        named(page, "fault_on").press("Enter")
        expect_seq(page, move.seq - 1)
        expect(page.locator(".pp-pointer")).to_have_count(2)
        expect_value(page, lambda: page.locator(".pp-table").evaluate(COVERED), [])


def test_a_key_moments_cost_stays_clear_of_its_buttons_in_a_narrow_notebook(lab, page):
    page.set_viewport_size({"width": 390, "height": 844})
    lab.run(page, f"pp.replay({str(save_for(lab))!r})")
    open_panel(page, "coach")
    expect(page.locator(".pp-luck")).to_be_attached(timeout=COACHS_PATIENCE)
    cost = named(page, "key-1").locator(".pp-cost").bounding_box()
    assert cost["x"] + cost["width"] <= named(page, "key-again-1").bounding_box()["x"]


@pytest.mark.parametrize("change", ["eyes = {other}", "spoilers = False"])
def test_a_notebooks_line_closes_when_python_hides_its_player(lab, page, fault, change):
    lab.run(page, f"viewer = pp.replay({str(save_for(lab))!r})", "viewer")
    open_panel(page, "coach")
    named(page, "key-player").select_option(str(fault.seat), timeout=COACHS_PATIENCE)
    expect(page.locator(".pp-luck")).to_be_attached(timeout=COACHS_PATIENCE)
    click(page, f"line-{fault.seq}-1")
    expect_imagined(page)
    lab.python(page, f"viewer.{change.format(other=(fault.seat + 1) % 3)}")
    expect(page.locator(".pp-board .pp-table")).to_be_visible()
    assert slop_faces(page) == {0}


def test_going_back_to_a_line_under_no_spoilers_shows_none_of_its_cards(board, fault):
    click(board, f"line-{fault.seq}-1")
    expect_imagined(board)
    click(board, "leave-line")
    named(board, "no-spoilers").check()
    board.wait_for_url("**spoilers=0**")
    board.go_back()
    expect(board.locator(".pp-board .pp-table")).to_be_visible()
    assert slop_faces(board) == {0}


def test_a_line_keeps_its_step_and_its_cards_in_another_language(board, fault):
    click(board, f"line-{fault.seq}-1", "line-forward")
    expect(named(board, "line-place")).to_contain_text("1 of")
    before = cards_shown(board)
    choose_language(board, "ko")
    expect(named(board, "line-place")).to_contain_text("1 /")
    assert cards_shown(board) == before


def test_under_a_key_moment_the_panel_speaks_of_its_player_alone(board, fault):
    expect(named(board, "what-if")).to_have_text(f"What if… play on as {GAME.players[fault.seat]}")
    expect(board.locator(".pp-coach")).not_to_contain_text("no choice that the coach could grade")
    expect(board.locator(".pp-decision")).to_have_count(0)


def test_both_lines_are_stepped_through_as_the_engine_plays_them(board, fault):
    view = pp.seat_view(GAME.state_at(fault.seq - 1), fault.seat)
    shown = lines_of(GAME, [fault], GAME.players)[fault.seq]
    click(board, f"line-{fault.seq}-0")
    expect_imagined(board)
    for number, line in enumerate((fault.best.why.worse, fault.best.why.better)):
        click(board, f"line-{number}")
        expect(named(board, "line-place")).to_have_text(f"0 of {len(line.steps)}")
        state = view
        for step, events in zip(shown.lines[number].steps, imagine(view, line), strict=True):
            click(board, "line-forward")
            expect(board.locator(".pp-line-words [aria-current]")).to_contain_text(step.caption[0])
            expect_seq(board, step.seq)
            for event in events:
                state = pp.evolve(state, event)
            assert cards_shown(board).get("pile", []) == list(state.pile)
    click(board, "leave-line")
    expect_seq(board, fault.seq - 1)


def test_a_line_shows_only_what_its_player_knew_and_outlasts_a_reload(board, fault):
    click(board, f"line-{fault.seq}-1")
    board.wait_for_url("**lines=*")
    board.reload()
    expect_imagined(board)
    assert cards_shown(board) == cards_of(GAME.state_at(fault.seq - 1), fault.seat)


def test_back_returns_to_a_line_that_was_left(board, fault):
    click(board, f"line-{fault.seq}-1")
    expect_imagined(board)
    click(board, "leave-line")
    expect(board.locator(".pp-lines")).to_have_count(0)
    board.go_back()
    expect_imagined(board)


def test_an_open_line_follows_a_correction_from_elsewhere(board, app, fault):
    click(board, f"line-{fault.seq}-1")
    expect_imagined(board)
    pp.Library(app.logs).edit("one.jsonl", rename={GAME.players[fault.seat]: "Ida"})
    expect(board.locator(".pp-line-words")).to_contain_text("what Ida could know", timeout=COACHS_PATIENCE)


def test_a_correction_takes_away_the_values_of_the_next_move(board, app, fault):
    click(board, "evaluate")
    expect(named(board, "values")).to_be_visible(timeout=COACHS_PATIENCE)
    pp.Library(app.logs).edit("one.jsonl", rename={GAME.players[fault.seat]: "Ida"})
    expect(board.locator(".pp-table")).to_contain_text("Ida", timeout=COACHS_PATIENCE)
    expect(named(board, "values")).to_have_count(0)


@pytest.mark.parametrize("sight", ["eyes=onlooker", "eyes={other}", "spoilers=0"])
def test_a_link_opens_no_line_that_the_view_hides(saved, fault, sight):
    page = saved(f"seq={fault.seq - 1}&lines={fault.seq}&{sight.format(other=(fault.seat + 1) % 3)}")
    expect(page.locator(".pp-board")).to_be_visible()
    expect(page.locator(".pp-lines")).to_have_count(0)


def test_with_no_spoilers_a_link_opens_no_line_of_a_later_move(saved, fault):
    page = saved(f"seq=1&lines={fault.seq}&eyes={fault.seat}&spoilers=0")
    expect(page.locator(".pp-board")).to_be_visible()
    expect(page.locator(".pp-lines")).to_have_count(0)


def test_a_saved_pages_line_fits_a_phone_and_follows_the_keys(saved, page, fault):
    page.set_viewport_size({"width": 390, "height": 700})
    saved(f"player={fault.seat}")
    click(page, f"line-{fault.seq}-1")
    expect_imagined(page)
    page.keyboard.press("End")
    steps = len(fault.best.why.better.steps)
    expect(named(page, "line-place")).to_have_text(f"{steps} of {steps}")
    assert out_of_view(page.locator(".pp"), ".pp-table", "[data-name=line-back]", "[data-name=leave-line]") == []
    assert serious_violations(page) == []
    page.keyboard.press("Escape")
    expect_seq(page, fault.seq - 1)


def test_trying_again_offers_the_lines_only_with_the_answer(board, key):
    click(board, f"key-again-{key}")
    expect(board.locator(".pp-speech")).to_contain_text("Find a better move", timeout=COACHS_PATIENCE)
    expect(board.locator(".pp-compared")).to_have_count(0)
    named(board, "hint").press("Enter")
    expect(named(board, "hint")).not_to_have_text("Hint")
    named(board, "hint").press("Enter")
    expect(named(board, "hint")).to_be_disabled()
    expect(named(board, "hint")).to_be_focused()
    click(board, "line-step-1-1")
    expect_imagined(board)


def test_trying_again_names_the_round_and_not_the_file(board, key):
    click(board, f"key-again-{key}")
    expect(board.locator(".pp-speech")).to_contain_text("In round 1, ", timeout=COACHS_PATIENCE)


def test_trying_again_leads_back_to_where_one_was(board, fault, key):
    click(board, f"key-again-{key}")
    expect(board.locator(".pp-speech")).to_contain_text("Find a better move", timeout=COACHS_PATIENCE)
    click(board, "menu")
    expect(named(board, f"key-{key}")).to_have_attribute("aria-pressed", "true")
    expect_seq(board, fault.seq - 1)


def test_the_editor_shows_a_line_and_keeps_its_answer(page, app):
    page.goto(app.link(f"/learn/editor?position={quote(POSITION)}"))
    click(page, "ask-coach")
    named(page, "line-next-0").click(timeout=COACHS_PATIENCE)
    expect_imagined(page)
    assert cards_shown(page)["h2"] == [0, 0]
    click(page, "leave-line")
    expect(named(page, "values")).to_be_visible()


@pytest.fixture
def hinted(page, app):
    page.goto(app.link(f"/learn/editor?position={quote(POSITION)}"))
    click(page, "play-out", "hint")
    expect(page.locator(".pp-pointer[data-role=best]")).to_be_attached(timeout=COACHS_PATIENCE)
    return page


@pytest.mark.parametrize(("counting", "bens_hand"), [(False, [0, 0]), (True, [5, 5])])
def test_a_hints_line_shows_picked_up_cards_only_with_the_counting_aid(hinted, counting, bens_hand):
    named(hinted, "count-cards").set_checked(counting)
    click(hinted, "line-hint-0")
    expect_imagined(hinted)
    assert cards_shown(hinted)["h1"] == bens_hand


def test_a_hint_gives_its_reason(hinted):
    expect(hinted.locator(".pp-advice .pp-reason")).to_contain_text("If Ada plays")


def test_a_hint_is_still_there_after_its_line(hinted):
    click(hinted, "line-hint-1", "line-forward", "leave-line")
    expect(hinted.locator(".pp-advice")).to_contain_text("The coach says")
    assert cards_shown(hinted)["h0"] == [4, 9, 12]


def test_a_phone_at_a_game_night_steps_through_its_key_moments(app, page, phones):
    game, link = open_table(app, page)
    phone = sit(phones(link), 0)
    play_to_the_end(game.path)
    phone.locator(".pp-debrief-moment .pp-compared button").first.click(timeout=COACHS_PATIENCE)
    expect_imagined(phone)
    click(phone, "line-forward")
    expect(named(phone, "line-place")).to_contain_text("1 of")
    click(phone, "leave-line")
    expect(phone.locator(".pp-places")).to_be_visible()
