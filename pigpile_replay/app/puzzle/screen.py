"""Puzzles: those that ship, a notebook's own, or those that the coach finds in the library."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta
from msgspec.structs import replace

from ...language import LANGUAGES, Language, say
from ...learn.exercises import Exercise
from ...learn.profiles import Profile, PupilId
from ...puzzle.puzzle import THEMES, Puzzle
from ...render.exercise_stills import exercise_picture
from ...render.stills import SVG, Still, html_still, image, needs_kernel, tag
from ...render.worksheet import puzzles_worksheet
from ..app import App
from ..core.memo import Memo
from ..core.messages import Request, SlowRequest
from ..core.screen import Call, Download, Result, Screen, bad_message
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
    ONE_FOR_ALL_PAGES = True  # since they share a search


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
        self._listed: Memo[PuzzlesView] = Memo()

    @property
    def puzzles(self) -> Sequence[Puzzle]:
        if self._given is not None:
            return self._given
        search = self._search()
        return search.found if search else ()

    def view(self) -> PuzzlesView:
        puzzles = self.puzzles
        listed = self._listed.get(puzzles, lambda: puzzles_view(puzzles))
        view = replace(listed, pupils=self._classroom.pupils(self.query, _puzzles_only))
        if self._given is None:
            search = self._search()
            view.searched = search.percent if search else 0
            view.players = search.players if search else []
        return view

    def still(self, seq: int) -> Still:
        if not self.puzzles:
            return super().still(seq)
        first = self.puzzles[0].exercise(self.lang)
        heading = tag("h3", say("puzzle.puzzles_title", self.lang))
        picture = image(SVG, exercise_picture(first, self.lang), first.ask)
        return html_still([heading, tag("p", first.ask), picture, needs_kernel(self.lang)])

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case OpenPuzzle():
                for puzzle in self.puzzles:
                    if puzzle.id == request.id:
                        return Result({lang: puzzle.exercise(lang) for lang in LANGUAGES})
                raise bad_message()
            case PuzzleTried():
                with self._classroom.changing(request.pupil) as profile:
                    profile.add_puzzle_result(request.id, request.solved)
            case Missed() if request.where in _PLACES:
                self._classroom.miss(request)
            case SearchMore() if self._given is None:
                player = self.query.get("player")
                if player not in self._searches:
                    self._searches[player] = self._app.puzzle_searches.of(self._app.season(), player)
                self._searches[player].work()
            case SavePuzzles():
                return Result(self._download(request))
            case _:
                return self._classroom.handle(request, self.lang)
        return None

    def _search(self) -> "PuzzleSearch | None":
        """The one for the query's player, once the page has begun it."""
        return self._searches.get(self.query.get("player"))

    def _download(self, request: SavePuzzles) -> Download:
        wanted = set(request.ids)
        chosen = [puzzle for puzzle in self.puzzles if puzzle.id in wanted]
        name = say("puzzle.puzzles", self.lang)
        if request.worksheet:
            name += " " + say("teach.worksheet", self.lang)
            page = puzzles_worksheet(chosen, self.lang)
        else:
            page = puzzles_page(chosen, self.lang)
        return Download(f"{name}.html", page.decode())


def _puzzles_only(profile: Profile) -> Profile:
    return replace(profile.without_progress(), puzzles=profile.puzzles)
