"""Can the coach be believed? Against opponents that it does not use, and from an onlooker's record."""

import statistics
from collections import Counter, defaultdict
from pathlib import Path

import pigpile_replay as pp
from pigpile_replay.coach.beliefs import HandBeliefs
from pigpile_replay.coach.evaluate import start_at
from pigpile_replay.coach.network import load_network
from pigpile_replay.coach.possible_hands import start_from
from pigpile_replay.coach.results import BLUNDER, SLIP
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.coach.rollout_input import QUICK, Company, RolloutInput
from pigpile_replay.engine.events import encode
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.positions.notation import read_move
from pigpile_replay.engine.rules.turns import move_in
from pigpile_replay.files.workers import in_batches
from pigpile_replay.log.reader import parse

from .reporting import report, report_share
from .rival import WEIGHTS, rival

SEED = 900_000
GAMES = 12


def careless(view, moves, rng):
    return rng.choice(moves) if rng.random() < 0.15 else rival(view, moves, rng)


def main():
    bots = ["steady", "lowest", careless] * 2
    sizes = [3 + n % 4 for n in range(GAMES)]
    games = [pp.simulate(size, SEED + n, bots[:size]) for n, size in enumerate(sizes)]
    reviews = [review_game(game) for game in games]
    for bot in ("steady", "lowest", "careless"):
        own = [one for game, review in zip(games, reviews, strict=True) for one in review.splits
               if game.header.bots[one.seat] == bot]  # fmt: skip
        report(f"{bot}: faults a game", statistics.mean(one.slips + one.blunders for one in own))
    against_the_rival(games, reviews)
    from_an_onlookers_record(games, reviews)
    calibration()


def against_the_rival(games, reviews):
    """Each fault is measured again, at a table where everybody is the rival network and nobody strays."""
    held = []
    called = []
    found = []
    for game, review in zip(games, reviews, strict=True):
        for one in (one for one in review.decisions if one.is_fault):
            start = start_at(game, one.seq - 1, one.seat, with_hindsight=False)
            start = RolloutInput(start.view, one.seat, start.beliefs, load_network(WEIGHTS))
            pigs, _ = start.roll([read_move(one.best.move), read_move(one.played.move)], 4000, SEED, Company(0, 0))
            found.append(float((pigs[0] - pigs[1]).mean()))
            held.append(found[-1] >= (BLUNDER if one.verdict == "blunder" else SLIP) / 2)
            called.append(one.loss)
    report_share("faults that still lose half their threshold", held, at_least=90)
    mean = statistics.mean(called)
    report("their mean size as called", mean, "pigs")
    changes = [100 * (now - was) / mean for was, now in zip(called, found, strict=True)]
    change = statistics.mean(changes)
    margin = 1.96 * statistics.stdev(changes) / len(changes) ** 0.5
    report(f"its change against the rival (± {margin:.1f})", change, "%", at_least=-20, at_most=20, noise=margin)


def from_an_onlookers_record(games, reviews):
    blunders = []
    confirmed = []
    graded = Counter()
    for game, whole in zip(games, reviews, strict=True):
        seen = review_game(parse(encode(events_seen_by(game.events, "onlooker")), Path()), seed=1)
        full, partial = ({one.seq: one for one in review.decisions} for review in (whole, seen))
        blunders += [seq in partial and partial[seq].verdict for seq, one in full.items() if one.verdict == "blunder"]
        confirmed += [seq in full and full[seq].is_fault for seq, one in partial.items() if one.is_fault]
        graded.update(full=len(full), partial=len(partial))
    report("decisions graded from an onlooker's record", 100 * graded["partial"] / graded["full"], "%")
    report_share(
        "the full log's blunders called a fault", [one in ("slip", "blunder") for one in blunders], at_least=90
    )
    report_share("  called a blunder", [one == "blunder" for one in blunders], at_least=90)
    report_share("its faults that the full log confirms", confirmed, at_least=90)


def calibration():
    tenths = defaultdict(lambda: defaultdict(list))
    for batch in in_batches(predictions, range(SEED, SEED + 5000), 100):
        for seed, predicted, won in batch:
            tenths[min(9, int(predicted / 0.3))][seed].append(won - predicted)
    means = []
    for tenth, rounds in sorted(tenths.items()):
        count = sum(map(len, rounds.values()))
        mean = sum(map(sum, rounds.values())) / count
        means.append(mean)
        # The moves of one round are not independent.
        margin = 1.96 * sum((sum(errors) - mean * len(errors)) ** 2 for errors in rounds.values()) ** 0.5 / count
        report(f"predicted {0.3 * tenth:.1f}+, {count:,} moves: won less predicted (± {margin:.2f})", mean, "pigs")
    report("the worst tenth", max(map(abs, means)), "pigs", at_most=0.1)


def predictions(seeds):
    """For every ninth event of the rival's rounds: the played move's value from the mover's view, and the pigs won."""
    found = []
    for seed in seeds:
        game = pp.simulate(3 + seed % 4, seed, rival, {"rounds": 1})
        beliefs = HandBeliefs(len(game.players))
        for step in walk(game.events):
            event = step.event
            table = step.table
            move = move_in(event, table)
            is_sampled = (event.seq + seed) % 9 == 0
            if is_sampled and move and not isinstance(move, pp.Flip):
                start = start_from(table.to_state(event.seat), event.seat, beliefs)
                pigs, _ = start.roll([move], 100, (seed, event.seq), QUICK)
                found.append((seed, max(0, float(pigs.mean())), game.pigs[event.seat]))
            beliefs.note(event, table)
    return found
