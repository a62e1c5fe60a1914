import errno
import os
import random
import subprocess
import sys
import time
import warnings

import pytest

import pigpile_replay as pp
from pigpile_replay.app.app import App
from pigpile_replay.files import locking
from pigpile_replay.log.reader import read
from tests.helpers import ROOT, TEACHING, add_note, game_of
from tests.page import Page, enter, recorder, start

# It lets bots play on in a game, and prints each version that is acknowledged.
PLAYER = """
import sys
from pathlib import Path
from tests.page import Page

page = Page(Path(sys.argv[1]), sys.argv[2])
while page.poll()["phase"] != "ended":
    assert page.do("advance" if page.view["waiting"] else "next_round") == ""
    print(page.view["at"], flush=True)
"""


def player(page, **options):
    command = [sys.executable, "-c", PLAYER, page.app.library.folder, page.path]
    return subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT, **options)


def bots_game(folder, **rules):
    return start(folder, "play", bots=["steady"] * 3, **rules)


@pytest.mark.slow
def test_a_writer_killed_at_200_random_moments_loses_no_acknowledged_move(tmp_path):
    rng = random.Random(1)
    for kill in range(200):
        if kill % 20 == 0:
            page, before = bots_game(tmp_path / str(kill), rounds=100, pigs=500), b""
        with player(page) as running:
            first = running.stdout.readline()
            time.sleep(rng.random() / 100)
            running.kill()
            acknowledged = int([first, *running.stdout.read().split(b"\n")[:-1]][-1])
        with warnings.catch_warnings(action="ignore"):
            game = pp.load(page.game.path)
        assert game.state.seq >= acknowledged
        assert game.data.startswith(before)
        before = game.data


