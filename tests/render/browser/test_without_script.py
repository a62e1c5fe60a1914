"""What a page shows where its script cannot run: in a preview, or in a browser that is too old."""

import base64
import re

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.app.board.saved_page import replay_page
from pigpile_replay.app.learn.saved_page import card_page, lessons_page
from pigpile_replay.app.puzzle.saved_page import puzzles_page
from pigpile_replay.learn.syllabus import course
from pigpile_replay.puzzle.puzzle import shipped_puzzles
from scripts.lab_driver import offline_page
from tests.browser.screen import cards_shown
from tests.helpers import HOSTILE, ROOT

GAME = pp.simulate(["철수", HOSTILE, "Zebedee"], seed=7, rules={"rounds": 1})
# Each with words that its still form has, and how many pictures at least.
PAGES = {
    "replay": (lambda: replay_page(GAME, lang="en", seq=40), "Zebedee", 1),
    "report": (lambda: replay_page(GAME, lang="en", charts=True, opens_at="dashboard"), "Zebedee", 4),
    "course": (lambda: lessons_page(course(), "en"), course()[3]["en"].title, 6),
    "puzzles": (lambda: puzzles_page(shipped_puzzles()[:2], "en"), shipped_puzzles()[1].exercise("en").ask, 2),
    "card": (lambda: card_page("en"), "11 (Ewe Turn): The direction of play reverses.", 0),
}


@pytest.fixture
def preview(browser, tmp_path):
    page = offline_page(browser, 390, 700, java_script_enabled=False)

    def show(html):
        file = tmp_path / "saved.html"
        file.write_bytes(html)
        page.goto(file.as_uri())
        return page

    yield show
    page.context.close()
    assert page.trouble == []


def picture_of(page):
    return base64.b64decode(page.locator("img").get_attribute("src").partition(",")[2]).decode()


@pytest.mark.parametrize("kind", PAGES)
def test_a_saved_page_is_readable_without_a_script(preview, kind):
    make, words, pictures = PAGES[kind]
    page = preview(make())
    expect(page.get_by_text("open this file on a computer")).to_be_in_viewport()
    assert words in page.locator("body").inner_text()
    widths = page.evaluate("[...document.images].map((image) => image.naturalWidth)")
    assert len(widths) >= pictures
    assert all(widths)
    assert page.evaluate("document.scrollingElement.scrollWidth") == 390


def test_a_page_that_speaks_its_readers_language_explains_itself_in_both(preview):
    notices = preview(replay_page(GAME)).locator("aside")
    expect(notices).to_have_text([re.compile("only a preview"), re.compile("미리 보기")])


def test_the_still_form_of_an_anonymous_page_has_no_name(preview):
    page = preview(replay_page(GAME, anonymous=True, seq=40))
    assert not re.search("철수|Zebedee", page.content() + picture_of(page))


def test_the_still_form_has_backs_for_the_cards_that_its_page_hides(preview):
    state = GAME.state_at(40)
    hands = [len(seat.hand) for seat in state.seats]
    assert all(0 < held <= 10 for held in hands)  # so each card is drawn by itself
    backs = {
        eyes: len(re.findall(r'fill="#8c2a55"[^>]*/>(?!<text[^>]*>(?:\d+|W)<)', picture_of(preview(html))))
        for eyes, html in {
            "all": replay_page(GAME, "all", seq=40),
            "seat": replay_page(GAME, 1, seq=40),
            "no spoilers": replay_page(GAME, seq=40, spoilers=False),
        }.items()
    }
    slop = sum(len(seat.slop) for seat in state.seats)
    assert backs["all"] == 0
    assert slop < backs["seat"] < backs["no spoilers"] <= slop + sum(hands)


@pytest.mark.parametrize("spoilers", [True, False])
@pytest.mark.parametrize("eyes", [None, "hindsight", "all", "onlooker", 0])
def test_the_still_form_of_a_recorded_game_has_the_cards_that_its_page_opens_on(preview, page, eyes, spoilers):
    game = pp.load(ROOT / "logs" / "simulated-12.jsonl")
    seq = next(state.seq for _, state in game.steps() if len(state.pile) == 3)
    still = preview(replay_page(game, eyes, lang="en", seq=seq, spoilers=spoilers))
    figures = re.findall(r'height="40" rx="4"[^>]*/><text[^>]*>(\d+|W)<', picture_of(still))
    page.goto(still.url)
    faces = [card for cards in cards_shown(page).values() for card in cards if card]
    assert sorted(13 if figure == "W" else int(figure) for figure in figures) == sorted(faces)


def test_final_totals_are_shown_only_with_spoilers(preview, tmp_path):
    game = pp.Library(tmp_path / "club").add_totals({"Wren": 11, "Otis": 10, "Hugo": 9})
    expect(preview(replay_page(game)).locator("td")).to_have_text(["Wren", "11", "Otis", "10", "Hugo", "9"])
    expect(preview(replay_page(game, anonymous=True)).locator("td")).to_have_text(["A", "11", "B", "10", "C", "9"])
    expect(preview(replay_page(game, spoilers=False)).locator("td")).to_have_count(0)


@pytest.mark.parametrize("lack", ["Array.prototype.findLast", "window.DecompressionStream"])
def test_only_an_old_browser_keeps_the_still_form(page, tmp_path, lack):
    file = tmp_path / "game.html"
    file.write_bytes(replay_page(GAME, lang="en"))
    page.goto(file.as_uri())
    expect(page.locator(".pp-card").first).to_be_visible()
    expect(page.locator("img, aside")).to_have_count(0)
    page.add_init_script(f"delete {lack}")
    page.reload()
    expect(page.get_by_text("Safari 16.4, Chrome or Edge 108, Firefox 115")).to_be_visible()
    expect(page.locator("img")).to_be_visible()


def test_the_app_tells_an_old_browser_so_in_both_languages(app, page):
    page.add_init_script("delete Array.prototype.findLast")
    with page.expect_event("pageerror") as stopped:
        page.goto(app.link())
    assert stopped.value.message == "This browser is too old."
    page.trouble.clear()
    expect(page.get_by_text("open this link in Safari 15.4, Chrome or Edge 108, Firefox 115")).to_be_visible()
    expect(page.get_by_text("너무 오래된 브라우저")).to_be_visible()
    expect(page.locator(".pp")).to_have_count(0)
