"""A teacher makes a puzzle, and a pupil solves it on a phone."""

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.learn.syllabus import read_lessons
from pigpile_replay.puzzle.puzzle import shipped_puzzles
from tests.browser.screen import (
    cards_shown,
    choose_language,
    click,
    downloaded,
    expect_language,
    named,
    open_panel,
    out_of_view,
    serious_violations,
)
from tests.browser.waiting import COACHS_PATIENCE, arrived
from tests.helpers import game_of, save_as
from tests.learn.browser.pupil import Pupil

PHONE = {"width": 390, "height": 700}
PUZZLES = {puzzle.id: puzzle for puzzle in shipped_puzzles()}


def test_from_a_recorded_game_to_a_puzzle_to_a_page_that_a_pupil_solves_on_a_phone(app, page, tmp_path):
    whole = pp.simulate(3, 3, rules={"rounds": 1})
    save_as(
        game_of(events_seen_by(whole.events, "onlooker")), app.logs / "seen.jsonl", game_id="seen", source="recorded"
    )
    seq = [s.seq for _, s in whole.steps() if s.turn is not None and s.seats[s.turn].hand and pp.legal_moves(s)[1:]][-1]
    page.goto(app.link(f"/games/seen?seq={seq}"))
    open_panel(page, "teach")
    named(page, "make-puzzle").dblclick()
    named(page, "ask-1").fill("What now, <b>class</b>?", timeout=COACHS_PATIENCE)
    named(page, "right-1").fill("Well spotted.")
    named(page, "title").fill("Friday")
    expect(page.locator(".pp-preview .pp-speech")).to_contain_text("What now, <b>class</b>?")

    click(page, "go-games")
    arrived(page)
    page.goto(app.link("/games/sample-1?seq=9&panel=teach"))
    click(page, "stretch-start", "forward", "forward", "add-stretch")
    expect(page.locator(".pp-part")).to_have_count(2)
    click(page, "remove-1")
    expect(page.locator(".pp-part")).to_have_count(1)
    page.reload()
    click(page, "undo")
    click(page, "up-1")
    expect(named(page, "say-1")).to_have_value("We join the game here.")
    assert serious_violations(page) == []
    assert b"Well spotted." in downloaded(page, named(page, "save-worksheet"))
    (file := tmp_path / "friday.html").write_bytes(downloaded(page, named(page, "save-page")))

    (lesson,) = (one["en"] for one in read_lessons([app.logs / "lessons"]))
    page.set_viewport_size(PHONE)
    page.goto(file.as_uri())
    expect(page).to_have_title("Friday")
    click(page, *["next"] * len(lesson.steps))
    Pupil(page, keyboard=False).answer(lesson.exercises[0], right=True)
    expect(page.locator(".pp-right")).to_contain_text("Well spotted.")
    assert out_of_view(page.locator(".pp"), ".pp-table", ".pp-feedback", "[data-name=next]") == []


@pytest.mark.parametrize("where", ["app", "lab"])
def test_from_the_editor_to_a_played_out_round(where, request, page):
    host = request.getfixturevalue(where)
    page.emulate_media(reduced_motion="reduce")
    if where == "app":
        page.set_viewport_size(PHONE)
        page.goto(host.link("/learn"))
        click(page, "editor")
    else:
        host.run(page, "board = pp.editor()\nboard")
    click(page, "clear")
    expect(named(page, "play-out")).to_be_disabled()
    click(page, "key-2", "key-7", "key-9", "to-pile-0", "key-7", "key-7", "to-hand-1", "key-12", "to-slop-2", "key-0")
    page.locator("[data-place=hand-0] [data-name=take-9]").click()
    page.locator("[data-place=hand-0] [data-name=take-2]").click()
    click(page, "undo")
    text = "A 2 7; B 12!; C - / - / ?; pile 7 7; draw 0; turn A"
    expect(named(page, "position")).to_have_value(text)
    click(page, "to-pile-0")
    expect(named(page, "key-7")).to_be_disabled()
    if where == "app":
        page.wait_for_url("**2+7%3B*")
        page.reload()
        expect(named(page, "position")).to_have_value(text)
        assert (out_of_view(page.locator(".pp"), ".pp-keypad"), serious_violations(page)) == ([], [])
        assert downloaded(page, named(page, "save-picture")).startswith(b"\x89PNG")
    else:
        assert host.python(page, "print(board.state.to_text())") == text
    named(page, "position").fill("A 2 7; B 12")
    named(page, "position").press("Enter")
    expect(page.locator(".pp-problem")).to_contain_text("3 to 6 players")
    named(page, "position").fill(text)
    click(page, "ask-coach")
    expect(named(page, "values")).to_contain_text("Play a 7", timeout=COACHS_PATIENCE)
    named(page, "play-out").dblclick()
    expect(page.locator(".pp-live .pp-prompt")).to_contain_text("Ada")
    named(page, "pace").select_option("quick")
    for key, left in (("7", [2]), ("2", None)):  # a turn by keyboard is two keys
        page.locator(".pp").press(key)
        expect(named(page, "play-cards")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator("[data-zone=h0]")).to_have_count(len(left or ()))
        assert cards_shown(page).get("h0") == left
    expect(page.locator(".pp-story")).to_contain_text("Ada wins with 3 pigs")


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_on_a_phone_the_editors_main_action_needs_no_scrolling(app, page, lang):
    page.set_viewport_size(PHONE)
    page.goto(app.link(f"/learn/editor?lang={lang}"))
    named(page, "ask-coach").wait_for()
    expect_language(page, lang)
    wanted = ("[data-name=ask-coach]", "[data-name=play-out]", "[data-place=hand-0]", ".pp-keypad")
    assert out_of_view(page.locator(".pp"), *wanted) == []


