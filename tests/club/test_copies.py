"""What a sync program and other programs do to a club's folder."""

import os
import shutil
import subprocess
import sys

import pytest

import pigpile_replay as pp
from tests.club.made_up import (
    NAMES,
    bring,
    by_rounds,
    by_totals,
    record_scores,
    rounds,
    scores_in,
    slipped,
    stats,
    with_moves,
)
from tests.helpers import ROOT, add_note, contents, game_of, run
from tests.page import Page, enter, recorder

COPY = "game-1 (conflicted copy).jsonl"
WITH_PIET = (*NAMES[:3], "Piet")


@pytest.fixture
def two(club, tmp_path):
    """One game on two laptops. `sync` leaves the other's log here as a second copy."""
    here = with_moves(club, 1, "2026-03-06", rounds=3)
    other = pp.Library(tmp_path / "other")
    there = pp.load(here.save(other.folder / "game-1.jsonl"))
    return here, there, other, lambda: shutil.copy(there.path, club.folder / COPY)


def everywhere(club):
    """The one game, which the list, the board, the frames and Python must all agree on."""
    (listed,) = club.games
    frame = club.season().games
    page = Page(club.folder)
    (row,) = page.view["rows"]
    assert (frame["pigs"].to_list(), frame["title"][0]) == (listed.pigs, listed.title)
    assert (row.get("title"), row["most_pigs"], row["players"]) == (listed.title, max(listed.pigs), listed.players)
    opened = page.go(row["path"]).game
    assert (opened.pigs, opened.title) == (listed.pigs, listed.title)
    assert [note.text for note in opened.notes] == [note.text for note in listed.notes]
    return listed


def test_what_each_of_two_copies_adds_is_joined(club, two):
    here, there, other, sync = two
    scores = slipped(slipped(scores_in(here), 0), 2)
    add_note(club.edit(here, title="Final", scores={1: scores[0]}), 9, "mine")
    add_note(add_note(other.edit(there, rename={"Juno": "June"}, scores={3: scores[2]}), 9, "theirs"), 30, "later")
    sync()
    game = everywhere(club)
    assert (game.title, game.players[3], scores_in(game)) == ("Final", "June", scores)
    assert [sorted(note.text.split()) for note in game.notes] == [["mine", "theirs"], ["later"]]


def test_reading_a_folder_writes_nothing_to_its_copies(club, two):
    here, there, other, sync = two
    club.edit(here, title="Final")
    other.edit(there, rename={"Juno": "June"})
    sync()
    before = contents(club.folder)
    assert "June" in stats(club)[1]
    assert Page(club.folder).view["total"] == 1
    assert contents(club.folder) == before


def test_what_is_changed_or_deleted_after_a_join_does_not_come_back(club, two):
    here, there, other, sync = two
    add_note(other.edit(there, title="Theirs"), 9, "theirs")
    club.edit(here, date="2026-03-07")
    sync()
    game = club.edit(here.game_id, title="Mine")
    add_note(game, 9, "")
    assert (everywhere(club).title, everywhere(club).notes) == ("Mine", [])
    assert club.season().roster.doubts == []


def test_a_correction_joins_a_copy_that_has_gone_on(club, tmp_path):
    whole = with_moves(pp.Library(tmp_path / "other"), 1, "2026-03-06", rounds=3)
    early = game_of(whole.events[:-50]).save(club.folder / "game.jsonl")
    club.edit(early, scores={1: slipped(scores_in(whole), 0)[0]})
    shutil.copy(whole.path, club.folder / COPY)
    game = everywhere(club)
    assert (game.finished, scores_in(game), len(game.events)) == (True, slipped(scores_in(whole), 0), len(whole.events))


def test_a_copy_corrected_the_old_way_joins_one_corrected_the_new_way(club):
    lines = (ROOT / "tests/frozen/format-1-corrected.jsonl").read_bytes().splitlines(keepends=True)
    club.folder.mkdir()
    (club.folder / COPY).write_bytes(b"".join(lines))
    first_correction = next(n for n, line in enumerate(lines) if b"game_corrected" in line)
    (club.folder / "game.jsonl").write_bytes(b"".join(lines[:first_correction]))
    run("edit", club.folder / "game.jsonl", "--rename", "철수=Cheolsu")
    game = everywhere(club)
    assert (game.title, game.pigs, game.players) == ("Corrected", [2, 5, 5], ["Cheolsu", "영희", "Ida"])


