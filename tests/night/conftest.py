import pytest

from pigpile_replay.app.night import night
from tests.night.table import host, served, until


@pytest.fixture
def ended(tmp_path, monkeypatch):
    """A table whose three people have let bots play to the end."""
    monkeypatch.setitem(night.SECONDS, "usual", 0)
    monkeypatch.setattr("pigpile_replay.app.night.aftermath.Aftermath._make", lambda *_: None)
    table = host(served(tmp_path), rounds=1)
    for number in range(3):
        table.do("stand_in", seat=number, bot=True)
    until(table, lambda view: view["state"]["result"])
    return table
