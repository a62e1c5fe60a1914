"""Guided rounds. They are ordinary logs, but lie beside the pupils' profiles and not among the club's games."""

import hashlib
import re
import secrets
from pathlib import Path

from ..engine.events import GameStarted
from ..files.disk import SUFFIX, data_folder, is_file, is_folder, list_folder
from ..log.reader import read
from ..log.writer import Writer, start_log, writer_of

# guided-PUPIL-NUMBER-RANDOM. The number makes a pupil's rounds sort by age.
_ID = re.compile("guided-[0-9a-f]{8}-(?P<number>[0-9]{6})-[0-9a-f]{8}")


def guided_folder() -> Path:
    return data_folder() / "guided-rounds"


def is_guided_file(path: Path | None) -> bool:
    if path is None:
        return False
    return path.parent.name == guided_folder().name and bool(_ID.fullmatch(path.stem))


def open_guided(game_id: str) -> Writer | None:
    """None unless a guided round has this id."""
    if not _ID.fullmatch(game_id):
        return None
    path = guided_folder() / f"{game_id}{SUFFIX}"
    return writer_of(read(path)) if is_file(path) else None


def rounds_of(pupil: str) -> list[str]:
    """Their ids, oldest first."""
    files = list_folder(guided_folder(), SUFFIX) if is_folder(guided_folder()) else []
    return [path.stem for path in files if path.stem.startswith(_start_of_id(pupil)) and _ID.fullmatch(path.stem)]


def next_round_id(pupil: str) -> str:
    earlier = rounds_of(pupil)
    newest = _ID.fullmatch(earlier[-1]) if earlier else None
    number = int(newest["number"]) + 1 if newest else 1
    return f"{_start_of_id(pupil)}{number:06}-{secrets.token_hex(4)}"


def start_guided(header: GameStarted) -> Writer:
    return start_log(guided_folder() / f"{header.game_id}{SUFFIX}", [header])


def _start_of_id(pupil: str) -> str:
    return f"guided-{hashlib.sha256(pupil.encode()).hexdigest()[:8]}-"
