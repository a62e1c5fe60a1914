"""A profile for each pupil."""

import json
import shutil

import pytest

import pigpile_replay as pp
from tests.helpers import ROOT, run
from tests.learn.progress import report, shown, solve, tick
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


OLD_PROGRESS = [tick("goal", 0), tick("hog-wash", 1)]


def test_two_profiles_keep_apart_and_the_first_is_the_old_progress(page):
    assert solve(page, "b", tick("deal", 0)) == page.do("missed", pupil="b", where="deal", rules=[9, 9, 6]) == ""
    assert page.go("/learn/puzzles").do("puzzle_tried", pupil="first", id="x", solved=True) == ""
    first, second = (report(page.app.library.folder, pupil) for pupil in ("first", "b"))
    assert (first["solved"], first["mistakes"], first["puzzles"]) == (OLD_PROGRESS, {}, 1)
    assert (second["solved"], second["puzzles"]) == ([tick("deal", 0)], 0)
    assert second["mistakes"] == {"deal": {"9": 1, "6": 1}}
    assert [one.get("lang") for one in profiles(page).values()] == [None, "ko"]


def test_a_reset_is_undone_after_a_second_tap_and_a_restart_and_an_old_tab_brings_nothing_back(page):
    old_tab, folder = Page(page.app, "/learn"), page.app.library.folder
    solve(page, "b", tick("deal", 0)), page.do("reset", pupil="first"), page.do("reset", pupil="first")
    solve(old_tab, "first", tick("deal", 1))
    assert [report(folder, pupil)["solved"] for pupil in ("first", "b")] == [[tick("deal", 1)], [tick("deal", 0)]]
    Page(folder, "/learn").do("reset", pupil="first", undo=True)
    assert report(folder)["solved"] == [tick("deal", 1), *OLD_PROGRESS]


def test_a_reset_takes_every_wrong_answer_away_and_undoing_it_adds_them_to_later_ones(page):
    folder = page.app.library.folder
    assert page.go("/learn/puzzles").do("missed", pupil="b", where="puzzle:wash", rules=[]) == ""
    assert page.go("/learn").do("missed", pupil="b", where="practice", rules=[6]) == ""
    page.do("reset", pupil="b")
    assert report(folder, "b")["mistakes"] == {}
    page.do("missed", pupil="b", where="practice", rules=[6])
    page.do("reset", pupil="b", undo=True)
    assert report(folder, "b")["mistakes"] == {"puzzle:wash": {"0": 1}, "practice": {"6": 2}}


def test_an_input_that_waited_while_its_pupil_was_removed_and_the_tab_moved_on_is_still_that_pupils(page):
    page.do("remove_pupil", pupil="b", removed=True)
    assert solve(page.go("/learn?pupil=first"), "b", tick("deal", 0)) == ""
    assert shown(page)["solved"] == OLD_PROGRESS
    assert report(page.app.library.folder, "b")["solved"] == [tick("deal", 0)]


def test_with_sixty_busy_pupils_a_solved_exercise_sends_a_few_kilobytes(page, tmp_path):
    done = [f"{lesson['en']['id']}/{n}" for lesson in page.view["lessons"][1:] for n in range(2)]
    busy = {"solved": done, "wrong": dict.fromkeys(range(1, 19), 2), "puzzles": [["0123456789", True]] * 1000}
    pupils = [{"id": f"p{n}", "name": f"Pupil {n}", **busy} for n in range(60)]
    (tmp_path / "profiles.json").write_text(json.dumps({"format": 1, "profiles": pupils}))
    page.go("/learn?pupil=p7").received.clear()
    assert solve(page, "p7", tick("goal", 0)) == ""
    assert len(json.dumps(page.received)) < 6000
    assert (shown(page)["id"], len(shown(page)["solved"])) == ("p7", len(done) + 1)


def test_names_are_distinct_and_a_removed_pupil_comes_back_whole(page):
    assert "벌써" in page.do("name_pupil", pupil="c", name=" 영희 ")
    assert page.do("name_pupil", pupil="c", name=" ")
    assert page.do("remove_pupil", pupil="first", removed=True) == ""
    assert "마지막" in page.do("remove_pupil", pupil="b", removed=True)
    assert page.do("remove_pupil", pupil="first", removed=False) == ""
    assert len(profiles(page)["first"]["solved"]) == 2
    assert set(profiles(page)) == {"first", "b"}


@pytest.mark.parametrize("damage", [b"{", b'{"format": 3, "profiles": []}', b"\xff\x00\x81"])
def test_a_damaged_file_is_named_and_left_alone_while_the_lessons_open(page, tmp_path, damage):
    (tmp_path / "profiles.json").write_bytes(damage)
    assert "profiles.json" in page.poll()["pupils"]["problem"][0]
    assert page.view["lessons"]
    assert solve(page, "first", tick("deal", 0))
    assert (tmp_path / "profiles.json").read_bytes() == damage


def test_play_remembers_names_and_bots_and_keeps_colours_after_a_restart(tmp_path):
    table = start(tmp_path, "play", ["지우", "Otis", "Wren"], [None, "lowest", "random"])
    form = Page(tmp_path, "/play")
    assert (form.view["last_players"], form.view["last_bots"]) == (["지우", "Otis", "Wren"], [None, "lowest", "random"])
    assert Page(tmp_path, table.path).view["scenes"]["colours"] == table.view["scenes"]["colours"]
    refused = form.do("start", players=list("ABC"), bots=[None] * 3, rules={"rounds": 0}, title="", scores_only=False)
    assert refused.startswith("A game has 1 to 100 rounds")
    assert "null" not in refused


def test_a_korean_table_gets_korean_names_and_can_be_resumed(tmp_path):
    for _ in range(2):
        assert pp.play(3, out=tmp_path / "game.jsonl", lang="ko").game.players == ["철수", "영희", "민수"]


def test_every_command_has_its_help_in_korean():
    from pigpile_replay.cli import pigpile

    for name, command in {"": pigpile, **pigpile.commands}.items():
        said = run(*name.split(), "--help", "--lang", "ko").output
        helps = [command.help, *filter(None, (getattr(option, "help", None) for option in command.params))]
        assert said.startswith("사용법")
        assert "Show this" not in said
        assert not any(text.isascii() for text in helps)
