"""A lesson that is opened from a board is the tab's pupil's, like any other."""

import re

from msgspec.structs import replace
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.learn.again import game_lessons
from pigpile_replay.learn.syllabus import course_lesson
from tests.browser.screen import click, expect_seq, named, out_of_view
from tests.browser.waiting import COACHS_PATIENCE, sent
from tests.helpers import save_as
from tests.learn.browser.school import answer, second_tab, teachers_tab

GAME = pp.simulate(["Ada", "Ben", "Cy"], 4, "random", {"rounds": 1})
WASH = next(event.seq for event in GAME.events if event.type == "washed")
NEXT_PLAYER = {lang: lesson.exercises[1] for lang, lesson in course_lesson("hog-wash").items()}


def board_of(app, query):
    save_as(GAME, app.logs / "ours.jsonl", game_id="ours")
    return app.link(f"/games/ours?{query}")


def open_hog_wash(scope):
    """From the Why panel of a wash, as far as the exercise NEXT_PLAYER."""
    scope.locator('[data-name^="why-"]').last.click()
    click(scope, "page-5")


def test_the_why_lessons_of_two_tabs_count_for_their_own_pupils(school, page):
    board = board_of(school, f"seq={WASH}&panel=why")
    page.goto(school.link("/learn"))
    named(page, "pupil").select_option("joon")
    page.goto(board)
    minas = second_tab(page, school.link("/learn"))
    named(minas, "pupil").select_option("mina")
    minas.goto(board)

    open_hog_wash(minas)
    expect(named(minas, "who")).to_have_text("Mina")
    answer(minas, NEXT_PLAYER["ko"], right=False)
    page.bring_to_front()
    open_hog_wash(page)
    expect(named(page, "who")).to_have_text("Joon")
    answer(page, NEXT_PLAYER["en"], right=True)
    expect(page).to_have_url(re.compile("step=6"))
    page.reload()
    expect(named(page, "page-5")).to_have_text("✓")
    expect(named(minas, "page-5")).to_have_text("?")
    click(page, "menu")
    expect_seq(page, WASH)
    expect(page).not_to_have_url(re.compile("pupil"))

    sent(page)  # for both tabs, which share their storage
    teacher = teachers_tab(page, school)
    expect(named(teacher, "pupil-Joon")).to_contain_text("1 of 36")
    expect(named(teacher, "pupil-Joon")).not_to_contain_text("Got wrong")
    expect(named(teacher, "pupil-Mina")).to_contain_text("0 of 36")
    expect(named(teacher, "pupil-Mina")).to_contain_text("Got wrong: Hog Wash")


def test_a_why_lesson_asks_who_goes_on_once_its_pupil_is_removed(school, page):
    page.goto(board_of(school, "lesson=hog-wash&pupil=joon"))
    expect(named(page, "who")).to_have_text("Joon")
    click(teachers_tab(page, school), "remove-Joon")
    page.bring_to_front()
    click(page, "choose-Mina")
    expect(named(page, "who")).to_have_text("Mina")


def test_a_why_lesson_that_cannot_be_loaded_offers_the_way_back(school, relay, page):
    page.goto(board_of(school, f"seq={WASH}&panel=why").replace(f":{school.port}/", f":{relay.port}/"))
    expect_seq(page, WASH)
    relay.cut()
    page.locator('[data-name^="why-"]').last.click()
    page.get_by_role("button", name="Close").click()
    expect_seq(page, WASH)


def test_trying_again_in_two_tabs_counts_for_their_own_pupils(school, page):
    (lesson,) = game_lessons(GAME, 0, review_game(GAME))
    board = board_of(school, "panel=coach")
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(school.link("/learn?pupil=joon"))
    named(page, "pupil").wait_for()
    page.goto(board)
    named(page, "again-0").click(timeout=COACHS_PATIENCE)
    expect(named(page, "who")).to_have_text("Joon")
    assert out_of_view(page.locator(".pp"), "[data-name=who]", ".pp-table", ".pp-split-controls") == []
    minas = second_tab(page, school.link("/games/ours/again/0?pupil=mina&lang=ko"))
    expect(named(minas, "who")).to_have_text("Mina")

    answer(minas, lesson["ko"].exercises[0], right=True)
    expect(named(minas, "page-0")).to_have_text("✓")
    page.bring_to_front()
    exercise = lesson["en"].exercises[0]
    allowed = {key: one for key, one in exercise.feedback.items() if one.rule is None}
    answer(page, replace(exercise, feedback=allowed), right=False)
    expect(named(page, "page-0")).to_have_text("?")

    sent(page)  # for both tabs, which share their storage
    teacher = teachers_tab(page, school)
    expect(named(teacher, "pupil-Joon")).to_contain_text('Got wrong: the coach\'s "try again"')
    expect(named(teacher, "pupil-Mina")).to_contain_text("0 of 36")
    expect(named(teacher, "pupil-Mina")).not_to_contain_text("Got wrong")


def test_a_why_lesson_in_a_saved_page_names_nobody(page, tmp_path):
    saved = pp.replay(GAME).save_html(tmp_path / "page.html")
    page.goto(f"{saved.as_uri()}#seq={WASH}&panel=why")
    open_hog_wash(page)
    answer(page, NEXT_PLAYER["en"], right=True)
    expect(named(page, "who")).to_have_count(0)


def test_a_why_lesson_in_a_notebook_keeps_its_tick_for_the_pupil(lab, page):
    page.emulate_media(reduced_motion="reduce")
    lab.run(page, f"pp.replay(pp.simulate(3, 4, 'random', {{'rounds': 1}}), seq={WASH})")
    click(page, "tab-why")
    open_hog_wash(page)
    expect(named(page, "who")).to_have_text("Me")
    answer(page, NEXT_PLAYER["en"], right=True)
    click(page, "menu")
    expect_seq(page, WASH)
    sent(page)
    read = "from pigpile_replay.learn.profiles import read_profiles; print(read_profiles().profiles[0].solved)"
    assert f"hog-wash/{NEXT_PLAYER['en'].id}" in lab.python(page, read)
