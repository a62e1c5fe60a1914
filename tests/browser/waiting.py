"""Waiting for a page by what it has done, and never by the clock, so that a busy machine changes no result."""

import time

from playwright.sync_api import expect

PATIENCE = 60  # seconds for one step, which only a failing test waits for
# In milliseconds, for a review or a story. They may have to compile first.
COACHS_PATIENCE = 600_000

COUNT_UNANSWERED = """Object.keys(localStorage)
    .filter((key) => key.startsWith("pigpile-input") && !key.includes(":entered:")).length"""


def next_frames(page):
    """Until what the last event changed has been drawn, and what measures the drawing has run."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))")


def sent(page, but_for=0):
    """Until the page's inputs have been answered. Each answer gets the whole timeout, so a long queue needs no more."""
    while (unanswered := page.evaluate(COUNT_UNANSWERED)) > but_for:
        page.wait_for_function(f"(before) => {COUNT_UNANSWERED} < before", arg=unanswered)


def arrived(page):
    """Until the inputs have been answered, and the screen that a link or an answer leads to is on show."""
    sent(page)
    expect(page.locator(".pp[aria-busy=true]")).to_have_count(0)


def charts_drawn(scope):
    """Until there are charts, none is out of date or still to be drawn, and so none moves the others any more."""
    scope.locator(".pp-plot-area svg").first.wait_for(state="attached")
    expect(scope.locator("[aria-busy=true], .pp-plot-area:not(:has(svg))")).to_have_count(0)


def expect_value(page, read, expected):
    """As Playwright's `expect`, for what `read` gives."""
    if not eventually(page, lambda: read() == expected):
        value = read()
        assert value == expected, f"expected {expected}, but still found {value}"


def eventually(page, holds):
    """Whether something comes true for which Playwright has no wait, such as a change to a file."""
    deadline = time.monotonic() + PATIENCE
    while not holds():
        if time.monotonic() > deadline:
            return False
        next_frames(page)
    return True
