"""One table, many phones."""

import json
import os
import shutil
import stat
import time

import pytest

import pigpile_replay as pp
from pigpile_replay.app.night import night
from pigpile_replay.app.night.night_file import nights_folder
from pigpile_replay.coach.results import key_moments
from pigpile_replay.coach.reviewing import review_game
from tests.helpers import HOSTILE, ROOT
from tests.night.table import Screen, game_of, gesture_for, guest, host, move, play_on, seat, served, until


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setitem(night.SECONDS, "usual", 0)


def take(door, number, name=""):
    message = door.input("take_seat", seat=number, name=name)
    return message, door.send(**message)


def test_a_person_picks_a_seat_and_a_name_once_and_gets_it_again_after_a_lost_answer(tmp_path):
    table = host(served(tmp_path), ["", "Otis", ""], [None, None, "lowest"])
    first, second = (guest(table.app, table.view["invitation"]["link"].upper().replace("JOIN", "join")) for _ in "12")
    assert first.view["free_seats"] == [0, 1]
    assert "same name" in take(first, 0, "otis")[1]["problem"][0]
    message, answer = take(first, 0, HOSTILE)
    assert "just taken" in take(second, 0)[1]["problem"][0]
    assert "no sense" in take(second, 2)[1]["problem"][0]
    again = guest(served(tmp_path), first.path)
    assert again.send(**message)["go"] == answer["go"]
    assert again.view["free_seats"] == [1]
    assert pp.load(game_of(table).path).players == [HOSTILE, "Otis", "Player 3"]
    assert table.poll()["scenes"]["colours"] == guest(table.app, answer["go"]).view["scenes"]["colours"]


def test_a_phone_cannot_take_another_name_of_somebody_at_the_table(tmp_path):
    (tmp_path / "aliases.txt").write_text("Otis, Oats")
    table = host(served(tmp_path), ["", "Otis", "Wren"])
    door = guest(table.app, table.view["invitation"]["link"])
    assert "Oats" in take(door, 0, "Oats")[1]["problem"][0]
    assert door.poll()["free_seats"] == [0, 1, 2]
    assert "Oats" not in game_of(table).players


def test_all_choose_at_once_and_a_move_counts_once_across_a_restart(tmp_path):
    table = host(served(tmp_path))
    phones, before = [seat(table, n) for n in range(3)], game_of(table).ledger.table
    messages = [phone.input("move", gesture=gesture_for(before, n)) for n, phone in enumerate(phones)]
    assert [phones[n].send(**messages[n])["outcome"] for n in (2, 0, 1)] == ["done"] * 3
    assert "turn" in phones[1].go(phones[1].path).do("move", gesture={"take": True})
    played = phones[0].go(phones[0].path).input("move", gesture=gesture_for(game_of(table).ledger.table, 0))
    phones[0].send(**played)
    after, phone = game_of(table), guest(served(tmp_path), phones[0].path)
    assert phone.send(**played)["outcome"] == "done"
    assert game_of(phone) == after
    assert "moved on" in phone.send(**{**phone.input("move", gesture={"take": True}), "at": played["at"]})["problem"][0]


def test_a_seat_moves_to_another_phone_and_a_closed_table_takes_no_newcomer(tmp_path):
    table = host(served(tmp_path))
    old, other, link = seat(table, 0), seat(table, 1), table.view["invitation"]["link"]
    door = guest(table.app, link)
    assert table.do("set_table", closed=True) == table.do("move_seat", seat=0) == ""
    assert "another phone" in old.do("move", gesture={"take": True})
    assert old.poll()["screen"] == "problem"
    assert "closed" in take(door, 2)[1]["problem"][0]
    assert move(other) == move(seat(table, 0)) == ""
    for app in (table.app, served(tmp_path)):
        assert guest(app, old.path) is guest(app, link) is None
        assert guest(app, other.path).view["seat"] == 1


def test_a_bot_takes_over_and_gives_back_with_no_page_asking(tmp_path):
    table = host(served(tmp_path), bots=[None, "lowest", None])
    first, third = seat(table, 0), seat(table, 2)
    assert table.do("stand_in", seat=2, bot=True) == ""
    assert "A bot is playing" in third.do("move", gesture={})
    until(first, lambda view: view["state"]["waiting_for"] == [0])
    assert move(first) == ""
    assert table.do("stand_in", seat=2, bot=False) == ""
    while until(table, lambda view: view["state"]["waiting_for"] != [1])["state"]["waiting_for"] == [0]:
        assert move(first) == ""
    assert move(third) == ""
    assert pp.replay(game_of(table).path, follow=True).eyes == "onlooker"


