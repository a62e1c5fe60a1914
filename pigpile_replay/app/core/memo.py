"""The last value that was made, kept for as long as what it was made from stays the same."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

Value = TypeVar("Value")


@dataclass(frozen=True)
class _Entry(Generic[Value]):
    key: object
    value: Value


class Memo(Generic[Value]):
    """One value and its key, which is everything that the value depends on.

        self._charts: Memo[Dashboard] = Memo()
        charts = self._charts.get((game.fingerprint, lang), lambda: game_dashboard(game, lang))

    Keys are compared with `==`, so they need not be hashable, but must not be changed in place afterwards.
    Any thread may use it, and none waits: two that miss at the same time both make the value.
    """

    def __init__(self) -> None:
        self._entry: _Entry[Value] | None = None

    def get(self, key: object, make: Callable[[], Value]) -> Value:
        """The value for this key, made now unless it is the one kept. If `make` raises, the old one stays."""
        entry = self._entry
        if entry is None or entry.key != key:
            entry = _Entry(key, make())
            self._entry = entry
        return entry.value

    def peek(self, key: object) -> Value | None:
        """The value for this key, if it is the one kept. Nothing is made."""
        entry = self._entry
        return entry.value if entry is not None and entry.key == key else None

    @property
    def last(self) -> Value | None:
        """The value that is kept, whatever its key."""
        entry = self._entry
        return None if entry is None else entry.value

    def clear(self) -> None:
        self._entry = None
