import os

import pytest
from hypothesis import HealthCheck, settings

import pigpile_replay as pp

pytest_plugins = ["tests.browser.fixtures"]

settings.register_profile(
    "quick", max_examples=25, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def _own_folders(tmp_path_factory):
    """No test reads or writes the user's cache or progress, or depends on the system's language."""
    home = tmp_path_factory.mktemp("home")
    os.environ.update(PIGPILE_CACHE=str(home / "cache"), PIGPILE_DATA=str(home / "data"), PIGPILE_LANG="en")


@pytest.fixture
def club(tmp_path):
    return pp.Library(tmp_path / "logs")
