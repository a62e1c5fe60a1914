"""`pigpile app`: from the command to the games on screen, a further tab, and a move."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from scripts.app_driver import RunningApp
from scripts.chromium import launch

from .measure import percentile, seconds
from .reporting import report, report_memory, report_time

TABS = 10
# Notes when Python's answer to an input arrives. By then the move is synced to disk.
LISTEN = """window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => data.startsWith('{"kind":"answer"') && window.answered?.());
    }
};"""
MOVES = """async (count) => {
    const times = [];
    for (let n = 0; n < count; n++) {
        await new Promise((resolve) => setTimeout(resolve, 100));
        document.querySelector(".pp-refusal [data-name=skip]")?.click();
        await new Promise((resolve) => setTimeout(resolve));
        const key = document.querySelector("[data-name^=key-]:enabled:not(.pp-misfit)")?.dataset.name.slice(4);
        const undo = n % 10 === 9;
        const start = performance.now();
        document.querySelector(undo || !key ? "[data-name=undo]" : `[data-name=key-${key}]`).click();
        await new Promise((resolve, reject) => {
            window.answered = resolve;
            setTimeout(() => reject(new Error("A tap got no answer.")), 10000);
        });
        times.push(performance.now() - start);
    }
    return times;
}"""


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        context = launch(playwright).new_context()
        starts = [first_screen(context, Path(folder) / f"start-{n}") for n in range(5)]
        report_time("from the command to the games on screen, median", statistics.median(starts), "s", at_most=2)
        with RunningApp(Path(folder) / "club") as app:
            tabs(context, app)
            moves(context, app)


def first_screen(context, home):
    page = context.new_page()
    start = time.perf_counter()
    with RunningApp(home) as app:
        page.goto(app.link())
        page.locator(".pp-game").first.wait_for()
        taken = time.perf_counter() - start
        page.close()
    return taken


def tabs(context, app):
    def open_tab():
        page = context.new_page()
        page.goto(app.link())
        page.locator(".pp-game").first.wait_for()

    def open_board():
        context.pages[-1].locator(".pp-game").first.click()
        context.pages[-1].locator(".pp-card").first.wait_for()

    open_tab(), open_board()
    server = psutil.Process(app.process.pid)
    times = []
    before = server.memory_info().rss
    for _ in range(TABS):
        times.append(seconds(open_tab))
        open_board()
    report_time("a further tab, to the games on screen, median", statistics.median(times), "s", at_most=0.5)
    report_memory(
        "the server's memory for a further tab with a game open",
        (server.memory_info().rss - before) / TABS / 2**20,
        "MB",
        at_most=10,
    )
    for page in context.pages:
        page.close()


def moves(context, app):
    page = context.new_page()
    page.add_init_script(LISTEN)
    page.goto(app.link("/record"))
    page.emulate_media(reduced_motion="reduce")
    for seat, name in enumerate("ABC"):
        page.locator(f'[data-name="name-{seat}"]').fill(name)
    page.locator('[data-name="start"]').click()
    page.locator(".pp-keypad").wait_for()
    report_time("a move acknowledged, 95th percentile", percentile(page.evaluate(MOVES, 100), 0.95), "ms", at_most=50)
    simulate = ["simulate", "--games", "2000", "--seed", "1", "--out", app.logs / "many"]
    subprocess.run([sys.executable, "-m", "pigpile_replay", *simulate], check=True, capture_output=True)
    slow = {
        "a review": ("/games/~simulated-01.jsonl?panel=coach", ".pp-luck"),
        "a season of 2,000 games": ("/season", "[data-table=standings]"),
    }
    for name, (address, ready) in slow.items():
        other = context.new_page()
        other.goto(app.link(address))
        times = page.evaluate(MOVES, 10)
        while not other.locator(ready).count():
            times += page.evaluate(MOVES, 10)
        other.close()
        report_time(f"the same while another tab loads {name}", percentile(times, 0.95), "ms", at_most=50)
        report(f"the slowest of those {len(times)} moves", max(times), "ms")
