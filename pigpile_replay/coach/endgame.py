"""The endgame's network. Once the draw pile is gone, it scores again each move that the main network has scored.

Rollouts do without it, since it nearly doubles their time. Like the main network, it is the same on every machine.
"""

from functools import cache
from pathlib import Path

import numpy as np

from .compiling import called, inner
from .endgame_features import ENDGAME_INPUTS, describe_move
from .features import Work
from .kernel import Array, Sim
from .network import MEAN_PIGS, PIGS, add_rows, favourite

HIDDEN = 32
ENDGAME_SHAPES = {"first": (ENDGAME_INPUTS, HIDDEN), "second": (HIDDEN,)}
ENDGAME = np.dtype([(name, "f4", shape) for name, shape in ENDGAME_SHAPES.items()])
Endgame = Sim  # a record of ENDGAME
ENDGAME_WEIGHTS = Path(__file__).with_name("endgame.npy")


@cache
def load_endgame(path: Path = ENDGAME_WEIGHTS) -> Array:
    """An array of one ENDGAME."""
    return np.load(path).astype(np.float32).view(ENDGAME)


@inner
def is_an_endgame_choice(work: Work, sim: Sim) -> bool:
    """`work` has the listed moves."""
    return bool(work.move_count > 1 and not sim.draw_pile and not sim.choosing)


@called
def score_endgame(work: Work, endgame: Endgame, sim: Sim) -> None:
    """After `think`, replaces the listed moves' `work.outputs`. Their differences are then in pigs."""
    top = work.outputs[work.slots[favourite(work)]]
    pigs = work.outputs[PIGS] + MEAN_PIGS
    for n in range(work.move_count):
        slot = work.slots[n]
        describe_move(work, sim, work.moves[n], top - work.outputs[slot], pigs)
        add_rows(endgame.first, work.rows, work.scales, work.used, work.first)
        score = np.float32(0)
        for unit in range(HIDDEN):
            score += max(work.first[unit], np.float32(0)) * endgame.second[unit]
        work.outputs[slot] = score
