"""10,000 games: the first load, the dashboard from the cache, a filter change, positions, and memory.

Also the cache of a club that loads its games after each new one.
`python -m benchmarks.season [FOLDER]` gives only the dashboard's three figures, for a folder of games if one is named.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from .measure import cpu_seconds, seconds, watching_memory
from .reporting import outcome, report, report_memory, report_ratio, report_time

TABLES = {3: "steady", 4: "steady,lowest,random,random", 5: "random", 6: "lowest"}
CLUB_GAMES = 300
COMMAND = [sys.executable, "-m", "pigpile_replay"]
STEP = "--step"
REPEATS = 3
FILTERS = [
    {"table_size": "4"},
    {"player": "Ada"},
    {"bot": "steady"},
    {"bot": "random"},
    {"source": "simulated"},
    {"player": "Finn"},
    {},
]


def main():
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ):
        found = {}
        for games in (1000, 10_000):
            logs = simulated(games, Path(folder) / str(games))
            found[games] = dashboard_figures(logs, caches=folder)
            found[games]["shown first"] = in_a_new_process("shown", logs)["shown"]
            found[games] |= in_a_new_process("shown", logs)
            found[games] |= in_a_new_process("positions", logs)
        history = in_a_new_process("one_at_a_time", Path(folder) / "club")
    small, big = found.values()
    report("events in 10,000 games", big["events"], at_least=10_000_000)
    report_dashboard(big)
    report("the dashboard with its still form, the first time", big["shown first"], "s")
    report_time("the same with its still form from the cache too", big["shown"], "s", at_most=4)
    report_memory("peak memory, workers included", max(big["first memory"], big["cached memory"]), "MB", at_most=2048)
    report_time("positions of 1,000 games", small["positions"], "s", at_most=10)
    report("positions of 10,000 games", big["positions"], "s")
    report("their rows", big["rows"])
    report_memory("their peak memory, workers included", big["positions memory"], "MB", at_most=2048)
    for what in ("first", "cached", "first memory"):
        report_ratio(f"{what}: 10,000 games against 1,000", big[what] / small[what], at_most=10)
    report_ratio("positions: 10,000 games against 1,000", big["positions"] / small["positions"], at_most=11)
    report_ratio(f"{CLUB_GAMES} games added one at a time: CPU time against no cache", history["ratio"], at_most=0.5)


def dashboard_only(logs=None):
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PIGPILE_LANG="en", TQDM_DISABLE="1")
        found = dashboard_figures(logs or simulated(10_000, Path(folder) / "logs"), caches=folder)
    report("events", found["events"])
    report_dashboard(found)


def simulated(games, logs):
    for size, bots in TABLES.items():
        options = f"--games {games // 4} --players {size} --bots {bots} --seed {games} --out".split()
        subprocess.run([*COMMAND, "simulate", *options, logs], check=True, capture_output=True)
    return logs


def dashboard_figures(logs, caches):
    """The logs are checked before and after each first load, so that a machine whose speed drifts favours neither."""

    def check():
        return seconds(lambda: run_watched([*COMMAND, "check", logs]))  # watching takes time, so both are watched

    checks = [check()]
    loads = []
    for _ in range(REPEATS):
        os.environ["PIGPILE_CACHE"] = tempfile.mkdtemp(dir=caches)
        load = in_a_new_process("first", logs)
        checks.append(check())
        loads.append(load | {"against check": load["first"] / statistics.mean(checks[-2:])})
    starts = [in_a_new_process("cached", logs) for _ in range(REPEATS)]
    return medians(loads) | medians(starts)


def medians(runs):
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def report_dashboard(found):
    report("first load, from the start of Python", found["first"], "s")
    report_ratio("the same, against `pigpile check`", found["against check"], at_most=2)
    report_time("dashboard from the cache, from the start of Python", found["cached"], "s", at_most=4)
    report_time("a filter change, median", 1000 * found["filter"], "ms", at_most=150)
    report_time("a filter change, slowest", 1000 * found["slowest"], "ms", at_most=150)


def in_a_new_process(what, logs):
    command = [sys.executable, "-m", "benchmarks.season", STEP, what, logs, str(time.time())]
    said, peak = run_watched(command)
    return json.loads(said) | {f"{what} memory": peak}


def run_watched(command):
    """What it prints, and its peak megabytes."""
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process, watching_memory(process.pid) as peak:
        said = process.stdout.read()
    assert process.returncode == 0, command
    return said, peak[0]


def first(pp, logs, started):
    import polars as pl

    season = pp.load_all(logs)
    season.standings()
    figures = {"first": time.time() - started}
    return figures | {"events": season.scan("events").select(pl.len()).collect().item()}


def cached(pp, logs, started):
    client = pp.dashboard(logs).client
    assert client.screen.view().charts_current
    figures = {"cached": time.time() - started}

    def change_filter(query):
        client.open("/season", query, "en")
        client.screen.load_charts()
        client.refresh()

    def time_afresh(query):
        client.screen.season().roster.standings.clear()  # the only thing that is kept of an earlier filter
        return seconds(lambda: change_filter(query))

    rounds = [[time_afresh(query) for query in FILTERS] for _ in range(REPEATS)]
    typical = [statistics.median(some) for some in zip(*rounds, strict=True)]
    return figures | {"filter": statistics.median(typical), "slowest": max(typical)}


def shown(pp, logs, started):
    pp.dashboard(logs)._repr_mimebundle_()
    return {"shown": time.time() - started}


def positions(pp, logs, started):
    season = pp.load_all(logs)
    return {"positions": seconds(lambda: season.positions), "rows": len(season.positions)}


def one_at_a_time(pp, logs, started):
    """With one job, so that this process's CPU time is all of the work."""

    def load(cache):
        season = pp.load_all(logs, cache=cache, jobs=1)
        season.standings()
        for frame in ("events", "turns", "rounds", "games"):
            season.scan(frame).collect()

    for number, game in enumerate(pp.simulate(4, seed=1, games=CLUB_GAMES)):
        game.save(Path(logs) / f"{number:03}.jsonl")
        pp.load_all(logs)
    pairs = [(cpu_seconds(lambda: load(cache=True)), cpu_seconds(lambda: load(cache=False))) for _ in range(3)]
    with_cache, without = map(statistics.median, zip(*pairs, strict=True))
    return {"ratio": with_cache / without, "with cache": with_cache, "without": without}


STEPS = {step.__name__: step for step in (first, cached, shown, positions, one_at_a_time)}

if __name__ == "__main__":
    if STEP in sys.argv:
        import pigpile_replay

        step, logs, started = sys.argv[2:]
        print(json.dumps(STEPS[step](pigpile_replay, logs, float(started))))
    else:
        dashboard_only(*sys.argv[1:])
        sys.exit(outcome())
