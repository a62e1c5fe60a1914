"""A value that is slow to make again, and can be kept compressed while nobody looks at it."""

import pickle
import zlib
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Packable(Generic[Value]):
    """`value` is the same object from one `pack` to the next, and an equal one after it.

    The bytes never leave this object, so nothing is unpickled that this process did not pickle.
    """

    def __init__(self, value: Value) -> None:
        self._value = value
        self._packed: bytes | None = None

    @property
    def value(self) -> Value:
        if self._packed is not None:
            self._value = pickle.loads(zlib.decompress(self._packed))
            self._packed = None
        return self._value

    def pack(self) -> None:
        if self._packed is None:
            self._packed = zlib.compress(pickle.dumps(self._value))
            del self._value