@pytest.fixture
def clash(club, two):
    here, there, other, sync = two
    first = scores_in(here)[0]
    club.edit(here, title="Final", scores={1: slipped([first], 0)[0]})
    add_note(other.edit(there, scores={1: first[1:] + first[:1]}), 9, "theirs")
    sync()
    return pp.load(here.path), pp.load(there.path)


@pytest.mark.filterwarnings("ignore:The copies of")
def test_copies_that_clash_count_once_with_a_notice(club, clash):
    assert everywhere(club).pigs in [game.pigs for game in clash]
    assert "corrected in different ways" in run("stats", club.folder).stderr


@pytest.mark.filterwarnings("ignore:The copies of")
@pytest.mark.parametrize("screen", ["/games", "/season/club"])
@pytest.mark.parametrize("kept", [0, 1])
def test_picking_one_of_two_copies_that_clash_can_be_undone(kept, screen, club, clash):
    page = Page(club.folder, screen)
    offered = page.view["rows"][0]["to_pick"] if screen == "/games" else page.view["doubts"][0]["copies"]
    assert [copy["file"] for copy in offered] == [COPY, "game-1.jsonl"]
    assert page.do("keep_copy", file=["game-1.jsonl", COPY][kept]) == ""
    game = everywhere(club)
    assert (game.pigs, game.title, game.notes[0].text) == (clash[kept].pigs, "Final", "theirs")
    assert club.season().roster.doubts == []
    page.do("unpick_copy" if screen == "/games" else "bring_back", game_id=game.game_id)
    assert [doubt.kind for doubt in club.season().roster.doubts] == ["copies"]


def test_removing_one_of_two_copies_that_clash_leaves_the_other(club, clash):
    club.remove(COPY)
    assert everywhere(club).pigs == clash[0].pigs


def test_remove_on_the_page_of_a_game_whose_copies_clash_takes_only_the_one_that_it_shows(club, clash):
    page = Page(club.folder, "/games/game-1/edit")
    shown = page.game.pigs
    assert page.do("remove") == ""
    assert [game.pigs for game in club.games] == [game.pigs for game in clash if game.pigs != shown]
    assert page.do("restore", file=page.view["removed"]["file"]) == ""
    assert len(page.view["rows"][0]["to_pick"]) == 2


def test_a_copy_is_offered_with_the_pigs_that_it_has_once_it_is_kept(club, two):
    here, there, other, sync = two
    club.edit(here, title="Ours")
    pigs = other.edit(there, title="Theirs", scores={1: slipped(scores_in(here), 0)[0]}).pigs
    sync()
    page = Page(club.folder)
    ours = next(copy for copy in page.view["rows"][0]["to_pick"] if copy["file"] == "game-1.jsonl")
    assert page.do("keep_copy", file=ours["file"]) == ""
    assert (club.games[0].title, club.games[0].pigs) == ("Ours", pigs)
    assert ours["about"][0][0] == "Pigs: " + ", ".join(f"{name} {won}" for name, won in zip(NAMES, pigs, strict=True))


def test_the_list_of_games_says_that_its_folder_has_been_moved_until_it_is_back(club, tmp_path):
    record_scores(club, rounds(1))
    page = Page(club.folder)
    club.folder.rename(tmp_path / "moved")
    assert page.poll()["screen"] == "problem"
    assert "no longer there" in str(page.view)
    (tmp_path / "moved").rename(club.folder)
    assert (page.poll()["screen"], page.view["total"]) == ("games", 1)


def test_remove_takes_only_the_open_one_of_two_copies_with_other_moves(tmp_path):
    ours = recorder(tmp_path / "logs")
    copy = ours.game.save(tmp_path / "there" / COPY)
    enter(ours, [5])
    enter(Page(copy.parent, ours.path), [12])
    shutil.copy(copy, tmp_path / "logs")
    page = Page(tmp_path / "logs")
    (row,) = page.view["rows"]
    theirs = next(one for one in row["to_pick"] if one["file"] == COPY)
    assert page.go(theirs["path"] + "/edit").do("remove") == ""
    assert [game.state.pile for game in pp.Library(tmp_path / "logs").games] == [(5,)]


@pytest.fixture
def came_back(club, two):
    """Removed here and corrected there, and then synced."""
    here, there, other, _ = two
    club.remove(here)
    other.edit(there, title="Theirs")
    shutil.copy(there.path, here.path)
    return here


def test_a_removed_game_that_a_sync_brings_back_is_a_question(club, came_back):
    assert stats(club)[0] == 0
    assert "has come back" in run("stats", club.folder).stderr
    assert Page(club.folder).view["rows"][0]["came_back"]
    assert [doubt["kind"] for doubt in Page(club.folder, "/season/club").view["doubts"]] == ["came_back"]
    assert len(pp.load_all(came_back.path)) == 1


