"""A table whose game is moved to the trash, or whose folder is moved, while it is played."""

import json

import pytest

import pigpile_replay as pp
from pigpile_replay.coach.stored_reviews import Findings, Shelf
from tests.night.table import Screen, game_of, guest, host, move, seat, served, until


def to_trash(log):
    game = pp.load(log)
    library = pp.Library(log.parent)
    library.remove(game)
    return lambda: library.restore(game)


def with_its_folder(log):
    elsewhere = log.parent.rename(log.parent.with_name("elsewhere"))
    return lambda: elsewhere.rename(log.parent)


ways = pytest.mark.parametrize("take_away", [to_trash, with_its_folder])


@pytest.fixture
def table(tmp_path):
    return host(served(tmp_path / "our-club"))


def secrets_sent(phone, game):
    return [secret for secret in ("our-club", game.path.name, game.game_id) if secret in json.dumps(phone.received)]


@ways
def test_the_table_stands_still_until_the_game_is_back(table, take_away):
    phone, game = seat(table, 0), game_of(table)
    put_back = take_away(game.path)
    assert "as soon as the host puts it back" in move(phone)
    assert phone.view["state"]["taken_away"]
    assert any(words in table.poll()["file"]["problem"][0] for words in ("restore it", "Move it back"))
    assert not game.path.exists()
    assert secrets_sent(phone, game) == []
    put_back()
    assert not phone.poll()["state"]["taken_away"]
    assert table.poll()["file"]["problem"] is None
    assert move(phone) == ""
    assert pp.load(game.path).state.choosing == (1, 2)


@ways
def test_a_bot_stops_trying_until_the_game_is_back(table, take_away):
    game = game_of(table)
    put_back = take_away(game.path)
    table.do("stand_in", seat=1, bot=True)
    table.app.runner.ring_next_alarm()
    assert table.poll()["problem"] is None  # the file's banner is enough
    assert table.app.runner.alarms == []
    assert not game.path.exists()
    put_back()
    until(table, lambda view: view["state"]["waiting_for"] == [0, 2] and view["problem"] is None)


@ways
def test_after_a_restart_the_screens_wait_for_the_game(table, take_away):
    link, game = seat(table, 0).path, game_of(table)
    put_back = take_away(game.path)
    app = served(game.path.parent)
    phone, screen = guest(app, link), Screen(app, table.view["table_path"])
    assert "as soon as the host puts it back" in phone.poll()["problem"][0]
    assert secrets_sent(phone, game) == []
    screen.spoilers = False
    assert screen.go(screen.path).poll()["screen"] == "problem"
    put_back()
    assert (phone.poll()["screen"], screen.poll()["screen"], move(phone)) == ("guest", "host", "")


def test_a_log_that_only_went_missing_is_written_again_by_the_next_bot(table):
    game = game_of(table)
    game.path.unlink()
    assert not table.poll()["state"]["taken_away"]
    table.do("stand_in", seat=1, bot=True)
    until(table, lambda view: view["state"]["waiting_for"] == [0, 2])
    assert pp.load(game.path).state.choosing == (0, 2)


def test_a_review_that_ends_after_its_folder_was_moved_is_kept_without_making_it_anew(tmp_path):
    findings = Findings({"a decision": None})
    Shelf(tmp_path / "moved").keep_findings("in a moved folder", 0, findings)
    assert not (tmp_path / "moved").exists()
    assert Shelf(None).findings("in a moved folder", 0) == findings
