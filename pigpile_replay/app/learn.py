"""Lessons, practice and the way into a guided round."""

import secrets
from collections.abc import Sequence

from ..course.exercises import Exercise
from ..course.practice import TOPICS, Topic, practice
from ..course.progress import change_progress, read_progress
from ..course.syllabus import Translations
from ..language import Language, say
from ..live.starting import played_header
from ..log.writer import start_log
from .app import App
from .messages import Request
from .saved_pages import card_page
from .screen import Call, Download, Result, Screen, nonsense
from .views import LearnView


class Solved(Request, tag="solved"):
    key: str


class ResetProgress(Request, tag="reset"):
    pass


class Practise(Request, tag="practice"):
    REPLY = dict[Language, Exercise]
    topic: Topic


class StartGuided(Request, tag="guided"):
    pass


class SaveCard(Request, tag="card"):
    REPLY = Download


class LearnScreen(Screen):
    """The page keeps `lesson` and `step` in the query. Without `keeps_progress`, what is solved lasts one visit."""

    REQUESTS = Solved | ResetProgress | Practise | StartGuided | SaveCard

    def __init__(self, app: App, path: str, lessons: Sequence[Translations], keeps_progress: bool = True) -> None:
        super().__init__(path)
        self.lessons, self._app, self._keeps_progress = list(lessons), app, keeps_progress
        self._keys = {f"{one['en'].id}/{n}" for one in lessons for n in range(len(one["en"].exercises))}
        self._solved: set[str] = set()

    def view(self) -> LearnView:
        solved = read_progress() & self._keys if self._keeps_progress else self._solved
        return LearnView(self.lessons, TOPICS, sorted(solved))

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case Solved() if request.key in self._keys:
                self._change(add={request.key}, remove=set())
            case ResetProgress():
                self._change(add=set(), remove=self._keys)
            case Practise():
                return Result(practice(request.topic, secrets.randbits(48)))
            case SaveCard():
                return Result(Download("pig-pile-rules.html", card_page(self.lang).decode()))
            case StartGuided():  # one round against two simple bots. It is not saved
                players, bots = say("live.guided_players", self.lang).split(", "), [None, "lowest", "lowest"]
                header = played_header(players, bots, {"rounds": 1}, None, source="lesson")
                return Result(go=self._app.hold("play", start_log(None, [header])))
            case _:
                raise nonsense()
        return None

    def _change(self, add: set[str], remove: set[str]) -> None:
        self._solved = (self._solved | add) - remove
        if self._keeps_progress:
            change_progress(add, remove)
