"""A list of moments as a saved page."""

import html
import json
import re

import polars as pl
import pytest

import pigpile_replay as pp
from pigpile_replay.app.board.moments import Moments
from pigpile_replay.app.board.saved_moments import MOST_GAMES, MOST_MOMENTS, saved_moments
from pigpile_replay.app.saved.page import page_of
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.language import PigPileError
from tests.helpers import game_of, unpacked
from tests.page import start

TABLES = (["철수", "영희", "Zebedee"], ["Zebedee", "철수", "Wrenna"], ["Wrenna", "영희", "철수"])
GAMES = [pp.simulate(players, seed=seed, rules={"rounds": 1}) for seed, players in enumerate(TABLES)]
SEASON = pp.load_all(GAMES)
FRAME = pl.DataFrame(
    {
        "game_id": [GAMES[place].game_id for place in (0, 1, 0, 2)],
        "seq": [20, 30, 40, 50],
        "verdict": pl.Series(["slip", "blunder", "fine", "best"], dtype=pl.Enum(["best", "fine", "slip", "blunder"])),
        "loss": [0.25, 1.5, 0.0, 0.0],
        "why": ["Zebedee holds a wild"] * 4,
    }
)


def saved(board, **options):
    return unpacked(html.unescape(board.embed(**options)._repr_html_()).encode())


def test_every_row_is_kept_and_each_game_once(tmp_path):
    board = SEASON.replay(FRAME)
    board.row = 1
    page = board.save_html(tmp_path / "moments.html").read_bytes()
    view = unpacked(page)["view"]
    assert [game["view"]["scenes"]["players"] for game in view["games"]] == list(TABLES)
    assert [(game, cells[0]) for game, _, cells in view["rows"]] == [
        (0, "slip"),
        (1, "blunder"),
        (0, "fine"),
        (2, "best"),
    ]
    assert "Moment 2 of 4" in page.decode()
    assert "<b>verdict</b>&nbsp;blunder" in page.decode()
    assert len(page) < 500_000


def test_it_opens_where_the_board_stands():
    board = SEASON.replay(FRAME)
    assert saved(board)["opening"] == {"panel": "moments"}
    board.seq = 25
    assert saved(board)["opening"] == {"panel": "moments", "seq": "25"}


def test_a_players_list_follows_them_from_seat_to_seat_and_holds_nothing_they_never_saw():
    board = SEASON.replay(FRAME)
    board.eyes = "Zebedee"
    page = saved(board)
    assert [game["view"]["perspectives"] for game in page["view"]["games"]] == [[2], [0], ["onlooker"]]
    assert "holds a wild" not in board.embed()._repr_html_() + json.dumps(page)
    seats = zip(GAMES, (2, 0, "onlooker"), strict=True)
    blind = {game.game_id: game_of(events_seen_by(game.events, eyes)) for game, eyes in seats}
    for game_id, listed in zip(blind, page["view"]["games"], strict=True):
        alone = saved_moments(Moments(FRAME.filter(game_id=game_id), blind.get), eyes="player:Zebedee")
        assert unpacked(page_of(alone))["view"]["games"][0]["board"] == listed["board"]


def test_a_list_with_no_spoilers_holds_no_column():
    board = SEASON.replay(FRAME)
    board.spoilers = False
    page = saved(board)
    assert (page["spoilers"], page["view"]["heads"], page["view"]["rows"][0][2]) == (False, [], None)


def test_a_game_that_is_being_played_shows_no_hand_in_a_list(tmp_path):
    playing = pp.load(start(tmp_path, "play").game.path)
    frame = pl.DataFrame({"game_id": [GAMES[0].game_id, playing.game_id], "seq": [20, 3], "hand": ["a", "b"]})
    games = {game.game_id: game for game in (GAMES[0], playing)}
    view = unpacked(page_of(saved_moments(Moments(frame, games.get))))["view"]
    (scenes,) = view["games"][1]["board"]["scenes"]
    assert set(scenes["card_moves"][2]) == {0}
    assert [cells for _, _, cells in view["rows"]] == [["a"], None]


def test_an_anonymous_list_keeps_only_the_columns_that_name_nobody():
    who = pl.lit("영희", pl.Enum(["영희"]))
    board = SEASON.replay(FRAME.with_columns(who=who, zebedee_pigs=3))
    view = saved(board, anonymous=True)["view"]
    assert [head for head, _ in view["heads"]] == ["verdict", "loss"]
    del view["lessons"]
    text = json.dumps(view, ensure_ascii=False) + board.embed(anonymous=True)._repr_html_()
    assert not re.search("철수|영희|Zebedee|Wrenna", text)


@pytest.mark.parametrize("frame", [FRAME.clear(), pl.DataFrame({"game_id": [], "seq": []})])
def test_an_empty_list_gives_a_page_that_says_so(frame, tmp_path):
    assert "This list has no moments." in SEASON.replay(frame).embed(anonymous=True)._repr_html_()
    assert "This list has no moments." in SEASON.replay(frame).save_html(tmp_path / "none.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("rows", "games", "columns", "words"),
    [
        (MOST_MOMENTS + 1, 1, 0, "5,001 moments from 1 game, and a page holds up to 5,000 from 200"),
        (MOST_GAMES + 1, MOST_GAMES + 1, 0, "from 201 games"),
        (MOST_MOMENTS, 1, 39, "205,000 cells"),
    ],
)
def test_too_long_a_list_is_refused_before_any_game_is_read(rows, games, columns, words):
    frame = pl.DataFrame({"game_id": [str(row % games) for row in range(rows)], "seq": 9})
    frame = frame.with_columns(**{f"column {n}": n for n in range(columns)})
    with pytest.raises(PigPileError, match=words):
        saved_moments(Moments(frame, pytest.fail))


def test_a_row_that_cannot_be_saved_is_named():
    board = SEASON.replay(FRAME.with_columns(seq=pl.Series([20, 30, 9999, 50])))
    with pytest.raises(PigPileError, match=r"Moment 3 cannot be opened\. This game has no event 9999"):
        board.embed()


def test_a_cell_that_is_not_unicode_is_saved():
    frame = FRAME.head(1).with_columns(file=pl.Series(["caf\udce9"], dtype=pl.Object))
    assert saved(SEASON.replay(frame))["view"]["rows"][0][2][-1] == "caf?"


def test_a_list_refuses_charts_and_does_not_drop_them_silently():
    with pytest.raises(PigPileError, match="without charts"):
        SEASON.replay(FRAME).embed(charts=True)
