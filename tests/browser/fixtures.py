"""The fixtures of the browser tests, which lie in a folder named `browser` within each feature's."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.app_driver import RunningApp
from scripts.chromium import launch_for_tests
from scripts.lab_driver import offline_page, running_lab
from tests.browser.relay import Relay
from tests.browser.waiting import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)

# JupyterLab 4.4's table of contents throws this in its own code, when it looks up a heading that has gone.
MISSING_HEADING = re.compile(r"of undefined \(reading 'type'\)\n +at [^\n]*/jlab_core\.")


@pytest.fixture(scope="module")
def browser():
    """It ends with each file, since no other test can run an event loop beside Playwright's."""
    with sync_playwright() as playwright:
        yield launch_for_tests(playwright)


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    """Real JupyterLab, as `pigpile lab` starts it, in a folder with a space and Korean in its name."""
    with running_lab(tmp_path_factory.mktemp("lab") / "돼지 파일", tmp_path_factory.mktemp("jupyter")) as running:
        yield running


@pytest.fixture
def app(tmp_path):
    """The real `pigpile app`, over the sample games. A traceback in its window fails the test."""
    with RunningApp(tmp_path / "우리 클럽") as running:
        yield running
    assert "Traceback" not in running.said, running.said


@pytest.fixture
def relay(app, page):
    relay = Relay(app.port)
    page.network_may_fail = True
    yield relay
    relay.close()


@pytest.fixture
def page(browser):
    """It can reach this machine alone. A console error, a failed cell or an outside request fails the test."""
    page = offline_page(browser)
    yield page
    failed = ("net::ERR_", "WebSocket connection to", "403 (Forbidden)") if hasattr(page, "network_may_fail") else ()
    failed += ("of undefined (reading 'isRunning')", "of undefined (setting 'isRunning')")  # JupyterLab 4.4's contents
    trouble = [one for one in page.trouble if not any(words in one for words in failed)]
    trouble = [one for one in trouble if not MISSING_HEADING.search(one)]
    page.evaluate("window.jupyterapp?.shell.currentWidget?.sessionContext?.shutdown()")
    page.context.close()
    assert trouble == []


@pytest.fixture
def phones(browser):
    """Opens an address on a new phone, which shares no storage with any other."""
    opened = []

    def phone(address):
        opened.append(page := offline_page(browser, 390, 700, has_touch=True, reduced_motion="reduce"))
        page.goto(address)
        return page

    yield phone
    trouble = [one for page in opened for one in page.trouble if not re.search("net::ERR_|WebSocket conn|403", one)]
    for page in opened:
        page.context.close()
    assert trouble == []
