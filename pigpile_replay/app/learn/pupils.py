"""What the lessons and the puzzles share: the pupils, and what each has done."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from ...files import LogError
from ...files.disk import file_stamp
from ...language import Language, Phrase, PigPileError, in_every_language
from ...learn.profiles import (
    FIRST,
    MOST_PUPILS,
    Mistakes,
    Profile,
    Profiles,
    PupilId,
    changing_profiles,
    profiles_file,
    profiles_with_named_ticks,
)
from ...learn.ticks import ExerciseIds, tick
from ..core.memo import Memo
from ..core.messages import Request
from ..core.screen import Result, bad_message
from .views import Pupils


class NamePupil(Request, tag="name_pupil"):
    """A new id adds a pupil."""

    pupil: PupilId
    name: str


class SetPupilLanguage(Request, tag="pupil_language"):
    pupil: PupilId
    lang: Language


class RemovePupil(Request, tag="remove_pupil"):
    pupil: PupilId
    removed: bool


class Solved(Request, tag="solved"):
    pupil: PupilId
    lesson: str
    exercise: str


class ResetProgress(Request, tag="reset"):
    pupil: PupilId
    undo: bool = False


class Missed(Request, tag="missed"):
    """One wrong answer."""

    pupil: PupilId
    where: str  # see `Mistakes`
    rules: Annotated[list[Annotated[int, Meta(ge=0, le=99)]], Meta(max_length=100)]


class PupilReport(Struct):
    id: str
    changes: int
    solved: list[str]
    mistakes: Mistakes
    puzzles: int  # how many were solved at the first try


class ReportOnPupils(Request, tag="pupil_reports"):
    REPLY = list[PupilReport]
    pupils: Annotated[list[PupilId], Meta(max_length=MOST_PUPILS)]


PupilRequest = NamePupil | SetPupilLanguage | RemovePupil | Missed | ReportOnPupils


class Classroom:
    """The pupils, as one screen reads and changes them.

    `exercise_ids` gives those of the lessons whose progress the screen shows. Each input says whose it is, since it may
    have waited while the tab went on to another pupil.
    """

    def __init__(self, exercise_ids: Callable[[], ExerciseIds] = dict) -> None:
        self._exercise_ids = exercise_ids
        self._everybody: Memo[Pupils] = Memo()

    def everybody(self) -> Pupils:
        """With all their progress, which is too much to send."""
        lessons = self._exercise_ids()
        key = (file_stamp(profiles_file()), list(lessons))
        return self._everybody.get(key, lambda: _read_everybody(lessons))

    def names(self) -> dict[str, str]:
        """By id, of those who are not removed. The first pupil's is empty until it is given."""
        return {one.id: one.name for one in self.everybody().profiles if not one.removed}

    def at_work(self, query: Mapping[str, str]) -> str:
        """The id of the tab's pupil. A page that has not yet said starts with the first."""
        everybody = self.everybody()
        if everybody.can_change and "pupil" in query:
            return query["pupil"]
        present = [one for one in everybody.profiles if not one.removed] or everybody.profiles
        return present[0].id

    def pupils(self, query: Mapping[str, str], progress_shown: Callable[[Profile], Profile]) -> Pupils:
        """For a view: the tab's pupil with the progress that the screen draws, and only the names of the others."""
        everybody = self.everybody()
        at_work = self.at_work(query)
        shown = [
            replace(progress_shown(one), with_progress=True) if one.id == at_work else one.without_progress()
            for one in everybody.profiles
        ]
        return replace(everybody, profiles=shown)

    @contextmanager
    def changing(self, pupil: str) -> Iterator[Profile]:
        """A removed pupil's late inputs are kept too, and are there if the pupil is restored."""
        with self._changing_all() as profiles:
            profiles.name_ticks(self._exercise_ids())
            profile = profiles.find(pupil)
            profile.changes += 1
            yield profile

    def miss(self, request: Missed) -> None:
        """The screen has checked that `where` is one of its places."""
        with self.changing(request.pupil) as profile:
            profile.miss(request.where, request.rules)

    def handle(self, request: Request, lang: Language) -> Result | None:
        """Carry out a request about the pupils themselves, and refuse any other. A new pupil starts with `lang`."""
        match request:
            case NamePupil():
                with self._changing_all() as profiles:
                    profiles.name(request.pupil, request.name)
                    profile = profiles.find(request.pupil)
                    profile.lang = profile.lang or lang
            case RemovePupil():
                with self._changing_all() as profiles:
                    profiles.find(request.pupil).removed = request.removed
                    if all(one.removed for one in profiles.profiles):
                        raise PigPileError(Phrase("exercise.last_pupil"))
            case SetPupilLanguage():
                with self.changing(request.pupil) as profile:
                    profile.lang = request.lang
            case ReportOnPupils():
                return Result([_report(one) for one in self.everybody().profiles if one.id in request.pupils])
            case _:
                raise bad_message()
        return None

    @contextmanager
    def _changing_all(self) -> Iterator[Profiles]:
        with changing_profiles() as profiles:
            yield profiles
        self._everybody.clear()  # two changes may get one stamp


def checked_tick(request: Solved, lessons: ExerciseIds) -> str:
    """The tick to store. It is refused if the exercise has been edited since the page was sent it."""
    if request.exercise not in lessons.get(request.lesson, ()):
        raise PigPileError(Phrase("exercise.exercise_changed"))
    return tick(request.lesson, request.exercise)


def _read_everybody(lessons: ExerciseIds) -> Pupils:
    try:
        return Pupils(profiles_with_named_ticks(lessons).profiles)
    except LogError as error:  # the lessons can still be taken
        return Pupils([Profile(FIRST)], can_change=False, problem=in_every_language(error))


def _report(profile: Profile) -> PupilReport:
    puzzles = {puzzle for puzzle, solved in profile.puzzles if solved}
    return PupilReport(
        profile.id, changes=profile.changes, solved=profile.solved, mistakes=profile.mistakes, puzzles=len(puzzles)
    )
