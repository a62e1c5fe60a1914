import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import launch
from scripts.lab_driver import offline_page, running_lab

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def lab(tmp_path_factory):
    """Real JupyterLab, as `pigpile lab` starts it, in a folder with a space and Korean in its name."""
    with running_lab(tmp_path_factory.mktemp("lab") / "돼지 파일", tmp_path_factory.mktemp("jupyter")) as running:
        yield running


@pytest.fixture
def page(browser):
    """It can reach this machine alone. A console error, a failed cell or an outside request fails the test."""
    page = offline_page(browser)
    yield page
    trouble = list(page.trouble)
    page.evaluate("window.jupyterapp?.shell.currentWidget?.sessionContext?.shutdown()")
    page.context.close()
    assert trouble == []
