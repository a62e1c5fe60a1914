"""A replay that a board leads, and that phones follow."""

import pytest

import pigpile_replay as pp
from pigpile_replay.app.night.replay_leader import SECONDS_AFTER_GOODBYE, SECONDS_OF_SILENCE
from tests.night.table import Screen, guest, host, seat, served


@pytest.fixture
def board(ended):
    board = Screen(ended.app, ended.view["board_path"])
    board.ask("lead", on=True)
    return board


@pytest.fixture
def phone(ended):
    return seat(ended, 1)


def shown(phone):
    """The moment that the phone is led to, and its perspective."""
    view = phone.poll()
    return view["led_to"], view["scenes"]["perspective"]


def test_a_table_that_is_still_playing_cannot_be_led(tmp_path):
    table = host(served(tmp_path))
    assert "still playing" in Screen(table.app, table.view["board_path"]).ask("lead", on=True)


@pytest.mark.parametrize(("shares_view", "perspective"), [(False, 1), (True, "all")])
def test_a_phone_keeps_its_own_view_unless_the_leader_shares_one(board, phone, shares_view, perspective):
    board.ask("lead_to", seq=30, shares_view=shares_view)
    assert shown(phone) == (30, perspective)


def test_a_rematch_ends_the_replay(ended, board, phone):
    board.ask("lead_to", seq=30, shares_view=True)
    ended.do("rematch", after=board.path)
    assert shown(phone) == (None, 1)


def test_leading_the_game_before_a_rematch_leaves_the_table_at_its_new_game(ended, phone):
    board = Screen(ended.app, ended.view["board_path"])
    ended.do("rematch", after=board.path)
    board.ask("lead", on=True)
    assert not board.view["leading"]["seated"]
    assert phone.poll()["state"]["choosing"]
    assert phone.view["led_to"] is None


def test_phones_follow_a_leader_only_while_it_is_heard(board, phone):
    board.ask("lead_to", seq=30, shares_view=True)
    for _ in range(3):
        board.app.runner.pass_time(SECONDS_OF_SILENCE - 1)
        assert shown(phone) == (30, "all")
        board.ask("lead_to", seq=30, shares_view=True, news="still_here")
    board.app.runner.pass_time(SECONDS_OF_SILENCE)
    assert shown(phone) == (None, 1)
    board.ask("lead_to", seq=30, shares_view=True, news="still_here")
    assert shown(phone) == (30, "all")


def test_a_leader_who_says_goodbye_has_time_for_a_reload(board, phone):
    board.ask("lead_to", seq=30, shares_view=False)
    board.ask("lead_to", seq=30, shares_view=False, news="leaving")
    board.app.runner.pass_time(SECONDS_AFTER_GOODBYE - 1)
    assert shown(phone) == (30, 1)
    board.app.runner.pass_time(1)
    assert shown(phone) == (None, 1)


def test_a_second_board_that_is_only_open_does_not_pull_the_phones(board, phone):
    board.ask("lead_to", seq=30, shares_view=False)
    Screen(board.app, board.path).ask("lead_to", seq=9, shares_view=True, news="still_here")
    assert shown(phone) == (30, 1)


@pytest.fixture
def classroom(tmp_path):
    """A teacher's board, which leads the first of two games as seat 2 saw it, and a pupil's phone."""
    for name, players in (("three", 3), ("four", 4)):
        pp.simulate(players, 1, rules={"rounds": 1}).save(tmp_path / f"{name}.jsonl")
    board = Screen(served(tmp_path), "/games/~three.jsonl?eyes=2")
    board.ask("lead", on=True)
    board.ask("lead_to", seq=20, shares_view=True)
    return board, guest(board.app, board.view["leading"]["invitation"]["link"])


def test_a_class_follows_a_game_that_has_no_table(classroom):
    _, pupil = classroom
    assert shown(pupil) == (20, 2)
    assert pupil.view["free_seats"] == []


def test_a_class_keeps_its_link_for_the_next_game(classroom):
    board, pupil = classroom
    board.go("/games/~four.jsonl").ask("lead", on=True)
    assert shown(pupil) == (0, "onlooker")
    assert len(pupil.view["scenes"]["players"]) == 4


def test_a_class_loses_its_link_when_the_teacher_stops(classroom, tmp_path):
    board, pupil = classroom
    board.ask("lead", on=False)
    assert "ended" in pupil.poll()["problem"][0]
    assert guest(served(tmp_path), pupil.path) is None
