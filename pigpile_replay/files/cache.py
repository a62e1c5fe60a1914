"""The cache folder. It is disposable: a file that is stale, damaged or unwritable just counts as missing."""

import hashlib
import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from .disk import draft_of
from .errors import LogError

CHECKSUM_BYTES = 4


def cache_folder() -> Path:
    import platformdirs

    return Path(os.environ.get("PIGPILE_CACHE") or platformdirs.user_cache_dir("pigpile-replay"))


@cache
def code_version(*folders: str) -> str:
    """Changes with the code and the texts that made a cached result, so that no upgrade can leave a stale one."""
    package = Path(__file__).parent.parent
    files = (path for folder in folders for path in (package / folder).rglob("*.*"))
    sources = sorted(path for path in files if path.suffix in (".py", ".toml"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]


def put(path: Path, data: bytes) -> bool:
    """Write a cached file behind its checksum. False if it cannot be written."""
    with suppress(LogError), draft_of(path) as draft:
        with draft.open("wb") as file:
            file.writelines([_checksum(path, data), data])
        draft.replace(path)
        return True
    return False


def get(path: Path) -> memoryview | None:
    """What `put` wrote, or None if it is missing or damaged."""
    try:
        contents = memoryview(path.read_bytes())
    except OSError:
        return None
    checksum = contents[:CHECKSUM_BYTES]
    data = contents[CHECKSUM_BYTES:]
    return data if checksum == _checksum(path, data) else None


def remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def keep_newest(folder: Path, count: int) -> None:
    with suppress(OSError):
        oldest_first = sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime)
        for path in oldest_first[:-count]:
            remove(path)


def _checksum(path: Path, data: bytes | memoryview) -> bytes:
    """It covers the name too, so a file under another's name counts as damaged."""
    of_name = zlib.crc32(path.name.encode())
    return zlib.crc32(data, of_name).to_bytes(CHECKSUM_BYTES)