def solve(page, wrong_first=False):
    page.wait_for_url("**puzzle=*")
    page.locator(".pp-speech").wait_for()
    puzzle = PUZZLES[page.url.partition("puzzle=")[2][:10]]
    exercise = puzzle.exercise(page.locator(".pp").get_attribute("lang"))
    expect(page.locator(".pp-speech")).to_contain_text(exercise.ask)
    for right in [False, True] if wrong_first else [True]:
        Pupil(page, keyboard=False).answer(exercise, right)
        assert out_of_view(page.locator(".pp"), ".pp-table", ".pp-feedback", ".pp-split-controls") == []
        if named(page, "retry").count():
            click(page, "retry")
    click(page, "next")
    page.wait_for_url(lambda url: puzzle.id not in url)
    return puzzle


def test_two_pupils_on_one_phone_each_keep_what_is_theirs(app, page):
    page.emulate_media(reduced_motion="reduce")
    page.set_viewport_size(PHONE)
    page.goto(app.link("/learn"))
    click(page, "pupils")
    for name in ("영희", "Otis"):
        named(page, "pupil-name").fill(name)
        named(page, "add-pupil").dblclick()
        named(page, f"pupil-{name}").wait_for()
    click(page, "pupil-영희")
    choose_language(page, "ko")
    click(page, "lesson-3", "page-3", "take-pile")
    page.locator(".pp-wrong").wait_for()
    click(page, "go-games")
    page.locator(".pp-games").wait_for()
    click(page, "go-learn")
    expect(page.locator(".pp-speech")).to_contain_text("이번에는")
    click(page, "go-learn", "puzzles")
    arrived(page)  # the lessons have a Start too
    click(page, "start")
    met = [solve(page, wrong_first=not n) for n in range(5)]
    assert met[4] == met[0]
    assert len(set(met)) == 4

    click(page, "go-learn")
    named(page, "pupil").select_option(label="Otis")
    expect(named(page, "progress")).to_contain_text("0 of")
    page.reload()
    click(page, "pupils")
    expect(named(page, "pupil-영희")).to_contain_text("Puzzles: 4")
    expect(named(page, "pupil-영희")).to_contain_text("Got wrong: taking the pile")
    expect(named(page, "pupil-Otis")).not_to_contain_text("Got wrong")
    assert (out_of_view(page.locator(".pp")), serious_violations(page)) == ([], [])
    click(page, "pupil-영희")
    expect_language(page, "ko")


def test_an_exported_endgame_of_several_moves_stays_solved_after_a_reload(page, tmp_path):
    endgame = next(one for one in PUZZLES.values() if len(one.line) > 2)
    address = pp.puzzles().save_html(tmp_path / "puzzles.html").as_uri()
    page.emulate_media(reduced_motion="reduce")
    page.set_viewport_size(PHONE)
    page.goto(f"{address}#puzzle={endgame.id}")
    assert solve(page) == endgame
    click(page, "menu")
    page.reload()
    expect(named(page, "progress")).to_contain_text(f"1 of {len(PUZZLES)}")
