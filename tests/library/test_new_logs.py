"""What is refused as a new log, and what adding one costs."""

import shutil
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

import pigpile_replay as pp
from pigpile_replay.library import folder
from pigpile_replay.library.folder import GameFolder
from pigpile_replay.library.totals import totals_game
from tests.helpers import ROOT, TEACHING, contents, run
from tests.page import page_of

PIGS = {"Ada": 11, "Ben": 10, "Cleo": 9}
WAYS_TO_WRITE = {
    "record": lambda path: pp.record(list(PIGS), path),
    "record's form": lambda path: pp.record(out=path),
    "play": lambda path: pp.play(list(PIGS), out=path),
    "save": lambda path: pp.load(TEACHING).save(path),
}


@pytest.mark.parametrize("way", WAYS_TO_WRITE)
@pytest.mark.parametrize("ending", [".json", ".txt"])
def test_a_name_that_no_list_would_find_is_refused_with_one_that_it_would(way, ending, tmp_path):
    with pytest.raises(pp.LogError, match=r"tonight\.jsonl"):
        WAYS_TO_WRITE[way](tmp_path / f"tonight{ending}")
    assert contents(tmp_path) == {}


def test_the_import_command_refuses_such_a_name(tmp_path):
    refused = run("import", ROOT / "notebooks/sheets/filled.txt", "--out", tmp_path / "tonight.log", status=1)
    assert "tonight.jsonl" in refused.stderr
    assert contents(tmp_path) == {}


def test_a_log_that_has_such_a_name_already_is_resumed(tmp_path):
    game = pp.record(list(PIGS), tmp_path / "first", scores_only=True).game
    path = shutil.move(game.path, tmp_path / "tonight.log")
    assert page_of(pp.record(out=path)).do("result", first=0, second=1, most=[]) == ""
    assert pp.load(path).pigs == [3, 2, 1]


def test_totals_warn_of_a_twin_that_another_program_has_just_added(club):
    club.add_totals(PIGS, date="2026-03-06")
    pp.Library(club.folder).add_totals(PIGS, date="2026-03-13")
    with pytest.warns(pp.LogWarning, match="count once"):
        club.add_totals(PIGS, date="2026-03-13")


@pytest.fixture
def looks(monkeypatch):
    """One entry for each look through a folder. Time passes only during those, and every folder counts as large."""
    made = []
    find_logs = folder.find_logs

    def counted(paths):
        made.append(paths)
        return find_logs(paths)

    monkeypatch.setattr(folder, "find_logs", counted)
    monkeypatch.setattr(folder, "time", SimpleNamespace(monotonic=lambda: len(made)))
    monkeypatch.setattr(folder, "SMALL_FOLDER", -1)
    return made


def test_a_loop_of_totals_looks_through_a_large_folder_once(looks, tmp_path):
    club = pp.Library(tmp_path)
    for week in range(10):
        club.add_totals(PIGS, date=date(2026, 1, 2) + timedelta(weeks=week))
    assert len(looks) == 1


def test_a_loop_of_totals_finds_its_own_twins_without_a_look(looks, tmp_path):
    club = pp.Library(tmp_path)
    club.add_totals(PIGS, date="2026-03-06")
    with pytest.warns(pp.LogWarning, match="count once"):
        club.add_totals(PIGS, date="2026-03-06")
    assert len(looks) == 1


def test_games_that_are_added_without_a_look_are_listed_as_a_look_lists_them(looks, tmp_path):
    games = GameFolder(tmp_path)
    for day in ("13", "06", "27", "20"):
        games.refresh_if_small()
        games.start_new(totals_game(list(PIGS), list(PIGS.values()), rules={}, title=None, day=f"2026-03-{day}"))
    assert games.games(fresh=False) == GameFolder(tmp_path).games()
