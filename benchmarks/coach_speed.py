"""The coach's speed: rollouts against OpenSpiel, a review and a hint."""

import statistics
from pathlib import Path
from random import Random

import pyspiel

import pigpile_replay as pp
from pigpile_replay.coach.hints import hint
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.coach.rollout_input import RolloutInput
from pigpile_replay.coach.rollouts import MOVES_MADE
from pigpile_replay.engine.events import encode
from pigpile_replay.log.reader import parse

from .measure import percentile, report, seconds, side_by_side


def main():
    game = pp.simulate(4, 1)
    states = [state for event in game.events if (state := game.state_at(event.seq)).turn is not None]
    states = [state for state in states if state.seats[state.turn].hand and len(pp.legal_moves(state)) > 1]
    situations = [(RolloutInput(pp.seat_view(one, one.turn), one.turn), pp.legal_moves(one)) for one in states[::10]]
    report("compiling, once", seconds(lambda: situations[0][0].roll(situations[0][1], 1, 0)), "s")
    eights, rng = pyspiel.load_game("crazy_eights"), Random(1)

    def ours():
        return sum(int(situation.roll(moves, 1000, 0)[1][:, MOVES_MADE].sum()) for situation, moves in situations)

    def theirs():
        moves = 0
        for _ in range(1000):
            state = eights.new_initial_state()
            while not state.is_terminal():
                moves += not state.is_chance_node()
                state.apply_action(rng.choice(state.legal_actions()))
        return moves

    own, other, ratio = side_by_side(ours, theirs)
    report("rollouts on one core", own, "moves/s")
    report("OpenSpiel's crazy_eights from Python", other, "moves/s")
    report("rollouts against OpenSpiel", ratio, "×", at_least=40)
    times = [seconds(lambda size=size: review_game(pp.simulate(size, size))) for size in (3, 4, 5, 6)]
    report("reviewing a five-round game, mean of 3 to 6 players", statistics.mean(times), "s")
    report("reviewing a five-round game, slowest", max(times), "s", at_most=10)
    so_far = [parse(encode(game.events[: one.seq + 1]), Path()) for one in states]
    hints = [seconds(lambda one=one: hint(one, one.state.turn)) for one in so_far]
    report("a hint, 95th percentile", 1000 * percentile(hints, 0.95), "ms", at_most=100)
