"""A table whose game is moved to the trash, or whose folder is moved, while it is played."""

import json
import threading

import pytest

import pigpile_replay as pp
from pigpile_replay.app.night import aftermath, night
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
def table(tmp_path, monkeypatch):
    monkeypatch.setitem(night.SECONDS, "usual", 0)
    monkeypatch.setattr(night, "BEFORE_RETRY", 0)
    return host(served(tmp_path / "our-club"))


def secrets_sent(phone, game):
    return [secret for secret in ("our-club", game.path.name, game.game_id) if secret in json.dumps(phone.received)]


@ways
def test_all_are_told_and_a_move_is_refused_until_the_game_is_back(table, take_away):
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
def test_a_bot_tries_once_and_goes_on_when_the_game_is_back(table, take_away):
    game, its_night = game_of(table), table.client.screen.night
    put_back = take_away(game.path)
    refused = threading.Event()
    its_night.listeners.add(lambda: its_night.problem and refused.set())
    table.do("stand_in", seat=1, bot=True)
    assert refused.wait(60)
    assert table.poll()["problem"] is None  # the file's banner is enough
    assert its_night._timer is None  # noqa: SLF001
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


def test_a_log_that_only_went_missing_is_written_again_and_the_bots_go_on(table):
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


@pytest.mark.slow
def test_the_story_of_a_game_that_is_in_the_trash_comes_when_it_is_restored(tmp_path):
    log = pp.simulate(3, 1, rules={"rounds": 1}).save(tmp_path / "game.jsonl")
    ready = threading.Semaphore(0)
    with aftermath._RUNNING:  # noqa: SLF001  so that it is removed while its story waits its turn
        found = aftermath.Aftermath(log, ready.release)
        put_back = to_trash(log)
    assert ready.acquire(timeout=120)
    assert (found.story, found.failed) == (None, False)
    put_back()
    found.go_on_if_back()
    assert ready.acquire(timeout=120)
    assert found.story
