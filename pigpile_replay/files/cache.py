"""The cache folder. It is disposable: a file that is stale, damaged or unwritable just counts as missing."""

import hashlib
import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from .disk import draft_of
from .errors import LogError


def cache_folder() -> Path:
    import platformdirs

    return Path(os.environ.get("PIGPILE_CACHE") or platformdirs.user_cache_dir("pigpile-replay"))


@cache
def code_version(*folders: str) -> str:
    """Changes with the code that made a cached result, so that no upgrade can leave a stale one."""
    package = Path(__file__).parent.parent
    sources = sorted(path for folder in folders for path in (package / folder).rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]


def put(path: Path, data: bytes) -> bool:
    """Whether it could be written."""
    with suppress(LogError), draft_of(path) as draft:
        draft.write_bytes(_check(path, data) + data)
        draft.replace(path)
        return True
    return False


def get(path: Path) -> memoryview | None:
    try:
        kept = memoryview(path.read_bytes())
    except OSError:
        return None
    return kept[4:] if kept[:4] == _check(path, kept[4:]) else None


def remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def keep_newest(folder: Path, count: int) -> None:
    with suppress(OSError):
        for path in sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime)[:-count]:
            remove(path)


def _check(path: Path, data: bytes | memoryview) -> bytes:
    return zlib.crc32(data, zlib.crc32(path.name.encode())).to_bytes(4)
