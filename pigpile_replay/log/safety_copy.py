"""A second copy of a game that is being played or recorded, kept outside its folder.

A sync client may put back an older log while no program has it open. The copy then still has the later moves.
It is a safeguard only, so a failure to read or write it is passed over.
"""

import hashlib
import os
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from ..files.disk import data_folder
from .game import whole_lines

KEEP_FOR = timedelta(days=90)


class SafetyCopy:
    def __init__(self, log: Path, game_id: str) -> None:
        name = hashlib.sha256(os.fsencode(log) + game_id.encode()).hexdigest()[:24]
        self.path = data_folder() / "safety-copies" / f"{name}.jsonl"

    def read(self) -> bytes:
        with suppress(OSError):
            return whole_lines(self.path.read_bytes())
        return b""

    def write(self, data: bytes, *, unchanged: int = 0) -> None:
        """`unchanged` says how many of the first bytes were written last time."""
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab") as file:
                start = unchanged if file.tell() == unchanged else 0
                file.truncate(start)
                file.write(data[start:])

    def remove_old_copies(self) -> None:
        with suppress(OSError):
            for path in self.path.parent.iterdir():
                if time.time() - path.stat().st_mtime > KEEP_FOR.total_seconds():
                    path.unlink()
