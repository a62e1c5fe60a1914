"""What is kept of a game night, so that its links outlive a restart. They are secrets, so no log holds them."""

import hashlib
import hmac
import os
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct, field

from ...files import LogError
from ...files.disk import data_folder, list_folder, read_bytes
from ...files.stored import changing, delete, store
from ..core.screen import bad_message

Pace = Literal["slow", "usual", "quick"]
KEPT_DAYS = 30  # after its last change
SECONDS_A_DAY = 86_400
CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike
CODE_LENGTH = 10


def new_key() -> str:
    return secrets.token_hex(16)


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def matches_secret(secret: str, given: str) -> bool:
    return hmac.compare_digest(secret.encode(), given.encode(errors="replace"))


class SeatLink(Struct):
    seat: int
    key: str = field(default_factory=new_key)
    taken_by: str | None = None  # the page that took it, which may ask again
    stand_in: bool = False


class TableFile(Struct):
    """With no `seats`, it is only a replay that somebody leads."""

    format: Literal[1]
    game: str  # as the paths name it
    seats: list[SeatLink]
    code: str = field(default_factory=_new_code)
    closed: bool = False
    pace: Pace = "usual"
    leading: bool = False
    earlier: list[str] = []  # the games before each rematch, whose table's addresses still lead here

    @property
    def games(self) -> list[str]:
        return [*self.earlier, self.game]

    @property
    def stand_ins(self) -> list[int]:
        """The people's seats that a bot plays for now."""
        return [link.seat for link in self.seats if link.stand_in]

    def link_of(self, seat: int) -> SeatLink:
        for link in self.seats:
            if link.seat == seat:
                return link
        raise bad_message()

    def seat_with(self, keys: Sequence[str]) -> SeatLink | None:
        """The first seat that one of the keys opens."""
        for link in self.seats:
            if any(matches_secret(link.key, key) for key in keys):
                return link
        return None

    def go_on_to(self, game: str) -> None:
        """A rematch begins with every person playing their own cards, and no replay."""
        self.earlier = self.games
        self.game = game
        self.leading = False
        for link in self.seats:
            link.stand_in = False


def nights_folder(games_folder: Path) -> Path:
    return data_folder() / "game-nights" / hashlib.sha256(os.fsencode(games_folder)).hexdigest()[:16]


def read_tables(games_folder: Path) -> list[TableFile]:
    """One that is old or damaged opens nothing. Its host gets new links."""
    found = []
    with suppress(LogError):
        for path in list_folder(nights_folder(games_folder), ".json"):
            with suppress(OSError, LogError, msgspec.DecodeError, UnicodeError, RecursionError):
                if time.time() - path.stat().st_mtime > KEPT_DAYS * SECONDS_A_DAY:
                    path.unlink()
                    continue
                file = msgspec.json.decode(read_bytes(path), type=TableFile)
                if file.code == path.stem:
                    found.append(file)
    return found


def write_table(games_folder: Path, file: TableFile) -> None:
    store(_path_of(games_folder, file), msgspec.json.encode(file), private=True)


def remove_table(games_folder: Path, file: TableFile) -> None:
    path = _path_of(games_folder, file)
    with changing(path.parent):
        delete(path)


def _path_of(games_folder: Path, file: TableFile) -> Path:
    return nights_folder(games_folder) / f"{file.code}.json"