def test_a_game_that_came_back_is_restored_with_the_other_computers_change(club, came_back):
    page = Page(club.folder, "/season/club")
    assert page.do("bring_back", game_id=came_back.game_id) == ""
    assert (everywhere(club).title, club.trash, page.view["doubts"]) == ("Theirs", [], [])


def test_a_game_that_came_back_is_removed_again_with_the_other_computers_change(club, came_back):
    page = Page(club.folder, "/season/club")
    assert page.do("remove_again", game_id=came_back.game_id) == ""
    assert (club.games, [game.title for game in club.trash], page.view["doubts"]) == ([], ["Theirs"], [])


def test_a_double_entry_that_came_back_leaves_the_other_entry_counting(club):
    table = by_rounds(("2026-03-06", rounds(1)))
    bring(club, table)
    (imported,) = club.games
    changed = club.edit(imported, title="Theirs").data
    club.remove(imported)
    record_scores(club, rounds(1), "2026-03-06")
    imported.path.write_bytes(changed)
    assert stats(club)[0] == 1
    assert not any(row.get("is_twin") for row in Page(club.folder).view["rows"])
    assert "0 new" in bring(club, table).stdout


def test_a_game_that_is_taken_out_of_the_trash_by_hand_counts(club, two):
    here = two[0]
    club.remove(here)
    (club.folder / ".trash" / here.path.name).rename(here.path)
    assert stats(club)[0] == 1


def test_a_games_copies_follow_it_through_the_trash(club, two):
    here, there, other, sync = two
    club.edit(here, date="2026-03-07")
    other.edit(there, title="Theirs")
    sync()
    club.remove(club.games[0])
    assert (club.games, len(club.trash)) == ([], 1)
    page = Page(club.folder, "/trash")
    page.do("restore", file=page.view["rows"][0]["file"])
    assert (everywhere(club).title, club.trash) == ("Theirs", [])


def imported_on_two_laptops(club, tmp_path, ours, theirs):
    other = pp.Library(tmp_path / "other")
    bring(club, ours)
    bring(other, theirs)
    for log in other.folder.glob("*.jsonl"):
        shutil.copy(log, club.folder / f"{log.stem} (conflicted copy).jsonl")


@pytest.mark.parametrize("table", [by_rounds, by_totals])
@pytest.mark.parametrize(("mend", "names"), [(slipped, NAMES), (list, WITH_PIET)])
@pytest.mark.parametrize("going", [0, 1])
def test_a_row_imported_here_before_a_mend_and_there_after_it_counts_once(table, mend, names, going, club, tmp_path):
    before, after = table(("2026-03-06", rounds(1))), table(("2026-03-06", mend(rounds(1))), names=names)
    imported_on_two_laptops(club, tmp_path, before, after)
    assert stats(club)[0] == 1
    page = Page(club.folder, "/season/club")
    (doubt,) = page.view["doubts"]
    assert doubt["kind"] == "versions"
    keys = [doubt["keys"][going], doubt["keys"][1 - going]]
    assert page.do("remove_twin", keys=keys) == ""
    assert ([game.game_id for game in club.games], page.view["doubts"]) == (keys[1:], [])


@pytest.mark.parametrize("table", [by_rounds, by_totals])
def test_a_like_game_with_another_player_counts_when_it_is_imported_as_another_game(table, club):
    bring(club, table(("2026-03-06", rounds(1))))
    bring(club, table(("2026-03-06", slipped(rounds(1))), names=WITH_PIET), "--keep-both", name="second.csv")
    assert stats(club)[0] == 2


def test_a_like_game_with_another_player_counts_when_python_keeps_both(club, tmp_path):
    game = ("2026-03-06", rounds(1))
    imported_on_two_laptops(club, tmp_path, by_totals(game), by_totals(game, names=WITH_PIET))
    found = [Page(club.folder, f"/games?search={name}").view["rows"][0] for name in ("Juno", "Piet")]
    assert sorted(row.get("is_twin", False) for row in found) == [False, True]
    club.keep_both(club.games[0])
    assert stats(club)[0] == 2


def test_like_games_at_two_times_of_one_night_stay_two_games_on_two_laptops(club, tmp_path):
    early, late = by_totals(("2026-03-06 19:00", rounds(1))), by_totals(("2026-03-06 20:30", slipped(rounds(1))))
    imported_on_two_laptops(club, tmp_path, early, late)
    assert stats(club)[0] == 2


