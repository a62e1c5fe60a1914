"""The lessons that were made in the page. They are ordinary files, in `lessons` within the games' folder."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from msgspec import Struct

from ..files import LogError
from ..files.disk import file_stamp, is_folder, list_folder, read_bytes, write_export, write_new, writing
from ..files.text import decode_text
from ..language import LANGUAGES, Phrase, PigPileError, Text, in_every_language
from ..library.naming import free_path
from .from_game import said_rows
from .script import MAX_MEGABYTES, read_script
from .syllabus import SUFFIX, Translations, parse_lesson, read_lessons

MOST_UNDONE, MOST_LISTED = 50, 200


class LessonLink(Struct):
    name: str  # of its file
    title: Text


class OwnLessons:
    """Only a file that it lists can be opened, and it never writes one that would not load."""

    def __init__(self, games_folder: Path) -> None:
        self.folder, self._trash = games_folder / "lessons", games_folder / "lessons" / ".trash"
        self._earlier: dict[str, list[tuple[bytes, bytes]]] = {}  # by name: the file before and after each change
        self._titles: dict[Path, tuple[object, Text]] = {}
        self._lock = threading.RLock()

    def listed(self, removed: bool = False) -> list[LessonLink]:
        """The one last changed comes first."""
        stamped = [
            (file_stamp(path) or (0, 0, 0), path) for path in self._files(self._trash if removed else self.folder)
        ]
        newest = sorted(stamped, key=lambda pair: -pair[0][1])[:MOST_LISTED]
        return [LessonLink(path.name, self._title(path, stamp)) for stamp, path in newest]

    def path(self, name: str) -> Path:
        if found := next((path for path in self._files(self.folder) if path.name == name), None):
            return found
        raise PigPileError(Phrase("course.no_such_lesson", name=name[:200]))

    def read(self, name: str) -> Translations:
        return read_lessons([self.path(name)])[0]

    def add(self, name: str | None, rows: Sequence[str]) -> str:
        """Append a part to a lesson, or to a new one. Gives its name."""
        part = "\n".join(["", *rows, ""]).encode()
        if name is not None:
            self.change(name, lambda data, path: _utf8(data, path) + part)
            return name
        for number in count(1):
            path = self.folder / f"lesson-{number}{SUFFIX}"
            if not any(folder.joinpath(path.name).exists() for folder in (self.folder, self._trash)):
                data = "\n".join(
                    [*said_rows("Title", in_every_language(Phrase("course.new_title", n=number))), ""]
                ).encode()
                _check(data + part, path)
                if write_new(path, data + part, sync=True):
                    break
        return path.name

    def change(self, name: str, change: Callable[[bytes, Path], bytes]) -> None:
        with self._lock:
            before = read_bytes(path := self.path(name))
            if (after := change(before, path)) != before:
                _check(after, path)
                write_export(path, after)
                self._earlier[name] = [*self._earlier.get(name, []), (before, after)][-MOST_UNDONE:]

    def can_undo(self, name: str, data: bytes) -> bool:
        """Not once another program has changed the file."""
        return any(after == data for _, after in self._earlier.get(name, [])[-1:])

    def undo(self, name: str) -> None:
        with self._lock:
            if not self.can_undo(name, read_bytes(path := self.path(name))):
                raise PigPileError(Phrase("live.nothing_to_undo"))
            write_export(path, self._earlier[name][-1][0])
            self._earlier[name].pop()

    def remove(self, name: str) -> None:
        self._move(self.path(name), self._trash)

    def restore(self, name: str) -> None:
        for path in self._files(self._trash):
            if path.name == name:
                self._move(path, self.folder)

    def _move(self, path: Path, folder: Path) -> None:
        with self._lock, writing(path):
            folder.mkdir(exist_ok=True)
            path.rename(free_path(folder, (f"{path.stem}{f'-{n}' * (n > 1)}{SUFFIX}" for n in count(1))))

    def _title(self, path: Path, stamp: object) -> Text:
        if self._titles.get(path, (None,))[0] != stamp:
            titles = (path.stem,) * len(LANGUAGES)
            with suppress(LogError):  # opening it says what is wrong
                for line in read_script(read_bytes(path), path).lines:
                    titles = tuple(map(line.said, LANGUAGES)) if line.key == "title" else titles
            self._titles[path] = (stamp, titles)
        return self._titles[path][1]

    @staticmethod
    def _files(folder: Path) -> list[Path]:
        paths = list_folder(folder, SUFFIX) if is_folder(folder) else []
        return [path for path in paths if path.name.isprintable() and not path.name.startswith(".")]


def _utf8(data: bytes, path: Path) -> bytes:
    return decode_text(data, path, MAX_MEGABYTES).rstrip("\n").encode() + b"\n"


def _check(data: bytes, path: Path) -> None:
    try:
        parse_lesson(data, path)
    except LogError as error:  # of a file that was not written, so its line would mean nothing
        raise PigPileError(error.cause) from None
