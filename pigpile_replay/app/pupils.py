"""What the lessons and the puzzles share: the pupils, and what each has done."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from msgspec import Meta

from ..course.profiles import FIRST, Profile, PupilId, changing_profiles, profiles_file, read_profiles
from ..files import LogError
from ..files.disk import file_stamp
from ..language import Language, Phrase, PigPileError, in_every_language
from .messages import Request
from .screen import Screen, nonsense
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
    pupil: PupilId
    rules: Annotated[list[Annotated[int, Meta(ge=0, le=99)]], Meta(max_length=100)]


PupilRequest = NamePupil | SetPupilLanguage | RemovePupil | Missed


class PupilScreen(Screen):
    """The page says in each request who is at work. Without `keeps_progress`, what is solved lasts one visit."""

    def __init__(self, path: str, keeps_progress: bool = True) -> None:
        super().__init__(path)
        self._visitor = None if keeps_progress else Profile(FIRST)
        self._read: dict[object, Pupils] = {}

    def pupils(self) -> Pupils:
        if self._visitor:
            return Pupils([self._visitor], can_change=False)
        if (stamp := (file_stamp(profiles_file()),)) not in self._read:
            try:
                self._read = {stamp: Pupils(read_profiles().profiles)}
            except LogError as error:  # the lessons can still be taken
                self._read = {stamp: Pupils([Profile(FIRST)], False, in_every_language(error))}
        return self._read[stamp]

    @contextmanager
    def changing(self, pupil: str) -> Iterator[Profile]:
        if self._visitor:
            yield self._visitor
            return
        with changing_profiles() as profiles:
            yield profiles.find(pupil)
        self._read = {}

    def handle_pupil(self, request: Request) -> None:
        match request:
            case NamePupil() | RemovePupil() if not self._visitor:
                with changing_profiles() as profiles:
                    if isinstance(request, NamePupil):
                        profiles.name(request.pupil, request.name)
                        profiles.find(request.pupil).lang = profiles.find(request.pupil).lang or self.lang
                    else:
                        profiles.find(request.pupil).removed = request.removed
                    if all(one.removed for one in profiles.profiles):
                        raise PigPileError(Phrase("course.last_pupil"))
                self._read = {}
            case SetPupilLanguage():
                with self.changing(request.pupil) as profile:
                    profile.lang = request.lang
            case Missed():
                with self.changing(request.pupil) as profile:
                    profile.wrong |= {rule: profile.wrong.get(rule, 0) + 1 for rule in request.rules}
            case _:
                raise nonsense()
