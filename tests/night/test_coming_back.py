"""Screens that come back to a table."""

import pytest

from tests.night.table import Screen, guest, host, seat, served


def key_of(phone):
    return phone.path.removeprefix("/seat/")


@pytest.mark.parametrize("ending", ["", "/table"])
def test_the_address_from_before_a_rematch_opens_the_same_table_after_a_restart(ended, tmp_path, ending):
    old = ended.view["table_path"]
    ended.do("rematch", after=ended.view["board_path"])
    late = Screen(served(tmp_path), old + ending)
    assert late.view["table_path"] == ended.view["table_path"] != old
    assert late.view["invitation"] == ended.view["invitation"]
    assert len(late.app.nights.all) == 1


def test_a_closed_table_lets_in_only_a_phone_that_still_has_a_seat_there(tmp_path):
    table, other = host(served(tmp_path)), host(served(tmp_path))
    seated, moved, stranger = seat(table, 0), seat(table, 1), seat(other, 0)
    link = table.view["invitation"]["link"]
    table.do("move_seat", seat=1)
    assert guest(table.app, link, seat_keys=[key_of(moved)]).view["own_seat"] is None
    assert guest(table.app, link, seat_keys=[key_of(seated)]).view["own_seat"] == {
        "path": seated.path,
        "at_once": False,
    }
    table.do("set_table", closed=True)
    assert guest(table.app, link, seat_keys=[key_of(moved), key_of(stranger), "", "돼지"]) is None
    door = guest(table.app, link, seat_keys=[key_of(stranger), key_of(seated)])
    assert door.view["own_seat"] == {"path": seated.path, "at_once": True}
    assert "closed" in door.do("take_seat", seat=2, name="")
