"""The files in frozen/ were made with a release, and never change. They stand for all that users have stored."""

import json
import shutil

import pytest

import pigpile_replay as pp
from pigpile_replay.learn.own_lessons import OwnLessons
from pigpile_replay.log.reader import parse_any
from tests.helpers import ROOT
from tests.learn.progress import report, shown
from tests.page import Page
from tests.surface import surface

FROZEN = ROOT / "tests" / "frozen"
GOAL, DEAL, WASH = "goal/xf90abbc2", "deal/xcce25596", "hog-wash/x30ce7bc6"  # what were goal/0, deal/0 and hog-wash/1


def test_a_log():
    game = pp.load(FROZEN / "format-1.jsonl")
    assert (game.players, game.finished, len(game.events), game.pigs) == (["철수", "영희", "Ada"], True, 192, [4, 5, 3])
    assert [(note.author, note.text) for note in game.notes] == [("Ada", "좋은 수")]
    assert len({event.type for event in game.events}) == 16


@pytest.mark.parametrize("ending", ["txt", "csv", "xlsx"])
def test_a_scoresheet(ending):
    game = pp.load(FROZEN / f"format-1-sheet.{ending}")
    assert (game.game_id, game.pigs, len(game.events), len(game.notes)) == ("sheet-4f890c292b237727", [4, 5, 3], 195, 1)


def test_a_table_of_scores():
    path = FROZEN / "format-1-scores.csv"
    assert [(game.game_id, game.pigs) for game in parse_any(path.read_bytes(), path)] == [
        ("sheet-3efed336d43ec5c5", [5, 5, 6, 1]),
        ("sheet-b467c6e2113fe0fd", [4, 4, 4]),
    ]


def test_a_lesson():
    lesson = pp.lessons(FROZEN / "format-1.lesson").client.screen.lessons[0]["ko"]
    assert (lesson.title, len(lesson.steps), len(lesson.exercises)) == ("호그 워시", 4, 2)


def test_aliases(tmp_path):
    (
        shutil.copy(FROZEN / "format-1.jsonl", tmp_path),
        shutil.copy(FROZEN / "format-1-aliases.txt", tmp_path / "aliases.txt"),
    )
    assert pp.load_all(tmp_path).games["player"].to_list() == ["철수", "영희", "Adaline"]


def test_progress(tmp_path, monkeypatch):
    shutil.copy(FROZEN / "format-1-progress.json", tmp_path / "progress.json")
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path))
    assert report(tmp_path)["solved"] == [GOAL, WASH]


def test_a_log_that_starts_from_a_position():
    game = pp.load(FROZEN / "format-2.jsonl")
    assert (game.finished, len(game.events), game.pigs) == (True, 57, [5, 12, 13])
    seats, facts = "A 3! 9 10 / 12 / _ 4 6; B 5 6 / - / 7; C 2 9 / 1 11", "pile 3 5 W; top 5x2; draw 0; turn B"
    more = "anticlockwise; washed 1 8x2; dealer C; round 5; pigs 4 9 11; wild_joins=true"
    assert game.state_at(2).to_text() == "; ".join([seats, facts, more])


def test_a_game_of_totals():
    game = pp.load(FROZEN / "format-3.jsonl")
    assert (game.title, game.totals_only, game.pigs, game.winners) == ("봄 결승", True, [11, 10, 9], [0])


def test_a_corrected_log():
    game = pp.load(FROZEN / "format-1-corrected.jsonl")
    assert (game.title, game.players, game.pigs) == ("Corrected", ["철수", "영희", "Ida"], [2, 5, 5])
    assert [note.text for note in game.notes] == ["좋은 수"]


def test_a_clubs_settings(tmp_path):
    shutil.copy(FROZEN / "format-1-club.json", tmp_path / "pigpile-club.json")
    club = pp.Library(tmp_path).club
    assert (club.name, club.order, club.min_games, club.guests) == ("금요 Hogs", "pigs", 2, ("Ben",))
    assert [(one.name, str(one.since), str(one.until)) for one in club.seasons] == [
        ("Spring", "2026-03-01", "2026-05-31")
    ]


@pytest.fixture
def released_club(tmp_path):
    """It has aliases and a trash. Its table was imported, corrected in the app and in the table, and imported again."""
    shutil.copytree(FROZEN / "format-1-club-folder", tmp_path / "club")
    return pp.Library(tmp_path / "club")


