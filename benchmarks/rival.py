"""A second network, trained apart from the expert. The coach never models it."""

from pathlib import Path

from pigpile_replay.coach.expert import best_for
from pigpile_replay.coach.network import load_network

WEIGHTS = Path(__file__).with_name("rival.npy")


def rival(view, moves, rng):
    return best_for(load_network(WEIGHTS), view, moves, rng)
