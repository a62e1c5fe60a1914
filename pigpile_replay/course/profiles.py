"""Each pupil's language and progress, kept in the user's data folder."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ..engine.players import MAX_NAME, player_key, tidy_name
from ..files import LogError
from ..files.disk import data_folder, is_file, read_bytes
from ..files.stored import changing, store
from ..files.text import decode_text
from ..language import Language, Phrase, PigPileError

FORMAT, MEGABYTES = 1, 8
FIRST = "first"  # the id of the profile that is there from the start
MOST_PUPILS, MOST_RESULTS = 200, 1000
PupilId = Annotated[str, Meta(max_length=40)]


class Profile(Struct):
    id: PupilId
    name: str = ""
    lang: Language | None = None
    solved: list[str] = []  # exercises, as LESSON/NUMBER
    erased: list[str] = []  # by the last reset, so that it can be undone
    wrong: dict[int, int] = {}  # by rule, how often
    puzzles: list[tuple[str, bool]] = []  # oldest first: the id, and whether it was solved at the first try
    removed: bool = False

    def solve(self, keys: Iterable[str]) -> None:
        self.solved = sorted({*self.solved, *keys})

    def reset(self, keys: set[str]) -> None:
        if keys.intersection(self.solved):  # or a second tap would spoil the undo
            self.erased = sorted(set(self.erased) - keys | keys.intersection(self.solved))
            self.solved = sorted(set(self.solved) - keys)

    def undo_reset(self, keys: set[str]) -> None:
        self.solve(keys.intersection(self.erased))
        self.erased = sorted(set(self.erased) - keys)


class Profiles(Struct):
    format: int
    profiles: Annotated[list[Profile], Meta(min_length=1)]

    def find(self, pupil: str) -> Profile:
        if found := next((one for one in self.profiles if one.id == pupil), None):
            return found
        raise PigPileError(Phrase("course.no_such_pupil"))

    def name(self, pupil: str, name: str) -> None:
        """Rename a pupil, or add one."""
        name, others = tidy_name(name), [one for one in self.profiles if one.id != pupil]
        if not name or len(name) > MAX_NAME:
            raise PigPileError(Phrase("course.pupil_needs_name", limit=MAX_NAME))
        if same := next((one for one in others if player_key(one.name) == player_key(name)), None):
            raise PigPileError(Phrase("course.pupil_removed" if same.removed else "course.pupil_exists", name=name))
        if len(others) == len(self.profiles):
            if len(others) >= MOST_PUPILS:
                raise PigPileError(Phrase("course.too_many_pupils", limit=MOST_PUPILS))
            self.profiles.append(Profile(pupil))
        self.find(pupil).name = name


class _Format(Struct):
    format: int


def profiles_file() -> Path:
    return data_folder() / "profiles.json"


def read_profiles() -> Profiles:
    """Until there is a file of profiles, the first has what progress.json holds. That file is never changed."""
    if not is_file(path := profiles_file()):
        first = Profile(FIRST)
        with suppress(LogError, msgspec.DecodeError):
            first.solve(msgspec.json.decode(_text(path.with_name("progress.json")), type=list[str]))
        return Profiles(FORMAT, [first])
    try:
        if msgspec.json.decode(text := _text(path), type=_Format).format > FORMAT:
            raise LogError(path, None, Phrase("club.newer_file"))
        return msgspec.json.decode(text, type=Profiles)
    except (msgspec.DecodeError, RecursionError) as error:
        raise LogError(path, None, Phrase("course.bad_profiles", why=error)) from None


@contextmanager
def changing_profiles() -> Iterator[Profiles]:
    """Read afresh under a lock, so that two programs do not undo each other."""
    path = profiles_file()
    with changing(path.parent):
        profiles = read_profiles()
        yield profiles
        store(path, msgspec.json.encode(profiles))


def _text(path: Path) -> str:
    return decode_text(read_bytes(path), path, MEGABYTES)
