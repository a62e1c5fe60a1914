"""Worksheets as a teacher opens them to print."""

import re

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from tests.browser.screen import downloaded, named
from tests.teach.test_editing import LESSON, PATH

CUT_OFF = "(all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length"


def test_the_answer_key_from_the_editor_shows_every_right_answer_whole(app, page, tmp_path):
    (app.logs / "lessons").mkdir()
    (app.logs / "lessons" / "friday.lesson").write_text(LESSON, "utf-8")
    page.goto(app.link(f"{PATH}/edit"))
    sheet = tmp_path / "sheet.html"
    sheet.write_bytes(downloaded(page, named(page, "save-worksheet")))
    page.emulate_media(media="print")
    page.goto(sheet.as_uri())
    last_answer = page.locator("li > b").last.inner_text()
    assert re.findall("[0-9]+", last_answer) == ["3", "5", "6", "7", "9", "12"]
    assert page.locator("li").evaluate_all(CUT_OFF) == 0


@pytest.mark.parametrize(("lang", "key_heading"), [("en", "Answer key"), ("ko", "정답")])
def test_the_courses_worksheet_never_asks_for_a_click(page, tmp_path, lang, key_heading):
    page.goto(pp.lessons(lang=lang).save_worksheet(tmp_path / "sheet.html").as_uri())
    expect(page.locator("main")).to_contain_text(key_heading)
    assert re.findall(r"(?i)click|\btap|button|누르|눌러|단추|…", page.locator("main").inner_text()) == []
