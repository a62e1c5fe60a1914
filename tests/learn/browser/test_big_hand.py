"""A beginner's mistakes are often made with a big hand, whose equal cards lie in stacks."""

from playwright.sync_api import expect

import pigpile_replay as pp
from tests.browser.screen import click

LESSON = "Table: pile 5; draw pile 0\nCheolsu: holds 1 1 1 2 2 3 3 6 6 6 7 9 9 10 12 W\nAsk: Wash it.\nAnswer: wash\n"


def test_a_big_hand_is_answered_by_tapping_its_cards(page, tmp_path):
    (tmp_path / "big.lesson").write_text(LESSON)
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(pp.lessons(tmp_path / "big.lesson").save_html(tmp_path / "big.html").as_uri())

    def play(*cards):
        for card in cards:
            page.locator(f'[data-zone=h0][data-face="{card}"][aria-pressed]').last.press("Enter")
        click(page, "play-cards")

    play(7, 9)
    expect(page.locator(".pp-wrong")).to_contain_text("a play is cards of one number")
    play(6, 6, 6)
    expect(page.locator(".pp-right")).to_contain_text("plays three 6s")
