"""Games to chart, and a chart's rows."""

import pigpile_replay as pp
from pigpile_replay.engine import events as ev
from pigpile_replay.engine.history.ledger import Ledger
from tests.helpers import NAMES, ROOT, game_of

SAMPLE = pp.load(ROOT / "logs" / "simulated-01.jsonl")


def rows(chart):
    spec = chart if isinstance(chart, dict) else chart.to_dict(validate=False)
    return [row for data in spec["datasets"].values() for row in data]


def of_type(game, *types):
    return [event for event in game.events if event.type in types]


def cut_after(game, seq):
    return game_of([event for event in game.events if event.seq <= seq])


def scores_only(*results, rounds=None):
    """Ada, Ben and so on, with each round's pigs declared."""
    players = NAMES[: len(results[0])]
    rules = {"rounds": rounds or len(results), "pigs": 500}
    ledger = Ledger(ev.GameStarted(seq=0, format=1, game_id="scores", players=players, rules=rules))
    for round, pigs in enumerate(results, 1):
        ledger.settle(ev.Dealt)
        ledger.add(ev.RoundDeclared(seq=0, round=round, pigs=pigs))
    ledger.settle(ev.RoundStarted)
    return game_of(ledger.events)
