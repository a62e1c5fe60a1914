"""What happens at a table with no page asking."""

import pytest

from pigpile_replay.app.night.bot_pacing import PAUSES_BETWEEN_ROUNDS, SECONDS_BEFORE_A_MOVE, SECONDS_BEFORE_RETRY
from tests.night.table import game_of, host, move, seat, served, until

A_MOMENT = 0.01


def with_stand_ins(folder, **rules):
    table = host(served(folder), **rules)
    for number in range(3):
        assert table.do("stand_in", seat=number, bot=True) == ""
    return table


def assert_next_change_after(table, seconds):
    before = game_of(table)
    table.app.runner.pass_time(seconds - A_MOMENT)
    table.poll()  # which must not start the wait again
    assert game_of(table) == before
    table.app.runner.pass_time(2 * A_MOMENT)
    assert game_of(table) != before


def test_bots_choose_their_face_up_cards_without_a_pause(tmp_path):
    table = with_stand_ins(tmp_path)
    table.app.runner.pass_time(0)
    assert not table.poll()["state"]["choosing"]


@pytest.mark.parametrize("pace", SECONDS_BEFORE_A_MOVE)
def test_a_bot_moves_at_the_tables_pace(tmp_path, pace):
    table = with_stand_ins(tmp_path, quick_start="always")
    assert table.do("set_table", pace=pace) == ""
    assert_next_change_after(table, SECONDS_BEFORE_A_MOVE[pace])


def test_the_next_round_is_dealt_after_a_longer_pause(tmp_path):
    table = with_stand_ins(tmp_path, rounds=2)
    until(table, lambda view: view["state"]["phase"] == "scored")
    assert_next_change_after(table, PAUSES_BETWEEN_ROUNDS * SECONDS_BEFORE_A_MOVE["usual"])


def test_a_finished_game_sets_no_timer(ended):
    assert ended.app.runner.alarms == []


def test_a_seat_is_the_bots_until_it_is_given_back(tmp_path):
    table = host(served(tmp_path), bots=[None, "lowest", None])
    first = seat(table, 0)
    third = seat(table, 2)
    assert table.do("stand_in", seat=2, bot=True) == ""
    assert "A bot is playing" in third.do("move", gesture={})
    until(first, lambda view: view["state"]["waiting_for"] == [0])
    assert move(first) == ""
    assert table.do("stand_in", seat=2, bot=False) == ""
    while until(table, lambda view: view["state"]["waiting_for"] != [1])["state"]["waiting_for"] == [0]:
        assert move(first) == ""
    assert table.app.runner.alarms == []
    assert move(third) == ""


def test_a_bot_that_cannot_save_its_move_tells_the_host_until_a_retry_works(tmp_path, full_disk):
    table = host(served(tmp_path))
    with full_disk():
        table.do("stand_in", seat=1, bot=True)
        table.app.runner.pass_time(2 * SECONDS_BEFORE_RETRY)
        assert "No space" in table.poll()["problem"][0]
    table.app.runner.pass_time(SECONDS_BEFORE_RETRY)
    assert table.poll()["problem"] is None
    assert table.view["state"]["waiting_for"] == [0, 2]
