"""Train the endgame's network, on one core: `python -m scripts.train_endgame OUT SEED`, as `make train` does.

The method is policy iteration. Each lap plays every move of many late positions on, and the network is then fitted to
the pigs that they won. The main network plays the first laps alone, and then with the endgame's network.
"""

import sys
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import numba
import numpy as np

from pigpile_replay.coach.endgame import ENDGAME, ENDGAME_SHAPES, HIDDEN
from pigpile_replay.coach.features import MOST_MOVES
from pigpile_replay.coach.network import load_network

from .endgame_samples import Player, collect

LAPS = 64
MOVES_A_LAP = 300_000
LAPS_OF_THE_MAIN_NETWORK = 6
LAPS_REMEMBERED = 40
BATCH = 1000  # positions
STEPS_A_LAP = 250
RATE = 3e-3  # at the start; it falls to 0
TEMPERATURE = 0.12  # pigs. A move that is scored this far behind another counts 1/e as much


def train(out: Path, seed: int, laps: int = LAPS) -> None:
    began = time.monotonic()
    for lap, weights in enumerate(learn(seed, laps), 1):
        np.save(out, weights.astype(np.float16))
        print(f"{out}: lap {lap} of {laps} after {time.monotonic() - began:.0f} s", flush=True)


def learn(seed: int, laps: int) -> Iterator[np.ndarray]:
    """The weights after each lap."""
    rng = np.random.default_rng(seed)
    endgame = np.zeros(1, ENDGAME)
    for name, shape in ENDGAME_SHAPES.items():
        endgame[name] = rng.normal(0, 0.05, shape)
    gradient = np.zeros(1, ENDGAME)
    weights = endgame.view(np.float32)
    slope = gradient.view(np.float32)
    mean = np.zeros_like(weights)
    square = np.zeros_like(weights)
    remembered = deque(maxlen=LAPS_REMEMBERED)
    for lap in range(laps):
        player = Player(load_network(), endgame, uses_endgame=lap >= LAPS_OF_THE_MAIN_NETWORK)
        remembered.append(collect(player, MOVES_A_LAP, rng.integers(2**62)))
        for step in range(lap * STEPS_A_LAP + 1, (lap + 1) * STEPS_A_LAP + 1):
            samples = remembered[rng.integers(len(remembered))]
            slope[:] = 0
            add_gradient(endgame, gradient, samples, rng.integers(len(samples.first_move) - BATCH))
            mean += 0.1 * (slope - mean)
            square += max(0.002, 1 / step) * (slope * slope - square)
            rate = RATE * min(step / 50, 1 - step / (laps * STEPS_A_LAP))
            weights -= rate * (mean / (np.sqrt(square) + 0.05) + 0.05 * weights)
            for numbers in (mean, square, weights):  # numbers that decay to nearly 0 are very slow to compute with
                numbers[abs(numbers) < 1e-15] = 0
        yield weights


@numba.njit(fastmath=True)
def add_gradient(endgames, gradients, samples, start):
    """Of the squared error in the gaps between a position's moves. The moves that may be chosen count most."""
    first = endgames[0].first
    second = endgames[0].second
    first_slope = gradients[0].first
    second_slope = gradients[0].second
    hidden = np.zeros((MOST_MOVES, HIDDEN), np.float32)
    scores = np.zeros(MOST_MOVES, np.float32)
    shares = np.zeros(MOST_MOVES, np.float32)
    back = np.zeros(HIDDEN, np.float32)
    for position in range(start, start + BATCH):
        at = samples.first_move[position]
        moves = samples.first_move[position + 1] - at
        top = -1e9
        for n in range(moves):
            hidden[n] = 0
            for k in range(samples.first_row[at + n], samples.first_row[at + n + 1]):
                row = np.uint16(samples.rows[k])
                for unit in range(HIDDEN):
                    hidden[n, unit] += first[row, unit]
            scores[n] = 0
            for unit in range(HIDDEN):
                hidden[n, unit] = max(hidden[n, unit], 0)
                scores[n] += hidden[n, unit] * second[unit]
            top = max(top, scores[n])
        total = 0.0
        shared_error = 0.0
        for n in range(moves):
            shares[n] = np.exp((scores[n] - top) / TEMPERATURE) + 0.02
            total += shares[n]
            shared_error += shares[n] * (scores[n] - samples.pigs[at + n])
        for n in range(moves):
            error = np.float32(shares[n] / total * (scores[n] - samples.pigs[at + n] - shared_error / total))
            for unit in range(HIDDEN):
                second_slope[unit] += error * hidden[n, unit]
                back[unit] = error * second[unit] if hidden[n, unit] > 0 else 0
            for k in range(samples.first_row[at + n], samples.first_row[at + n + 1]):
                row = np.uint16(samples.rows[k])
                for unit in range(HIDDEN):
                    first_slope[row, unit] += back[unit]


if __name__ == "__main__":
    train(Path(sys.argv[1]), seed=int(sys.argv[2]))
