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

Pace = Literal["slow", "usual", "quick"]
KEPT_DAYS = 30  # after its last change
CODE_LETTERS, CODE_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 10  # none that look alike


def new_key() -> str:
    return secrets.token_hex(16)


def is_secret(secret: str, given: str) -> bool:
    return hmac.compare_digest(secret.encode(), given.encode(errors="replace"))


class SeatLink(Struct):
    seat: int
    key: str = field(default_factory=new_key)
    taken_by: str | None = None  # the page that took it, which may ask again
    stand_in: bool = False


class NightFile(Struct):
    """With no `seats`, it is only a replay that somebody leads."""

    format: Literal[1]
    game: str  # as the paths name it
    seats: list[SeatLink]
    code: str = field(default_factory=lambda: "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)))
    closed: bool = False
    pace: Pace = "usual"
    leading: bool = False
    earlier: list[str] = []  # the games before each rematch, whose table's addresses still lead here

    @property
    def games(self) -> list[str]:
        return [*self.earlier, self.game]

    def seat_with(self, keys: Sequence[str]) -> SeatLink | None:
        """The first seat that one of the keys opens."""
        return next((link for link in self.seats for key in keys if is_secret(link.key, key)), None)

    def go_on_to(self, game: str) -> None:
        """A rematch begins with every person playing their own cards, and no replay."""
        self.earlier = self.games
        self.game = game
        self.leading = False
        for link in self.seats:
            link.stand_in = False


def nights_folder(games_folder: Path) -> Path:
    return data_folder() / "game-nights" / hashlib.sha256(os.fsencode(games_folder)).hexdigest()[:16]


def read_nights(folder: Path) -> list[NightFile]:
    """One that is old or damaged opens nothing. Its host gets new links."""
    found = []
    with suppress(LogError):
        for path in list_folder(folder, ".json"):
            with suppress(OSError, LogError, msgspec.DecodeError, UnicodeError, RecursionError):
                if time.time() - path.stat().st_mtime > KEPT_DAYS * 86400:
                    path.unlink()
                elif (night := msgspec.json.decode(read_bytes(path), type=NightFile)).code == path.stem:
                    found.append(night)
    return found


def write_night(folder: Path, night: NightFile) -> None:
    store(folder / f"{night.code}.json", msgspec.json.encode(night), private=True)


def remove_night(folder: Path, night: NightFile) -> None:
    with changing(folder):
        delete(folder / f"{night.code}.json")
