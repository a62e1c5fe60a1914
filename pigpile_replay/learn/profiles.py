"""Each pupil's language and progress, kept in the user's data folder."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ..engine.players import MAX_NAME, player_key, tidy_name
from ..files import LogError
from ..files.disk import data_folder, is_file, read_bytes
from ..files.json_text import checked_format, decode_json
from ..files.stored import changing, store
from ..files.text import decode_text
from ..language import Language, Phrase, PigPileError
from .ticks import ExerciseIds, by_id, lesson_of

FORMAT = 2
MEGABYTES = 8
FIRST = "first"  # the id of the profile that is there from the start
MOST_PUPILS = 200
MOST_RESULTS = 1000
PupilId = Annotated[str, Meta(max_length=40)]
NO_RULE = 0  # for a wrong answer that the rules allow
# How often each rule went wrong, by where: a lesson's id, PRACTICE, TRY_AGAIN, or `puzzle:THEME`.
Mistakes = dict[str, dict[int, int]]
PRACTICE = "practice"
TRY_AGAIN = "again"
SOMEWHERE = "somewhere"  # format 1 did not say where


class Profile(Struct, omit_defaults=True):
    id: PupilId
    name: str = ""
    lang: Language | None = None
    removed: bool = False
    changes: int = 0  # it rises with each, so that a page can tell whose progress to ask for again
    solved: list[str] = []  # see ticks.py
    mistakes: Mistakes = {}
    puzzles: list[tuple[str, bool]] = []  # oldest first: the id, and whether it was solved at the first try
    # What the last reset took, so that it can be undone.
    erased: list[str] = []
    erased_mistakes: Mistakes = {}
    with_progress: bool = False  # never stored: it marks the one profile that a page is sent whole

    def without_progress(self) -> "Profile":
        return Profile(self.id, name=self.name, lang=self.lang, removed=self.removed, changes=self.changes)

    def add_puzzle_result(self, puzzle: str, solved: bool) -> None:
        self.puzzles = [*self.puzzles, (puzzle, solved)][-MOST_RESULTS:]

    def solve(self, ticks: Iterable[str]) -> None:
        self.solved = sorted({*self.solved, *ticks})

    def miss(self, where: str, rules: Iterable[int]) -> None:
        """Count one wrong answer."""
        self._add_mistakes(where, dict.fromkeys(rules, 1) or {NO_RULE: 1})

    def reset(self, lessons: Collection[str], all_mistakes: bool) -> None:
        """Take away the ticks of these lessons, and the mistakes in them or else all mistakes."""
        ticks = {tick for tick in self.solved if lesson_of(tick) in lessons}
        places = _places(self.mistakes, lessons, all_mistakes)
        if not ticks and not places:
            return  # or a second tap would spoil the undo
        self._take_erased(lessons, all_mistakes)
        self.erased = sorted({*self.erased, *ticks})
        self.solved = sorted(set(self.solved) - ticks)
        self.erased_mistakes |= {where: self.mistakes.pop(where) for where in places}

    def undo_reset(self, lessons: Collection[str], all_mistakes: bool) -> None:
        ticks, mistakes = self._take_erased(lessons, all_mistakes)
        self.solve(ticks)
        for where, counts in mistakes.items():
            self._add_mistakes(where, counts)

    def _take_erased(self, lessons: Collection[str], all_mistakes: bool) -> tuple[set[str], Mistakes]:
        ticks = {tick for tick in self.erased if lesson_of(tick) in lessons}
        self.erased = sorted(set(self.erased) - ticks)
        places = _places(self.erased_mistakes, lessons, all_mistakes)
        return ticks, {where: self.erased_mistakes.pop(where) for where in places}

    def _add_mistakes(self, where: str, counts: dict[int, int]) -> None:
        known = self.mistakes.setdefault(where, {})
        for rule, count in counts.items():
            known[rule] = known.get(rule, 0) + count


def _places(mistakes: Mistakes, lessons: Collection[str], all_mistakes: bool) -> list[str]:
    return [where for where in mistakes if all_mistakes or where in lessons]


class Profiles(Struct):
    format: int
    profiles: Annotated[list[Profile], Meta(min_length=1)]

    def find(self, pupil: str) -> Profile:
        found = next((one for one in self.profiles if one.id == pupil), None)
        if found:
            return found
        raise PigPileError(Phrase("exercise.no_such_pupil"))

    def name(self, pupil: str, name: str) -> None:
        """Rename a pupil, or add one."""
        name = tidy_name(name)
        others = [one for one in self.profiles if one.id != pupil]
        if not name or len(name) > MAX_NAME:
            raise PigPileError(Phrase("exercise.pupil_needs_name", limit=MAX_NAME))
        same = next((one for one in others if player_key(one.name) == player_key(name)), None)
        if same:
            raise PigPileError(Phrase("exercise.pupil_removed" if same.removed else "exercise.pupil_exists", name=name))
        is_new = len(others) == len(self.profiles)
        if is_new:
            if len(others) >= MOST_PUPILS:
                raise PigPileError(Phrase("exercise.too_many_pupils", limit=MOST_PUPILS))
            self.profiles.append(Profile(pupil))
        self.find(pupil).name = name

    def name_ticks(self, lessons: ExerciseIds) -> bool:
        """Tie to its exercise each tick in these lessons that is still stored by place. True if there was one."""
        changed = False
        for profile in self.profiles:
            solved = by_id(profile.solved, lessons)
            erased = by_id(profile.erased, lessons)
            if set(solved) != set(profile.solved) or set(erased) != set(profile.erased):
                profile.solved = solved
                profile.erased = erased
                profile.changes += 1
                changed = True
        return changed


class _WrongInFormat1(Struct):
    wrong: dict[int, int] = {}


class _Format1(Struct):
    profiles: list[_WrongInFormat1]


def profiles_file() -> Path:
    return data_folder() / "profiles.json"


def read_profiles() -> Profiles:
    """Until there is a file of profiles, the first has what progress.json holds. That file is never changed."""
    path = profiles_file()
    if not is_file(path):
        first = Profile(FIRST)
        with suppress(LogError, msgspec.DecodeError):
            first.solve(msgspec.json.decode(_text(path.with_name("progress.json")), type=list[str]))
        return Profiles(FORMAT, [first])
    return _decode(_text(path), path)


@contextmanager
def changing_profiles() -> Iterator[Profiles]:
    """Read afresh under a lock, so that two programs do not undo each other."""
    path = profiles_file()
    with changing(path.parent):
        profiles = read_profiles()
        yield profiles
        data = msgspec.json.encode(profiles)
        if len(data) > MEGABYTES * 2**20:  # it could not be read again
            raise LogError(path, None, Phrase("exercise.profiles_full", limit=MEGABYTES))
        store(path, data)


def profiles_with_named_ticks(lessons: ExerciseIds) -> Profiles:
    """Ticks by place are tied to their exercises for good as soon as their lesson is seen, before it can change."""
    profiles = read_profiles()
    if profiles.name_ticks(lessons):
        with suppress(LogError), changing_profiles() as stored:  # a full disk is no reason to hide the progress
            stored.name_ticks(lessons)
    return profiles


def _decode(text: str, path: Path) -> Profiles:
    refusal = "exercise.bad_profiles"
    written_in = checked_format(text, FORMAT, path, refusal)
    profiles = decode_json(text, Profiles, path, refusal)
    if written_in == 1:
        old_profiles = decode_json(text, _Format1, path, refusal).profiles
        for profile, old in zip(profiles.profiles, old_profiles, strict=True):
            if old.wrong:
                profile.mistakes = {SOMEWHERE: old.wrong}
    profiles.format = FORMAT
    return profiles


def _text(path: Path) -> str:
    return decode_text(read_bytes(path), path, MEGABYTES)
