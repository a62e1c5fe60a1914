"""One table, many phones."""

import json
import os
import shutil
import stat
import time

import pytest

import pigpile_replay as pp
from pigpile_replay.app.night.table_file import KEPT_DAYS, SECONDS_A_DAY, nights_folder
from tests.helpers import HOSTILE, ROOT
from tests.night.table import game_of, gesture_for, guest, host, move, seat, served


@pytest.fixture
def table(tmp_path):
    return host(served(tmp_path))


@pytest.fixture
def door(tmp_path):
    """A phone at the way in. Seat 0 has no name, and a bot has seat 2."""
    table = host(served(tmp_path), ["", "Otis", ""], [None, None, "lowest"])
    return guest(table.app, table.view["invitation"]["link"])


def take(door, number, name=""):
    """The problem, if any."""
    return door.send(**door.input("take_seat", seat=number, name=name)).get("problem", [""])[0]


def test_a_code_can_be_typed_in_capitals(door):
    assert guest(door.app, door.path.upper().replace("JOIN", "join")).view["free_seats"] == [0, 1]


def test_a_name_that_is_given_reaches_the_log(door):
    assert take(door, 0, HOSTILE) == ""
    assert pp.load(game_of(door).path).players == [HOSTILE, "Otis", "Player 3"]


def test_the_colours_agree_after_a_name_is_given(door):
    phone = guest(door.app, door.path)
    assert phone.do("take_seat", seat=0, name="Wren") == ""
    assert phone.view["scenes"]["colours"] == door.poll()["scenes"]["colours"]


def test_a_name_that_somebody_has_is_refused(door):
    assert "same name" in take(door, 0, "otis")


def test_a_phone_cannot_take_another_name_of_somebody_at_the_table(door, tmp_path):
    (tmp_path / "aliases.txt").write_text("Otis, Oats")
    assert "Oats" in take(door, 0, "Oats")
    assert door.poll()["free_seats"] == [0, 1]
    assert "Oats" not in game_of(door).players


def test_a_seat_is_taken_by_one_phone(door):
    second = guest(door.app, door.path)
    assert take(door, 0) == ""
    assert "just taken" in take(second, 0)


def test_a_bots_seat_cannot_be_taken(door):
    assert "no sense" in take(door, 2)


def test_a_phone_whose_answer_was_lost_in_a_restart_gets_its_seat_again(door, tmp_path):
    message = door.input("take_seat", seat=0, name="Wren")
    answer = door.send(**message)
    again = guest(served(tmp_path), door.path)
    assert again.send(**message)["go"] == answer["go"]
    assert again.view["free_seats"] == [1]


@pytest.fixture
def phones(table):
    """All have chosen their face-up cards, and the first is to play."""
    phones = [seat(table, number) for number in range(3)]
    for phone in phones:
        assert move(phone) == ""
    for phone in phones:
        phone.poll()
    return phones


def test_all_choose_their_face_up_cards_at_once(table):
    phones = [seat(table, number) for number in range(3)]
    before = game_of(table).ledger.table
    messages = [phone.input("move", gesture=gesture_for(before, number)) for number, phone in enumerate(phones)]
    assert [phones[number].send(**messages[number])["outcome"] for number in (2, 0, 1)] == ["done"] * 3


def test_a_move_out_of_turn_is_refused(phones):
    assert "turn" in phones[1].do("move", gesture={"take": True})


def test_a_move_counts_once_across_a_restart(table, phones, tmp_path):
    played = phones[0].input("move", gesture=gesture_for(game_of(table).ledger.table, 0))
    assert phones[0].send(**played)["outcome"] == "done"
    after = game_of(table)
    phone = guest(served(tmp_path), phones[0].path)
    assert phone.send(**played)["outcome"] == "done"
    assert game_of(phone) == after


def test_a_move_for_a_position_that_has_passed_is_refused(phones):
    seen = phones[0].view["state"]["at"]
    assert move(phones[0]) == ""
    late = phones[0].input("move", gesture={"take": True}) | {"at": seen}
    assert "moved on" in phones[0].problem(phones[0].send(**late))


def test_a_seat_that_is_moved_leaves_its_old_phone_for_good(table, tmp_path):
    old = seat(table, 0)
    assert table.do("move_seat", seat=0) == ""
    assert "another phone" in old.do("move", gesture={"take": True})
    assert old.poll()["screen"] == "problem"
    assert guest(table.app, old.path) is None
    assert guest(served(tmp_path), old.path) is None
    assert move(seat(table, 0)) == ""


def test_a_closed_table_takes_no_newcomer(table, tmp_path):
    link = table.view["invitation"]["link"]
    door = guest(table.app, link)
    assert table.do("set_table", closed=True) == ""
    assert "closed" in take(door, 2)
    assert guest(table.app, link) is None
    assert guest(served(tmp_path), link) is None


def test_a_closed_table_keeps_its_seats(table, tmp_path):
    phone = seat(table, 1)
    assert table.do("set_table", closed=True) == ""
    assert move(phone) == ""
    assert guest(served(tmp_path), phone.path).view["seat"] == 1


def test_a_phone_is_not_told_the_folder_of_a_disk_that_is_full(table, full_disk, tmp_path):
    phone = seat(table, 0)
    with full_disk():
        assert "host's computer" in move(phone)
    assert tmp_path.name not in json.dumps(phone.received)


def test_a_notebook_that_follows_a_table_is_an_onlooker(table):
    assert pp.replay(game_of(table).path, follow=True).eyes == "onlooker"


def test_links_are_kept_in_a_private_file_alone(table, tmp_path):
    key = seat(table, 0).path.removeprefix("/seat/")
    (file,) = nights_folder(tmp_path).glob("*.json")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert key.encode() not in game_of(table).data


def test_links_lapse_after_a_month(table, tmp_path):
    phone = seat(table, 0)
    (file,) = nights_folder(tmp_path).glob("*.json")
    long_ago = time.time() - (KEPT_DAYS + 1) * SECONDS_A_DAY
    os.utime(file, (long_ago, long_ago))
    assert guest(served(tmp_path), phone.path) is None
    assert not file.exists()


def test_a_frozen_table_opens(tmp_path):
    pp.play(["A", "B", "C"], out=tmp_path / "game.jsonl")
    nights_folder(tmp_path).mkdir(parents=True)
    shutil.copyfile(ROOT / "tests" / "frozen" / "format-1-game-night.json", nights_folder(tmp_path) / "abcdefghjk.json")
    app = served(tmp_path)
    assert guest(app, f"/seat/{'1' * 32}").view["seat"] == 1
    assert guest(app, "/join/abcdefghjk").view["free_seats"] == [0]
