"""A guided round is kept as any game is, but is none of the club's."""

import shutil

import pytest

import pigpile_replay as pp
from pigpile_replay.learn.guided import guided_folder
from tests.helpers import ROOT
from tests.page import Page
from tests.play.test_playing import play_to_the_end, step


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path / "data"))
    return Page(tmp_path / "logs", "/learn", "ko")


@pytest.fixture
def begun(page):
    assert page.do("guided", pupil="first") == step(page) == step(page) == ""
    return page


def restarted(page, address):
    return Page(page.app.library.folder, address)


def test_it_advises(begun):
    assert begun.view["guide"] == "guide_choose"


def test_it_ends_in_its_replay(begun):
    game = play_to_the_end(begun)
    board = restarted(begun, begun.view["board_path"])
    assert game.source == "lesson"
    assert board.game == game
    assert not board.view["can_edit"]
    assert restarted(begun, "/learn").view["guided"] == []


def test_after_a_restart_it_goes_on_from_its_address(begun):
    step(begun)
    again = restarted(begun, begun.path)
    assert again.view["guided"]
    assert again.game == begun.game


def test_after_a_restart_it_goes_on_from_learn(begun):
    learn = restarted(begun, "/learn")
    assert learn.view["guided"] == ["first"]
    assert learn.do("guided", pupil="first") == ""
    assert learn.path == begun.path


def test_each_pupils_round_goes_on_unless_a_new_one_is_asked_for(page):
    page.do("name_pupil", pupil="b", name="영희")
    paths = []
    for pupil, anew in [("b", False), ("b", False), ("first", False), ("b", True), ("b", False)]:
        assert page.go("/learn").do("guided", pupil=pupil, anew=anew) == ""
        paths.append(page.path)
    assert [paths.index(path) for path in paths] == [0, 0, 2, 3, 3]
    assert page.game.players == ["영희", "철수", "민수"]


def test_it_leaves_nothing_in_the_games_folder(begun):
    play_to_the_end(begun)
    assert not begun.app.library.folder.exists()


def test_a_what_if_from_it_is_saved_among_the_games(begun):
    game = play_to_the_end(begun)
    seq = next(state.seq for _, state in game.steps() if state.turn == 0)
    assert begun.go(begun.view["board_path"]).do("what_if", seq=seq, seat=0) == step(begun) == ""
    assert pp.load(begun.game.path).path.parent == begun.app.library.folder


def test_a_new_round_starts_beside_a_damaged_one(begun):
    file = begun.game.path
    file.write_bytes(b"not a log\n")
    learn = restarted(begun, "/learn")
    assert learn.view["guided"] == []
    assert learn.do("guided", pupil="first") == ""
    assert learn.view["screen"] == "play"
    assert file.read_bytes() == b"not a log\n"


def test_a_frozen_round_goes_on(page):
    frozen = ROOT / "tests" / "frozen" / "format-1-guided-round.jsonl"
    guided_folder().mkdir(parents=True)
    shutil.copy(frozen, guided_folder() / "guided-a7937b64-000001-b822f2ae.jsonl")
    assert page.do("guided", pupil="first") == ""
    assert page.game.events == pp.load(frozen).events
    assert play_to_the_end(page).finished
