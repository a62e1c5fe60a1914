"""How many of the sample games' faults have a telling line, how long it is, and whether its shares hold."""

import statistics
from pathlib import Path

from pigpile_replay.coach.evaluate import start_at
from pigpile_replay.coach.explaining import FALLIBLE
from pigpile_replay.coach.line_words import Explained
from pigpile_replay.coach.lines import imagine
from pigpile_replay.coach.network import load_network
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.coach.rollout_input import RolloutInput
from pigpile_replay.coach.trails import shares
from pigpile_replay.engine.positions.notation import read_move
from pigpile_replay.language import usual_names
from pigpile_replay.log.reader import parse
from tests.coach.dealing import replay

from .reporting import report, report_share
from .rival import WEIGHTS

LOGS = Path(__file__).parent.parent / "logs"
FRESH_DEALS = 2000


def main():
    faults = []
    replayed = 0
    for path in sorted(LOGS.glob("simulated-*.jsonl")):
        game = parse(path.read_bytes(), Path())  # with no file, so that no stored review is used
        for one in review_game(game).decisions:
            start = start_at(game, one.seq - 1, one.seat, with_hindsight=True)
            for why in (estimate.why for estimate in one.estimates if estimate.why):
                replay(start.view, why.better)
                replay(start.view, why.worse)
                replayed += 2
            if one.is_fault:
                faults.append((one.verdict, start, one.best.why))
    report("lines that replay through the engine on a whole deal", replayed)
    report_on(faults)


def report_on(faults):
    for verdict in ("blunder", "slip"):
        own = [(start, why) for called, start, why in faults if called == verdict]
        report_share(f"{verdict}s with a telling line", [bool(why.outcome) for _, why in own])
        in_play = [bool(why.outcome) for start, why in own if not start.view.choosing]
        report_share("  without the choices of face-up cards", in_play)
    telling = [(start, why) for _, start, why in faults if why.outcome]
    lines = [(start, why.better if why.better.happens else why.worse) for start, why in telling]
    report("the median line to the outcome", statistics.median(len(line.steps) for _, line in lines), "moves")
    events = [sum(map(len, imagine(start.view, line))) for start, line in lines]
    report("  in events", statistics.median(events), "events")
    words = [len(Explained(why, usual_names("en")).sentence.say("en").split()) for _, why in telling]
    report("the median sentence on both lines", statistics.median(words), "words")

    off = [points for start, why in telling for points in points_off(start, why)]
    report(f"the furthest of {len(off)} shares from a fresh sample's", max(off), "points", at_most=15)
    rival = load_network(WEIGHTS)
    among_rivals = [(RolloutInput(start.view, start.seat, start.beliefs, rival), why) for start, why in telling]
    off = [points for start, why in among_rivals for points in points_off(start, why)]
    report_share("shares within 15 points at a table of rivals", [points <= 15 for points in off])


def points_off(start, why):
    moves = [read_move(why.better.move), read_move(why.worse.move)]
    fresh = shares(start.trails(moves, FRESH_DEALS, "fresh", FALLIBLE), why.outcome)
    return [100 * abs(line.share - share) for line, share in zip((why.better, why.worse), fresh, strict=True)]
