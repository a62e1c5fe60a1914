"""What the endgame's network adds: the expert beside its main network alone, on seeds that neither was trained on."""

import statistics
from collections import defaultdict

import pigpile_replay as pp
from pigpile_replay.coach.beliefs import HandBeliefs
from pigpile_replay.coach.expert import main_network
from pigpile_replay.coach.judging import judge
from pigpile_replay.coach.possible_hands import start_from
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.rules.turns import move_in
from pigpile_replay.files.workers import in_batches

from .bots import match
from .reporting import report
from .rival import rival

SEED = 700_000
ROUNDS = 60


def main():
    match("expert", "lowest", 1000, least=1.75)
    match("expert", "steady", 1000, least=1.65)
    match("expert", main_network, 1000, least=1.6, usual=1.52, is_stronger=False)
    match("expert", rival, 2000)
    match(main_network, rival, 2000, is_stronger=False)
    match("coach", "expert", 100, least=1.6)
    report_late_losses([one for batch in in_batches(late_losses, range(SEED, SEED + ROUNDS), 10) for one in batch])


def report_late_losses(rounds):
    means = {}
    for bot in ("main_network", "expert"):
        losses = [one[bot] for one in rounds]
        means[bot] = statistics.mean(losses)
        margin = 1.96 * statistics.stdev(losses) / len(losses) ** 0.5
        report(f"{bot}: late loss a round, in {len(rounds)} rounds (± {margin:.2f})", means[bot], "pigs")
    left = 100 * means["expert"] / means["main_network"]
    report("the share of the loss that is left", left, "%", at_most=50, usual=94, noise=35)  # from the two margins


def late_losses(seeds):
    """For each round, each bot's loss a seat. Both have two seats of four."""
    found = []
    for seed in seeds:
        bots = ["expert", main_network] * 2
        game = pp.simulate(4, seed, bots if seed % 2 else bots[::-1], {"rounds": 1})
        losses = defaultdict(float)
        for decision in late_decisions(game, seed):
            losses[game.header.bots[decision.seat]] += decision.measured / 2
        found.append(losses)
    return found


def late_decisions(game, seed):
    """Those after the draw pile ran out."""
    beliefs = HandBeliefs(len(game.players))
    for step in walk(game.events):
        event = step.event
        table = step.table
        move = move_in(event, table)
        if move and not isinstance(move, pp.Flip):
            view = table.to_state(event.seat)
            if not view.draw_pile and not view.choosing:
                decision = judge(start_from(view, event.seat, beliefs), move, event.seq, (seed, event.seq))
                if decision:
                    yield decision
        beliefs.note(event, table)
