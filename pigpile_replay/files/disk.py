"""Finding, reading and writing files, with errors in plain words."""

import errno
import os
import secrets
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from operator import attrgetter
from pathlib import Path

from ..language import Phrase
from .errors import LogError
from .in_use import TRIES_TO_READ, is_in_use, when_free
from .limits import MAX_BYTES, MAX_MEGABYTES

PathLike = str | os.PathLike[str]
SUFFIX = ".jsonl"
_CAUSES: dict[int | None, str] = {
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "log.not_permitted"),
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "log.disk_full"),
    **dict.fromkeys((errno.ENAMETOOLONG, errno.EILSEQ), "log.odd_name"),
    **dict.fromkeys((errno.EEXIST, errno.EISDIR, errno.ENOTDIR), "log.name_taken"),
}


def as_path(path: PathLike) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111  Path.expanduser raises on an unknown user


def absolute(path: Path) -> Path:
    """Where the path points now, whatever the working folder is later. Links are not followed."""
    with reading(path):
        return path.absolute()


def true_name(path: Path) -> str:
    """Equal for all the ways to write one path, whether through links or in other letter cases on Windows."""
    return os.path.normcase(os.path.realpath(path))


def check_log_name(path: Path) -> None:
    """Refuse to write a log under an ending that `find_logs` passes over."""
    if path.suffix.lower() != SUFFIX:
        raise LogError(path, None, Phrase("log.odd_ending", name=path.stem + SUFFIX))


# The methods of Path raise on a folder that cannot be entered. These two say no, and reading then reports why.
def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113


def list_folder(folder: Path, suffix: str) -> list[Path]:
    with reading(folder):
        return sorted(path for path in folder.iterdir() if path.name.endswith(suffix))


def data_folder() -> Path:
    """Where the user's own things live: progress, the app's token, and safety copies."""
    import platformdirs

    return as_path(os.environ.get("PIGPILE_DATA") or platformdirs.user_data_dir("pigpile-replay"))


def find_logs(paths: Iterable[PathLike]) -> list[Path]:
    """The files named, and the logs in and below the folders named, each once.

    Hidden files and folders are passed over: Jupyter and macOS keep copies there.
    """
    found: dict[str, Path] = {}
    for path in map(as_path, paths):
        logs = sorted(_logs_below(path), key=attrgetter("parts")) if is_folder(path) else [path]
        for log in logs:
            found.setdefault(os.path.abspath(log), log)  # noqa: PTH100  resolving would stat every file
    return list(found.values())


def _logs_below(folder: Path) -> Iterator[Path]:
    unreadable: list[OSError] = []
    for root, folders, names in os.walk(folder, onerror=unreadable.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        parent = Path(root)
        for name in names:
            if name.lower().endswith(SUFFIX) and not name.startswith("."):
                yield parent / name
    yield from (Path(error.filename) for error in unreadable)  # reading them reports them


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn the system's refusal to read into an error in plain words."""
    try:
        yield
    except FileNotFoundError:
        raise LogError(path, None, Phrase("log.missing")) from None
    except IsADirectoryError:
        raise LogError(path, None, Phrase("log.is_folder")) from None
    except LogError:
        raise
    except (OSError, ValueError) as error:
        if is_in_use(error):
            raise LogError(path, None, Phrase("log.in_use")) from None
        raise LogError(path, None, Phrase("log.unreadable", why=_cause_of(error))) from None


def _cause_of(error: OSError | ValueError) -> Phrase:
    """The system's own words are in English, and do not say what to do."""
    if not isinstance(error, OSError):  # how Python refuses a null character
        return Phrase("log.odd_name")
    return Phrase(_CAUSES.get(error.errno, "log.system_says"), words=error.strerror or error)


def read_bytes(path: Path) -> bytes:
    """A file past the largest limit is refused unread."""
    with reading(path), _open_to_read(path) as file:
        size = os.fstat(file.fileno()).st_size
        if size > MAX_BYTES:
            raise LogError(path, 1, Phrase("log.too_big", limit=MAX_MEGABYTES))
        if size == 0:  # a pipe has no size, and may never end
            return file.read(MAX_BYTES + 1)
        return file.read()


def _open_to_read(path: Path) -> BufferedReader:
    try:
        return when_free(lambda: path.open("rb"), tries=TRIES_TO_READ)
    except PermissionError:
        if is_folder(path):  # which Windows reports as a matter of permission
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR)) from None
        raise


def file_stamp(path: Path | bytes) -> tuple[int, int, int] | None:
    """Changes whenever the file does."""
    try:
        stat = os.stat(path)  # noqa: PTH116
    except (OSError, ValueError):
        return None
    return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's refusal to write into an error in plain words."""
    try:
        if "\0" in str(path):
            raise OSError(errno.EILSEQ, "a null character")
        yield
    except OSError as error:
        if is_in_use(error):
            raise LogError(path, None, Phrase("log.in_use")) from None
        raise LogError(path, None, Phrase("log.unwritable", why=_cause_of(error))) from None


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A hidden file beside `path` to write first, so that nobody ever sees half a file."""
    draft = path.parent / f".{secrets.token_hex(8)}.draft"
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
        finally:
            with suppress(OSError):
                when_free(draft.unlink)


def write_new(path: Path, data: bytes, *, sync: bool = False) -> bool:
    """Write the file whole, unless the name is taken. True if it was written."""
    with draft_of(path) as draft:
        with draft.open("wb") as file:
            file.write(data)
            if sync:
                file.flush()
                sync_to_disk(file.fileno())
        try:
            os.link(draft, path)  # unlike a rename, this fails if somebody else got there first
        except FileExistsError:
            return False
        except OSError:  # no links on this file system, as on a USB stick
            if os.path.lexists(path):
                return False
            when_free(lambda: draft.rename(path))
    if sync:
        sync_folder(path.parent)
    return True


def sync_to_disk(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":  # there, fsync stops at the drive's own cache
        import fcntl

        with suppress(OSError):  # network drives refuse it
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot, and need not
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that takes the place of an export once it is whole. It never takes the place of a log."""
    if is_file(path) and (path.suffix.lower() == SUFFIX or _looks_like_a_log(path)):
        raise LogError(path, None, Phrase("log.exists"))
    with draft_of(path) as draft:
        yield draft
        when_free(lambda: draft.replace(path))


def write_export(path: PathLike, data: bytes) -> Path:
    with replacing(as_path(path)) as draft:
        draft.write_bytes(data)
    return as_path(path)


def write_once(path: PathLike, data: bytes) -> Path:
    """For files that people go on to edit: a different one is never overwritten."""
    path = as_path(path)
    was_written = write_new(path, data)
    if not was_written and read_bytes(path) != data:
        raise LogError(path, None, Phrase("log.exists"))
    return path


def _looks_like_a_log(path: Path) -> bool:
    with writing(path), _open_to_read(path) as file:
        start = file.read(4096).lstrip(b"\xef\xbb\xbf \r\n\t")
    return start.startswith(b"{") and b'"game_started"' in start
