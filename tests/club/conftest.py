import pytest

import pigpile_replay as pp


@pytest.fixture
def club(tmp_path):
    return pp.Library(tmp_path / "logs")
