"""Replay, chart and study games of Pig Pile.

The names in `__init__.pyi` are the public interface. Each loads when it is first used, since Polars, Altair and Numba
are slow to import.
"""

import lazy_loader

__version__ = "0.1.0"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
