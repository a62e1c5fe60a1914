"""A profile for each pupil."""

import shutil

import pytest

import pigpile_replay as pp
from tests.helpers import ROOT, run
from tests.page import Page, start


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path))
    shutil.copy(ROOT / "tests" / "frozen" / "format-1-progress.json", tmp_path / "progress.json")
    page = Page(tmp_path / "logs", "/learn", "ko")
    assert page.do("name_pupil", pupil="b", name="영희") == ""
    return page


def profiles(page):
    return {one["id"]: one for one in Page(page.app.library.folder, "/learn").view["pupils"]["profiles"]}


def test_two_profiles_keep_apart_and_the_first_is_the_old_progress(page):
    assert page.do("solved", pupil="b", key="deal/0") == page.do("missed", pupil="b", rules=[9, 9, 6]) == ""
    assert page.go("/learn/puzzles").do("puzzle_tried", pupil="first", id="x", solved=True) == ""
    first, second = profiles(page).values()
    assert (first["solved"], first["wrong"], first["puzzles"]) == (["goal/0", "hog-wash/1"], {}, [["x", True]])
    assert (second["solved"], second["wrong"], second["puzzles"]) == (["deal/0"], {"9": 1, "6": 1}, [])
    assert (first["lang"], second["lang"]) == (None, "ko")


def test_a_reset_is_undone_after_a_second_tap_and_a_restart_and_an_old_tab_brings_nothing_back(page):
    old_tab = Page(page.app, "/learn")
    page.do("solved", pupil="b", key="deal/0"), page.do("reset", pupil="first"), page.do("reset", pupil="first")
    old_tab.do("solved", pupil="first", key="deal/1")
    assert [one["solved"] for one in profiles(page).values()] == [["deal/1"], ["deal/0"]]
    Page(page.app.library.folder, "/learn").do("reset", pupil="first", undo=True)
    assert profiles(page)["first"]["solved"] == ["deal/1", "goal/0", "hog-wash/1"]


def test_names_are_distinct_and_a_removed_pupil_comes_back_whole(page):
    assert "벌써" in page.do("name_pupil", pupil="c", name=" 영희 ") and page.do("name_pupil", pupil="c", name=" ")
    assert page.do("remove_pupil", pupil="first", removed=True) == ""
    assert "마지막" in page.do("remove_pupil", pupil="b", removed=True)
    assert page.do("remove_pupil", pupil="first", removed=False) == "" and len(profiles(page)["first"]["solved"]) == 2
    assert set(profiles(page)) == {"first", "b"}


@pytest.mark.parametrize("damage", [b"{", b'{"format": 2, "profiles": []}', b"\xff\x00\x81"])
def test_a_damaged_file_is_named_and_left_alone_while_the_lessons_open(page, tmp_path, damage):
    (tmp_path / "profiles.json").write_bytes(damage)
    assert "profiles.json" in page.poll()["pupils"]["problem"][0] and page.view["lessons"]
    assert page.do("solved", pupil="first", key="deal/0") and (tmp_path / "profiles.json").read_bytes() == damage


def test_a_guided_round_goes_on_unless_a_new_one_is_asked_for(page):
    paths = []
    for pupil, anew in [("b", False), ("b", False), ("first", False), ("b", True)]:
        assert page.go("/learn").do("guided", pupil=pupil, anew=anew) == ""
        paths.append(page.path)
    assert [paths.index(path) for path in paths] == [0, 0, 2, 3] and page.game.players == ["영희", "철수", "민수"]


def test_play_remembers_names_and_bots_and_keeps_colours_after_a_restart(tmp_path):
    table = start(tmp_path, "play", ["지우", "Otis", "Wren"], [None, "lowest", "random"])
    form = Page(tmp_path, "/play")
    assert (form.view["last_players"], form.view["last_bots"]) == (["지우", "Otis", "Wren"], [None, "lowest", "random"])
    assert Page(tmp_path, table.path).view["scenes"]["colours"] == table.view["scenes"]["colours"]
    refused = form.do("start", players=list("ABC"), bots=[None] * 3, rules={"rounds": 0}, title="", scores_only=False)
    assert refused.startswith("A game has 1 to 100 rounds") and "null" not in refused


def test_a_korean_table_gets_korean_names_and_can_be_resumed(tmp_path):
    for _ in range(2):
        assert pp.play(3, out=tmp_path / "game.jsonl", lang="ko").game.players == ["철수", "영희", "민수"]


def test_every_command_has_its_help_in_korean():
    from pigpile_replay.cli import pigpile

    for name, command in {"": pigpile, **pigpile.commands}.items():
        said = run(*name.split(), "--help", "--lang", "ko").output
        helps = [command.help, *filter(None, (getattr(option, "help", None) for option in command.params))]
        assert said.startswith("사용법") and "Show this" not in said and not any(text.isascii() for text in helps)
