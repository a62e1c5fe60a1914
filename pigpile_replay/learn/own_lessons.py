"""The lessons that were made in the page. They are ordinary files, in `lessons` within the games' folder."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import chain, count
from pathlib import Path

from msgspec import Struct

from ..files import LogError
from ..files.disk import file_stamp, is_folder, list_folder, read_bytes
from ..files.stored import changing, move, store, store_new
from ..files.text import decode_text
from ..language import LANGUAGES, Phrase, PigPileError, Text, in_every_language
from ..library.naming import free_path
from .building import cover_of
from .from_game import said_rows
from .script import MAX_MEGABYTES, read_script
from .syllabus import SUFFIX, Translations, own_lesson_id, parse_lesson, read_lessons
from .ticks import exercise_ids

MOST_UNDONE = 50
MOST_LISTED = 200


class LessonLink(Struct):
    name: str  # of its file
    title: Text
    id: str  # of the lesson
    exercises: list[str]  # their ids
    cover: list[int] = []


class _Change(Struct):
    """A file's contents around one edit."""

    before: bytes
    after: bytes


class OwnLessons:
    """Only a file that it lists can be opened, and it never writes one that would not load."""

    def __init__(self, games_folder: Path) -> None:
        self.folder = games_folder / "lessons"
        self._trash = games_folder / "lessons" / ".trash"
        self._earlier: dict[str, list[_Change]] = {}  # by name, oldest first
        self._games_folder = games_folder
        self._games_folder_seen = is_folder(games_folder)

    def listed(self, removed: bool = False) -> list[LessonLink]:
        """The one last changed comes first."""
        if is_folder(self._games_folder):
            self._games_folder_seen = True
        paths = self._files(self._trash if removed else self.folder)
        newest = sorted(paths, key=_changed_at, reverse=True)[:MOST_LISTED]
        return [_link_while_unchanged(path, file_stamp(path)) for path in newest]

    def path(self, name: str) -> Path:
        found = next((path for path in self._files(self.folder) if path.name == name), None)
        if found:
            return found
        raise PigPileError(Phrase("exercise.no_such_lesson", name=name[:200]))

    def read(self, name: str) -> Translations:
        return read_lessons([self.path(name)])[0]

    def add(self, name: str | None, rows: Sequence[str]) -> str:
        """Append a part to a lesson, or to a new one. Gives its name."""
        part = "\n".join(["", *rows, ""]).encode()
        if name is not None:
            self.change(name, lambda data, path: _utf8(data, path) + part)
            return name
        with self._changing():
            for number in count(1):
                path = self.folder / f"lesson-{number}{SUFFIX}"
                if path.exists() or (self._trash / path.name).exists():
                    continue
                title = in_every_language(Phrase("exercise.new_title", n=number))
                data = "\n".join([*said_rows("Title", title), ""]).encode() + part
                _check(data, path)
                if store_new(path, data):
                    break
        return path.name

    def change(self, name: str, change: Callable[[bytes, Path], bytes]) -> None:
        """`change` is called again if another program has changed the file meanwhile."""
        while True:
            path = self.path(name)
            before = read_bytes(path)
            after = change(before, path)
            if after == before:
                return
            _check(after, path)  # outside the lock, since the coach may take longer than others will wait
            with self._changing():
                if read_bytes(self.path(name)) == before:
                    store(path, after)
                    changes = self._earlier.setdefault(name, [])
                    changes.append(_Change(before, after))
                    del changes[:-MOST_UNDONE]
                    return

    def can_undo(self, name: str, data: bytes) -> bool:
        """Not once another program has changed the file."""
        changes = self._earlier.get(name)
        return changes[-1].after == data if changes else False

    def undo(self, name: str) -> None:
        with self._changing():
            path = self.path(name)
            if not self.can_undo(name, read_bytes(path)):
                raise PigPileError(Phrase("live.nothing_to_undo"))
            store(path, self._earlier[name][-1].before)
            self._earlier[name].pop()

    def remove(self, name: str) -> None:
        with self._changing():
            _move_into(self._trash, self.path(name))

    def restore(self, name: str) -> None:
        with self._changing():
            for path in self._files(self._trash):
                if path.name == name:
                    _move_into(self.folder, path)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """The first lesson may make the games' folder, but not one that was there and has been moved away."""
        if self._games_folder_seen and not is_folder(self._games_folder):
            raise LogError(self._games_folder, None, Phrase("exercise.folder_moved"))
        with changing(self.folder):
            self._games_folder_seen = True
            yield

    @staticmethod
    def _files(folder: Path) -> list[Path]:
        paths = list_folder(folder, SUFFIX) if is_folder(folder) else []
        return [path for path in paths if path.name.isprintable() and not path.name.startswith(".")]


def link_to(path: Path) -> LessonLink:
    """It is quick, since only the first page is run through the engine."""
    link = LessonLink(name=path.name, title=tuple(path.stem for _ in LANGUAGES), id=own_lesson_id(path), exercises=[])
    with suppress(PigPileError):  # opening it says what is wrong
        script = read_script(read_bytes(path), path)
        link.exercises = exercise_ids(script)
        for line in script.lines:
            if line.key == "title":
                link.title = tuple(map(line.said, LANGUAGES))
        link.cover = cover_of(script)
    return link


@lru_cache(maxsize=2 * MOST_LISTED)  # those in the trash are listed too
def _link_while_unchanged(path: Path, _stamp: object) -> LessonLink:
    return link_to(path)


def _changed_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:  # it has just been removed
        return 0


def _move_into(folder: Path, path: Path) -> None:
    numbered = (f"{path.stem}-{number}{SUFFIX}" for number in count(2))
    move(path, free_path(folder, chain([path.name], numbered)))


def _utf8(data: bytes, path: Path) -> bytes:
    return decode_text(data, path, MAX_MEGABYTES).rstrip("\n").encode() + b"\n"


def _check(data: bytes, path: Path) -> None:
    try:
        parse_lesson(data, path)
    except LogError as error:  # of a file that was not written, so its line would mean nothing
        raise PigPileError(error.cause) from None
