"""Which logs are one game."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ..language import Phrase
from ..log import Game, LogError
from ..log.game import tidy
from ..log.reader import read
from .store import Log


def path_of(log: Log) -> Path:
    return log.origin if isinstance(log.origin, Path) else log.origin.path or Path(log.entry.game_id)


def open_log(log: Log) -> Game:
    return read(log.origin) if isinstance(log.origin, Path) else log.origin


def one_log_a_game(logs: Sequence[Log], problems: list[LogError]) -> list[Log]:
    """Of logs with one game_id the longest counts, if it continues all the others."""
    by_id: defaultdict[str, dict[bytes, Log]] = defaultdict(dict)
    for log in logs:
        by_id[log.entry.game_id].setdefault(log.entry.digest, log)
    kept = []
    for copies in by_id.values():
        try:
            kept.append(_longest(list(copies.values())))
        except LogError as error:
            problems.append(error)
    return kept


def _longest(copies: list[Log]) -> Log:
    if len(copies) == 1:
        return copies[0]
    lines = [[json.loads(line) for line in tidy(open_log(log)._data).splitlines()] for log in copies]
    most = max(lines, key=len)
    longest = copies[lines.index(most)]
    for log, own in zip(copies, lines, strict=True):
        if own != most[: len(own)]:
            line = next(n for n, (mine, other) in enumerate(zip(own, most, strict=False), 1) if mine != other)
            raise LogError(path_of(log), line, Phrase("log.conflict", other=path_of(longest)))
    return longest
