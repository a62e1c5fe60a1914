"""Puzzles: those that ship, a notebook's own, or those that the coach finds in the library."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta
from msgspec.structs import replace

from ...language import LANGUAGES, Language, say
from ...learn.exercises import Exercise
from ...learn.profiles import MOST_RESULTS, Profile, PupilId
from ...puzzle.puzzle import THEMES, Puzzle
from ...render.exercise_stills import exercise_picture
from ...render.stills import SVG, Still, html_still, image, needs_kernel, tag
from ...render.worksheet import puzzles_worksheet
from ..app import App
from ..core.messages import Request, SlowRequest
from ..core.screen import Call, Download, Result, Screen, nonsense
from ..learn.pupils import Classroom, Missed, PupilRequest
from .saved_page import puzzles_page, puzzles_view
from .views import PuzzlesView

if TYPE_CHECKING:
    from ...puzzle.search import PuzzleSearch

_PLACES = [f"puzzle:{theme}" for theme in THEMES]  # where an answer can go wrong


class OpenPuzzle(Request, tag="puzzle"):
    REPLY = dict[Language, Exercise]
    id: str


class PuzzleTried(Request, tag="puzzle_tried"):
    pupil: PupilId
    id: Annotated[str, Meta(max_length=40)]
    solved: bool  # at the first try, with no hint


class SearchMore(SlowRequest, tag="find_puzzles"):
    pass


class SavePuzzles(SlowRequest, tag="save_puzzles"):
    REPLY = Download
    ids: list[str]
    worksheet: bool


class PuzzlesScreen(Screen):
    """Without `puzzles` it looks for them, among the decisions of the query's `player` if there is one.

    The page chooses the next puzzle, since an exported one must do that too.
    """

    REQUESTS = OpenPuzzle | PuzzleTried | SearchMore | SavePuzzles | PupilRequest

    def __init__(self, app: App, path: str, puzzles: Sequence[Puzzle] | None) -> None:
        super().__init__(path)
        self._app = app
        self._given = puzzles
        self._classroom = Classroom()
        # The app shares a search until the folder changes. This screen stays with its own, so that no puzzle vanishes.
        self._searches: dict[str | None, PuzzleSearch] = {}
        self._listed: tuple[object, PuzzlesView] | None = None

    @property
    def puzzles(self) -> Sequence[Puzzle]:
        search = self._searches.get(self.query.get("player"))
        return self._given if self._given is not None else search.found if search else ()

    def view(self) -> PuzzlesView:
        if not self._listed or self._listed[0] is not self.puzzles:
            self._listed = (self.puzzles, puzzles_view(self.puzzles))
        view = self._listed[1]
        search = self._searches.get(self.query.get("player"))
        view.pupils = self._classroom.pupils(self.query, _puzzles_only)
        if self._given is None:
            view.searched, view.players = (search.percent, search.players) if search else (0, [])
        return view

    def still(self, seq: int) -> Still:
        if not self.puzzles:
            return super().still(seq)
        first = self.puzzles[0].exercise(self.lang)
        heading = tag("h3", say("teach.puzzles_title", self.lang))
        picture = image(SVG, exercise_picture(first, self.lang), first.ask)
        return html_still([heading, tag("p", first.ask), picture, needs_kernel(self.lang)])

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case OpenPuzzle():
                for puzzle in self.puzzles:
                    if puzzle.id == request.id:
                        return Result({lang: puzzle.exercise(lang) for lang in LANGUAGES})
                raise nonsense()
            case PuzzleTried():
                with self._classroom.changing(request.pupil) as profile:
                    profile.puzzles = [*profile.puzzles, (request.id, request.solved)][-MOST_RESULTS:]
            case Missed() if request.where in _PLACES:
                self._classroom.miss(request)
            case SearchMore() if self._given is None:
                player = self.query.get("player")
                search = self._searches[player] = self._searches.get(player) or self._app.puzzle_search(player)
                search.work()
            case SavePuzzles():
                wanted = set(request.ids)
                chosen = [puzzle for puzzle in self.puzzles if puzzle.id in wanted]
                page = (puzzles_worksheet if request.worksheet else puzzles_page)(chosen, self.lang)
                name = [say("teach.puzzles", self.lang), *[say("teach.worksheet", self.lang)] * request.worksheet]
                return Result(Download(f"{' '.join(name)}.html", page.decode()))
            case _:
                return self._classroom.handle(request, self.lang)
        return None


def _puzzles_only(profile: Profile) -> Profile:
    return replace(profile.without_progress(), puzzles=profile.puzzles)
