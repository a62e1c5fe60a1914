"""Who a lock keeps out, and who it does not."""

import errno
import sys

import portalocker
import pytest

import pigpile_replay as pp
from pigpile_replay.files import in_use, locking
from pigpile_replay.files.locking import locked
from pigpile_replay.files.stored import changing


@pytest.fixture
def log(tmp_path, monkeypatch):
    monkeypatch.setattr(locking, "WAIT_SECONDS", 0.01)
    path = tmp_path / "game.jsonl"
    path.write_bytes(b"moves")
    return path


def assert_busy(path):
    with pytest.raises(pp.LogError, match="Another program is writing"), locked(path):
        pass


if sys.platform != "win32":
    import fcntl

    def lock_as_the_first_release(file):
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def test_a_writer_of_the_first_release_keeps_ours_out(log):
        with log.open("r+b") as file:
            lock_as_the_first_release(file)
            assert_busy(log)

    def test_our_writer_keeps_one_of_the_first_release_out(log):
        with locked(log), log.open("r+b") as file, pytest.raises(BlockingIOError):
            lock_as_the_first_release(file)

    def test_a_file_that_is_replaced_during_the_wait_is_not_the_one_written(log, monkeypatch):
        newer = log.with_name("newer")
        newer.write_bytes(b"more moves")
        real_flock = fcntl.flock

        def flock_after_a_sync(file, flags):
            if newer.exists():
                newer.replace(log)
            real_flock(file, flags)

        monkeypatch.setattr(portalocker.portalocker, "LOCKER", flock_after_a_sync)
        with locked(log) as file:
            assert file.read() == b"more moves"

    def test_a_drive_without_locks_gives_a_message(log, monkeypatch):
        def no_locks(file, flags):
            raise OSError(errno.ENOLCK, "No locks available")

        monkeypatch.setattr(portalocker.portalocker, "LOCKER", no_locks)
        with pytest.raises(pp.LogError, match="No locks available"), changing(log.parent):
            pass


@pytest.mark.parametrize("on_windows", [False, True])
def test_a_second_writer_is_kept_out_under_any_name(on_windows, log, monkeypatch):
    monkeypatch.setattr(in_use, "ON_WINDOWS", on_windows)
    (log.parent / "below").mkdir()
    with locked(log):
        assert_busy(log.parent / "below" / ".." / log.name)
    with locked(log) as file:
        assert file.read() == b"moves"


def test_on_windows_the_log_itself_is_not_locked_since_that_would_keep_readers_out(log, monkeypatch):
    monkeypatch.setattr(in_use, "ON_WINDOWS", True)
    with locked(log), portalocker.Lock(log, "rb", timeout=0) as file:
        assert file.read() == b"moves"


@pytest.mark.parametrize("on_windows", [False, True])
def test_locking_a_missing_log_makes_no_file(on_windows, log, monkeypatch):
    monkeypatch.setattr(in_use, "ON_WINDOWS", on_windows)
    with pytest.raises(pp.LogError), locked(log.with_name("gone.jsonl")):
        pass
    assert list(log.parent.iterdir()) == [log]
