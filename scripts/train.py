"""Train a network by self-play, on one core: `python -m scripts.train OUT SEED STAGES`, as `make train` does.

The method is actor-critic with λ-returns and Adam. Each batch is played by the latest network, and used once.
"""

import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from pigpile_replay.coach.features import WORK
from pigpile_replay.coach.network import FIRST, SECOND, SHAPES, empty_network
from pigpile_replay.coach.simple_bots import EXPERT, LOWEST, STEADY

from .self_play import first_layer_gradient, play_rounds, space_for

BATCH = 2000  # turns


class Stage(NamedTuple):
    steps: int
    rate: float  # at the start; it falls to 0
    exploring: tuple[float, float]  # the weight of the policy's entropy, at the start and at the end
    tables: tuple[int, ...]


# First mostly against itself, and then mostly against simple players, as people often are.
STAGES = (
    Stage(150_000, 2e-3, (0.02, 0.002), (EXPERT, EXPERT, EXPERT, STEADY, LOWEST)),
    Stage(70_000, 8e-4, (0.007, 0.001), (EXPERT, STEADY, STEADY, LOWEST, LOWEST, LOWEST, LOWEST)),
)


def train(out: Path, seed: int, stages: Sequence[Stage]) -> None:
    rng = np.random.default_rng(seed)
    network = empty_network()
    for name, spread in zip(SHAPES, (0.07, 0.1, 0.02), strict=True):
        network[name] = rng.normal(0, spread, SHAPES[name])
    for number, stage in enumerate(stages):
        learn(network, stage, np.random.default_rng([seed, number]) if number else rng, out)
        network.view(np.float32)[:] = np.load(out)


def learn(network, stage: Stage, rng, out: Path) -> None:
    gradient = empty_network()
    work = np.zeros(1, WORK)
    tables = np.array(stage.tables)
    weights = network.view(np.float32)
    slope = gradient.view(np.float32)
    mean = np.zeros_like(weights)
    square = np.zeros_like(weights)
    space = space_for(BATCH)
    began = time.monotonic()
    for step in range(1, stage.steps + 1):
        done = step / stage.steps
        exploring = np.interp(done, (0, 1), stage.exploring)
        filled = play_rounds(network, work, *space, BATCH, tables, exploring, rng.integers(2**62))
        backpropagate(network[0], gradient[0], *(part[:filled] for part in space))
        mean += 0.1 * (slope - mean)
        square += max(0.002, 1 / step) * (slope * slope - square)
        weights -= stage.rate * min(step / 200, 1 - done) * mean / (np.sqrt(square) + 1e-2)
        for moment in (mean, square):  # numbers that decay to nearly 0 are very slow to compute with
            moment[abs(moment) < 1e-20] = 0
        if step % (stage.steps // 20) == 0:
            np.save(out, weights.astype(np.float16))
            print(f"{out}: {done:.0%} of this stage after {time.monotonic() - began:.0f} s", flush=True)


def backpropagate(network, gradient, samples, first, second, errors) -> None:
    gradient["third"] = second.T @ errors
    errors = errors @ network["third"][:SECOND].T
    errors *= second[:, :SECOND] > 0
    gradient["second"] = first.T @ errors
    errors = errors @ network["second"][:FIRST].T
    errors *= first[:, :FIRST] > 0
    first_layer_gradient(samples, errors, gradient["first"])


if __name__ == "__main__":
    train(Path(sys.argv[1]), seed=int(sys.argv[2]), stages=STAGES[: int(sys.argv[3])])
