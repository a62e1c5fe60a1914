"""Compiling with Numba, cached."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from ..files.cache import cache_folder, code_version

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Called from Python, on any thread."""
    # Numba notices changes to the function's own file alone, so the folder's name covers the files that it calls.
    settings: Any = numba.config
    before, settings.CACHE_DIR = settings.CACHE_DIR, str(cache_folder() / f"compiled-{code_version('coach')}")
    try:
        return cast(Function, numba.njit(function, cache=True, nogil=True))
    except RuntimeError:  # no folder can be written to
        return cast(Function, numba.njit(function, nogil=True))
    finally:
        settings.CACHE_DIR = before


def inner(function: Function) -> Function:
    """Called only from compiled code."""
    return cast(Function, numba.njit(function, forceinline=True, error_model="numpy"))