def test_a_clubs_folder_gives_its_standings(released_club):
    club = released_club
    standings = club.season().standings().select("player", "games", "pigs", "wins", "rank").rows()
    assert standings == [("Wren", 6, 55, 3, 1), ("Juno", 6, 52, 2, 2), ("철수", 3, 22, 1, 3), ("Otis", 6, 50, 1, None)]


def test_a_clubs_trash_is_restored(released_club):
    (removed,) = released_club.trash
    assert released_club.restore(removed).pigs == [9, 12, 5, 4]
    assert len(released_club.season()) == 7


def test_a_clubs_table_is_imported_again_without_losing_a_correction(released_club):
    club = released_club
    table = club.folder / "scores.csv"
    assert "0 new, 3 already here and 1 left in the trash" in str(club.import_file(table))
    table.write_bytes(table.read_bytes().replace(b"2026-03-06", b"2026-03-05"))
    club.import_file(table, replace=True)
    first = club.games[-1]
    assert (first.title, first.header.started_at, first.pigs) == ("Opening night", "2026-03-05", [10, 9, 4, 6])
    assert len(club.season()) == 6


def test_a_clubs_own_lessons_and_their_trash(tmp_path):
    shutil.copytree(FROZEN / "format-1-own-lessons", tmp_path / "lessons")
    own = OwnLessons(tmp_path)
    assert [len(own.listed(removed)) for removed in (False, True)] == [1, 1]
    own.restore("lesson-2.lesson")
    lessons = [own.read(f"lesson-{number}.lesson")["ko"] for number in (1, 2)]
    assert [(len(lesson.steps), len(lesson.exercises)) for lesson in lessons] == [(4, 1), (3, 0)]


@pytest.mark.parametrize("name", ["format-1-profiles.json", "format-2-profiles.json"])
def test_profiles(name, tmp_path, monkeypatch):
    shutil.copy(FROZEN / name, tmp_path / "profiles.json")
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path))
    first, second = (shown(Page(tmp_path, f"/learn?pupil={pupil}")) for pupil in ("first", "k3j9"))
    assert (first["solved"], first["erased"]) == ([GOAL], [DEAL])
    assert (second["name"], second["lang"], second["removed"], second["solved"]) == ("영희", "ko", True, [WASH])
    assert second["mistakes"] == {"somewhere": {"9": 2}}
    puzzles = shown(Page(tmp_path, "/learn/puzzles?pupil=k3j9"))["puzzles"]
    assert puzzles == [["0a1b2c3d4e", False], ["0a1b2c3d4e", True]]


def test_the_ticks_of_every_exercise_in_the_course(tmp_path, monkeypatch):
    shutil.copy(FROZEN / "format-2-profiles.json", tmp_path / "profiles.json")
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path))
    page = Page(tmp_path, "/learn?pupil=all")
    lessons = [one["en"] for one in page.view["lessons"]]
    ticks = {f"{lesson['id']}/{exercise['id']}" for lesson in lessons for exercise in lesson["exercises"]}
    assert len(ticks.intersection(shown(page)["solved"])) == 36
    assert shown(page)["mistakes"] == {"puzzle:wash": {"0": 1}}
    assert shown(page)["erased_mistakes"] == {"goal": {"2": 1}}


def test_a_lesson_with_positions_and_an_answer_of_several_moves():
    lesson = pp.lessons(FROZEN / "format-1-positions.lesson").client.screen.lessons[0]["ko"]
    assert [(len(one.table.players), len(one.parts())) for one in lesson.exercises] == [(3, 2), (4, 1)]


@pytest.mark.parametrize("release", ["format-1-surface.json", "format-2-surface.json"])
def test_all_that_a_program_could_name_is_still_there(release):
    """Of commits 39a37ef and 6849bad. test_docs.py runs their examples."""
    old, new = json.loads((FROZEN / release).read_bytes()), surface()
    assert set(old["names"]) <= set(new["names"])
    for name, was in old["functions"].items():
        now = new["functions"][name]
        assert now["in_order"][: len(was["in_order"])] == was["in_order"], name
        assert set(was["by_name"]) <= {*now["by_name"], *now["in_order"]}, name
        assert set(now["needed"]) <= set(was["needed"]), name
    for name, flags in old["commands"].items():
        assert set(flags) <= set(new["commands"][name]), name
    for name, columns in old["frames"].items():
        for column, kind in columns.items():  # an Enum may gain values at its end
            assert new["frames"][name][column].startswith(kind.removesuffix("])")), (name, column)
