"""The season's screen, in the app and in JupyterLab."""

import shutil
from random import Random

import pytest
from playwright.sync_api import expect

from scripts.made_up_club import random_games
from tests.browser.screen import click, downloaded, expect_games, in_menu, named, serious_violations, set_filter
from tests.browser.waiting import expect_value
from tests.helpers import ROOT

ALL_ARE_DRAWN = "() => [...document.querySelectorAll('.pp-plot-area')].every((area) => area.querySelector('svg'))"
IS_AT = "([selector, top]) => Math.abs(document.querySelector(selector)?.getBoundingClientRect().top - top) < 2"
# By chart: its size, its texts, and the outlines of its marks.
SHAPES = """() => [...document.querySelectorAll('.pp-plot-area svg')].map((svg) => [
    svg.getAttribute('viewBox'),
    [...svg.querySelectorAll('text')].map((text) => text.textContent).sort(),
    [...svg.querySelectorAll('.role-mark path')].map((path) => path.getAttribute('d')).sort(),
])"""
FIRST_CHART = '[data-chart="pile_growth"] svg'
LOWER_CHART = '[data-chart="pickup_rates"]'


@pytest.fixture(params=["app", "lab"])
def season(request, page, tmp_path):
    """The samples' dashboard on a laptop, and the way back to it."""
    page.set_viewport_size({"width": 1280, "height": 800})
    if request.param == "app":
        page.goto(request.getfixturevalue("app").link("/season"))
        go_back = page.go_back
    else:
        logs = shutil.copytree(ROOT / "logs", tmp_path / "logs")  # other tests add games to the lab's own
        request.getfixturevalue("lab").run(page, f"pp.dashboard({str(logs)!r})")
        go_back = named(page, "go-back").click
    page.locator(FIRST_CHART).wait_for(timeout=120_000)
    page.wait_for_function(ALL_ARE_DRAWN)
    return go_back


def test_a_reader_goes_from_the_first_screen_to_a_marks_moments_and_back(season, page):
    go_back = season
    expect(named(page, "onward")).to_be_in_viewport()
    expect(page.locator(FIRST_CHART)).to_be_in_viewport(ratio=0.6)
    assert serious_violations(page) == []
    assert b"How the pile grows" in downloaded(page, in_menu(page, "save-pile_growth-svg"))

    page.locator(FIRST_CHART).evaluate("(drawing) => drawing.dataset.first = 'true'")
    set_filter(page, "table_size", "4")
    expect_games(page, 6)
    expect(page.locator(FIRST_CHART)).to_have_attribute("data-first", "true")  # it was not drawn again
    click(page, "filters", "lift-table_size")
    expect_games(page, 12)

    named(page, "jump-pickups").first.click()
    chart = page.locator(LOWER_CHART)
    expect(chart).to_be_in_viewport(ratio=0.9)
    top = chart.bounding_box()["y"]
    chart.locator(".mark-rect.role-mark path").first.click(force=True)
    expect(named(page, "step-through")).to_be_in_viewport()
    go_back()
    chart.locator("svg").wait_for()
    page.wait_for_function(ALL_ARE_DRAWN)
    page.wait_for_function(IS_AT, arg=[LOWER_CHART, top])


def shapes_on(page):
    page.wait_for_function(ALL_ARE_DRAWN)
    return page.evaluate(SHAPES)


def test_charts_with_new_rows_equal_fresh_ones_and_give_no_warning(app, page):
    warnings = []
    page.on("console", lambda message: message.type == "warning" and warnings.append(message.text))
    page.goto(app.link("/season?table_size=4"))
    expect_games(page, 6)
    fresh = shapes_on(page)
    page.goto(app.link("/season"))
    expect_games(page, 12)
    assert shapes_on(page) != fresh
    set_filter(page, "table_size", "4")
    expect_games(page, 6)
    expect_value(page, lambda: shapes_on(page), fresh)
    assert warnings == []


def test_long_standings_fold_after_eight_rows(app, page):
    for game in random_games(Random(1), {f"Player {letter}": 0.0 for letter in "ABCDEFGHIJKL"}, 20):
        game.save(app.logs / f"{game.game_id}.jsonl")
    page.goto(app.link("/season"))
    rows = page.locator('[data-table="standings"] tbody tr:visible')
    expect(rows).to_have_count(8)
    click(page, "unfold-standings")
    expect(rows).to_have_count(12)
    named(rows.last, "found").click()
    page.locator('[data-table="games"]').wait_for()
    page.go_back()
    expect(rows).to_have_count(12)


def test_on_a_phone_the_wins_and_the_pigs_do_not_read_as_one_figure(app, page):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(app.link("/season?lang=ko"))  # its short headings leave the columns narrowest
    gap = """(row) => {
        const [wins, pigs] = [3, 4].map((column) => {
            const figure = new Range();
            figure.selectNodeContents(row.cells[column]);
            return figure.getBoundingClientRect();
        });
        return pigs.left - wins.right;
    }"""
    expect(page.get_by_role("columnheader", name="우승")).to_be_visible(timeout=120_000)
    assert page.locator('[data-table="standings"] tbody tr').first.evaluate(gap) >= 12