def test_a_bot_that_cannot_save_its_move_says_so_to_the_host_and_tries_again(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    table = host(served(tmp_path))
    phone = seat(table, 0)
    monkeypatch.setattr(night, "BEFORE_RETRY", 0.01)
    with monkeypatch.context() as patch:
        patch.setattr("pigpile_replay.log.writer.write_at", full)
        table.do("stand_in", seat=1, bot=True)
        assert "No space" in until(table, lambda view: view["problem"])["problem"][0]
        assert "host's computer" in move(phone)
        assert tmp_path.name not in json.dumps(phone.received)
    until(table, lambda view: view["problem"] is None and view["state"]["waiting_for"] == [0, 2])


@pytest.mark.slow
def test_the_end_has_its_story_each_seats_own_moments_a_led_replay_and_a_rematch(tmp_path):
    table = host(served(tmp_path), bots=[None, None, "lowest"], rounds=2)
    phones = [seat(table, n) for n in range(2)]
    board = Screen(table.app, table.view["board_path"])
    assert "still playing" in board.ask("lead", on=True)
    table.do("stand_in", seat=1, bot=True)
    play_on(phones[0])
    until(phones[0], lambda view: (view["state"]["result"] or {}).get("moments") is not None)
    game = game_of(table)
    decisions = review_game(pp.load(game.path)).decisions
    for number, phone in enumerate(phones):
        result = phone.poll()["state"]["result"]
        assert [one["seq"] for one in result["moments"]] == [one.seq for one in key_moments(decisions, number)]
        assert game.players[game.winners[0]] in result["story"][-1][0]
    assert phones[0].view["state"]["result"]["moments"]
    assert phones[1].view["state"]["result"]["moments"] == []
    assert table.poll()["state"]["result"]["moments"] is None

    board.ask("lead", on=True), board.ask("lead_to", seq=30, shares_view=False)
    assert (phones[1].poll()["led_to"], phones[1].view["scenes"]["perspective"]) == (30, 1)
    board.ask("lead_to", seq=40, shares_view=True)
    assert (phones[1].poll()["led_to"], phones[1].view["scenes"]["perspective"]) == (40, "all")

    for _ in range(2):
        assert table.do("rematch", after=board.path) == ""
    assert len(list(tmp_path.glob("*.jsonl"))) == 2
    assert game_of(table).options == game.options
    for phone in (phones[1], guest(served(tmp_path), phones[1].path)):
        view = phone.poll()
        assert (view["led_to"], view["scenes"]["perspective"], view["state"]["choosing"]) == (None, 1, True)


def test_a_teacher_leads_any_game_and_the_class_keeps_its_link_until_that_stops(tmp_path):
    games = [pp.simulate(3 + n, n, rules={"rounds": 1}) for n in range(2)]
    paths = [f"/games/{game.game_id}" for game in games if game.save(tmp_path / f"{game.game_id}.jsonl")]
    board = Screen(served(tmp_path), paths[0])
    board.ask("lead", on=True), board.go(f"{paths[0]}?eyes=2").ask("lead_to", seq=20, shares_view=True)
    pupil = guest(board.app, board.view["leading"]["invitation"]["link"])
    assert (pupil.view["led_to"], pupil.view["scenes"]["perspective"], pupil.view["free_seats"]) == (20, 2, [])
    board.go(paths[1]).ask("lead", on=True)
    assert (len(pupil.poll()["scenes"]["players"]), pupil.view["scenes"]["perspective"]) == (4, "onlooker")
    board.ask("lead", on=False)
    assert "ended" in pupil.poll()["problem"][0]
    assert guest(served(tmp_path), pupil.path) is None


def test_links_are_private_stay_out_of_the_log_and_lapse_after_a_month(tmp_path):
    table = host(served(tmp_path))
    phone = seat(table, 0)
    (file,) = nights_folder(tmp_path).glob("*.json")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert phone.path[6:].encode() not in game_of(table).data
    os.utime(file, (time.time() - 31 * 86400,) * 2)
    assert guest(served(tmp_path), phone.path) is None
    assert not file.exists()


def test_a_frozen_table_opens(tmp_path):
    pp.play(["A", "B", "C"], out=tmp_path / "game.jsonl")
    nights_folder(tmp_path).mkdir(parents=True)
    shutil.copyfile(ROOT / "tests" / "frozen" / "format-1-game-night.json", nights_folder(tmp_path) / "abcdefghjk.json")
    app = served(tmp_path)
    assert guest(app, f"/seat/{'1' * 32}").view["seat"] == 1
    assert guest(app, "/join/abcdefghjk").view["free_seats"] == [0]
