"""What is kept of a game night, so that its links outlive a restart. They are secrets, so no log holds them."""

import hashlib
import os
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct, field

from ..files import LogError
from ..files.disk import data_folder, list_folder, read_bytes, write_private, writing

Pace = Literal["slow", "usual", "quick"]
KEPT_DAYS = 30  # after its last change
CODE_LETTERS, CODE_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 10  # none that look alike


def new_key() -> str:
    return secrets.token_hex(16)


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
    write_private(folder / f"{night.code}.json", msgspec.json.encode(night))


def remove_night(folder: Path, night: NightFile) -> None:
    with writing(path := folder / f"{night.code}.json"):
        path.unlink(missing_ok=True)
