"""Loading a package's public names when they are first used, since Polars and Altair are slow to import."""

from collections.abc import Callable, Mapping
from importlib import import_module


def lazy_names(package: str, homes: Mapping[str, str]) -> Callable[[str], object]:
    """A module's `__getattr__`. `homes` has the names in each submodule; one with no names is itself the name."""

    def find(name: str) -> object:
        for home, names in homes.items():
            if name in (names.split() or [home]):
                module = import_module(f".{home}", package)
                return getattr(module, name) if names else module
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
