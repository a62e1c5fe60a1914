import shutil

import pytest
from msgspec.structs import replace

import pigpile_replay as pp
from tests.helpers import CASES, ROOT, TEACHING, add_note, game_of, save_as
from tests.page import Page, enter, recorder

GAME = pp.simulate(["철수", "영희", "Ada"], seed=7, rules={"rounds": 1})


def upload(page, data, name="upload.jsonl"):
    said = page.go("/import").ask("upload", data, name=name)
    return said if isinstance(said, str) else said[0]


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_copies_that_differ_by_notes_or_title_are_one_game(tmp_path):
    add_note(GAME, 9, "one").save(tmp_path / "a.jsonl")
    save_as(add_note(add_note(GAME, 9, "two"), 20, "three"), tmp_path / "b.jsonl", title="Renamed")
    season = pp.load_all(tmp_path)
    assert (len(season), season.problems, season.games["pigs"].to_list()) == (1, [], GAME.pigs)
    page = Page(tmp_path)
    (row,) = page.view["rows"]
    assert (row["file"], [file for file, _ in row["other_files"]]) == ("b.jsonl", ["a.jsonl"])
    assert [note["text"] for note in page.go(row["other_files"][0][1]).view["notes"]] == ["one"]


def test_an_early_copy_with_a_note_is_the_game_that_went_on_to_a_take_back(tmp_path):
    page = recorder(tmp_path / "live")
    add_note(pp.load(shutil.copy(page.game.path, tmp_path / "early.jsonl")), 1, "early")
    enter(page, [5], [6]).do("undo")
    season = pp.load_all(tmp_path)
    assert season.problems == []
    assert season.game(page.game.game_id).state.pile == (5,)


def test_an_upload_of_a_game_that_is_here_adds_only_what_it_lacks(tmp_path):
    add_note(game_of(GAME.events[:40]), 9, "mine").save(tmp_path / "game.jsonl")
    page = Page(tmp_path)
    for _ in range(2):
        assert "here already" in upload(page, add_note(add_note(GAME, 9, "theirs"), 60, "later").data)
    game = pp.load(tmp_path / "game.jsonl")
    assert (names(tmp_path), game.pigs, page.game) == (["game.jsonl"], GAME.pigs, game)
    assert [note.text for note in game.notes] == ["mine\ntheirs", "later"]
    assert "here already" in upload(page, game_of(GAME.events[:20]).data)
    assert pp.load(game.path) == game


def test_another_game_under_the_same_id_is_refused(tmp_path):
    GAME.save(tmp_path / "game.jsonl")
    other = pp.simulate(GAME.players, seed=8, rules={"rounds": 1}).events
    data = game_of([replace(other[0], game_id=GAME.game_id), *other[1:]]).data
    assert "other moves is already here, in game.jsonl" in upload(Page(tmp_path), data)
    assert pp.load(tmp_path / "game.jsonl") == GAME
    assert names(tmp_path) == ["game.jsonl"]


def test_uploads_get_safe_names(tmp_path):
    page = Page(tmp_path)
    assert upload(page, TEACHING.read_bytes(), "../../내 게임.jsonl") == upload(page, GAME.data, "CON.jsonl")
    assert names(tmp_path) == ["game-CON.jsonl", "내 게임.jsonl"]


def test_a_bad_upload_is_refused_at_its_line(tmp_path):
    assert "bad.jsonl:11: " in upload(Page(tmp_path), (CASES / "invalid/too-low.jsonl").read_bytes(), "bad.jsonl")
    assert names(tmp_path) == []


@pytest.mark.parametrize("game_id", ["", "..", "a/b?c#d%", "~tilde", "돼지", "x" * 5000], ids=range(6))
def test_a_game_opens_whatever_its_id(game_id, tmp_path):
    save_as(GAME, tmp_path / "game.jsonl", game_id=game_id)
    page = Page(tmp_path)
    path = page.view["rows"][0]["path"]
    assert len(path) < 100
    assert path.split("/")[2].strip(".")
    assert page.go(path).game.game_id == game_id


def test_a_game_is_found_after_its_file_is_renamed(tmp_path):
    path = GAME.save(tmp_path / "game.jsonl")
    page = Page(tmp_path)
    path.rename(tmp_path / "other.jsonl")
    assert page.go(page.view["rows"][0]["path"]).game == GAME


@pytest.mark.parametrize(
    ("search", "found"),
    [("Sample game 2", ["simulated-02.jsonl"]), ("2026-03-0", ["simulated-10.jsonl", "simulated-09.jsonl"])],
)
def test_a_search_finds_what_was_meant(search, found):
    assert [row["file"] for row in Page(ROOT / "logs", f"/games?search={search}").view["rows"]] == found


def test_a_newcomer_is_greeted_until_there_is_a_game_to_carry_on(tmp_path):
    GAME.save(tmp_path / "game.jsonl")
    assert Page(tmp_path).view["newcomer"]
    table, view = recorder(tmp_path), Page(tmp_path).view
    assert (view["newcomer"], [row["carry_on"] for row in view["unfinished"]]) == (False, [table.path])
    assert [(row["players"], row["most_pigs"]) for row in view["rows"]] == [(GAME.players, 3)]
