"""A bounded cache that the pages of one app share."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from cachetools import LRUCache

Key = TypeVar("Key")
Value = TypeVar("Value")


class Recent(Generic[Key, Value]):
    """At most `most` values. The one that was used longest ago makes room. Any thread may use it."""

    def __init__(self, most: int) -> None:
        self._values: LRUCache[Key, Value] = LRUCache(most)
        self._lock = threading.Lock()  # guards `_values`, which even a look-up reorders

    def get(self, key: Key) -> Value | None:
        with self._lock:
            return self._values.get(key)

    def put(self, key: Key, value: Value) -> Value:
        with self._lock:
            self._values[key] = value
        return value

    def get_or_make(self, key: Key, make: Callable[[], Value]) -> Value:
        """Nobody waits for `make`. Two threads may both call it, and both then get the same value."""
        found = self.get(key)
        if found is not None:
            return found
        made = make()
        with self._lock:
            return self._values.setdefault(key, made)

    def values(self) -> list[Value]:
        with self._lock:
            return list(self._values.values())
