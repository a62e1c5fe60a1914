"""Can the coach be believed? Calibration, agreement between seeds, and telling a bad player from a good one."""

import statistics
from collections import defaultdict

import pigpile_replay as pp
from pigpile_replay.coach.beliefs import HandBeliefs
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.coach.rollout_input import RolloutInput
from pigpile_replay.engine.apply import apply, new_table
from pigpile_replay.engine.turns import move_in
from pigpile_replay.files.workers import in_batches

from .measure import report

SEED = 900_000


def main():
    calibration()
    games = [pp.simulate(4, SEED + n, ["random", "steady"] * 2, {"rounds": 3}) for n in range(6)]
    first, second = ([one for game in games for one in review_game(game, seed).decisions] for seed in (1, 2))
    pairs = [*zip(first, second, strict=True), *zip(second, first, strict=True)]
    agreed = [other.verdict in ("slip", "blunder") for one, other in pairs if one.verdict == "blunder"]
    report(
        f"blunders that the other seed calls a fault, of {len(agreed)}", 100 * statistics.mean(agreed), "%", at_least=90
    )
    ends = []
    for parity, bot in enumerate(("random", "steady")):
        losses = [one.measured for one in first if one.seat % 2 == parity]
        mean, margin = statistics.mean(losses), 1.96 * statistics.stdev(losses) / len(losses) ** 0.5
        report(f"{bot}: loss a decision (± {margin:.3f})", mean, "pigs")
        ends.append((mean - margin, mean + margin))
    report("gap between those two intervals", ends[0][0] - ends[1][1], "pigs", at_least=0)


def calibration():
    tenths = defaultdict(list)
    for batch in in_batches(predictions, range(SEED, SEED + 6000), 100):
        for predicted, won in batch:
            tenths[min(9, int(predicted / 0.3))].append(won - predicted)
    for tenth, errors in sorted(tenths.items()):
        name = f"predicted {0.3 * tenth:.1f} to {0.3 * tenth + 0.3:.1f}, {len(errors):,} moves: won less predicted"
        report(name, statistics.mean(errors), "pigs")
    report("the worst tenth", max(abs(statistics.mean(errors)) for errors in tenths.values()), "pigs", at_most=0.1)


def predictions(seeds):
    """For every ninth event of steady bots' rounds: the played move's value from the mover's view, and the pigs won."""
    found = []
    for seed in seeds:
        game = pp.simulate(3 + seed % 4, seed, rules={"rounds": 1})
        table, reads = new_table(game.events[0]), HandBeliefs(len(game.players))
        for event in game.events[1:]:
            if (event.seq + seed) % 9 == 0 and (move := move_in(event, table)) and not isinstance(move, pp.Flip):
                pigs, _ = RolloutInput(table.to_state(event.seat), event.seat, reads).roll(
                    [move], 400, (seed, event.seq)
                )
                found.append((float(pigs.mean()), game.pigs[event.seat]))
            reads.note(event, table), apply(table, event)
    return found
