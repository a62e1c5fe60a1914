"""Which names are one player."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from ..engine.players import name_key
from ..files import LogError
from ..files.disk import is_file, read_bytes
from ..files.text import decode_text
from ..language import Phrase

ALIASES = "aliases.txt"


def read_aliases(folders: Iterable[Path]) -> dict[str, str]:
    """For each name's key, the player's first name on its line."""
    aliases: dict[str, str] = {}
    for path in [folder / ALIASES for folder in folders if is_file(folder / ALIASES)]:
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


def player_names(names: Iterable[str], aliases: dict[str, str]) -> dict[str, str]:
    """For each spelling, the player's one name: the alias, or else the commonest spelling."""
    spellings = Counter(names)
    chosen = dict(aliases)
    for name in sorted(spellings, key=lambda name: (-spellings[name], name.strip())):
        chosen.setdefault(name_key(name), unicodedata.normalize("NFC", name.strip()))
    return {name: chosen[name_key(name)] for name in spellings}
