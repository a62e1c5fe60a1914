"""Which logs are one game, and which names are one player."""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..engine.players import name_key
from ..language import Phrase
from ..log import Game, LogError
from ..log.files import read_bytes
from ..log.game import tidy
from ..log.reader import read
from ..log.text import decode_text
from .store import Log

ALIASES = "aliases.txt"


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


def read_aliases(folders: Iterable[Path]) -> dict[str, str]:
    """For each name's key, the player's first name on its line."""
    aliases: dict[str, str] = {}
    for path in [folder / ALIASES for folder in folders if (folder / ALIASES).is_file()]:
        for number, line in enumerate(decode_text(read_bytes(path), path, megabytes=1).split("\n"), 1):
            names = [name.strip().strip('"').strip() for name in re.split(r"[,;\t，；、]", line)]
            names = [name for name in names if name]
            if not names or names[0].startswith("#"):
                continue
            if len(names) == 1:
                raise LogError(path, number, Phrase("log.alias_alone"))
            for name in names:
                if name_key(player := aliases.setdefault(name_key(name), names[0])) != name_key(names[0]):
                    raise LogError(path, number, Phrase("log.alias_twice", name=name, player=player))
    return aliases


def player_names(logs: Sequence[Log], aliases: dict[str, str]) -> dict[str, str]:
    """For each spelling, the player's one name: the alias, or else the commonest spelling."""
    spellings = Counter(name for log in logs for name in log.entry.players)
    chosen = dict(aliases)
    for name in sorted(spellings, key=lambda name: (-spellings[name], name.strip())):
        chosen.setdefault(name_key(name), unicodedata.normalize("NFC", name.strip()))
    return {name: chosen[name_key(name)] for name in spellings}
