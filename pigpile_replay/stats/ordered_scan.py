"""One table of many batches as a LazyFrame, in an order that does not depend on which batch a game is in."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence

import polars as pl

SHORTEST_STRETCH = 250  # games
MOST_READS_A_BATCH = 3  # on average


def scan_in_order(arrows: Mapping[int, bytes | memoryview], logs: Sequence[int]) -> pl.LazyFrame:
    """The rows of these logs, log after log.

    `arrows` has each batch's table, sorted by `log`, under the number of the batch's first log.
    """
    firsts = sorted(arrows)
    batch_of = {log: firsts[bisect_right(firsts, log) - 1] for log in logs}

    def scan_batch(first: int) -> pl.LazyFrame:
        rows = pl.scan_ipc(bytes(arrows[first]))
        return rows.select(pl.col("log") + first, pl.exclude("log"))  # `log` first, as the join below has it

    def scan_stretch(stretch: Sequence[int]) -> pl.LazyFrame:
        needed = dict.fromkeys(batch_of[log] for log in stretch)
        rows = pl.concat(map(scan_batch, needed))
        if _is_stored_order(stretch, batch_of):
            return rows.filter(pl.col("log").is_in(stretch))
        order = pl.LazyFrame({"log": stretch}, schema={"log": pl.Int32})
        return order.join(rows, on="log", maintain_order="left_right")

    if not logs:
        return scan_batch(firsts[0]).clear()
    if _is_stored_order(logs, batch_of):
        return scan_stretch(logs)
    return pl.concat(map(scan_stretch, _stretches(logs, batch_of)))


def _is_stored_order(logs: Sequence[int], batch_of: Mapping[int, int]) -> bool:
    """Whether reading one batch after another gives the logs in this order, as it mostly does."""
    by_batch: dict[int, list[int]] = {}
    for log in logs:
        by_batch.setdefault(batch_of[log], []).append(log)
    return list(logs) == [log for some in by_batch.values() for log in sorted(some)]


def _stretches(logs: Sequence[int], batch_of: Mapping[int, int]) -> list[Sequence[int]]:
    """Rows that are being put in order are all held in memory, so it is done a stretch of games at a time.

    A batch is read once for each stretch that has a game of it. So the more mixed the batches, the longer a stretch.
    """
    most_reads = MOST_READS_A_BATCH * len(set(batch_of.values()))
    length = SHORTEST_STRETCH
    while True:
        stretches = [logs[start : start + length] for start in range(0, len(logs), length)]
        reads = sum(len({batch_of[log] for log in stretch}) for stretch in stretches)
        if reads <= most_reads:
            return stretches
        length *= 2
