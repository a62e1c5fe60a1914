"""Wherever the average's line falls, the labels of the bars can be read."""

import pytest

from tests.browser.waiting import next_frames

LINE = ".pp-plot-area .mark-rule line[stroke-dasharray]"
LABELS = ".pp-plot-area .mark-text.role-mark text"
# One thick line stands for the line at every place.
FLOOD = "(line) => Object.assign(line.style, { strokeWidth: 4000, strokeDasharray: 'none' })"
MIDDLES_OF_FIGURES = """(labels) => labels.filter((label) => /^[0-9.]+$/.test(label.textContent)).map((label) => {
    const { x, y, width, height } = label.getBoundingClientRect();
    return { x: x + 1, y: y + height / 2 - 3, width: width - 2, height: 6 };
})"""


@pytest.mark.parametrize("query", ["measure=pigs&by=player", "measure=pile_size&by=round"])
def test_the_line_never_shows_through_a_figure(app, page, query):
    page.emulate_media(reduced_motion="reduce")
    page.goto(app.link(f"/season/moments?{query}"))
    page.locator(LINE).wait_for(state="attached")
    page.locator(".pp-plot-area").scroll_into_view_if_needed()
    next_frames(page)
    figures = page.locator(LABELS).evaluate_all(MIDDLES_OF_FIGURES)
    assert len(figures) >= 5
    before = [page.screenshot(clip=figure) for figure in figures]
    whole = page.screenshot()
    page.locator(LINE).evaluate(FLOOD)
    assert page.screenshot() != whole
    assert [page.screenshot(clip=figure) for figure in figures] == before


def test_the_words_in_place_of_a_bar_have_a_halo(app, page):
    page.goto(app.link("/season/moments?measure=pickup_rate&by=top"))
    page.locator(LINE).wait_for(state="attached")
    words = page.locator(LABELS).filter(has_text="never on top")
    assert words.evaluate_all("(copies) => copies.map((one) => one.getAttribute('stroke'))") == ["#ffffff", None]
