"""Files in general: paths, text encodings, safe writing, the cache, and errors that name a file."""

from .disk import PathLike
from .errors import LogError, LogWarning

__all__ = ["LogError", "LogWarning", "PathLike"]