def test_a_game_resumes_from_any_byte(tmp_path):
    def finish(page):
        while page.view["phase"] != "ended":
            assert page.do("advance") == ""
        return page.game.data

    data = finish(page := bots_game(tmp_path / "whole", rounds=1))
    for cut in range(data.index(b"\n"), len(data), len(data) // 12):
        (tmp_path / str(cut)).mkdir()
        (path := tmp_path / str(cut) / "game.jsonl").write_bytes(data[:cut])
        finish(Page(path.parent, page.path))
        assert pp.load(path).finished
        assert path.read_bytes().startswith(data[: data.rfind(b"\n", 0, cut) + 1])


@pytest.mark.slow
def test_writers_with_different_temporary_and_data_folders_take_turns(tmp_path):
    page = bots_game(tmp_path / "logs", rounds=4)
    players = []
    for name in "abc":
        (own := tmp_path / name).mkdir()
        players.append(player(page, env=os.environ | {"TMPDIR": str(own), "PIGPILE_DATA": str(own)}))
    acknowledged = [set(running.communicate()[0].split()) for running in players]
    assert [running.returncode for running in players] == [0, 0, 0]
    game = pp.load(page.game.path)
    assert game.finished
    assert {int(seq) for seqs in acknowledged for seq in seqs} <= {one.seq for one in game.events}
    assert page.poll()["phase"] == "ended"
    assert page.view["file"]["notices"] == []


def test_an_open_table_locks_nobody_out_but_a_write_in_progress_is_waited_for(tmp_path, monkeypatch):
    page = recorder(tmp_path)
    note = "import sys, pigpile_replay as pp; pp.record(out=sys.argv[1]); pp.replay(sys.argv[1]).note('hello')"
    subprocess.run([sys.executable, "-c", note, page.game.path], check=True)
    assert enter(page, [5]).game.notes[0].text == "hello"
    monkeypatch.setattr(locking, "WAIT_SECONDS", 0.05)
    with locking.locked(page.game.path):
        assert "Another program is writing" in page.do("enter", cards=[6])
    assert enter(page, [6]).game.state.pile == (5, 6)


def put_back(path, data, how):
    if how == "renamed over":
        (other := path.with_name(".sync")).write_bytes(data)
        other.replace(path)
    else:
        path.write_bytes(
            {"cut short": data[:-9], "emptied": b"", "as CRLF": data.replace(b"\n", b"\r\n")}.get(how, data)
        )


@pytest.mark.parametrize("how", ["written over", "renamed over", "cut short", "emptied", "as CRLF"])
@pytest.mark.parametrize("noticed_by", ["the next card", "watching"])
def test_an_older_copy_that_is_put_back_loses_no_move(how, noticed_by, tmp_path):
    page = recorder(tmp_path)
    path, older = page.game.path, page.game.data
    enter(page, [5], [9]).do("undo"), enter(page, [6])
    put_back(path, older, how)
    if noticed_by == "watching":
        page.poll()
        assert pp.load(path).state.pile == (5, 6)
    enter(page, [7])
    assert pp.load(path).state.pile == (5, 6, 7)
    assert ["older copy" in english for english, _ in page.view["file"]["notices"]] == [True]


def test_an_older_copy_that_came_while_nothing_was_open_is_mended_on_resuming(tmp_path):
    page = recorder(tmp_path)
    path, older = page.game.path, page.game.data
    enter(page, [5], [6])
    path.write_bytes(older)
    resume = "import sys, pigpile_replay as pp; print(pp.record(out=sys.argv[1]).client.screen.view().file.notices)"
    assert "older copy" in subprocess.check_output([sys.executable, "-X", "utf8", "-c", resume, path], encoding="utf-8")
    assert pp.load(path).state.pile == (5, 6)


@pytest.mark.parametrize(("theirs", "said"), [("a note", "older copy"), ("a move", "other moves")])
def test_a_copy_that_has_gone_its_own_way_keeps_its_lines_and_ours_stay_in_force(theirs, said, tmp_path):
    page = recorder(tmp_path / "here")
    copy = pp.load(page.game.save(tmp_path / "there" / "game.jsonl"))
    add_note(copy, 1, "theirs") if theirs == "a note" else enter(Page(App(tmp_path / "there"), page.path), [12])
    add_note(enter(page, [5], [6]).game, 1, "ours", "A")
    page.game.path.write_bytes(other := copy.path.read_bytes())
    assert said in page.poll()["file"]["notices"][0][0]
    game = pp.load(enter(page, [7]).game.path)
    assert game.state.pile == (5, 6, 7)
    assert game.data.startswith(other)
    assert "ours" in [one.text for one in game.notes]


def test_a_file_that_is_gone_is_written_again_and_one_that_is_spoilt_is_left_alone(tmp_path):
    page = recorder(tmp_path)
    (path := page.game.path).unlink()
    assert "no such file" in page.poll()["file"]["problem"][0]
    assert pp.load(enter(page, [5]).game.path).state.pile == (5,)
    assert page.view["file"]["problem"] is None
    for spoilt in (b"oops\n", TEACHING.read_bytes()):
        path.write_bytes(spoilt)
        kept = page.do("enter", cards=[6]).partition("safe in ")[2].removesuffix(".")
        assert path.read_bytes() == spoilt
        assert read(type(path)(kept)).state.pile == (5,)


def test_a_full_disk_gives_a_message_and_leaves_the_log_valid(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    page = recorder(tmp_path)
    before, shown = page.game.path.read_bytes(), (page.view["at"], page.scenes)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "No space left on device" in page.do("enter", cards=[5])
    assert (page.game.path.read_bytes(), (page.view["at"], page.scenes)) == (before, shown)
    assert pp.load(enter(page, [6]).game.path).state.pile == (6,)


def test_a_folder_that_cannot_be_written_to_gives_a_message(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(pp.LogError, match="cannot be written"):
        pp.record(["A", "B", "C"], tmp_path / "file" / "tonight.jsonl")


def test_another_game_in_the_file_is_never_resumed_or_overwritten(tmp_path):
    path = game_of(pp.load(TEACHING).events).save(tmp_path / "game.jsonl")
    before = path.read_bytes()
    with pytest.raises(pp.LogError, match="holds a game of 철수"):
        pp.record(["A", "B", "C"], path)
    with pytest.raises(pp.LogError, match="was not played here"):
        pp.play(out=path)
    assert path.read_bytes() == before
