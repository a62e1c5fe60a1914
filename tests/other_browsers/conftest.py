"""The main jobs in WebKit and Firefox. `make browsers` runs these, and `make test` does not."""

import shutil
import socket
from pathlib import Path

import pytest

from scripts.app_driver import RunningApp
from scripts.other_browsers import start_firefox, start_webkit
from tests.other_browsers.tab import Tab

SCREENSHOTS = Path(__file__).parents[2] / "build" / "browsers"


@pytest.fixture
def app(tmp_path):
    with RunningApp(tmp_path / "우리 클럽") as running:
        yield running
    assert "Traceback" not in running.said, running.said


@pytest.fixture(scope="package", params=["webkit", "firefox"])
def browser(request):
    """Its driver, and the folder for its screenshots."""
    shutil.rmtree(folder := SCREENSHOTS / request.param, ignore_errors=True)
    folder.mkdir(parents=True)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # held, and never listened on
        with start_webkit() if request.param == "webkit" else start_firefox(closed.getsockname()[1]) as driver:
            yield driver, folder


@pytest.fixture
def tab(browser):
    """An error in a page's script fails the test."""
    tab = Tab(*browser)
    yield tab
    tab.open("about:blank")
    assert tab.errors == []
