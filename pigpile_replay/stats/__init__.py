"""Polars: logs in, frames out."""

from .loading import SeasonLike, as_season
from .season import Season

__all__ = ["Season", "SeasonLike", "as_season"]
