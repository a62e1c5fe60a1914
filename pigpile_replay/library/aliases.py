"""Which names are one player."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..engine.events import GameStarted
from ..engine.players import check_players, name_key, player_key, tidy_name
from ..engine.positions.notation import one_line
from ..files import LogError
from ..files.disk import is_file, read_bytes
from ..files.stored import store
from ..files.text import decode_text
from ..language import Phrase, PigPileError

ALIASES = "aliases.txt"
_BETWEEN = r"[,;\t，；、]"


def read_aliases(folders: Iterable[Path]) -> dict[str, str]:
    """For each name's key, the player's first name on its line."""
    aliases: dict[str, str] = {}
    for folder in folders:
        for number, names in enumerate(map(_names_on, _lines(folder)), 1):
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
    bots = header.bots or (None,) * len(header.players)
    return [name for name, bot in zip(header.players, bots, strict=False) if bot is None]


def check_different_people(folder: Path, header: GameStarted, aliases: dict[str, str] | None = None) -> None:
    """Refuse a table with two names of one person, which no standings could count."""
    check_players(header.players)
    people = people_at(header)
    if not people:
        return
    names = player_names([people], read_aliases([folder]) if aliases is None else aliases)
    first_spelling: dict[str, str] = {}
    for name in people:
        other = first_spelling.setdefault(names[name], name)
        if other != name:
            raise PigPileError(Phrase("library.one_person", one=other, other=name, player=names[name]))


def alias_groups(folder: Path) -> list[list[str]]:
    """Each player's names, the one to show first."""
    return [names for names in map(_names_on, _lines(folder)) if names]


def join_names(folder: Path, name: str, into: str) -> None:
    """Make two players one. The file's other lines stay as they are."""
    lines, names = _take_out(folder, into, name)
    store(folder / ALIASES, _encoded([*lines, _line(names)]))


def split_name(folder: Path, name: str) -> None:
    """Make a name a player of its own again."""
    lines, names = _take_out(folder, name)
    rest = [one for one in names if player_key(one) != player_key(name)]
    store(folder / ALIASES, _encoded([*lines, _line(rest)] if len(rest) > 1 else lines))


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
        key, shown = (name_key(name), name) if player_key(name) in two_people else (player_key(name), tidy_name(name))
        names[name] = chosen.setdefault(key, shown or name)
    return names


def _lines(folder: Path) -> list[str]:
    path = folder / ALIASES
    return decode_text(read_bytes(path), path, megabytes=1).split("\n") if is_file(path) else []


def _names_on(line: str) -> list[str]:
    """A name with a comma stands in quotes. So does a whole line that has been through a spreadsheet."""
    if line.lstrip().startswith("#"):
        return []
    commas = re.sub(rf'("[^"]*")|{_BETWEEN}', lambda found: found[1] or ",", line[:10_000])
    names = [name.strip() for name in next(csv.reader([commas], skipinitialspace=True), []) if name.strip()]
    if len(names) < 2:
        names = [name for part in re.split(_BETWEEN, line) if (name := part.strip().strip('"').strip())]
        return [] if names and names[0].startswith("#") else names
    return names


def _take_out(folder: Path, *wanted: str) -> tuple[list[str], list[str]]:
    """The lines about other players, and all the names of these."""
    aliases = read_aliases([folder])
    players = [player_key(aliases.get(player_key(name), name)) for name in wanted]
    lines = []
    names = {player: [aliases.get(player, name)] for player, name in zip(players, wanted, strict=True)}
    for line in _lines(folder):
        on_it = _names_on(line)
        if on_it and player_key(on_it[0]) in players:
            names[player_key(on_it[0])] += on_it
        else:
            lines.append(line)
    once: dict[str, str] = {}
    for name in (name for own in names.values() for name in own):
        once.setdefault(player_key(name), name)
    return lines[:-1] if lines and not lines[-1] else lines, list(once.values())


def _line(names: Sequence[str]) -> str:
    quoted = ('"' + name.replace('"', '""') + '"' if re.search(f'["#]|{_BETWEEN}', name) else name for name in names)
    return ", ".join(map(one_line, quoted))


def _encoded(lines: Sequence[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()
