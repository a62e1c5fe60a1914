import errno
import os
import random
import subprocess
import sys
import time
import warnings

import pytest
from pigpile_replay.live.opening import resume_log

import pigpile_replay as pp
from pigpile_replay.live.match import Match, new_match
from tests.helpers import TEACHING, add_note, ask, game_of

PLAYER = """
import sys
from pathlib import Path
from pigpile_replay.live.match import Match, new_match
from pigpile_replay.live.opening import resume_log

path = Path(sys.argv[1])
if path.exists():
    match = Match(resume_log(path, "played", None, None))
else:
    match = new_match(3, ["steady"] * 3, {"rounds": 100, "pigs": 500}, 1, path)
while match.table.phase != "ended":
    match.let_bot_move() if match.mover is not None else match.next_round()
    print(match.table.seq, flush=True)
"""


def test_a_writer_killed_at_200_random_moments_loses_no_acknowledged_move(tmp_path):
    rng, before = random.Random(1), b""
    for kill in range(200):
        path = tmp_path / f"{kill // 20}.jsonl"
        with subprocess.Popen([sys.executable, "-c", PLAYER, path], stdout=subprocess.PIPE) as player:
            first = player.stdout.readline()
            time.sleep(rng.random() / 100)
            player.kill()
            acknowledged = int([first, *player.stdout.read().split(b"\n")[:-1]][-1])
        with warnings.catch_warnings(action="ignore"):
            game = pp.load(path)
        assert game.state.seq >= acknowledged
        assert kill % 20 == 0 or game.data.startswith(before)
        before = game.data


def test_a_game_resumes_from_any_byte(tmp_path):
    match = new_match(3, ["steady"] * 3, {"rounds": 1}, 1, tmp_path / "whole.jsonl")
    while match.mover is not None:
        match.let_bot_move()
    data = (tmp_path / "whole.jsonl").read_bytes()
    for cut in range(data.index(b"\n"), len(data), 211):
        (path := tmp_path / f"{cut}.jsonl").write_bytes(data[:cut])
        resumed = Match(resume_log(path, "played", None, None))
        while resumed.mover is not None:
            resumed.let_bot_move()
        assert pp.load(path).finished
        assert path.read_bytes().startswith(data[: data.rfind(b"\n", 0, cut) + 1])


def test_one_writer_is_shared_in_a_process_and_a_second_process_is_refused(tmp_path):
    path = tmp_path / "tonight.jsonl"
    first, again = (pp.record(["A", "B", "C"], path) for _ in range(2))
    add_note(pp.load(path), 1, "hello")
    assert ask(again._table, do="enter", at=3, cards=[9, 10, 11]) == ""
    assert first._table._now == again._table._now and first.game.notes[0].text == "hello"
    other = [sys.executable, "-c", "import sys, pigpile_replay as pp; pp.record(out=sys.argv[1])", path]
    assert "Another program is writing" in subprocess.run(other, capture_output=True, text=True).stderr
    first.close(), again.close()
    assert subprocess.run(other).returncode == 0


def test_a_full_disk_gives_a_message_and_leaves_the_log_valid(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = pp.record(["A", "B", "C"], path := tmp_path / "tonight.jsonl")._table
    before, shown = path.read_bytes(), table._now
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "No space left on device" in ask(table, do="enter", at=2, cards=[9, 10, 11])
    assert (path.read_bytes(), table._now) == (before, shown)
    assert ask(table, do="enter", at=2, cards=[9, 10, 11]) == ""
    assert pp.load(path).state.seats[0].face_up == (9, 10, 11)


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