def test_a_forgotten_row_of_other_players_doubles_no_game_on_two_laptops(club, tmp_path):
    heads, forgotten, game = "Date,Wren,Otis,Mabel,Juno\n", "2026-03-06,,9,10,11\n", "2026-03-06,12,10,8,\n"
    imported_on_two_laptops(club, tmp_path, heads + game, heads + forgotten + game)
    assert stats(club) == (2, {"Wren": (1, 12), "Otis": (2, 19), "Mabel": (2, 18), "Juno": (1, 11)})


def test_two_like_games_of_one_file_stay_two_beside_the_other_tables_file(club):
    bring(club, by_totals(*[("2026-03-06", rounds(1))] * 2))
    bring(club, by_totals(("2026-03-06", rounds(2)), names=("Ada", "Ben", "Cleo", "Dov")), name="second.csv")
    assert stats(club)[0] == 3


def test_like_games_of_one_night_stay_two_games_on_two_laptops(club, tmp_path):
    table = by_totals(("2026-03-06", rounds(1)), ("2026-03-06", slipped(rounds(1))))
    imported_on_two_laptops(club, tmp_path, table, table)
    assert stats(club)[0] == 2


@pytest.mark.parametrize(
    "name", ["aliases (conflicted copy).txt", "pigpile-club.sync-conflict-1.json", "pigpile-tables 2.json"]
)
def test_a_second_copy_of_the_clubs_files_is_named(name, club):
    record_scores(club, rounds(1))
    (club.folder / name).write_text("Wren, Wren K")
    assert f"{name} looks like a second copy" in run("stats", club.folder).stderr
    assert name in Page(club.folder, "/season/club").view["doubts"][0]["text"][0]


def test_what_two_laptops_have_set_is_combined(club, tmp_path):
    other = pp.Library(tmp_path / "other")
    lanes = by_rounds(("2026-03-06", rounds(1))).replace("\n", ",1\n").replace("Juno,1", "Juno,Lane")
    bring(club, lanes, "--column", "Lane=skip")
    bring(other, lanes, "--column", "Lane=skip", "--column", "Game=skip")
    club.set_club(name="Hogs", guests=["Otis"])
    other.set_club(name="Sows", order="pigs", guests=["Mabel"])
    other.add_season("Spring", "2026-03-01")
    club.merge("Juno", "June")
    other.merge("Wren", "Wren K")
    for file in (*other.folder.glob("*.txt"), *other.folder.glob("*.json")):
        shutil.copy(file, club.folder / f"{file.stem} (conflicted copy){file.suffix}")

    page = Page(club.folder, "/season/club")
    assert [page.do("combine_copy", file=doubt["keys"][0]) for doubt in page.view["doubts"]] == ["", "", ""]
    assert (page.view["doubts"], club.trash, Page(club.folder).view["in_trash"]) == ([], [], 0)
    assert (club.club.name, club.club.order, club.club.guests) == ("Hogs", "pigs", ("Otis", "Mabel"))
    assert set(stats(club, "--season", "Spring")[1]) == {"Wren K", "Otis", "Mabel", "June"}
    assert "for this table: Game=skip, Lane=skip" in (said := bring(club, lanes, "--dry-run")).stdout + said.stderr


@pytest.mark.parametrize("theirs", ["Samantha, Sam", "Sam, Samantha", "Sammy, Sam"])
def test_combining_merges_never_makes_one_player_of_two(theirs, club):
    club.add_totals({"Samuel": 11, "Samantha": 10, "Otis": 9}, date="2026-03-06")
    club.add_totals({"Sam": 12, "Wren": 9, "Otis": 9}, date="2026-03-13")
    club.add_totals({"Sammy": 8, "Wren": 13, "Otis": 9}, date="2026-03-20")
    club.merge("Sam", "Samuel")
    before = stats(club)
    (club.folder / "aliases 2.txt").write_text(f"{theirs}\n")
    page = Page(club.folder, "/season/club")
    into, name = theirs.split(", ")
    answer = page.send(**page.input("combine_copy", file="aliases 2.txt"))
    assert (answer["outcome"], page.problem(answer)) == ("done", "")
    assert f"but 1 merge could not be taken in: {name} → {into}." in answer["news"][0]
    assert "file" not in [doubt["kind"] for doubt in page.view["doubts"]]
    assert stats(club) == before


