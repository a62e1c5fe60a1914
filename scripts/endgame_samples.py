"""Compiled rounds for training the endgame: each of a player's late moves is played on from the same deal."""

from typing import NamedTuple

import numba
import numpy as np

from pigpile_replay.coach.endgame import is_an_endgame_choice, score_endgame
from pigpile_replay.coach.endgame_features import describe_move
from pigpile_replay.coach.features import MOST_INPUTS, MOST_MOVES, WORK, list_choices
from pigpile_replay.coach.kernel import NOBODY, SIM, chance, make, pigs_won
from pigpile_replay.coach.network import MEAN_PIGS, PIGS, favourite, think
from pigpile_replay.coach.rollout_players import lay_face_up, move_of
from pigpile_replay.coach.simple_bots import EXPERT

from .self_play import CARDS, deal

HORIZON = 6  # moves, after which the main network's estimate stands for the rest
LONGEST_ROUND = 400  # moves
STRAYING = 15  # percent of the moves that lead to the positions, so that these are not only an expert's
STRAYING_IN_ROLLOUTS = 5  # percent of the opponents' moves
CHEAP_MOVES = 4  # a position with more moves costs more, so it is taken less often
INPUTS_A_MOVE = 44  # on average, at most


class Samples(NamedTuple):
    """Position n has the moves from `first_move[n]` on, and move n has the inputs from `first_row[n]` on."""

    first_move: np.ndarray
    first_row: np.ndarray
    rows: np.ndarray
    pigs: np.ndarray  # by move


class Player(NamedTuple):
    networks: np.ndarray
    endgames: np.ndarray
    uses_endgame: bool


def collect(player: Player, moves: int, luck: int) -> Samples:
    room = moves + MOST_MOVES
    rows = np.zeros(moves * INPUTS_A_MOVE + MOST_MOVES * MOST_INPUTS, np.int16)
    space = Samples(np.zeros(room, np.int32), np.zeros(room, np.int32), rows, np.zeros(room, np.float32))
    positions = _play_rounds(player, np.zeros(2, WORK), np.zeros(2, SIM), space, moves, luck)
    filled = space.first_move[positions]
    rows = rows[: space.first_row[filled]].copy()
    return Samples(space.first_move[: positions + 1].copy(), space.first_row, rows, space.pigs)


@numba.njit
def _play_rounds(player, works, sims, samples, wanted, luck):
    network = player.networks[0]
    work = works[0]
    sim = sims[0]
    deck = CARDS.copy()
    positions = 0
    while True:
        deal(sims, deck, luck)
        for seat in range(sim.size):
            lay_face_up(work, network, sim, seat, EXPERT)
        for _ in range(LONGEST_ROUND):
            list_choices(work, sim, sim.turn)
            if is_an_endgame_choice(work, sim) and chance(sim, work.move_count) < CHEAP_MOVES:
                _try_each_move(player, works, sims, deck, samples, positions)
                positions += 1
                if samples.first_move[positions] >= wanted:
                    return positions
            make(sim, deck, _move_of(player, work, sim, chance(sim, 100) < STRAYING))
            if sim.second_out != NOBODY:
                break
        luck = sim.luck


@numba.njit
def _move_of(player, work, sim, astray):
    move = move_of(work, player.networks[0], sim, sim.turn, astray)
    if astray or not player.uses_endgame or not is_an_endgame_choice(work, sim):
        return move
    score_endgame(work, player.endgames[0], sim)
    return work.moves[favourite(work)]


@numba.njit
def _try_each_move(player, works, sims, deck, samples, position):
    """The round's own deal is as good a guess at the hidden cards as any, and the inputs do not show it."""
    listed = works[0]
    work = works[1]
    filled = samples.first_move[position]
    think(listed, player.networks[0], sims[0], sims[0].turn)
    top = listed.outputs[listed.slots[favourite(listed)]]
    pigs = listed.outputs[PIGS] + MEAN_PIGS
    for index in range(listed.move_count):
        move = listed.moves[index]
        describe_move(work, sims[0], move, top - listed.outputs[listed.slots[index]], pigs)
        start = samples.first_row[filled]
        for n in range(work.used):
            samples.rows[start + n] = work.rows[n]
        samples.first_row[filled + 1] = start + work.used
        sims[1] = sims[0]
        sims[1].luck = ~sims[0].luck
        samples.pigs[filled] = _play_on(player, work, sims[1], deck, move)
        filled += 1
    samples.first_move[position + 1] = filled


@numba.njit
def _play_on(player, work, sim, deck, move):
    """The opponents play as the main network, as they do in the coach's rollouts."""
    network = player.networks[0]
    seat = sim.turn
    moves = 0
    while True:
        make(sim, deck, move)
        moves += 1
        if sim.second_out != NOBODY or sim.first_out == seat:
            return float(pigs_won(sim, seat))
        if sim.turn == seat and moves >= HORIZON:
            think(work, network, sim, seat)
            return work.outputs[PIGS] + MEAN_PIGS
        astray = chance(sim, 100) < STRAYING_IN_ROLLOUTS and sim.turn != seat
        if sim.turn == seat:
            move = _move_of(player, work, sim, astray)
        else:
            move = move_of(work, network, sim, sim.turn, astray)
