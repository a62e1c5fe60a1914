"""The releases stored a tick by its exercise's place, so the course's exercises must keep the places that they had."""

import pytest

from pigpile_replay.learn.syllabus import course_lesson

# The ids of the exercises in the lesson files of commit 6849bad. Those of commit 39a37ef are the first 14 rows.
RELEASED = {
    "goal": ["xf90abbc2", "xaf1bf52d"],
    "deal": ["xcce25596", "xde19e521"],
    "playing": ["xb503a0e2", "xeec61b83"],
    "pickup": ["x71033701", "x35e03fe8"],
    "hog-wild": ["x188f2e51", "x8635aa3b"],
    "hog-wash": ["x742c33ce", "x30ce7bc6"],
    "hog-tied": ["x887b6746", "x27648663"],
    "ewe-turn": ["x85f7dbca", "xe34e3e96"],
    "face-up": ["x12dbbbbc", "x6174c098"],
    "slop": ["x2da29885", "x26e5d7dc"],
    "scoring": ["x21f043f0", "x74032bdc"],
    "game-end": ["x0d0d82d0", "xc91bb5ba"],
    "mistakes": ["xd48ca805", "x3f7ad369", "x12fe89fa", "x437654cb"],
    "tips": ["xca52b408", "x1f443f9f"],
    "lay-strong": ["x84544312", "xe6cf53e0"],
    "shed-low": ["xd689b16c", "xd5916d66"],
    "endgame": ["x2a4798f5", "x39d375a7"],
}


@pytest.mark.parametrize(("lesson", "ids"), RELEASED.items())
def test_a_tick_stored_by_place_finds_the_exercise_that_was_solved(lesson, ids):
    assert [exercise.id for exercise in course_lesson(lesson)["en"].exercises[: len(ids)]] == ids
