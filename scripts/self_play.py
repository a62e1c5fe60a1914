"""Compiled rounds for training: the network plays itself and simple bots, and each of its turns is a sample."""

import numba
import numpy as np

from pigpile_replay.coach.features import MOST_INPUTS, describe, list_choices
from pigpile_replay.coach.kernel import CHOOSE, NOBODY, SIM, chance, choose, make, one, pigs_won
from pigpile_replay.coach.network import (
    FIRST,
    MEAN_PIGS,
    OUTPUTS,
    PIGS,
    PIGS_AGAINST_SIMPLE,
    SECOND,
    WINS_FIRST,
    WINS_NONE,
    think,
)
from pigpile_replay.coach.simple_bots import EXPERT, simple_choice, simple_move
from pigpile_replay.engine.cards import DECK

CARDS = np.array(DECK)
LONGEST_ROUND = 700  # moves; a longer one is a loop, and is dropped
TRACE = 0.85  # λ: how far a turn's target trusts the turns after it over the next one's value
VALUE_WEIGHT = 0.15  # of the values' errors, which would else crowd the policy out of the shared layers
SAMPLE = np.dtype(
    [
        ("rows", "i2", MOST_INPUTS),
        ("scales", "f4", MOST_INPUTS),
        *((name, "i8") for name in ("used", "seat", "slot")),
        ("values", "f4", 4),
    ],
    align=True,
)


@numba.njit
def deal(sims, deck, luck):
    """A table of any size, most often four, with each option on one time in five."""
    sims.view(np.int64)[:] = 0
    sim = sims[0]
    sim.luck = luck
    sim.size = (3, 4, 4, 5, 6)[chance(sim, 5)]
    sim.hand_size = 3 if chance(sim, 5) == 0 else 4
    sim.refill = chance(sim, 5) == 0
    sim.joins = chance(sim, 5) == 0
    sim.voluntary = chance(sim, 5) == 0
    sim.direction = 1
    sim.pen = 40
    sim.first_out = NOBODY
    sim.second_out = NOBODY
    for n in range(len(CARDS)):
        place = chance(sim, n + 1)
        deck[n] = deck[place]
        deck[place] = CARDS[n]
    left = len(CARDS)
    quick_start = chance(sim, 8) == 0
    for seat in range(sim.size):
        sim.left[seat] = 6 + sim.hand_size
        sim.choosing |= 1 << seat
        for n in range(sim.left[seat]):
            left -= 1
            if n < 3:
                sim.slop[seat] = sim.slop[seat] << 4 | deck[left]
            else:
                sim.hand[seat] += one(deck[left])
            if quick_start and n == 5:
                choose(sim, seat, sim.hand[seat])
    sim.draw_pile = left


@numba.njit(fastmath=True)
def sample_move(work, network, sim, seat, sample, first, second, errors):
    """Draws a move from the policy. `errors` gets the policy's chances, to be turned into its gradient later."""
    describe(work, sim, seat)
    sample.used = work.used
    sample.seat = seat
    for n in range(work.used):
        sample.rows[n] = work.rows[n]
        sample.scales[n] = work.scales[n]
    think(work, network, sim, seat)
    list_choices(work, sim, seat)
    for n in range(FIRST):
        first[n] = max(work.first[n], 0)
    for n in range(SECOND):
        second[n] = max(work.second[n], 0)
    for n in range(4):
        sample.values[n] = work.outputs[PIGS + n]
    errors[:] = 0
    top = -1e9
    total = 0.0
    chosen = 0
    for n in range(work.move_count):
        top = max(top, work.outputs[work.slots[n]])
    for n in range(work.move_count):
        weight = np.exp(max(work.outputs[work.slots[n]] - top, -20))
        errors[work.slots[n]] = weight
        total += weight
        chosen = n if chance(sim, 1 << 20) * total < weight * (1 << 20) else chosen
    for n in range(work.move_count):
        errors[work.slots[n]] /= total
    sample.slot = work.slots[chosen]
    return work.moves[chosen]


@numba.njit(fastmath=True)
def score(sim, samples, errors, start, end, alone, exploring):
    """Turns a round's samples into the loss's gradient by the outputs, from its last turn back."""
    targets = np.zeros((sim.size, 3))
    for seat in range(sim.size):
        pigs = pigs_won(sim, seat)
        targets[seat, 0] = pigs - MEAN_PIGS
        targets[seat, 1] = pigs == 3
        targets[seat, 2] = pigs == 0
    heads = np.array([PIGS if alone else PIGS_AGAINST_SIMPLE, WINS_FIRST, WINS_NONE])
    for n in range(end - 1, start - 1, -1):
        sample = samples[n]
        error = errors[n]
        target = targets[sample.seat]
        advantage = target[0] - sample.values[heads[0] - PIGS]
        entropy = 0.0
        for slot in range(PIGS):
            if error[slot] > 0:
                entropy -= error[slot] * np.log(error[slot])
        for slot in range(PIGS):
            share = errors[n, slot]
            if share > 0:
                error[slot] = advantage * (share - (slot == sample.slot))
                error[slot] += exploring * share * (np.log(share) + entropy)
        for k in range(3 if alone else 1):
            value = sample.values[heads[k] - PIGS]
            error[heads[k]] = VALUE_WEIGHT * (value - target[k])
            target[k] = TRACE * target[k] + (1 - TRACE) * value


@numba.njit
def play_rounds(networks, works, samples, first, second, errors, wanted, tables, exploring, luck):
    """Each round is at one of `tables`, by its style of play. Among simple bots, the network has one or two seats."""
    network = networks[0]
    work = works[0]
    sims = np.zeros(1, SIM)
    sim = sims[0]
    deck = CARDS.copy()
    styles = np.zeros(6, np.int64)
    filled = 0
    while filled < wanted:
        deal(sims, deck, luck)
        styles[:] = tables[chance(sim, len(tables))]
        alone = styles[0] == EXPERT
        start = filled
        for _ in range(1 + chance(sim, 2)):
            styles[chance(sim, sim.size)] = EXPERT
        for _ in range(LONGEST_ROUND):
            seat = sim.turn
            while sim.choosing and not sim.choosing >> seat & 1:
                seat += 1
            if styles[seat] == EXPERT:
                kept = (samples[filled], first[filled], second[filled], errors[filled])
                move = sample_move(work, network, sim, seat, *kept)
                filled = filled + 1
            else:
                move = simple_choice(sim.hand[seat], styles[seat]) if sim.choosing else simple_move(sim, styles[seat])
            if sim.choosing:
                choose(sim, seat, move & ~CHOOSE)
            else:
                make(sim, deck, move)
            if sim.second_out != NOBODY:
                score(sim, samples, errors, start, filled, alone, exploring)
                break
        else:
            filled = start
        luck = sim.luck
    return filled


@numba.njit(fastmath=True)
def first_layer_gradient(samples, errors, gradient):
    gradient[:] = 0
    for n in range(len(errors)):
        sample = samples[n]
        for k in range(sample.used):
            row = sample.rows[k]
            scale = sample.scales[k]
            for column in range(FIRST):
                gradient[row, column] += scale * errors[n, column]


def space_for(wanted):
    size = wanted + LONGEST_ROUND
    layers = [np.ones((size, width), np.float32) for width in (FIRST + 1, SECOND + 1, OUTPUTS)]
    return np.zeros(size, SAMPLE), *layers
