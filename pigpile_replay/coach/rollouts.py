"""Dealing the unseen cards, and playing the round out."""

import numpy as np

from ..engine.cards import DECK, HOG_WILD
from .compiling import compiled, inner
from .kernel import CHOOSE, NOBODY, Array, Sim, chance, choose, make, one, pigs_won, seat_after
from .policy import restless_move, steady_choice, steady_move

NO_MOVE = -1  # just play on
RESTLESS_AFTER, GIVE_UP_AFTER = 250, 5000  # moves
DECK_SIZE = len(DECK)
TAKES_NEXT, MOVES_MADE, ALL_PIGS = 0, 1, 2  # the columns of the sums; ALL_PIGS starts one a seat


@inner
def _deal(sim: Sim, deck: Array, pool: Array, owners: Array, weights: Array, unseen_slop: Array) -> None:
    """Hands first, the most restricted cards before the others; then the Slop and the draw pile."""
    for n in range(len(owners)):
        total = 0
        for card in range(1, HOG_WILD + 1):
            total += weights[n, card] * pool[card]
        # An onlooker's record can contradict itself. Then any card will do.
        target, card = chance(sim, total) if total else 0, 0
        while target >= 0:
            card += 1
            target -= pool[card] * (weights[n, card] if total else 1)
        pool[card] -= 1
        sim.hand[owners[n]] += one(card)
    size = 0
    for card in range(1, HOG_WILD + 1):
        for _ in range(pool[card]):
            place = chance(sim, size + 1)
            deck[size] = deck[place]
            deck[place] = card
            size += 1
    for seat in range(sim.size):
        for _ in range(unseen_slop[seat]):
            size -= 1
            sim.slop[seat] = sim.slop[seat] << 4 | deck[size]


@inner
def _play_out(sim: Sim, deck: Array, seat: int, move: int, sums: Array) -> None:
    took = False
    if move != NO_MOVE:
        if move & 15 == CHOOSE:
            choose(sim, seat, move - CHOOSE)
        else:
            took = make(sim, deck, move)
    moves, watching, waited = 0, not took, False
    while sim.second_out == NOBODY:
        mover = sim.turn
        takes = make(sim, deck, steady_move(sim) if moves < RESTLESS_AFTER else restless_move(sim))
        moves += 1
        if watching and mover == seat and waited:
            took, watching = takes, False
        waited |= mover != seat
        if moves == GIVE_UP_AFTER and sim.second_out == NOBODY:  # never seen, but a hang would be worse
            sim.first_out = sim.turn if sim.first_out == NOBODY else sim.first_out
            sim.second_out = seat_after(sim, sim.first_out)
    sums[TAKES_NEXT] += took
    sums[MOVES_MADE] += moves + (move != NO_MOVE)


@compiled
def roll_out(
    known: Array,
    unseen: Array,
    owners: Array,
    weights: Array,
    unseen_slop: Array,
    seat: int,
    moves: Array,
    deals: int,
    seed: int,
) -> tuple[Array, Array]:
    """Every move on the same deals. Gives the seat's pigs by move and deal, and some sums by move."""
    pigs = np.empty((len(moves), deals), np.int8)
    sums = np.zeros((len(moves), ALL_PIGS + 6), np.int64)
    sims, deck, pool = np.empty(2, known.dtype), np.zeros(DECK_SIZE, np.int64), unseen.copy()
    dealt, sim, luck = sims[0], sims[1], seed
    for deal in range(deals):
        sims[0] = known[0]
        dealt.luck = luck
        for card in range(len(pool)):
            pool[card] = unseen[card]
        _deal(dealt, deck, pool, owners, weights, unseen_slop)
        luck = dealt.luck + 1  # so that the next deal does not repeat this one's loop-breaking
        for other in range(dealt.size):
            if dealt.choosing >> other & 1 and (other != seat or moves[0] == NO_MOVE):
                choose(dealt, other, steady_choice(dealt.hand[other]))
        for index in range(len(moves)):
            sims[1] = sims[0]
            _play_out(sim, deck, seat, moves[index], sums[index])
            pigs[index, deal] = pigs_won(sim, seat)
            if moves[index] == NO_MOVE:
                for other in range(sim.size):
                    sums[index, ALL_PIGS + other] += pigs_won(sim, other)
    return pigs, sums
