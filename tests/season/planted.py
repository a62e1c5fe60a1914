"""Folders of games whose reviews cost little: made-up sums, or the coach's verdicts on a few moves only."""

from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.bots.policies import steady
from pigpile_replay.coach.beliefs import HandBeliefs
from pigpile_replay.coach.judging import judge
from pigpile_replay.coach.possible_hands import start_from
from pigpile_replay.coach.results import Decision, Estimate
from pigpile_replay.coach.stored_reviews import Findings, Shelf, Summary
from pigpile_replay.coach.summary import splits
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.positions.notation import format_move
from pigpile_replay.engine.rules.turns import move_in
from tests.helpers import save_as

PLAYERS = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Flo"]
PLAYS = 8
WILD = pp.Play((13,))


def saved(game, folder, number, **header):
    """As a game of people, on the day of that number."""
    day = f"2026-{1 + number // 28:02}-{1 + number % 28:02}T19:00:00+00:00"
    header = {"game_id": f"game-{number}", "source": "played", "bots": None, "started_at": day} | header
    return pp.load(save_as(game, folder / f"{number}.jsonl", **header))


def keep_sums(folder, number, loss, *, size=3, rounds=1, stand_in_moves=0):
    """A game whose review says that Ada lost so much a round, and each of the others 0.2."""
    game = saved(pp.simulate(PLAYERS[:size], number, rules={"rounds": rounds}), folder, number)
    keep_summary_of(game, loss, stand_in_moves)
    return game


def keep_summary_of(game, loss, stand_in_moves=0):
    """The loss is spread over each player's first plays."""
    lost = [loss] + [0.2] * (len(game.players) - 1)
    decisions = []
    for seat, pigs in enumerate(lost):
        plays = [event for event in game.events if event.type == "played" and event.seat == seat][:PLAYS]
        decisions += [_made_up(play, measured=pigs * game.state.round / len(plays)) for play in plays]
    own, *others = splits(game, decisions)
    _keep(game, decisions, [replace(own, stand_in_moves=stand_in_moves), *others])


def _made_up(play, measured):
    move = Estimate(format_move(pp.Play(play.cards)), value=1, error=0, takes=0)
    return Decision(
        seq=play.seq,
        seat=play.seat,
        round=1,
        verdict="best",
        played=move,
        estimates=[move, move],
        loss_strong=0,
        loss_simple=None,
        error=0,
        measured=measured,
        measured_error=0,
    )


def _keep(game, decisions, sums):
    shelf = Shelf(game.path.parent)
    shelf.keep_findings(game.game_id, 0, Findings({str(one.seq): one for one in decisions}))
    shelf.keep_summary(game.game_id, Summary(game.moves_key, 0, sums))


def spends_wilds(view, moves, rng):
    return WILD if WILD in moves else steady(view, moves, rng)


def plant_wilds(folder, games=8):
    """Ada plays a Hog Wild whenever she can. Those moves are judged as in a real review, and no others are."""
    for number in range(games):
        game = saved(pp.simulate(PLAYERS[:3], number, [spends_wilds, steady, steady], {"rounds": 2}), folder, number)
        decisions = list(_wilds_judged(game))
        _keep(game, decisions, splits(game, decisions))
    return folder


def _wilds_judged(game):
    beliefs = HandBeliefs(len(game.players))
    for step in walk(game.events):
        event = step.event
        if move_in(event, step.table) == WILD and event.seat == 0:
            decision = judge(start_from(step.table.to_state(0), 0, beliefs), WILD, event.seq, (0, event.seq))
            if decision:
                yield decision
        beliefs.note(event, step.table)
        step.apply()
