"""What the lessons and the puzzles share: the pupils, and what each has done."""

from collections.abc import Container, Iterator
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
    PupilId,
    changing_profiles,
    profiles_file,
    profiles_with_named_ticks,
)
from ...learn.ticks import ExerciseIds
from ..core.messages import Request
from ..core.screen import Result, Screen, nonsense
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


class PupilScreen(Screen):
    """The view has the progress of the query's `pupil` alone, and only the names of the others.

    Each input says whose it is, since it may have waited while the tab went on to another pupil.
    Without `keeps_progress`, what is solved lasts one visit.
    """

    def __init__(self, path: str, keeps_progress: bool = True) -> None:
        super().__init__(path)
        self._visitor = None if keeps_progress else Profile(FIRST)
        self._everybody: Pupils | None = None
        self._read_for: object = None

    def exercise_ids(self) -> ExerciseIds:
        """Of the lessons whose progress this screen shows."""
        return {}

    def places(self) -> Container[str]:
        """Where an answer can go wrong on this screen."""
        raise NotImplementedError

    def progress_shown(self, profile: Profile) -> Profile:
        """The part of a pupil's progress that this screen draws."""
        raise NotImplementedError

    def everybody(self) -> Pupils:
        """With all their progress, which is too much to send."""
        if self._visitor:
            return Pupils([self._visitor], can_change=False)
        lessons = self.exercise_ids()
        read_for = (file_stamp(profiles_file()), list(lessons))
        if self._everybody is None or read_for != self._read_for:
            self._read_for = read_for
            try:
                self._everybody = Pupils(profiles_with_named_ticks(lessons).profiles)
            except LogError as error:  # the lessons can still be taken
                self._everybody = Pupils([Profile(FIRST)], can_change=False, problem=in_every_language(error))
        return self._everybody

    def pupil(self) -> str:
        """Who is at work. A page that has not yet said starts with the first."""
        everybody = self.everybody()
        present = [one for one in everybody.profiles if not one.removed] or everybody.profiles
        return self.query.get("pupil", present[0].id) if everybody.can_change else present[0].id

    def pupils(self) -> Pupils:
        everybody = self.everybody()
        at_work = self.pupil()
        shown = [
            replace(self.progress_shown(one), with_progress=True) if one.id == at_work else _name_only(one)
            for one in everybody.profiles
        ]
        return Pupils(shown, everybody.can_change, everybody.problem)

    @contextmanager
    def changing(self, pupil: str) -> Iterator[Profile]:
        """A removed pupil's late inputs are kept too, and are there if the pupil is restored."""
        if self._visitor:
            yield self._visitor
            return
        with changing_profiles() as profiles:
            profiles.name_ticks(self.exercise_ids())
            profile = profiles.find(pupil)
            profile.changes += 1
            yield profile
        self._everybody = None  # two changes may get one stamp

    def handle_pupil(self, request: Request) -> Result | None:
        match request:
            case NamePupil() | RemovePupil() if not self._visitor:
                with changing_profiles() as profiles:
                    if isinstance(request, NamePupil):
                        profiles.name(request.pupil, request.name)
                        profiles.find(request.pupil).lang = profiles.find(request.pupil).lang or self.lang
                    else:
                        profiles.find(request.pupil).removed = request.removed
                    if all(one.removed for one in profiles.profiles):
                        raise PigPileError(Phrase("exercise.last_pupil"))
                self._everybody = None
            case SetPupilLanguage():
                with self.changing(request.pupil) as profile:
                    profile.lang = request.lang
            case Missed() if request.where in self.places():
                with self.changing(request.pupil) as profile:
                    profile.miss(request.where, request.rules)
            case ReportOnPupils():
                return Result([_report(one) for one in self.everybody().profiles if one.id in request.pupils])
            case _:
                raise nonsense()
        return None


def _name_only(profile: Profile) -> Profile:
    return Profile(profile.id, profile.name, profile.lang, profile.removed, profile.changes)


def _report(profile: Profile) -> PupilReport:
    puzzles = {puzzle for puzzle, solved in profile.puzzles if solved}
    return PupilReport(profile.id, profile.changes, profile.solved, profile.mistakes, len(puzzles))
