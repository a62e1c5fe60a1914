"""Profiles and own lessons are stored under a lock, and synced."""

import os
import subprocess
import sys

import pytest

import pigpile_replay as pp
from pigpile_replay.learn.own_lessons import OwnLessons
from pigpile_replay.learn.profiles import changing_profiles, read_profiles

STEP = ["Table:", "Say: Hello."]
EACH = 25
WORKER = f"""
import sys
from pathlib import Path
from pigpile_replay.learn.own_lessons import OwnLessons
from pigpile_replay.learn.profiles import changing_profiles

lessons, who = OwnLessons(Path(sys.argv[1])), sys.argv[2]
print("ready", flush=True)
input()
for n in range({EACH}):
    lessons.add("lesson-1.lesson", [f"Say: {{who}} {{n}}"])
    with changing_profiles() as profiles:
        profiles.name(f"{{who}}{{n}}", f"{{who}} {{n}}")
"""


@pytest.fixture(autouse=True)
def _data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path / "data"))


def test_two_processes_lose_none_of_each_others_changes(tmp_path):
    lessons = OwnLessons(tmp_path)
    name = lessons.add(None, STEP)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    workers = [subprocess.Popen([sys.executable, "-c", WORKER, tmp_path, who], **pipes) for who in "ab"]
    for worker in workers:
        assert worker.stdout.readline() == "ready\n"
    for worker in workers:
        print(file=worker.stdin, flush=True)
    for worker in workers:
        worker.communicate()
        assert worker.returncode == 0
    wanted = sorted(f"{who} {n}" for who in "ab" for n in range(EACH))
    assert sorted(step.text for step in lessons.read(name)["en"].steps[1:]) == wanted
    assert sorted(one.name for one in read_profiles().profiles[1:]) == wanted


@pytest.fixture
def synced(monkeypatch):
    """The inodes of the files that have been synced."""
    inodes = []
    monkeypatch.setattr(os, "fsync", lambda handle: inodes.append(os.fstat(handle).st_ino))
    return inodes


def test_a_change_to_a_lesson_is_synced(tmp_path, synced):
    lessons = OwnLessons(tmp_path)
    name = lessons.add(None, STEP)
    synced.clear()
    lessons.add(name, ["Say: More."])
    assert lessons.path(name).stat().st_ino in synced


def test_undoing_a_change_is_synced(tmp_path, synced):
    lessons = OwnLessons(tmp_path)
    name = lessons.add(None, STEP)
    lessons.add(name, ["Say: More."])
    synced.clear()
    lessons.undo(name)
    assert lessons.path(name).stat().st_ino in synced


def test_a_change_to_a_profile_is_synced(tmp_path, synced):
    with changing_profiles() as profiles:
        profiles.name("a", "Mina")
    assert (tmp_path / "data" / "profiles.json").stat().st_ino in synced


def test_a_games_folder_that_was_moved_away_is_not_made_anew(tmp_path):
    folder = tmp_path / "games"
    lessons = OwnLessons(folder)
    name = lessons.add(None, STEP)
    folder.rename(tmp_path / "elsewhere")
    with pytest.raises(pp.PigPileError, match="moved or renamed"):
        lessons.add(None, STEP)
    for act in (lessons.undo, lessons.remove, lessons.restore, lambda name: lessons.add(name, STEP)):
        with pytest.raises(pp.PigPileError):
            act(name)
    assert not folder.exists()


def test_profiles_too_large_to_read_again_are_not_written():
    with pytest.raises(pp.PigPileError, match="8 MB"), changing_profiles() as profiles:
        profiles.find("first").solve(["x" * 2**23])
    assert read_profiles().find("first").solved == []
