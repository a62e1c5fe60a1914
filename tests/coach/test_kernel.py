"""The compiled copy of the rules, and of the simple bots, against the engine."""

from random import Random

import numba
import numpy as np
import pytest

import pigpile_replay as pp
from pigpile_replay.bots.policies import lowest, steady
from pigpile_replay.coach.kernel import CHOOSE, choose, make, pigs_won
from pigpile_replay.coach.rollout_input import bag, code, known_part
from pigpile_replay.coach.simple_bots import LOWEST, STEADY, simple_choice, simple_move
from pigpile_replay.engine.rules.apply import apply, new_table
from pigpile_replay.engine.rules.legal import list_moves
from pigpile_replay.engine.rules.turns import move_in


@numba.njit
def follow(known, deck, seats, moves, style):
    """Before each move: whose turn it is, the position, and what the policy would do. Then the pigs."""
    sim, rows = known[0], []
    for n in range(len(moves)):
        seat, choosing = seats[n], moves[n] & 15 == CHOOSE
        policy = CHOOSE | simple_choice(sim.hand[seat], style) if choosing else simple_move(sim, style)
        held = (sim.hand[seat], sim.face_up[seat], sim.left[seat], sim.shown[seat], sim.public)
        rows.append((sim.turn, sim.direction, sim.pile, sim.top, sim.run, sim.draw_pile, sim.second_out, *held, policy))
        if choosing:
            choose(sim, seat, moves[n] - CHOOSE)
        else:
            make(sim, deck, moves[n])
    return rows, sim.second_out, [pigs_won(sim, seat) for seat in range(sim.size)]


def random_game(seed):
    rng = Random(seed)
    rules = {"rounds": 2, "pigs": rng.choice([2, 4, 6, 7, 12, 13, 40]), "hand_size": rng.choice([3, 4])}
    rules |= {"quick_start": rng.choice(["never", "first_round", "always"]), "draw": rng.choice(["one", "refill"])}
    rules |= {"wild_joins": rng.random() < 0.5, "voluntary_pickup": rng.random() < 0.3}
    size = rng.randint(3, 6)
    return pp.simulate(size, seed, [rng.choice(["random", "steady", "steady", "lowest"]) for _ in range(size)], rules)


@pytest.mark.parametrize("first", range(0, 2000, 500))
@pytest.mark.slow
def test_the_kernel_follows_the_engine_move_for_move(first):
    for game in map(random_game, range(first, first + 500)):
        table, expected, seats, moves = new_table(game.events[0]), [], [], []
        bot, style = ((steady, STEADY), (lowest, LOWEST))[game.header.seed % 3 == 0]
        for event in game.events[1:]:
            if move := move_in(event, table):
                holding = table.holdings[event.seat]
                policy = code(bot(table, list_moves(table, event.seat), None))
                position = (
                    table.next_seat,
                    table.direction,
                    bag(table.pile),
                    table.top or 0,
                    table.run,
                    table.draw_pile,
                    -1,
                )
                others = [card for one in table.holdings for card in one.shown + one.face_up]
                known_to_all = (bag(holding.shown), bag([*table.pile, *table.washed, *others]))
                expected.append(
                    (*position, bag(holding.hand), bag(holding.face_up), holding.cards_left(), *known_to_all, policy)
                )
                seats.append(event.seat), moves.append(code(move))
            apply(table, event)
            if event.type == "dealt" and not table.due:
                known, expected, seats, moves, drawn, flips = known_part(table.to_state()), [], [], [], [], []
            elif event.type == "drew":
                drawn += event.cards
            elif event.type == "flipped":
                flips.append((event.seat, event.card))
            elif event.type == "round_scored":
                for seat, card in reversed(flips):  # the kernel always flips the top of a stack
                    known["slop"][0, seat] = known["slop"][0, seat] << 4 | card
                rows, second_out, pigs = follow(known, np.array(drawn[::-1]), np.array(seats), np.array(moves), style)
                assert rows == expected, game.events[0]
                assert (second_out, tuple(pigs)) == (table.out[1], event.pigs)
