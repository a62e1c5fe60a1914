"""The cards on a lesson's tile."""

import pytest

from pigpile_replay.learn.own_lessons import link_to
from pigpile_replay.learn.syllabus import course, parse_lesson

TABLE = "Table: pile 2 3\nCheolsu: holds 5 7 9\n"


def test_each_lesson_of_the_course_has_cards_and_a_special_cards_lesson_has_that_card():
    covers = {one["en"].id: one["en"].cover for one in course()}
    assert all(1 <= len(cover) <= 4 for cover in covers.values())
    special = {"hog-wild": [13], "hog-wash": [8], "hog-tied": [4], "ewe-turn": [11], "slop": [0, 0, 0]}
    assert {name: covers[name] for name in special} == special


@pytest.mark.parametrize(
    ("text", "cover"),
    [
        (TABLE + "Say: This one.\nLook: Cheolsu hand 7\nSay: And this.\nLook: Cheolsu hand 9", [7]),
        (TABLE + "Say: The top card.\nLook: pile", [3]),
        (TABLE + "Say: Hello.", [5, 7, 9]),
        (TABLE + "Ask: Which?\nAnswer: 5", [5, 7, 9]),
        (TABLE + "Ask: Which?\nAnswer: 9", [5, 7, 9]),
        ("Table: pile 2\nCheolsu: holds - / 6 10\nAsk: Which?", [6, 10]),
        ("Table: pile 2\nCheolsu: holds - / - / 8 12\nSay: Flip one.\nLook: Cheolsu slop", [0, 0]),
    ],
)
def test_an_own_lesson_shows_its_first_pages_cards_and_no_answer(tmp_path, text, cover):
    file = tmp_path / "own.lesson"
    file.write_text(text, "utf-8")
    assert link_to(file).cover == parse_lesson(file.read_bytes(), file)["ko"].cover == cover


def test_a_lesson_with_an_impossible_table_is_listed_by_its_title(tmp_path):
    file = tmp_path / "own.lesson"
    file.write_text("Title: Mine\nTable: pile 2\nCheolsu: holds 5 5 5 5 5 5 5\nSay: Oh.", "utf-8")
    assert (link_to(file).title[0], link_to(file).cover) == ("Mine", [])
