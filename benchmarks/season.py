"""10,000 games: the first load, the dashboard from the cache, a filter change, and memory."""

import json
import statistics
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import pigpile_replay as pp

from .measure import report, seconds, watching_memory

TABLES = {3: "steady", 4: "steady,lowest,random,random", 5: "random", 6: "lowest"}


def main():
    with tempfile.TemporaryDirectory() as folder:
        found = {}
        for games in (1000, 10_000):
            logs = Path(folder) / str(games)
            for size, bots in TABLES.items():
                options = f"--games {games // 4} --players {size} --bots {bots} --seed {games} --out".split()
                subprocess.run(
                    [sys.executable, "-m", "pigpile_replay", "simulate", *options, logs],
                    check=True,
                    capture_output=True,
                )
            found[games] = in_a_new_process("first", logs) | in_a_new_process("cached", logs)
    small, big = found.values()
    report("events in 10,000 games", big["events"], at_least=10_000_000)
    report("first load", big["first"], "s", at_most=90)
    report("dashboard from the cache", big["cached"], "s", at_most=2)
    report("the same, with importing Polars, Altair and the widgets", big["cached"] + big["imports"], "s")
    report("a filter change, median", 1000 * big["filter"], "ms", at_most=300)
    report("a filter change, slowest", 1000 * big["slowest"], "ms", at_most=300)
    report("peak memory, workers included", max(big["first memory"], big["cached memory"]), "MB", at_most=2048)
    for what in ("first", "cached", "first memory"):
        report(f"{what}: 10,000 games against 1,000", big[what] / small[what], "×", at_most=10)


def in_a_new_process(what, logs):
    command = [sys.executable, "-m", "benchmarks.season", what, logs]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process, watching_memory(process.pid) as peak:
        return json.loads(process.stdout.read()) | {f"{what} memory": peak[0]}


def first(logs):
    import polars as pl

    figures = {"first": seconds(lambda: pp.load_all(logs).standings())}
    return figures | {"events": pp.load_all(logs).scan("events").select(pl.len()).collect().item()}


def cached(logs):
    boards = []
    figures = {"cached": seconds(lambda: boards.append(pp.dashboard(logs)))}
    changes = [
        ("table_size", 4),
        ("player", "Ada"),
        ("table_size", None),
        ("player", None),
        ("bot", "steady"),
        ("bot", None),
    ]
    client = boards[0].client

    def change_filter(name, value):
        client.open("/season", client.screen.query | {name: str(value or "")}, "en")
        client.screen.load_charts()
        client.refresh()

    times = {change: [] for change in changes}
    for name, value in changes * 3:
        times[name, value].append(seconds(lambda: change_filter(name, value)))  # noqa: B023
    typical = [statistics.median(some) for some in times.values()]
    return figures | {"filter": statistics.median(typical), "slowest": max(typical)}


if __name__ == "__main__":
    imports = (
        seconds(lambda: (pp.dashboard, import_module("pigpile_replay.app.dashboards")))
        if sys.argv[1] == "cached"
        else 0
    )
    print(json.dumps({"first": first, "cached": cached}[sys.argv[1]](sys.argv[2]) | {"imports": imports}))
