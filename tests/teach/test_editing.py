"""An edit to a lesson changes what the teacher meant, and reaches every pupil."""

import json

import pytest

from tests.learn.progress import report, shown, solve
from tests.page import Page

LESSON = """Title: Friday
  ko: 금요일

Table: pile 5
Cheolsu: holds 3 7 9
Say: Look.
  ko: 보세요.
Say: Again.
Say: Again.
Ask: Play the 7.
Answer: 7

Table: pile 2
Cheolsu: holds 3 5 6 7 9 12
Ask: Play anything.
"""
PATH = "/learn/own/friday.lesson"


@pytest.fixture
def editor(tmp_path, monkeypatch):
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path))
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons" / "friday.lesson").write_text(LESSON, "utf-8")
    return Page(tmp_path, f"{PATH}/edit")


def at(editor, page, part=0):
    return {"part": part, "mark": editor.view["parts"][part]["mark"], "page": page}


def write(editor, lang, words, page=0, key="say"):
    editor.lang = lang
    was = editor.go(editor.path).view["parts"][0]["pages"][page]["words"][key][lang == "ko"]
    assert editor.do("set_words", at=at(editor, page), key=key, words=words, was=was) == ""


def narration(editor, lang):
    """As a pupil reads it after a restart."""
    lesson = Page(editor.app.library.folder, PATH).view["lessons"][0][lang]
    return [step["text"] for step in lesson["steps"]]


def first_step(editor):
    return [narration(editor, lang)[0] for lang in ("en", "ko")]


def swap_tables(editor):
    assert editor.do("move_part", part=1, mark=at(editor, 0, part=1)["mark"], way=-1) == ""


def ticked(folder):
    page = Page(folder, PATH)
    lesson, solved = page.view["lessons"][0]["en"], shown(page).get("solved", [])
    return [one["ask"] for one in lesson["exercises"] if f"{lesson['id']}/{one['id']}" in solved]


def solve_first(folder):
    page = Page(folder, PATH)
    key = f"own:friday.lesson/{page.view['lessons'][0]['en']['exercises'][0]['id']}"
    assert solve(page, "first", key) == ""


def test_a_tick_stays_with_its_exercise_when_a_reworded_one_is_moved(editor, tmp_path):
    solve_first(tmp_path)
    write(editor, "en", "Which card?", page=3, key="ask")
    swap_tables(editor)
    assert ticked(tmp_path) == ["Which card?"]


def test_an_exercise_with_another_answer_is_unsolved_until_that_is_undone(editor, tmp_path):
    solve_first(tmp_path)
    assert editor.do("set_words", at=at(editor, 3), key="answer", words="9", was="7") == ""
    assert ticked(tmp_path) == []
    editor.do("undo_edit")
    assert ticked(tmp_path) == ["Play the 7."]


def test_a_tick_that_was_stored_by_place_stays_when_the_first_thing_done_is_to_reorder(editor, tmp_path):
    old = {"format": 1, "profiles": [{"id": "first", "solved": ["own:friday.lesson/0", "own:elsewhere.lesson/1"]}]}
    (tmp_path / "profiles.json").write_text(json.dumps(old))
    swap_tables(editor)
    assert ticked(tmp_path) == ["Play the 7."]
    assert "own:elsewhere.lesson/1" in report(tmp_path)["solved"]


def test_a_tick_that_was_stored_by_place_stays_when_the_file_is_reordered_after_a_look_at_learn(editor, tmp_path):
    (tmp_path / "progress.json").write_text('["own:friday.lesson/0"]')
    Page(tmp_path, "/learn")
    head, first, second = LESSON.split("\n\n")
    (tmp_path / "lessons" / "friday.lesson").write_text("\n\n".join([head, second, first]), "utf-8")
    assert ticked(tmp_path) == ["Play the 7."]


def test_a_reset_in_a_notebooks_own_lesson_leaves_the_rest_alone(editor, tmp_path):
    Page(tmp_path, "/learn").do("missed", pupil="first", where="goal", rules=[2])
    page = Page(tmp_path, PATH)
    assert page.do("missed", pupil="first", where="own:friday.lesson", rules=[]) == ""
    page.do("reset", pupil="first")
    assert report(tmp_path)["mistakes"] == {"goal": {"2": 1}}


def test_an_emptied_narration_keeps_its_step(editor):
    write(editor, "en", "")
    assert narration(editor, "en") == narration(editor, "ko") == ["", "Again.", "Again."]


def test_typing_for_a_step_that_has_shifted_overwrites_no_other_even_with_the_same_words(editor):
    typed_at = at(editor, 1)
    assert editor.do("remove_step", at=at(editor, 0)) == ""
    assert "just changed" in editor.do("set_words", at=typed_at, key="say", words="Mine", was="Again.")
    assert narration(editor, "en") == ["Again.", "Again."]


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_words_edited_in_one_language_reach_the_pupils_of_the_other(editor, lang):
    write(editor, lang, "Mind")
    write(editor, lang, "Mind the 5.")
    assert first_step(editor) == ["Mind the 5.", "Mind the 5."]


def test_an_edited_title_reaches_both_languages(editor):
    editor.do("set_title", words="Monday")
    assert Page(editor.app, "/learn").view["own_lessons"][0]["title"] == ["Monday", "Monday"]


def test_a_translation_that_gave_way_is_put_back_for_good_after_a_restart(editor):
    write(editor, "en", "Look!")
    editor = Page(editor.app.library.folder, editor.path)
    assert editor.view["parts"][0]["pages"][0]["other_language"]["say"]["set_aside"] == "보세요."
    assert editor.do("share_words", line=[at(editor, 0), "say"], shared=False) == ""
    write(editor, "en", "Look here!")
    assert first_step(editor) == ["Look here!", "보세요."]


def test_words_that_the_teacher_wrote_in_both_languages_stay_apart_until_they_are_shared(editor):
    write(editor, "en", "Mind the 5.")
    write(editor, "ko", "5를 보세요.")
    write(editor, "en", "Mind the pile.")
    assert first_step(editor) == ["Mind the pile.", "5를 보세요."]
    assert editor.do("share_words", line=[at(editor, 0), "say"], shared=True) == ""
    assert first_step(editor) == ["Mind the pile.", "Mind the pile."]
