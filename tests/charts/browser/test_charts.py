import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.app.board.dashboard import game_dashboard
from pigpile_replay.app.charts.saved_page import report_page
from scripts.lab_driver import free_port, offline_page
from tests.charts.games import SAMPLE, of_type

SHOWN_ROUND = '[data-chart="race"] .role-mark text:text-matches("^Round")'


@pytest.fixture(scope="module")
def open_charts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("charts")
    (folder / "logs").mkdir()
    SAMPLE.save(folder / "logs" / "sample.jsonl")
    command = [sys.executable, "-m", "pigpile_replay", "app", str(folder), "--no-browser", f"--port={free_port()}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = next(line.strip() for line in server.stdout if line.strip().startswith("http://127.0.0.1"))

            def open_at(page, seq):
                page.goto(url)  # for the token's cookie
                page.goto(f"http://{urlsplit(url).netloc}/games/{SAMPLE.game_id}?panel=charts&seq={seq}")
                page.locator('[data-chart="slop_flips"] svg').wait_for()

            yield open_at
        finally:
            server.terminate()


def expect_seq(page, seq):
    page.wait_for_url(lambda url: parse_qs(urlsplit(url).query).get("seq") == [str(seq)], timeout=10_000)


def test_the_charts_keep_in_step_with_the_table(open_charts, page):
    open_charts(page, of_type(SAMPLE, "round_started")[1].seq + 40)
    expect(page.locator(SHOWN_ROUND)).to_have_text("Round 2")
    pile = page.locator('[data-chart="pile_sizes"]')
    cursor = pile.locator('line[aria-label="cursor"]')
    early = cursor.bounding_box()["x"]

    pile.locator('[aria-label*="What: Pickup"]').last.click(force=True)
    round_ends = of_type(SAMPLE, "round_scored")[1].seq
    expect_seq(page, max(event.seq for event in of_type(SAMPLE, "picked_up") if event.seq < round_ends))
    page.wait_for_function("([line, x]) => line.getBoundingClientRect().x > x", arg=[cursor.element_handle(), early])

    pile.locator('path[aria-label="Round: 4"]').click()
    expect(page.locator(SHOWN_ROUND)).to_have_text("Round 4")
    page.locator('[data-name="story"]').last.click()
    expect_seq(page, SAMPLE.events[-1].seq)
    expect(page.locator(SHOWN_ROUND)).to_have_text("Round 5")


def test_the_charts_can_be_used_on_a_phone(open_charts, browser):
    page = offline_page(browser, 390, 700, has_touch=True)
    open_charts(page, 0)
    zero = page.locator('[data-chart="race"] .role-axis-label text:text-is("0")').last.bounding_box()
    panel = page.locator(".pp-panel").bounding_box()
    assert zero["y"] + zero["height"] <= panel["y"] + panel["height"]
    assert page.locator(".pp-plot-area").evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")

    for chart in page.locator("[data-chart]").all():
        page.locator('[data-name="first"]').tap()
        before = page.url
        chart.locator('.role-mark > path[aria-label*="Player"]').last.tap(force=True)
        page.wait_for_url(lambda url, before=before: url != before, timeout=10_000)

    flips = pp.load_all(SAMPLE).events.filter(type="flipped", player="철수").sort("odds")
    lone = page.locator('[data-chart="slop_flips"] [aria-label*="Player: 철수"][aria-label*="What: Did not fit"]')
    lone.scroll_into_view_if_needed()
    box = lone.bounding_box()
    page.touchscreen.tap(box["x"] - 12, box["y"])  # beside the mark
    expect_seq(page, flips["seq"][0])
    assert page.trouble == []
    page.context.close()


def test_a_saved_report_covers_the_game_whatever_the_names(page, tmp_path):
    game = pp.simulate(["__proto__", "toString", "a\x07"], 1, rules={"rounds": 3})
    (tmp_path / "report.html").write_bytes(report_page(game_dashboard(game, "en"), "en"))
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator(SHOWN_ROUND)).to_have_text(["Round 1", "Round 2", "Round 3"])
    expect(page.locator('[data-chart="race"] .mark-line path')).to_have_count(9)
    expect(page.locator(".pp-plot-area svg", has_text="__proto__")).to_have_count(10)
    expect(page.locator(".pp-game-story li").last).to_contain_text("pigs")
