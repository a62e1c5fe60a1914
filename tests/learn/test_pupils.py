"""A profile for each pupil."""

import shutil

import pytest

from tests.helpers import ROOT
from tests.learn.progress import report, shown, solve, tick
from tests.page import Page


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path))
    shutil.copy(ROOT / "tests" / "frozen" / "format-1-progress.json", tmp_path / "progress.json")
    page = Page(tmp_path / "logs", "/learn", "ko")
    assert page.do("name_pupil", pupil="b", name="영희") == ""
    return page


def profiles(page):
    return {one["id"]: one for one in Page(page.app.library.folder, "/learn").view["pupils"]["profiles"]}


OLD_PROGRESS = [tick("goal", 0), tick("hog-wash", 1)]


@pytest.fixture
def folder(page):
    return page.app.library.folder


def test_the_first_pupil_has_the_progress_from_before_there_were_profiles(folder):
    assert report(folder)["solved"] == OLD_PROGRESS


def test_two_pupils_progress_is_kept_apart(page, folder):
    assert solve(page, "b", tick("deal", 0)) == ""
    assert page.do("missed", pupil="b", where="deal", rules=[9, 9, 6]) == ""
    assert page.go("/learn/puzzles").do("puzzle_tried", pupil="first", id="x", solved=True) == ""
    first = report(folder, "first")
    second = report(folder, "b")
    assert (first["solved"], second["solved"]) == (OLD_PROGRESS, [tick("deal", 0)])
    assert (first["mistakes"], second["mistakes"]) == ({}, {"deal": {"9": 1, "6": 1}})
    assert (first["puzzles"], second["puzzles"]) == (1, 0)


def test_a_new_pupil_gets_the_language_of_the_page(page):
    assert [one.get("lang") for one in profiles(page).values()] == [None, "ko"]


def test_a_reset_leaves_the_other_pupils_alone(page, folder):
    solve(page, "b", tick("deal", 0))
    page.do("reset", pupil="first")
    assert report(folder, "first")["solved"] == []
    assert report(folder, "b")["solved"] == [tick("deal", 0)]


def test_a_tab_from_before_a_reset_brings_no_tick_back(page, folder):
    old_tab = Page(page.app, "/learn")
    page.do("reset", pupil="first")
    solve(old_tab, "first", tick("deal", 1))
    assert report(folder)["solved"] == [tick("deal", 1)]


def test_a_reset_that_was_tapped_twice_is_undone_after_a_restart(page, folder):
    page.do("reset", pupil="first")
    page.do("reset", pupil="first")
    solve(page, "first", tick("deal", 1))
    Page(folder, "/learn").do("reset", pupil="first", undo=True)
    assert report(folder)["solved"] == [tick("deal", 1), *OLD_PROGRESS]


@pytest.fixture
def reset_after_mistakes(page):
    assert page.go("/learn/puzzles").do("missed", pupil="b", where="puzzle:wash", rules=[]) == ""
    assert page.go("/learn").do("missed", pupil="b", where="practice", rules=[6]) == ""
    page.do("reset", pupil="b")


@pytest.mark.usefixtures("reset_after_mistakes")
def test_a_reset_takes_every_wrong_answer_away(folder):
    assert report(folder, "b")["mistakes"] == {}


@pytest.mark.usefixtures("reset_after_mistakes")
def test_undoing_a_reset_adds_its_wrong_answers_to_later_ones(page, folder):
    page.do("missed", pupil="b", where="practice", rules=[6])
    page.do("reset", pupil="b", undo=True)
    assert report(folder, "b")["mistakes"] == {"puzzle:wash": {"0": 1}, "practice": {"6": 2}}


def test_an_input_that_waited_while_its_pupil_was_removed_is_still_that_pupils(page):
    page.do("remove_pupil", pupil="b", removed=True)
    assert solve(page.go("/learn?pupil=first"), "b", tick("deal", 0)) == ""
    assert shown(page)["solved"] == OLD_PROGRESS
    assert report(page.app.library.folder, "b")["solved"] == [tick("deal", 0)]


@pytest.mark.parametrize(("name", "cause"), [(" 영희 ", "벌써"), (" ", "이름")])
def test_a_new_pupil_needs_a_name_of_their_own(page, name, cause):
    assert cause in page.do("name_pupil", pupil="c", name=name)
    assert set(profiles(page)) == {"first", "b"}


def test_the_last_pupil_cannot_be_removed(page):
    assert page.do("remove_pupil", pupil="first", removed=True) == ""
    assert "마지막" in page.do("remove_pupil", pupil="b", removed=True)


def test_a_removed_pupil_comes_back_whole(page):
    assert page.do("remove_pupil", pupil="first", removed=True) == ""
    assert page.do("remove_pupil", pupil="first", removed=False) == ""
    assert profiles(page)["first"]["solved"] == OLD_PROGRESS


@pytest.fixture(params=[b"{", b'{"format": 3, "profiles": []}', b"\xff\x00\x81"])
def damage(request, page, tmp_path):
    (tmp_path / "profiles.json").write_bytes(request.param)
    return request.param


def test_a_damaged_file_is_named_while_the_lessons_open(page, damage):
    assert "profiles.json" in page.poll()["pupils"]["problem"][0]
    assert page.view["lessons"]


def test_a_damaged_file_is_left_alone(page, tmp_path, damage):
    assert solve(page, "first", tick("deal", 0))
    assert (tmp_path / "profiles.json").read_bytes() == damage