@pytest.mark.parametrize(
    ("theirs", "combined"),
    [
        # Both copies have the merge.
        ("Samuel, Sam", "Samuel, Sam"),
        ("Sam, Samuel", "Samuel, Sam"),
        # Another merge brings it along.
        ("Sammy, Sam, Samuel", "Sammy, Samuel, Sam"),
        ("Sammy, Samuel, Sam", "Sammy, Samuel, Sam"),
        ("Sammy, Sam\nSammy, Samuel", "Sammy, Samuel, Sam"),
    ],
)
def test_a_merge_that_holds_in_the_end_is_not_said_to_be_left_out(theirs, combined, club):
    club.add_totals({"Sam": 11, "Samantha": 10, "Otis": 9}, date="2026-03-06")
    club.merge("Sam", "Samuel")
    (club.folder / "aliases 2.txt").write_text(f"{theirs}\n")
    page = Page(club.folder, "/season/club")
    answer = page.send(**page.input("combine_copy", file="aliases 2.txt"))
    assert (answer["outcome"], answer.get("news")) == ("done", None)
    assert (club.folder / "aliases.txt").read_text().splitlines()[-1] == combined


WRITER = """
import sys
import pigpile_replay as pp

club, own = pp.Library(sys.argv[1]), sys.argv[2]
print(flush=True)
sys.stdin.readline()
for n in range(40):
    club.add_season(f"{own}{n}")
    club.merge("Wren" if own == "a" else "Otis", f"{own}{n}")
"""


def test_two_programs_lose_none_of_each_others_settings(club):
    record_scores(club, rounds(1))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, club.folder, own], **pipes) for own in "ab"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.close()
    assert [writer.wait() for writer in writers] == [0, 0]
    assert len(club.club.seasons) == 80
    assert [len(line.split(",")) for line in (club.folder / "aliases.txt").read_text().splitlines()] == [41, 41]


def test_every_stored_file_is_synced_to_disk(club, monkeypatch):
    synced = set()
    monkeypatch.setattr(os, "fsync", lambda handle: synced.add(os.fstat(handle).st_ino))
    bring(club, by_rounds(("2026-03-06", rounds(1))))
    club.set_club(name="Hogs")
    club.merge("Wren", "Wren K")
    stored = [club.folder, *club.folder.iterdir()]
    assert len(stored) >= 4
    assert [path for path in stored if path.stat().st_ino not in synced] == []


def test_a_stale_form_changes_only_its_own_field(club):
    page = Page(record_scores(club, rounds(1)).path.parent, "/season/club")
    club.set_club(order="pigs", min_games=3)
    assert page.do("set_club", name="Hogs") == ""
    assert (club.club.name, club.club.order, club.club.min_games) == ("Hogs", "pigs", 3)


def test_open_screens_follow_another_program(club):
    record_scores(club, rounds(1), "2026-03-06")
    season, settings, post = (Page(club.folder, f"/season{path}") for path in ("", "/club", "/post"))
    season.ask("charts")
    assert season.poll()["charts_current"]
    record_scores(club, rounds(2), "2026-03-13", names=(*NAMES[:3], "Piet"))
    club.set_club(name="Hogs")
    assert not season.poll()["charts_current"]
    assert (settings.poll()["name"], len(settings.view["members"])) == ("Hogs", 5)
    assert "Results of 2026-03-13" in post.poll()["text"]


def test_a_folder_that_was_moved_is_not_made_anew(club, tmp_path):
    table = recorder(club.folder)
    form, settings = Page(table.app, "/record"), Page(table.app, "/season/club")
    assert len(club.games) == 1
    club.folder.rename(tmp_path / "moved")
    refusals = [
        table.do("enter", cards=[5]),
        settings.do("set_club", name="Hogs"),
        form.do("start", players=list("ABC"), bots=[], rules={}, title="", scores_only=False),
    ]
    assert [refusal for refusal in refusals if "no longer there" not in refusal] == []
    for change in (club.season, lambda: club.add_season("Spring"), lambda: club.add_totals({"A": 11, "B": 10, "C": 9})):
        with pytest.raises(pp.LogError, match="no longer there"):
            change()
    assert not club.folder.exists()
    (tmp_path / "moved").rename(club.folder)
    assert table.poll()["file"]["problem"] is None
    assert enter(table, [5]).game.state.pile == (5,)


def test_a_game_that_is_removed_while_it_goes_on_stays_removed_until_it_is_restored(club):
    table = enter(recorder(club.folder), [5])
    club.remove(table.game)
    assert "moved to the trash" in table.do("enter", cards=[6])
    assert club.games == []
    club.restore(table.game)
    assert pp.load(enter(table, [6]).game.path).state.pile == (5, 6)
