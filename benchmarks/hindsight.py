"""How much hindsight fills in, how often it is wrong, and how long it takes. All games are simulated."""

import statistics
from collections import Counter
from functools import partial

import pigpile_replay as pp
from pigpile_replay.engine import events as ev
from pigpile_replay.engine.hindsight.unseen_cards import Hindsight
from pigpile_replay.engine.history.perspectives import events_seen_by
from tests.engine.sloppy_table import SloppyTable, count_filled

from .measure import seconds
from .reporting import report, report_time

FIRST_SEED = 700_000  # far from the seeds of the tests
GAMES = 50  # of each table size
ROUNDS = 400  # at each sloppy table


def main():
    for players in (3, 4, 5, 6):
        games = [events_seen_by(pp.simulate(players, FIRST_SEED + n).events, "onlooker") for n in range(GAMES)]
        report_filled(f"{players} players", games, at_least=95)
        report_filled(f"{players} players, forgotten=0", games, forgotten=0)
        if players == 4:
            times = [seconds(partial(Hindsight, events)) for events in games]
            report_time("hindsight of a five-round game", 1000 * statistics.median(times), "ms", at_most=50)
    sloppy("one forgotten card", forgets=1, slips=0, at_most=0)
    sloppy("many mistakes", forgets=3, slips=0.01, at_most=0)
    sloppy("three forgotten cards", forgets=3, slips=0, at_most=0)
    sloppy("moves left out", forgets=1, slips=0.01, misses=0.01)


def report_filled(name, games, forgotten=1, at_least=None):
    n = sum((count_filled(events, Hindsight(events, forgotten)) for events in games), Counter())
    shown = (n["late known"] + n["late proved"]) / (n["late known"] + n["late unseen"])
    report(f"{name}: hand cards shown after the last draw", 100 * shown, "%", at_least=at_least)
    report("  of the unseen ones among them", 100 * n["late proved"] / n["late unseen"], "%")
    report("  of unseen hand cards at any moment", 100 * n["proved"] / n["unseen"], "%")
    report("  of Slop cards", 100 * n["slop proved"] / n["slop"], "%")


def sloppy(name, at_most=None, **mistakes):
    tables = [SloppyTable(FIRST_SEED + n, **mistakes) for n in range(ROUNDS)]
    report_filled(name, [table.events for table in tables])
    declared = sum(isinstance(event, ev.PositionSet) for table in tables for event in table.events)
    report("  corrections in a round", declared / ROUNDS)
    for beyond in (False, True):
        some = [table for table in tables if table.hid_several_draws == beyond]
        wrong = sum(bool(table.wrong_claims(Hindsight(table.events))) for table in some)
        if beyond and some:
            report(f"  the same, of {len(some)} with several forgotten cards and no trace", wrong)
        elif some:
            report(f"  rounds with a wrong card, of {len(some)}", wrong, at_most=at_most)


if __name__ == "__main__":
    main()
