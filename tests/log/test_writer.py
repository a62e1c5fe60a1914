import errno
import json
import os
import random
import subprocess
import sys
import warnings
from pathlib import Path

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


# For each request, it forks a player, kills it after a delay, and prints the last version that it acknowledged.
# Forking spares each of 200 players the imports.
KILLER = """
import json, os, signal, sys, time
import portalocker, pigpile_replay.app.play.screen, tests.page

player = sys.argv[1]
for request in sys.stdin:
    folder, path, delay = json.loads(request)
    from_player, to_killer = os.pipe()
    pid = os.fork()
    if pid == 0:
        os.dup2(to_killer, 1)
        sys.argv[1:] = [folder, path]
        exec(player)
        os._exit(0)
    os.close(to_killer)
    with open(from_player, "rb") as output:
        first = output.readline()
        time.sleep(delay)
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
        *whole_lines, _ = (first + output.read()).split(b"\\n")
    print(int(whole_lines[-1]), flush=True)
"""


def player(page, **options):
    command = [sys.executable, "-c", PLAYER, page.app.library.folder, page.path]
    return subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT, **options)


def bots_game(folder, **rules):
    return start(folder, "play", bots=["steady"] * 3, **rules)


@pytest.fixture
def play_until_killed():
    command = [sys.executable, "-c", KILLER, PLAYER]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT, text=True) as killer:

        def play(page, delay):
            print(json.dumps([str(page.app.library.folder), page.path, delay]), file=killer.stdin, flush=True)
            return int(killer.stdout.readline())

        yield play


@pytest.mark.slow
def test_a_writer_killed_at_200_random_moments_loses_no_acknowledged_move(play_until_killed, tmp_path):
    rng = random.Random(1)
    for number in range(10):
        page = bots_game(tmp_path / str(number), rounds=100, pigs=500)
        before = b""
        for _ in range(20):
            acknowledged = play_until_killed(page, delay=rng.random() / 100)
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
def test_writers_that_share_only_the_log_take_turns(tmp_path):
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


def test_an_open_table_locks_nobody_out(tmp_path):
    page = recorder(tmp_path)
    note = "import sys, pigpile_replay as pp; pp.record(out=sys.argv[1]); pp.replay(sys.argv[1]).note('hello')"
    subprocess.run([sys.executable, "-c", note, page.game.path], check=True)
    assert enter(page, [5]).game.notes[0].text == "hello"


def test_a_move_is_refused_while_another_program_keeps_the_lock(tmp_path, monkeypatch):
    page = enter(recorder(tmp_path), [5])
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
    enter(page, [5], [9]).do("undo")
    enter(page, [6])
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
def test_our_moves_are_appended_to_a_copy_that_has_gone_its_own_way(theirs, said, tmp_path):
    page = recorder(tmp_path / "here")
    copy = pp.load(page.game.save(tmp_path / "there" / "game.jsonl"))
    if theirs == "a note":
        add_note(copy, 1, "theirs")
    else:
        enter(Page(App(tmp_path / "there"), page.path), [12])
    add_note(enter(page, [5], [6]).game, 1, "ours", "A")
    page.game.path.write_bytes(other := copy.path.read_bytes())
    assert said in page.poll()["file"]["notices"][0][0]
    game = pp.load(enter(page, [7]).game.path)
    assert game.state.pile == (5, 6, 7)
    assert game.data.startswith(other)
    assert "ours" in [one.text for one in game.notes]


def test_a_file_that_is_gone_is_written_again(tmp_path):
    page = recorder(tmp_path)
    page.game.path.unlink()
    assert "no such file" in page.poll()["file"]["problem"][0]
    assert pp.load(enter(page, [5]).game.path).state.pile == (5,)
    assert page.view["file"]["problem"] is None


@pytest.mark.parametrize("spoilt", [b"oops\n", TEACHING.read_bytes()], ids=["damaged", "another game"])
def test_a_spoilt_file_is_left_alone_with_the_moves_safe_elsewhere(spoilt, tmp_path):
    page = enter(recorder(tmp_path), [5])
    path = page.game.path
    path.write_bytes(spoilt)
    safety_copy = page.do("enter", cards=[6]).partition("safe in ")[2].removesuffix(".")
    assert path.read_bytes() == spoilt
    assert read(Path(safety_copy)).state.pile == (5,)


def test_a_full_disk_refuses_the_move_without_harm(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    page = recorder(tmp_path)
    before, shown = page.game.path.read_bytes(), (page.view["at"], page.scenes)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "No space is left on the disk" in page.do("enter", cards=[5])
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
