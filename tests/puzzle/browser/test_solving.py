"""A child solves a puzzle on a phone, in the app and on a saved page."""

import pytest
from playwright.sync_api import expect

from pigpile_replay.app.puzzle.saved_page import puzzles_page
from pigpile_replay.puzzle.puzzle import shipped_puzzles
from tests.browser.screen import click, named, out_of_view, serious_violations
from tests.learn.browser.pupil import Pupil

PHONE = {"width": 390, "height": 700}
COACHED = next(one for one in shipped_puzzles() if one.estimates and len(one.wrong[0][0].steps) > 2)
EXACT = next(one for one in shipped_puzzles() if not one.estimates)
EXERCISE = COACHED.exercise("en")
WRONG_KEY, WRONG = next((key, one) for key, one in EXERCISE.feedback.items() if one.lines)


@pytest.fixture(params=["app", "saved page"])
def opened(request, page, tmp_path):
    """Opens a puzzle, and gives the pupil."""

    def open_puzzle(puzzle):
        page.set_viewport_size(PHONE)
        if request.param == "app":
            page.goto(request.getfixturevalue("app").link(f"/learn/puzzles?puzzle={puzzle.id}"))
        else:
            file = tmp_path / "puzzles.html"
            file.write_bytes(puzzles_page([puzzle], "en"))
            page.goto(f"{file.as_uri()}#puzzle={puzzle.id}")
        return Pupil(page, keyboard=False)

    return open_puzzle


def test_a_wrong_move_is_played_out_and_taken_back(opened, page):
    pupil = opened(COACHED)
    table = page.locator(".pp-table")
    pupil.move(EXERCISE.seat, *WRONG_KEY.split())
    expect(table).to_have_attribute("data-seq", str(WRONG.lines.lines[0].steps[-1].seq), timeout=20_000)
    expect(table).to_contain_text("Imagined")
    expect(page.locator(".pp-wrong")).to_contain_text(WRONG.text)
    expect(named(page, "retry")).to_be_focused()
    assert out_of_view(page.locator(".pp"), ".pp-table", ".pp-feedback", "[data-name=retry]") == []
    assert serious_violations(page) == []

    click(page, "retry")
    expect(table).not_to_contain_text("Imagined")
    pupil.answer(EXERCISE, right=True)


def felt_colour(page):
    return page.locator(".pp-table").evaluate("(table) => getComputedStyle(table).getPropertyValue('--pp-baize')")


def test_a_wrong_move_is_played_out_on_a_table_of_another_colour(opened, page):
    pupil = opened(COACHED)
    real = felt_colour(page)
    pupil.move(EXERCISE.seat, *WRONG_KEY.split())
    expect(page.locator(".pp-table")).to_contain_text("Imagined")
    assert felt_colour(page) != real


def test_a_reload_in_a_wrong_moves_line_forgets_the_line(opened, page):
    pupil = opened(COACHED)
    pupil.move(EXERCISE.seat, *WRONG_KEY.split())
    named(page, "line-tried-1-0").press("Enter")
    page.wait_for_url(lambda url: "lines=" in url)
    page.reload()
    page.wait_for_url(lambda url: "lines=" not in url)
    pupil.move(EXERCISE.seat, *WRONG_KEY.split())
    expect(page.locator(".pp-wrong")).to_contain_text(WRONG.text)


def test_the_figures_wait_behind_more(opened, page):
    opened(COACHED).answer(EXERCISE, right=True)
    words = page.locator(".pp-split-words")
    expect(words).not_to_contain_text("pigs", use_inner_text=True)
    click(page, "more-figures")
    expect(words).to_contain_text(f"{COACHED.estimates[0].value:.2f} pigs", use_inner_text=True)


def test_the_second_move_of_an_answer_has_a_hint_of_its_own(opened, page):
    first = EXACT.exercise("en")
    right = next(key for key, one in first.feedback.items() if one.right)
    opened(EXACT).move(first.seat, *right.split())
    expect(page.locator(".pp-speech")).to_contain_text(first.then.so_far)
    click(page, "hint")
    expect(page.locator(".pp-feedback")).to_have_text(f"Hint: {first.then.hint}")


def test_an_answer_of_several_moves_can_be_stepped_through_from_its_first(opened, page):
    exercise = EXACT.exercise("en")
    opened(EXACT).answer(exercise, right=True)
    expect(page.locator(".pp-speech")).to_have_text(f"Your turn: {exercise.ask}")  # and not the move before last
    click(page, "line-step-1-0")
    expect(named(page, "line-place")).to_have_text(f"0 of {len(EXACT.line)}")
    click(page, *["line-forward"] * len(EXACT.line))
    expect(page.locator("[aria-current=step]")).to_contain_text("goes out")
    click(page, "leave-line")
    expect(named(page, "next")).to_be_visible()
