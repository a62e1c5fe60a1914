"""Compiling with Numba, cached."""

import hashlib
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from cachetools import cached

from ..files import cache

Function = TypeVar("Function", bound=Callable[..., Any])
_NOT_FOR_PYTHON: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}  # which compiles sooner
SOURCES = ("coach", "bots", "engine")  # the folders whose code and constants are compiled in
_COMPILING = threading.Lock()  # guards Numba's one setting for its cache folder


def compiled(function: Function) -> Function:
    """Called from Python, on any thread."""

    # It is compiled once, for the types of the first call's arguments. Other threads wait for that.
    @cached({}, key=lambda arguments: (), condition=threading.Condition())
    def machine_code(arguments: tuple[Any, ...]) -> Any:
        with _COMPILING:
            return _compile(function, arguments)

    @wraps(function)
    def call(*arguments: Any) -> Any:
        return machine_code(arguments)(*arguments)

    return cast(Function, call)


def _compile(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    # Numba notices changes to the function's own file alone, and freezes the constants that it reads from others.
    folder = cache.cache_folder() / f"compiled-{cache.code_version(*SOURCES)}" / function.__name__
    # It also runs whatever it finds in its cache, so a damaged file must not get that far.
    if bytes(cache.get(folder / "checksum") or b"") != _checksum(folder):
        for path in _cached_files(folder):
            cache.remove(path)
    settings: Any = numba.config
    before = settings.CACHE_DIR
    settings.CACHE_DIR = str(folder)
    try:
        machine_code = numba.njit(function, cache=True, nogil=True, error_model="numpy")
    except RuntimeError:  # no folder can be written to
        machine_code = numba.njit(function, nogil=True, error_model="numpy")
    finally:
        settings.CACHE_DIR = before
    with suppress(OSError):  # it is compiled, and only could not be saved
        machine_code.compile(tuple(map(numba.typeof, arguments)))
        if machine_code.stats.cache_misses:
            cache.put(folder / "checksum", _checksum(folder))
    return machine_code


def _cached_files(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(folder.glob("*/*.nb[ic]"))
    return []


def _checksum(folder: Path) -> bytes:
    with suppress(OSError):
        return hashlib.sha256(b"".join(path.read_bytes() for path in _cached_files(folder))).digest()
    return b""


def inner(function: Function) -> Function:
    """Called only from compiled code."""
    return cast(Function, numba.njit(function, forceinline=True, error_model="numpy", **_NOT_FOR_PYTHON))


def called(function: Function) -> Function:
    """Like `inner`, but not copied into each caller, for which it is too long."""
    return cast(Function, numba.njit(function, error_model="numpy", **_NOT_FOR_PYTHON))
