"""The list of lessons shows their cards, and where to go on."""

import pytest
from playwright.sync_api import expect

from pigpile_replay.app.learn.saved_page import lessons_page
from pigpile_replay.learn.own_lessons import link_to
from pigpile_replay.learn.syllabus import course
from tests.browser.screen import click, named, out_of_view
from tests.learn.browser.school import answer

FACES = """(tiles) =>
    tiles.map((tile) => [...tile.querySelectorAll(".pp-loose")].map((card) => Number(card.dataset.face)))"""


def test_an_exported_course_shows_each_lessons_cards_and_marks_the_next(page, tmp_path):
    lessons = [translations["en"] for translations in course()]
    file = tmp_path / "course.html"
    file.write_bytes(lessons_page(course(), "en"))
    page.emulate_media(reduced_motion="reduce")
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(file.as_uri())
    marked = page.locator(".pp-tile[aria-current]")
    expect(marked).to_have_accessible_name(f"1 {lessons[0].title} 0 of 2 exercises solved")
    assert page.locator('[data-name^="lesson-"]').evaluate_all(FACES) == [lesson.cover for lesson in lessons]
    assert out_of_view(page.locator(".pp"), "[data-name=start]") == ["the page scrolls"]

    click(page, "start")
    for number, exercise in enumerate(lessons[0].exercises):
        click(page, f"page-{len(lessons[0].steps) + number}")
        answer(page, exercise, right=True)
    click(page, "menu")
    expect(marked).to_have_attribute("data-name", "lesson-1")
    expect(named(page, "lesson-0")).to_have_attribute("data-done", "true")
    assert page.locator(".pp-hero").evaluate_all(FACES) == [lessons[1].cover]


def test_a_teachers_own_lesson_shows_its_cards(school, page):
    page.goto(school.link("/learn"))
    named(page, "own-lesson").wait_for()
    cover = link_to(school.logs / "lessons" / "friday.lesson").cover
    assert any(cover)
    assert named(page, "own-lesson").evaluate_all(FACES) == [cover]


@pytest.mark.parametrize("size", [{"width": 390, "height": 844}, {"width": 1280, "height": 800}], ids=str)
def test_closing_a_lesson_leads_back_to_its_tile(school, page, size):
    page.set_viewport_size(size)
    page.goto(school.link("/learn"))
    for tile in ("lesson-16", "topic-scoring", "own-lesson"):
        click(page, tile, "menu")
        expect(named(page, tile)).to_be_in_viewport(ratio=1)
    click(page, "lesson-15")
    named(page, "menu").wait_for()
    page.go_back()
    expect(named(page, "lesson-15")).to_be_in_viewport(ratio=1)
    click(page, "lesson-0", "menu")
    named(page, "lesson-0").wait_for()
    assert page.evaluate("scrollY") == 0


def test_in_a_notebook_what_opens_from_the_foot_of_the_list_is_in_view(lab, page):
    page.set_viewport_size({"width": 1280, "height": 800})
    lab.run(page, "pp.lessons()", "print(end='\\n' * 80)")
    for tile in ("lesson-16", "topic-scoring"):
        named(page, tile).click()
        expect(page.locator(".pp-lesson .pp-heading")).to_be_in_viewport()
        named(page, "menu").click()
        expect(named(page, tile)).to_be_in_viewport(ratio=1)
