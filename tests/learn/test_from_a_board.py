"""What the lessons that a board opens store for a pupil, and what they send."""

import json

import pytest

import pigpile_replay as pp
from pigpile_replay.app.learn.again import TryAgainScreen
from pigpile_replay.learn.syllabus import course_lesson
from tests.helpers import save_as
from tests.learn.progress import report, shown, solve, tick
from tests.page import Page

GAME = pp.simulate(3, 1, rules={"rounds": 1})


@pytest.fixture
def board(tmp_path, monkeypatch):
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path / "data"))
    save_as(GAME, tmp_path / "ours.jsonl", game_id="ours")
    page = Page(tmp_path, "/learn")
    assert page.do("name_pupil", pupil="joon", name="Joon") == ""
    return Page(page.app, "/games/ours?pupil=joon")


@pytest.fixture
def again(board):
    """Any lesson serves here, so that the coach need not be asked."""
    board.client.given["/again"] = TryAgainScreen(board.app, "/again", [course_lesson("deal")])
    return board.go("/again?pupil=joon")


def test_a_board_is_sent_the_pupils_only_while_a_lesson_is_open(board):
    assert "Joon" not in json.dumps(board.received)
    assert shown(board.go("/games/ours?lesson=deal&pupil=joon"))["name"] == "Joon"
    assert board.go("/games/ours").view["pupils"] is None


def test_an_answer_that_waited_until_the_board_was_left_is_stored(board, tmp_path):
    lesson, _, exercise = tick("deal", 0).partition("/")
    waiting = board.input("solved", pupil="joon", lesson=lesson, exercise=exercise)
    assert board.go("/games").send(**waiting)["outcome"] == "done"
    assert report(tmp_path, "joon")["solved"] == [tick("deal", 0)]


def test_a_board_stores_nothing_for_a_lesson_that_the_course_lacks(board, tmp_path):
    assert solve(board, "joon", "nothing/x1")
    assert board.do("missed", pupil="joon", where="nothing", rules=[6])
    assert report(tmp_path, "joon")["changes"] == 0


def test_trying_again_stores_the_rules_that_went_wrong(again, tmp_path):
    assert again.do("missed", pupil="joon", where="deal", rules=[6]) == ""
    assert report(tmp_path, "joon")["mistakes"] == {"again": {"6": 1}}


def test_trying_again_is_the_work_of_the_pupil_who_has_the_players_name(board):
    board.client.given["/again"] = TryAgainScreen(board.app, "/again", [course_lesson("deal")], "JOON")
    again = board.go("/again?pupil=first")
    assert (again.view["pupils"]["fixed"], shown(again)["id"]) == ("joon", "joon")
    assert again.do("remove_pupil", pupil="joon", removed=True) == ""
    assert (again.view["pupils"]["fixed"], shown(again)["id"]) == (None, "first")


def test_the_ticks_of_trying_again_are_one_pupils_for_one_visit(again, tmp_path):
    assert solve(again, "joon", tick("deal", 0)) == ""
    assert shown(again)["solved"] == [tick("deal", 0)]
    assert "solved" not in shown(again.go("/again?pupil=first"))
    assert report(tmp_path, "joon")["solved"] == []
