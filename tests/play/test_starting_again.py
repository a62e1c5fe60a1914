"""What the form for a new game remembers, and a game that is opened again."""

import pytest

import pigpile_replay as pp
from tests.page import Page, start


@pytest.fixture
def table(tmp_path):
    return start(tmp_path, "play", ["지우", "Otis", "Wren"], [None, "lowest", "random"])


def test_the_form_remembers_the_last_table_after_a_restart(table, tmp_path):
    form = Page(tmp_path, "/play")
    assert form.view["last_players"] == ["지우", "Otis", "Wren"]
    assert form.view["last_bots"] == [None, "lowest", "random"]


def test_the_players_keep_their_colours_after_a_restart(table, tmp_path):
    assert Page(tmp_path, table.path).view["scenes"]["colours"] == table.view["scenes"]["colours"]


def test_a_game_of_no_rounds_is_refused_in_plain_words(tmp_path):
    form = Page(tmp_path, "/play")
    refused = form.do("start", players=list("ABC"), bots=[None] * 3, rules={"rounds": 0}, title="", scores_only=False)
    assert refused.startswith("A game has 1 to 100 rounds")
    assert "null" not in refused


def test_a_korean_table_is_resumed_under_its_korean_names(tmp_path):
    for _ in range(2):
        assert pp.play(3, out=tmp_path / "game.jsonl", lang="ko").game.players == ["철수", "영희", "민수"]
