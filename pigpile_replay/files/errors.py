"""Errors and warnings that name a file."""

from pathlib import Path

from ..language import Language, PigPileError, Speakable


class LogError(PigPileError):
    """A log cannot be read or written. `line` counts from 1, and is None if no line is at fault."""

    def __init__(self, path: Path, line: int | None, cause: Speakable) -> None:
        super().__init__(cause)
        self.args = (path, line, cause)  # so that it survives the trip from a worker process
        self.path = path
        self.line = line

    def say(self, lang: Language) -> str:
        where = f"{self.path}:{self.line}" if self.line else str(self.path)
        return f"{where}: {super().say(lang)}"


class LogWarning(UserWarning):
    """Something was left out: a torn last line, or a file in a folder of logs."""
