"""A progress bar that shows only for slow work, and leaves nothing behind: not in a terminal, and not in a notebook."""

from collections.abc import Callable
from typing import Any, Protocol


class Line(Protocol):
    def write(self, text: str) -> None: ...


def _terminal() -> Line | None:
    return None  # tqdm's own default


_new_line: Callable[[], Line | None] = _terminal


def show_progress_in(new_line: Callable[[], Line | None]) -> None:
    """For a host that has a better place than the terminal. `new_line` is called once for each bar."""
    global _new_line
    _new_line = new_line


def progress_bar(total: int, quietly: bool = False, *, delay: float = 0.5, **look: Any) -> Any:
    from tqdm import tqdm  # slow to import

    line: Any = _new_line()
    if quietly:  # and otherwise TQDM_DISABLE decides
        look["disable"] = True
    return tqdm(total=total, delay=delay, leave=False, unit="", file=line, **look)
