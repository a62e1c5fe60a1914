"""A typed position on the board, and played on from there."""

import pytest

import pigpile_replay as pp
from tests.page import page_of

POSITION = pp.position("A 9 10; B 5; C 2 ?; pile 3 5 W; top 5x2; turn B; round 5; pigs 4 9 11; wild_joins=true")


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return pp.play(POSITION, seed=1)


@pytest.fixture
def played_out(table):
    page = page_of(table)
    assert page.do("move", gesture={"cards": [5]}) == ""
    while not table.game.finished:
        page.ask("advance")
    return pp.load(table.game.path)


def test_a_position_is_replayed_as_it_is_given():
    assert pp.replay(POSITION).state == POSITION
    assert pp.replay(pp.seat_view(POSITION, 1)).eyes == 1


def test_a_position_has_no_log_before_its_first_move(table, tmp_path):
    view = page_of(table).view
    assert view["mover"] == 1
    assert view["waiting"] == "move"
    assert list(tmp_path.rglob("*.jsonl")) == []


def test_a_position_is_played_on_to_the_end_of_its_game(played_out):
    assert [event.type for event in played_out.events[3:6]] == ["played", "washed", "went_out"]
    assert played_out.pigs[1] == 12
    assert played_out.rounds["total"].to_list() == played_out.pigs
    assert played_out.scan("games").collect()["pigs"].to_list() == played_out.pigs


def test_a_game_from_a_position_is_in_no_season(played_out):
    assert len(pp.load_all("logs")) == 0


def test_a_game_from_a_position_can_be_analysed(played_out):
    assert pp.dashboard(played_out).client.screen.view().charts.blocks
    assert pp.review(played_out).players["pigs"].to_list() == played_out.rounds["pigs"].to_list()


def test_a_log_is_carried_on_only_from_its_own_position(played_out):
    assert pp.play(POSITION, out=played_out.path).game == played_out
    with pytest.raises(pp.LogError):
        pp.play(pp.position("A 1; B 2; C 3"), out=played_out.path)
