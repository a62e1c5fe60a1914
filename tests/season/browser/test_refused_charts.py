"""A season whose charts cannot be made."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("path", ["/season", "/season/moments"])
def test_no_charts_are_promised_under_a_refusal_and_they_come_once_it_is_mended(app, page, path):
    (settings := app.logs / "pigpile-club.json").write_text('{"min_games": -1}')
    page.goto(app.link(path))
    expect(page.get_by_text("The club's settings cannot be read")).to_be_visible(timeout=60_000)
    expect(page.get_by_text("Making the charts")).to_have_count(0)
    settings.unlink()
    page.locator(".pp-plot-area svg").first.wait_for(timeout=120_000)
