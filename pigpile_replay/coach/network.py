"""The learned player: three layers from a seat's view to a score for each move, and to what the seat can expect.

It uses only plain 32-bit products and sums in a fixed order, so it gives the same numbers on every machine.
"""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from .compiling import called, inner
from .features import INPUTS, TAKE_PILE, Work, describe
from .kernel import Array, Sim

FIRST = 128
SECOND = 64
OUTPUTS = 80
# After the moves' outputs: the expected pigs, the chances of 3 pigs and of none, and the pigs against simple bots.
PIGS, WINS_FIRST, WINS_NONE, PIGS_AGAINST_SIMPLE = range(TAKE_PILE + 1, TAKE_PILE + 5)
MEAN_PIGS = 1.5  # taken off the pigs, so that the outputs lie around 0
# The last row of a later layer is its bias.
SHAPES = {"first": (INPUTS, FIRST), "second": (FIRST + 1, SECOND), "third": (SECOND + 1, OUTPUTS)}
NETWORK = np.dtype([(name, "f4", shape) for name, shape in SHAPES.items()], align=True)
Network = Sim  # a record of NETWORK
WEIGHTS = Path(__file__).with_name("expert.npy")
CACHE_LINE = 64  # bytes


def empty_network() -> Array:
    """An array of one NETWORK. Rows that start on a cache line are added up twice as fast."""
    space = np.zeros(NETWORK.itemsize + CACHE_LINE, np.uint8)
    start = -space.ctypes.data % CACHE_LINE
    return space[start : start + NETWORK.itemsize].view(NETWORK)


@cache
def load_network(path: Path = WEIGHTS) -> Array:
    network = empty_network()
    network.view(np.float32)[:] = np.load(path)
    return network


def _add_rows_in_llvm(_: Any, matrix: Any, rows: Any, scales: Any, used: Any, sums: Any) -> Any:
    """sums = the sum of matrix[rows[n]] * scales[n]. As one LLVM vector it stays in registers, unlike a loop's."""

    def write(context: Any, code: Any, signature: Any, values: Any) -> None:
        vector = ir.VectorType(ir.FloatType(), matrix.shape[1])
        matrix_at, rows_at, scales_at, sums_at = (
            context.make_array(signature.args[n])(context, code, values[n]).data for n in (0, 1, 2, 4)
        )
        total = cgutils.alloca_once_value(code, vector(None))  # type: ignore[no-untyped-call]
        _, _, _, row_count, _ = values
        width = row_count.type(vector.count)
        with cgutils.for_range(code, row_count) as loop:
            start = code.gep(matrix_at, [code.mul(code.load(code.gep(rows_at, [loop.index])), width)])
            row = code.load(code.bitcast(start, vector.as_pointer()), align=4)
            scale = code.insert_element(vector(None), code.load(code.gep(scales_at, [loop.index])), cgutils.int32_t(0))
            scale = code.shuffle_vector(scale, scale, ir.VectorType(cgutils.int32_t, vector.count)(None))
            code.store(code.fadd(code.load(total), code.fmul(row, scale)), total)
        code.store(code.load(total), code.bitcast(sums_at, vector.as_pointer()), align=4)

    return types.void(matrix, rows, scales, used, sums), write


add_rows: Any = intrinsic(_add_rows_in_llvm)


@inner
def _layer(work: Work, inputs: Array, size: int, matrix: Array, sums: Array) -> None:
    """Inputs below zero count as zero, so their rows are left out."""
    work.rows[0] = size
    work.scales[0] = 1
    used = 1
    rows = work.rows
    scales = work.scales
    for row in range(size):
        rows[used] = row
        scales[used] = inputs[row]
        used += inputs[row] > 0  # not an `if`: this is the hottest loop, and the branch could not be predicted
    add_rows(matrix, rows, scales, used, sums)


@called
def think(work: Work, network: Network, sim: Sim, seat: int) -> None:
    """Fills `work.outputs`."""
    describe(work, sim, seat)
    add_rows(network.first, work.rows, work.scales, work.used, work.first)
    _layer(work, work.first, FIRST, network.second, work.second)
    _layer(work, work.second, SECOND, network.third, work.outputs)


@inner
def favourite(work: Work) -> int:
    """The index of the listed move that has the highest output."""
    best = 0
    for n in range(1, work.move_count):
        if work.outputs[work.slots[n]] > work.outputs[work.slots[best]]:
            best = n
    return best
