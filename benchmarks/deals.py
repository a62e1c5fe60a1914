"""How long `evaluate_deal` takes, and how its first choice does on deals that had no part in the ranking."""

import statistics
import time
from random import Random

import pigpile_replay as pp
from pigpile_replay.bots.chance import shuffled
from pigpile_replay.coach.rollout_input import SIMPLE, STRONG, RolloutInput
from pigpile_replay.coach.search import Trial
from pigpile_replay.engine.cards import DECK
from pigpile_replay.engine.options import Options
from pigpile_replay.engine.positions.notation import read_move
from pigpile_replay.engine.positions.opening import SEAT, opening_view

from .reporting import report

HANDS = 16  # at tables of 3 to 6 in turn
RIVALS = 4  # the first choices, which are played again
FRESH_DEALS = 5000


def main():
    pp.evaluate_deal([13] * 7)  # compiles
    times = []
    shortfalls = []
    gains = []
    for n in range(HANDS):
        rng = Random(30_000 + n)
        cards = tuple(shuffled(DECK, rng)[:7])
        players = 3 + n % 4
        began = time.process_time()
        ranked = pp.evaluate_deal(cards, players)
        times.append(time.process_time() - began)

        view = opening_view(cards, players, Options())
        start = RolloutInput(view, SEAT)
        moves = [read_move(move) for move in ranked["move"][:RIVALS]]
        again = Trial(start, moves, STRONG, ("fresh", n)).roll(range(len(moves)), FRESH_DEALS)
        shortfalls.append(max(again.gap(other, 0).pigs for other in range(len(moves))))
        usual = pp.bot("steady")(view, pp.legal_moves(view, SEAT), rng)
        among_simple = Trial(start, [moves[0], usual], SIMPLE, ("simple", n)).roll([0, 1], FRESH_DEALS)
        gains.append(among_simple.gap(0, 1).pigs)
    report("a ranking, median", statistics.median(times), "s of one core")
    report("the first choice behind the best on fresh deals, mean", statistics.fmean(shortfalls), "pigs", at_most=0.02)
    report("the first choice behind the best on fresh deals, most", max(shortfalls), "pigs")
    margin = 1.96 * statistics.stdev(gains) / HANDS**0.5
    report(f"its gain over steady's choice among simple bots (± {margin:.3f})", statistics.fmean(gains), "pigs")
