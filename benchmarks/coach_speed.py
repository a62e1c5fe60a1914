"""The coach's speed: rollouts against OpenSpiel, a review and a hint."""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import pyspiel
from playwright.sync_api import sync_playwright

import pigpile_replay as pp
from pigpile_replay.coach.hints import hint
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.coach.rollout_input import SIMPLE, STRONG, RolloutInput
from pigpile_replay.coach.rollouts import MOVES_MADE
from pigpile_replay.engine.events import encode
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.log.reader import parse
from scripts.app_driver import RunningApp
from scripts.chromium import launch
from scripts.lab_driver import offline_page

from .measure import percentile, seconds, side_by_side
from .reporting import report, report_ratio, report_time


def main():
    game = pp.simulate(4, 1)
    states = [state for _, state in game.steps() if state.turn is not None]
    states = [state for state in states if state.seats[state.turn].hand and len(pp.legal_moves(state)) > 1]
    situations = [(RolloutInput(pp.seat_view(one, one.turn), one.turn), pp.legal_moves(one)) for one in states[::10]]
    with tempfile.TemporaryDirectory() as empty:
        command = [sys.executable, "-c", "import pigpile_replay as pp; pp.evaluate(pp.position('A 5 9; B 3; C 2'))"]
        cold, warm = (
            seconds(lambda: subprocess.check_call(command, env=os.environ | {"PIGPILE_CACHE": empty})) for _ in "12"
        )
    report("compiling, once", cold - warm, "s")
    situations[0][0].roll(situations[0][1], 1, 0, SIMPLE)
    eights = pyspiel.load_game("crazy_eights")
    rng = Random(1)

    def ours(company=SIMPLE, deals=1000):
        return sum(int(start.roll(moves, deals, 0, company)[1][:, MOVES_MADE].sum()) for start, moves in situations)

    def theirs():
        moves = 0
        for _ in range(1000):
            state = eights.new_initial_state()
            while not state.is_terminal():
                moves += not state.is_chance_node()
                state.apply_action(rng.choice(state.legal_actions()))
        return moves

    own, other, ratio = side_by_side(ours, theirs)
    report("simple players' rollouts on one core", own, "moves/s")
    report("OpenSpiel's crazy_eights from Python", other, "moves/s")
    report_ratio("rollouts against OpenSpiel", ratio, at_least=40)
    report("the network's rollouts on one core", side_by_side(lambda: ours(STRONG, 50), ours, 3)[0], "moves/s")
    games = [pp.simulate(size, size) for size in (3, 4, 5, 6)]
    records = [parse(encode(events_seen_by(game.events, "onlooker")), Path()) for game in games]
    slowest = max(seconds(lambda one=one: review_game(one, seed=1)) for one in records)
    report_time("reviewing an onlooker's record of five rounds, slowest", slowest, "s", at_most=10)
    times = [seconds(lambda one=one: review_game(one)) for one in games]
    report("reviewing a five-round game, mean of 3 to 6 players", statistics.mean(times), "s")
    report_time("reviewing a five-round game, slowest", max(times), "s", at_most=10)
    so_far = [parse(encode(game.events[: one.seq + 1]), Path()) for one in states]
    hints = [seconds(lambda one=one: hint(one, one.state.turn)) for one in so_far]
    report_time("a hint, 95th percentile", 1000 * percentile(hints, 0.95), "ms", at_most=100)
    first_verdicts()


def first_verdicts():
    """From the tap on Coach in a server that has just started, so with Numba's import, until a verdict is drawn."""
    times = []
    with sync_playwright() as playwright:
        page = offline_page(launch(playwright))
        for number in range(1, 6):
            with tempfile.TemporaryDirectory() as home, RunningApp(Path(home)) as app:
                page.goto(app.link(f"/games/sample-{number}"))
                page.locator(".pp-card").first.wait_for()
                tab = page.locator("[data-name=tab-coach]")
                verdict = page.locator(".pp-verdict-tag").first
                times.append(seconds(lambda tab=tab, verdict=verdict: (tab.click(), verdict.wait_for())))
                page.goto("about:blank")
    report_time("the first verdicts on screen, median", statistics.median(times), "s", at_most=2)
