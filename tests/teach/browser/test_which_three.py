"""The board editor ranks a deal's face-up choices, from taps alone."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.engine.positions.notation import read_move
from tests.browser.screen import choose_language, click, named, out_of_view, serious_violations
from tests.browser.waiting import COACHS_PATIENCE, expect_value

CARDS = [12, 2, 2, 13, 8, 2, 10]
KEYS = [f"key-{card}" for card in CARDS]
RANKED = "/learn/editor?deal=2+2+2+8+10+12+W"
POSITION = "A 4 9 12; B 5; C 7; pile 3; draw 0; turn A"


def faces(scope, within):
    return scope.locator(f"{within} .pp-loose").evaluate_all("(all) => all.map((one) => Number(one.dataset.face))")


def expect_ranking(page):
    expect(named(page, "deal-ranking")).to_be_visible(timeout=COACHS_PATIENCE)


def test_seven_taps_rank_the_choices_and_raise_the_best_three(page, app):
    page.goto(app.link("/learn/editor"))
    click(page, "which-three")
    named(page, "deal-players").select_option("3")
    click(page, *KEYS)
    expect_ranking(page)
    click(page, "deal-all")
    choices = [read_move(move).cards for move in pp.evaluate_deal(CARDS, players=3)["move"]]
    expect_value(page, lambda: faces(page, ".pp-deal-ranking"), [card for three in choices for card in three])
    assert sorted(faces(page, "[data-raised=true]")) == list(choices[0])
    page.reload()
    expect_ranking(page)
    assert faces(page, ".pp-deal-hand") == CARDS
    expect(named(page, "deal-players")).to_have_value("3")


def test_taps_that_outrun_python_all_count_and_stop_at_seven(page, app):
    page.goto(app.link("/learn/editor?deal=-"))
    keypad = page.locator(".pp-keypad")
    keypad.evaluate("(pad) => [1, 2, 3, 4, 5, 6, 7, 8, 9].forEach((card) => pad.children[card - 1].click())")
    page.wait_for_url("**deal=1+2+3+4+5+6+7")
    assert faces(page, ".pp-deal-hand") == [1, 2, 3, 4, 5, 6, 7]


def test_the_keypad_stays_still_under_the_finger(page, app):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(app.link("/learn/editor?deal=-"))
    before = named(page, "key-2").bounding_box()
    click(page, "key-2")
    expect(named(page, "deal-prompt")).to_contain_text("6 cards to go")
    assert named(page, "key-2").bounding_box() == before


def test_taking_a_card_away_takes_the_ranking_too(page, app):
    page.goto(app.link(RANKED))
    expect_ranking(page)
    click(page, "dealt-3")
    expect(named(page, "deal-prompt")).to_contain_text("1 card to go")
    assert faces(page, ".pp-deal-hand") == [2, 2, 2, 10, 12, 13]
    expect(named(page, "deal-ranking")).to_have_count(0)


def test_the_2001_edition_asks_for_one_card_less(page, app):
    page.goto(app.link(RANKED))
    named(page, "deal-rules").select_option("edition_2001")
    expect(named(page, "deal-prompt")).to_contain_text("Take 1 card away")
    click(page, "dealt-0")
    expect_ranking(page)


def test_a_tap_mends_a_wrong_link(page, app):
    page.goto(app.link("/learn/editor?deal=-&players=9"))
    expect(named(page, "deal-prompt")).to_contain_text("players=9")
    click(page, "key-5")
    expect(named(page, "deal-prompt")).to_contain_text("6 cards to go")


def test_the_editors_position_is_still_there_afterwards(page, app):
    page.goto(app.link(f"/learn/editor?position={quote(POSITION)}"))
    click(page, "which-three")
    expect(page.locator(".pp-deal")).to_be_visible()
    click(page, "key-5", "leave-deal")
    expect(named(page, "position")).to_have_value(POSITION)


@pytest.mark.parametrize(("lang", "words"), [("en", "face up"), ("ko", "앞면")])
def test_a_phone_needs_no_scrolling_to_ask_or_to_see_the_answer(page, app, lang, words):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(app.link("/learn/editor"))
    choose_language(page, lang)
    click(page, "which-three")
    expect(page.locator(".pp-deal")).to_be_visible()
    assert out_of_view(page.locator(".pp"), ".pp-deal-hand", "[data-name=key-13]") == []
    click(page, *KEYS)
    expect(named(page, "deal-verdict")).to_contain_text(words, timeout=COACHS_PATIENCE)
    expect(page.locator(".pp-deal-hand")).to_be_in_viewport(ratio=1)
    expect(page.locator(".pp-deal-ranking tbody tr").first).to_be_in_viewport(ratio=1)
    assert serious_violations(page) == []


def test_a_notebook_ranks_a_deal_and_keeps_its_position(lab, page):
    lab.run(page, f"editor = pp.editor({POSITION!r})", "editor")
    click(page, "which-three")
    expect(page.locator(".pp-deal")).to_be_visible()
    click(page, *KEYS)
    expect_ranking(page)
    assert lab.python(page, "print(editor.state.pile)") == "(3,)"


def test_the_editors_button_holds_its_words_at_a_narrow_notebooks_width(page, app):
    page.set_viewport_size({"width": 260, "height": 700})
    page.goto(app.link("/learn/editor"))
    assert named(page, "which-three").evaluate("(button) => button.scrollWidth - button.clientWidth") == 0
