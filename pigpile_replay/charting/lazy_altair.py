"""Altair, imported when it is first used. Beside Jupyter that takes two seconds, and a cached drawing does without.

importlib's LazyLoader is not safe for threads in every Python that is supported.
"""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    if name.startswith("_"):  # tools that look through every module ask for such names
        raise AttributeError(name)
    return getattr(import_module("altair"), name)
