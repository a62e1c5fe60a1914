"""Files on Windows. Each test raises here what Windows raises there."""

import errno
import os
import shutil
import time
from itertools import count
from pathlib import Path

import pytest

import pigpile_replay as pp
from pigpile_replay.files import in_use
from pigpile_replay.files.disk import read_bytes
from pigpile_replay.files.locking import locked
from pigpile_replay.files.stored import delete, store
from pigpile_replay.learn.profiles import FIRST, changing_profiles, read_profiles
from pigpile_replay.library import trash
from tests.helpers import TEACHING, contents, run
from tests.page import Page

ACCESS_DENIED, SHARING_VIOLATION = 5, 32
FOR_GOOD = 1000


def refusal(winerror, source, target=None):
    error = PermissionError(errno.EACCES, "Access is denied", os.fspath(source), None, target and os.fspath(target))
    error.winerror = winerror
    return error


class OpenElsewhere:
    """Another program's hold on a file, which lasts for so many refusals."""

    def __init__(self, monkeypatch):
        self.path, self.left, self.keeps_readers_out = None, 0, False
        for name in ("replace", "rename", "unlink", "open"):
            monkeypatch.setattr(Path, name, self._guarded(name, getattr(Path, name)))

    def hold(self, path, refusals, keeps_readers_out=False):
        self.path, self.left, self.keeps_readers_out = path, refusals, keeps_readers_out

    def _guarded(self, name, real):
        def call(path, *arguments, **named):
            if self.left and (error := self._refusal(name, path, arguments)):
                self.left -= 1
                raise error
            return real(path, *arguments, **named)

        return call

    def _refusal(self, name, path, arguments):
        if name == "open":  # it goes through the C library, which gives no code of Windows' own
            return refusal(None, path) if path == self.path and self.keeps_readers_out else None
        if path == self.path:
            return refusal(SHARING_VIOLATION, path, *arguments)
        return refusal(ACCESS_DENIED, path, *arguments) if arguments == (self.path,) else None


@pytest.fixture
def other(monkeypatch, tmp_path):
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path / "data"))
    monkeypatch.setattr(in_use, "ON_WINDOWS", True)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    return OpenElsewhere(monkeypatch)


def test_profiles_are_saved_once_a_reader_has_let_go(other, tmp_path):
    for name in ("Ada", "Ben"):
        with changing_profiles() as profiles:
            profiles.name(FIRST, name)
        other.hold(tmp_path / "data" / "profiles.json", 5)
    assert read_profiles().find(FIRST).name == "Ben"


def test_settings_are_saved_once_a_reader_has_let_go(other, tmp_path):
    pp.Library(tmp_path).set_club(name="Old")
    other.hold(tmp_path / "pigpile-club.json", 5)
    pp.Library(tmp_path).set_club(name="New")
    assert other.left == 0
    assert "New" in (tmp_path / "pigpile-club.json").read_text()


@pytest.fixture
def log(tmp_path):
    return Path(shutil.copy(TEACHING, tmp_path))


def test_a_game_is_read_once_a_scanner_has_let_go(other, log):
    other.hold(log, 3, keeps_readers_out=True)
    assert read_bytes(log) == TEACHING.read_bytes()
    assert other.left == 0


def test_a_game_is_locked_once_a_scanner_has_let_go(other, log):
    other.hold(log, 3, keeps_readers_out=True)
    with locked(log) as file:
        assert file.writable()
    assert other.left == 0


def test_a_game_is_removed_once_a_scanner_has_let_go(other, log):
    other.hold(log, 3)
    run("remove", log)
    assert [path.name for path in trash.trashed(log.parent)] == [log.name]
    assert not log.exists()
    assert other.left == 0


def test_a_game_is_deleted_once_a_scanner_has_let_go(other, log):
    other.hold(log, 3)
    delete(log)
    assert not log.exists()
    assert other.left == 0


def test_the_locks_beside_a_game_are_no_games(other, log):
    club = pp.Library(log.parent)
    club.edit(log, title="Final")
    assert [game.title for game in club.games] == ["Final"]
    assert Page(log.parent).view["total"] == 1


