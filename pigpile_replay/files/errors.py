"""Errors and warnings that name a file."""

import inspect
import warnings
from pathlib import Path

from ..language import Language, PigPileError, Speakable


class LogError(PigPileError):
    """A file cannot be read or written. It has the file's `path`, and the `line`, which counts from 1.

    >>> try:
    ...     pp.load("missing.jsonl")
    ... except pp.LogError as caught:
    ...     error = caught
    >>> error.path.name, error.line
    ('missing.jsonl', None)

    `line` is None if no line is at fault.
    """

    def __init__(self, path: Path, line: int | None, cause: Speakable) -> None:
        super().__init__(cause)
        self.args = (path, line, cause)  # so that it survives the trip from a worker process
        self.path = path
        self.line = line

    def say(self, lang: Language) -> str:
        where = f"{self.path}:{self.line}" if self.line else str(self.path)
        return f"{where}: {super().say(lang)}"


class LogWarning(UserWarning):
    """Something was left out: a torn last line, or a file in a folder of logs.

    >>> import warnings
    >>> with warnings.catch_warnings(action="error", category=pp.LogWarning):
    ...     season = pp.load_all("logs")

    In a script, Python shows each warning only once. A season's `problems` always lists its files.
    """


def warn_the_caller(message: str, kind: type[Warning] = LogWarning) -> None:
    """A warning that names the user's own line, however deep in this package it arises."""
    level = 1
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__name__", "").startswith("pigpile_replay."):
        frame = frame.f_back
        level += 1
    if frame and "get_ipython" in frame.f_globals:
        # A cell's file is a temporary one. And without a registry, a cell that is run again keeps its warning.
        warnings.warn_explicit(message, kind, "<cell>", frame.f_lineno, module=frame.f_globals.get("__name__"))
    else:
        warnings.warn(message, kind, stacklevel=level)
