import errno
from contextlib import contextmanager

import pytest

from tests.night.table import host, served

AN_EVENING = 4 * 3600


@pytest.fixture
def ended(tmp_path):
    """A table whose three people have let bots play to the end."""
    table = host(served(tmp_path), rounds=1)
    for number in range(3):
        table.do("stand_in", seat=number, bot=True)
    table.app.runner.pass_time(AN_EVENING)
    assert table.poll()["state"]["result"]
    return table


@pytest.fixture
def full_disk(monkeypatch):
    """Inside `with full_disk():`, nothing can be appended to a log."""

    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    @contextmanager
    def full():
        with monkeypatch.context() as patch:
            patch.setattr("pigpile_replay.log.writer.write_at", refuse)
            yield

    return full
