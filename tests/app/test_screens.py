"""The board, the season and the lessons, and the pages that they save."""

import json
import re
import subprocess
import sys

import pytest

import pigpile_replay as pp
from pigpile_replay.app.board.saved_page import replay_page
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.engine.history.perspectives import events_seen_by
from tests.helpers import ROOT, add_note, game_of, unpacked
from tests.page import Page, enter, recorder

GAME = pp.simulate(["철수", "영희", "Zebedee"], seed=7, rules={"rounds": 1})


def test_an_export_is_the_same_every_time():
    assert replay_page(GAME) == replay_page(game_of(GAME.events))


def test_an_export_with_every_perspective_is_small():
    page = replay_page(pp.simulate(6, seed=1))
    assert len(page) < 500_000
    assert len(unpacked(page)["scenes"]) == 8


def test_a_seats_export_is_the_same_whatever_that_seat_never_saw():
    blind = game_of(events_seen_by(GAME.events, 1))
    noted = add_note(GAME, 9, "철수 holds a wild")
    whole, seen = (unpacked(replay_page(game, 1, review=review_game(game))) for game in (noted, blind))
    for values in (whole, seen):
        del values["reviews"]["views"][0]["rest"]["left_out"]  # a count of moves that everybody saw
    assert whole == seen
    assert whole["reviews"]["moves"]


def test_an_anonymous_export_has_nothing_that_people_wrote():
    values = unpacked(replay_page(add_note(GAME, 9, "whisper"), anonymous=True))
    del values["lessons"], values["words"]
    assert not re.search("철수|영희|Zebedee|whisper", json.dumps(values, ensure_ascii=False))


def test_charts_are_current_only_until_the_game_or_the_language_changes(tmp_path):
    table = recorder(tmp_path)
    board = Page(table.app, table.view["board_path"])
    assert (board.view["charts"], board.ask("charts"), board.view["charts_current"]) == (None, None, True)
    enter(table, [5])
    assert not board.view["charts_current"]
    board.ask("charts")
    board.lang = "ko"
    assert not board.go(board.path).view["charts_current"]


@pytest.fixture
def season():
    page = Page(ROOT / "logs", "/season?table_size=3&player=Ben")
    page.ask("charts")
    return page


def test_the_seasons_filters_are_in_its_address(season):
    standings, *_ = season.view["charts"]["blocks"]
    assert [row["cells"][1] for row in standings["rows"]] == [["Ben"]]
    assert {one["name"]: one["value"] for one in season.view["filters"]}["table_size"] == "3"


def test_a_filter_that_is_no_date_is_explained():
    assert "a date such as" in Page(ROOT / "logs", "/season?since=soon").ask("charts")


def test_a_seasons_record_opens_its_moment(season):
    *_, records = season.view["charts"]["blocks"]
    game_id, seq = records["rows"][0]["moment"]
    season.ask("moment", game_id=game_id, seq=seq)
    assert season.game.events[int(season.client.screen.query["seq"])].type == "picked_up"


def test_the_everyday_screens_import_nothing_heavy(tmp_path):
    code = """if True:
        import sys, pathlib
        from tests.page import Page, recorder, start
        folder = pathlib.Path(sys.argv[1])
        start(folder, "play", bots=[None, "steady", "lowest"]).ask("advance")
        page = recorder(folder)
        for path in (page.view["board_path"], "/games", "/learn"):
            assert page.go(path).view["screen"] != "problem"
        print({"polars", "altair", "numpy", "numba", "ipywidgets", "traitlets", "tornado"} & set(sys.modules))
    """
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path], cwd=ROOT, text=True).strip() == "set()"


@pytest.mark.slow
def test_the_page_of_a_game_that_empties_the_largest_pen_can_still_be_sent():
    assert len(replay_page(pp.simulate(4, 1, rules={"rounds": 100, "pigs": 500}))) < 500_000
