"""Who sits at the table."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from ..language.names import name_key as name_key
from .refusal import refuse

TABLE_SIZES = range(3, 7)
MAX_NAME = 200
_JOINER = "\u200d"
NAMES = ("Ada", "Ben", "Cleo", "Dan", "Eve", "Finn")  # where none are given


def tidy_name(name: str) -> str:
    """Without doubled or invisible spaces. The joiner stays, since an emoji needs it."""
    if not name.isascii():
        name = unicodedata.normalize("NFC", name)
        name = "".join(letter for letter in name if letter == _JOINER or not _is_invisible(letter))
    return " ".join(name.split())


@lru_cache(maxsize=4096)
def player_key(name: str) -> str:
    """Equal for names that look alike. It is looser than `name_key`, which decides what a log may hold."""
    return name_key(tidy_name(name.replace(_JOINER, ""))) or name_key(name)


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or letter in "\u115f\u1160\u3164\uffa0\u2800"


def check_table_size(size: int) -> None:
    if size not in TABLE_SIZES:
        raise refuse("player_count", n=size)


def check_players(players: Sequence[str]) -> None:
    check_table_size(len(players))
    taken: dict[str, str] = {}
    for n, name in enumerate(players, 1):
        if not _is_a_name(name):
            raise refuse("bad_name", n=n, limit=MAX_NAME)
        if name_key(name) in taken:
            raise refuse("same_name", first=taken[name_key(name)], second=name)
        taken[name_key(name)] = name


def check_seat(players: Sequence[str], seat: int) -> None:
    if type(seat) is not int or not 0 <= seat < len(players):
        raise refuse("no_such_seat", seat=repr(seat), last=len(players) - 1)


def find_seat(players: Sequence[str], who: str | int) -> int:
    """The seat of a player given by name or by seat number."""
    if not isinstance(who, str):
        check_seat(players, who)
        return who
    keys = [name_key(name) for name in players]
    if name_key(who) not in keys:
        raise refuse("no_such_player", name=who, players=", ".join(players))
    return keys.index(name_key(who))


def _is_a_name(name: object) -> bool:
    if not isinstance(name, str) or len(name) > MAX_NAME:
        return False
    has_half_a_letter = any(unicodedata.category(letter) == "Cs" for letter in name)  # which UTF-8 cannot hold
    return bool(name_key(name)) and not has_half_a_letter
