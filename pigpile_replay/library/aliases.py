"""Which names are one player."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from ..engine.events import GameStarted
from ..engine.players import name_key, player_key, tidy_name
from ..engine.positions.notation import one_line
from ..files import LogError
from ..files.disk import is_file, read_bytes
from ..files.stored import store
from ..files.text import decode_text
from ..language import Phrase

ALIASES = "aliases.txt"
MEGABYTES = 1
_BETWEEN = r"[,;\t，；、]"


def read_aliases(folders: Iterable[Path]) -> dict[str, str]:
    """For each name's key, the player's first name on its line."""
    aliases: dict[str, str] = {}
    for folder in folders:
        for number, line in enumerate(_lines(folder / ALIASES), start=1):
            names = _names_on(line)
            if len(names) == 1:
                raise LogError(folder / ALIASES, number, Phrase("log.alias_alone"))
            for name in names:
                player = aliases.setdefault(player_key(name), names[0])
                if player_key(player) != player_key(names[0]):
                    raise LogError(folder / ALIASES, number, Phrase("log.alias_twice", name=name, player=player))
    return aliases


def usual_key(name: str, aliases: dict[str, str]) -> str:
    """Equal for all the names of one player."""
    return player_key(aliases.get(player_key(name), name))


def people_at(header: GameStarted) -> list[str]:
    """The players who are real people. A bot is never one, whatever it is called."""
    if header.source in ("simulated", "lesson") or header.forked_from:
        return []
    if not header.bots:
        return list(header.players)
    return [name for name, bot in zip(header.players, header.bots, strict=False) if bot is None]


def alias_groups(file: Path) -> list[list[str]]:
    """Each player's names, the one to show first."""
    return [names for names in map(_names_on, _lines(file)) if names]


class AliasChanges:
    """Any number of changes to a folder's file, which is read once and written once."""

    def __init__(self, folder: Path) -> None:
        read_aliases([folder])  # which refuses a file that contradicts itself
        self._path = folder / ALIASES
        self._names: dict[str, list[str]] = {}  # by each name's key, all of its player's. They share one list
        self._changed: dict[str, None] = {}  # the keys of the names whose lines are written anew, in order
        for first, *others in alias_groups(self._path):
            names = self._names_of(first)
            for name in others:
                if player_key(name) not in self._names:
                    self._names[player_key(name)] = names
                    names.append(name)

    def usual_key(self, name: str) -> str:
        return player_key(self._names.get(player_key(name), [name])[0])

    def join(self, name: str, into: str) -> None:
        kept = self._names_of(into)
        added = self._names_of(name)
        if kept is not added:
            self._changed |= dict.fromkeys(map(player_key, [kept[0], added[0]]))
            kept += added
            self._names |= dict.fromkeys(map(player_key, added), kept)

    def split(self, name: str) -> None:
        names = self._names_of(name)
        self._changed |= dict.fromkeys(map(player_key, names))
        names[:] = [one for one in names if player_key(one) != player_key(name)]
        self._names[player_key(name)] = [name]

    def save(self) -> None:
        """The lines about other players stay as they are."""
        if not self._changed:
            return
        lines = [line for line in _lines(self._path) if not self._is_changed(line)]
        if lines and lines[-1] == "":  # what follows the last line end
            lines.pop()
        players = {self._names[key][0]: self._names[key] for key in self._changed}
        lines += [_line_of(names) for names in players.values() if len(names) > 1]
        data = "".join(f"{line}\n" for line in lines).encode()
        if len(data) > MEGABYTES * 2**20:  # it could not be read again
            raise LogError(self._path, None, Phrase("library.file_full", limit=MEGABYTES))
        store(self._path, data)

    def _names_of(self, name: str) -> list[str]:
        return self._names.setdefault(player_key(name), [name])

    def _is_changed(self, line: str) -> bool:
        return any(player_key(name) in self._changed for name in _names_on(line))


def join_names(folder: Path, name: str, into: str) -> None:
    """Make two players one."""
    changes = AliasChanges(folder)
    changes.join(name, into)
    changes.save()


def split_name(folder: Path, name: str) -> None:
    """Make a name a player of its own again."""
    changes = AliasChanges(folder)
    changes.split(name)
    changes.save()


def player_names(tables: Iterable[Sequence[str]], aliases: dict[str, str]) -> dict[str, str]:
    """For each spelling at these tables, the player's one name: the alias, or else the commonest spelling."""
    seatings = Counter(map(tuple, tables))
    spellings: Counter[str] = Counter()
    two_people: set[str] = set()  # names that look alike, but have sat at one table
    for players, games in seatings.items():
        keys = list(map(player_key, players))
        two_people.update(key for key in keys if keys.count(key) > 1)
        for name in players:
            spellings[name] += games
    chosen = dict(aliases)
    names = {}
    for name in sorted(spellings, key=lambda name: (-spellings[name], name.strip())):
        if player_key(name) in two_people:
            key = name_key(name)
            shown = name
        else:
            key = player_key(name)
            shown = tidy_name(name)
        names[name] = chosen.setdefault(key, shown or name)
    return names


def _lines(path: Path) -> Sequence[str]:
    return _decoded_lines(read_bytes(path), path) if is_file(path) else ()


@lru_cache(maxsize=4)  # every new log is checked against the aliases, and finding their encoding is slow
def _decoded_lines(data: bytes, path: Path) -> Sequence[str]:
    return tuple(decode_text(data, path, MEGABYTES).split("\n"))


def _names_on(line: str) -> list[str]:
    """A name with a comma stands in quotes. So does a whole line that has been through a spreadsheet."""
    if line.lstrip().startswith("#"):
        return []
    with_commas = re.sub(rf'("[^"]*")|{_BETWEEN}', lambda found: found[1] or ",", line[:10_000])
    cells = next(csv.reader([with_commas], skipinitialspace=True), [])
    names = [cell.strip() for cell in cells if cell.strip()]
    if len(names) >= 2:
        return names
    parts = (part.strip().strip('"').strip() for part in re.split(_BETWEEN, line))
    names = [part for part in parts if part]
    is_a_quoted_comment = bool(names) and names[0].startswith("#")
    return [] if is_a_quoted_comment else names


def _line_of(names: Sequence[str]) -> str:
    return ", ".join(one_line(_quoted_if_needed(name)) for name in names)


def _quoted_if_needed(name: str) -> str:
    if not re.search(f'["#]|{_BETWEEN}', name):
        return name
    return '"' + name.replace('"', '""') + '"'
