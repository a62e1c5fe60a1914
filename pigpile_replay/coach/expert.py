"""The `expert` bot: the networks' move, with no search."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

import numpy as np

from ..bots.policies import steady
from ..engine import Choose, Flip, Move, State
from ..engine.cards import CARDS
from .compiling import compiled
from .endgame import is_an_endgame_choice, load_endgame, score_endgame
from .features import WORK
from .kernel import CHOOSE, Array
from .network import load_network
from .rollout_input import bag, code, known_part
from .rollout_players import lay_face_up, move_of
from .simple_bots import EXPERT


def expert(view: State, moves: Sequence[Move], rng: Random) -> Move:
    return best_for(load_network(), view, moves, rng, load_endgame())


def main_network(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """The expert without the endgame's network, as it plays in rollouts."""
    return best_for(load_network(), view, moves, rng)


def best_for(network: Array, view: State, moves: Sequence[Move], rng: Random, endgame: Array = None) -> Move:
    """A bot that builds on this one may offer only some of the legal moves."""
    if len(moves) == 1 or isinstance(moves[0], Flip):
        return moves[0]
    scores = move_scores(network, view, mover_of(view, moves), endgame)
    known = [move for move in moves if code(move) in scores]
    return max(known, key=lambda move: scores[code(move)]) if known else steady(view, moves, rng)


def mover_of(view: State, moves: Sequence[Move]) -> int:
    """Several seats may be choosing their face-up cards at once."""
    if isinstance(moves[0], Choose) and moves[0].seat is not None:
        return moves[0].seat
    if view.choosing and isinstance(view.perspective, int):
        return view.perspective
    return view.next_seat


def move_scores(network: Array, view: State, seat: int, endgame: Array = None) -> dict[int, float]:
    """By the moves' codes. Of the face-up choices, it has only the best."""
    sims = known_part(view)
    works = np.zeros(1, WORK)
    for other, one in enumerate(view.seats):
        if other != seat:  # the network counts these cards, and never looks at them
            sims["hand"][0, other] += bag(islice(cycle(CARDS), one.hand.count(None)))
    _score(sims, network, works, seat)
    if view.choosing:
        return {CHOOSE | int(sims["face_up"][0, seat]): 0}
    if endgame is not None:
        _score_again(sims, endgame, works)
    work = works[0]
    count = work["move_count"]
    codes = work["moves"][:count]
    scores = work["outputs"][work["slots"][:count]]
    return dict(zip(codes.tolist(), scores.tolist(), strict=True))


@compiled
def _score(sims: Array, networks: Array, works: Array, seat: int) -> None:
    if sims[0].choosing:
        lay_face_up(works[0], networks[0], sims[0], seat, EXPERT)
    else:
        move_of(works[0], networks[0], sims[0], seat, astray=False)


@compiled
def _score_again(sims: Array, endgames: Array, works: Array) -> None:
    if is_an_endgame_choice(works[0], sims[0]):
        score_endgame(works[0], endgames[0], sims[0])