@pytest.mark.parametrize("keeps_readers_out", [False, True])
@pytest.mark.parametrize(("lang", "words"), [("en", "such as Excel"), ("ko", "엑셀 같은")])
def test_an_export_that_is_open_in_excel_is_refused_in_those_words(other, tmp_path, keeps_readers_out, lang, words):
    (sheet := tmp_path / "season.xlsx").write_bytes(b"last week")
    other.hold(sheet, FOR_GOOD, keeps_readers_out)
    said = run("stats", TEACHING, "--out", sheet, "--lang", lang, status=1).stderr
    other.hold(None, 0)
    assert words in said
    assert "season.xlsx" in said
    assert "permission" not in said
    assert list(tmp_path.glob(".*")) == []
    assert sheet.read_bytes() == b"last week"


def test_a_table_that_excel_keeps_from_being_read_says_so(other, tmp_path):
    (table := tmp_path / "scores.csv").write_text("Ada,Ben\n3,2\n")
    other.hold(table, FOR_GOOD, keeps_readers_out=True)
    assert "such as Excel" in run("import", table, "--out", tmp_path / "logs", status=1).stderr


def test_a_game_that_stays_open_elsewhere_is_not_removed(other, tmp_path):
    other.hold(path := Path(shutil.copy(TEACHING, tmp_path)), FOR_GOOD)
    assert "such as Excel" in run("remove", path, status=1).stderr
    assert contents(tmp_path) == {path.name: TEACHING.read_bytes()}


@pytest.mark.parametrize("cause", ["read-only", "not Windows"])
def test_a_refusal_with_another_cause_is_not_tried_again_or_blamed_on_excel(other, monkeypatch, tmp_path, cause):
    store(path := tmp_path / "settings.json", b"old")
    if cause == "read-only":
        monkeypatch.setattr(os, "access", lambda *_: False)
    else:
        monkeypatch.setattr(in_use, "ON_WINDOWS", False)
    other.hold(path, 2)
    with pytest.raises(pp.LogError, match="no permission"):
        store(path, b"new")
    assert (other.left, path.read_bytes()) == (1, b"old")


def test_a_folder_in_place_of_a_file_is_called_a_folder(other, tmp_path):
    other.hold(tmp_path, FOR_GOOD, keeps_readers_out=True)
    with pytest.raises(pp.LogError, match="This is a folder"):
        read_bytes(tmp_path)


@pytest.fixture
def ctime_is_creation(monkeypatch):
    """It does not move with a rename. The clock ticks at each look, so that no two removals tie."""
    clock, set_times = count(2_000_000_000), os.utime
    monkeypatch.setattr(os, "utime", lambda path, times=None: set_times(path, times or (next(clock),) * 2))
    monkeypatch.setattr(trash, "file_stamp", lambda path: (0, path.stat().st_mtime_ns, 0))


def test_the_trash_is_in_the_order_of_removal(ctime_is_creation, tmp_path):
    for age, name in enumerate("abc"):
        os.utime(shutil.copy(TEACHING, tmp_path / f"{name}.jsonl"), (1_000_000_000 + age,) * 2)
    trash.move_to_trash(tmp_path / "b.jsonl")
    trash.copy_to_trash(tmp_path / "c.jsonl")
    trash.move_to_trash(tmp_path / "a.jsonl")
    assert [path.stem for path in trash.trashed(tmp_path)] == ["a", "c", "b"]


def test_of_two_with_one_name_the_one_removed_last_comes_back_though_it_is_older(ctime_is_creation, tmp_path):
    path = tmp_path / "game.jsonl"
    for seed, made in ((1, 1_500_000_000), (2, 1_000_000_000)):
        game = pp.simulate(["Ada", "Ben", "Cleo"], seed=seed, rules={"rounds": 1})
        os.utime(game.save(path), (made, made))
        trash.move_to_trash(path)
    assert pp.load(trash.restore(path)).game_id == game.game_id


def test_a_trash_with_no_marks_keeps_the_order_that_unix_gives_it(monkeypatch, tmp_path):
    stamps = {"a": (0, 20, 30), "b": (0, 10, 40)}
    (tmp_path / ".trash").mkdir()
    for name in stamps:
        shutil.copy(TEACHING, tmp_path / ".trash" / f"{name}.jsonl")
    monkeypatch.setattr(trash, "file_stamp", lambda path: stamps[path.stem])
    assert [path.stem for path in trash.trashed(tmp_path)] == ["b", "a"]
