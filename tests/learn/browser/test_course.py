import re

import pytest
from playwright.sync_api import expect

from pigpile_replay.app.learn.saved_page import card_page, lessons_page
from pigpile_replay.language import say
from pigpile_replay.learn.syllabus import course
from tests.browser.screen import choose_language, click, misfits, named, serious_violations
from tests.learn.browser.pupil import Pupil


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    (file := tmp_path_factory.mktemp("course") / "lessons.html").write_bytes(lessons_page(course(), None))
    return file.as_uri()


def open_course(where, request, page, exported):
    if where == "lab":
        request.getfixturevalue("lab").run(page, "pp.lessons()")
    else:
        page.goto(exported)


@pytest.mark.parametrize(("where", "lang", "keyboard"), [("lab", "ko", True), ("export", "en", False)])
def test_the_whole_course_with_a_wrong_answer_in_each_exercise(where, lang, keyboard, request, page, exported):
    page.emulate_media(reduced_motion="reduce")
    open_course(where, request, page, exported)
    choose_language(page, lang)
    pupil = Pupil(page, keyboard)
    lessons = [translations[lang] for translations in course()]
    pupil.use("start")
    for lesson in lessons:
        for step in lesson.steps:
            expect(page.locator(".pp-speech")).to_have_text(step.text)
            if keyboard:
                page.keyboard.press("Enter")  # the focus waits on Next
            else:
                pupil.use("next")
        for exercise in lesson.exercises:
            expect(page.locator(".pp-speech")).to_contain_text(exercise.ask)
            pupil.answer(exercise, right=False)
            pupil.use("hint")
            expect(page.locator(".pp-feedback")).to_contain_text(exercise.hint)
            pupil.answer(exercise, right=True)
            pupil.use("next")
        if lesson.id == "slop":
            expect(page.locator(".pp-cheer h2")).to_have_text(say("learn.cheer_short", lang))
            if where == "lab":
                pupil.use("guided")
                expect(page.locator(".pp-live .pp-advice")).to_have_text(say("live.guide_choose", lang))
                pupil.use("go-back")
                expect(named(page, "guided")).to_have_text(say("learn.guided_on", lang))
            pupil.use("more-lessons")
    expect(page.locator(".pp-cheer h2")).to_have_text(say("learn.cheer_all", lang))
    if where == "lab":
        request.getfixturevalue("lab").command(page, "notebook:run-all-cells")
        expect(page.locator(".pp-cheer")).to_have_count(0)
    else:
        pupil.use("menu")
        expect(page.locator(".pp-hero h3")).to_have_text(say("learn.all_done", lang))
        page.reload()
    expect(page.locator(".pp-hero h3")).to_have_text(say("learn.all_done", "en"))
    named(page, "reset").dblclick()
    expect(named(page, "progress")).to_contain_text("0 of")
    click(page, "undo-reset")
    expect(page.locator(".pp-hero h3")).to_have_text(say("learn.all_done", "en"))
    click(page, "reset")
    expect(named(page, "progress")).to_contain_text("0 of")


@pytest.mark.parametrize("where", ["lab", "export"])
def test_practice_is_usable_on_a_phone(where, request, page, exported):
    page.emulate_media(reduced_motion="reduce")
    open_course(where, request, page, exported)
    named(page, "start").wait_for()
    assert serious_violations(page) == []
    page.set_viewport_size({"width": 360 if where == "export" else 560, "height": 900})
    for topic in ("playing", "scoring", "turns"):
        if topic != "playing":
            click(page, "menu")
        click(page, f"topic-{topic}")
        expect(page.locator(".pp-speech")).to_contain_text("Your turn")
        assert misfits(page.locator(".pp-lesson")) == []
        assert serious_violations(page) == []
    for choice in range(5):
        if not page.locator(".pp-right").count():
            click(page, f"choice-{choice}")
    expect(named(page, "next")).to_have_text("Another one")


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_rules_card_prints_on_one_page(lang, paper, page, tmp_path):
    (file := tmp_path / "card.html").write_bytes(card_page(lang))
    page.goto(file.as_uri())
    expect(page.locator("h2")).to_have_text(say("learn.card_title", lang))
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
