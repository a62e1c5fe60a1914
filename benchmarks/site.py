"""Publishing a club of 200 simulated games: the time, the size, and what the first page loads."""

import json
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path
from random import Random
from urllib.parse import urlparse
from urllib.request import url2pathname

import psutil
from playwright.sync_api import sync_playwright

import pigpile_replay as pp
from scripts.chromium import launch_for_tests

from .measure import seconds
from .reporting import report, report_time

GAMES = 200
MEMBERS = ("Wren", "Otis", "Mabel", "Juno", "Hugo", "다온", "해솔", "Mary Ann", "Piet", "철수", "영희", "Ada")
MEGABYTE = 10**6


def main():
    with tempfile.TemporaryDirectory() as top:
        logs = Path(top, "logs")
        site = Path(top, "site")
        _simulate_a_club(logs)

        def publish():
            command = [sys.executable, "-m", "pigpile_replay", "publish", logs, "--out", site]
            subprocess.run(command, check=True, capture_output=True)

        before = _seconds_of_children()
        report_time(f"publishing {GAMES} games", seconds(publish), "s", at_most=60)
        report("  on all cores together", _seconds_of_children() - before, "s")
        first = _times_of(site)
        report("the whole site", sum(file.stat().st_size for file in first) / MEGABYTE, "MB", at_most=30)
        report("the first page, with what it loads", _first_page(site) / MEGABYTE, "MB", at_most=1.5)
        report("publishing again", seconds(publish), "s")
        report("  files written again", len(_times_of(site).items() - first.items()), at_most=0)


def _simulate_a_club(logs):
    """Four games a week, of five rounds, at tables of three to six."""
    rng = Random(1)
    logs.mkdir()
    for number in range(GAMES):
        game = pp.simulate(rng.sample(MEMBERS, rng.randint(3, 6)), seed=number)
        first, moves = game.data.split(b"\n", 1)
        day = date(2026, 1, 2) + timedelta(weeks=number // 4)
        header = json.loads(first) | {"started_at": f"{day}T{19 + number % 4}:00:00+09:00"}
        (logs / f"{number}.jsonl").write_bytes(json.dumps(header).encode() + b"\n" + moves)


def _seconds_of_children():
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system


def _times_of(site):
    return {path: path.stat().st_mtime_ns for path in site.rglob("*") if path.is_file()}


def _first_page(site):
    """The bytes of every file that Chromium has asked for once it has drawn a chart, uncompressed."""
    asked = set()
    with sync_playwright() as playwright:
        page = launch_for_tests(playwright).new_page()
        page.on("request", lambda request: asked.add(request.url))
        page.goto((site / "index.html").as_uri())
        page.locator("[data-chart] svg").first.wait_for()
    paths = {url2pathname(urlparse(url).path) for url in asked if url.startswith("file:")}
    return sum(Path(path).stat().st_size for path in paths)
