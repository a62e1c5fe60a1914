"""One game's board as plain data, for its screen and for a saved page."""

from msgspec import Struct

from ...language import Text
from ...scenes.scenes import BoardPerspective, SceneList, SceneTail
from ..coach.views import ReviewView
from ..core.messages import View
from ..core.screen import FileState
from ..debrief.views import Debrief
from ..learn.views import Pupils
from ..night.views import Leading
from .dashboard_views import GameDashboard


class Note(Struct):
    on: int
    author: str
    text: str


class MomentView(Struct):
    """One of a list of moments. Its row counts from 1."""

    row: int
    rows: int
    columns: list[tuple[Text, str]] | None
    back: tuple[Text, str] | None = None  # the words and the address of what the list belongs to
    reason: str = ""  # why the moment is in the list


class GameView(View, tag="game"):
    name: str
    scenes: SceneList
    tail: SceneTail | None
    opening_seq: int
    perspectives: list[BoardPerspective]
    notes: list[Note]
    notes_left_out: int = 0
    wrote: str = ""  # what the page should keep in its address, so that its reader's notes outlast a reload
    has_unseen_cards: bool = False
    is_fork: bool = False
    file: FileState | None = None  # None in a saved page
    python_path: str | None = None  # by which a notebook can open the game
    can_follow: bool = False
    carry_on: str | None = None  # the path at which an unfinished game goes on
    charts: GameDashboard | None = None
    charts_current: bool = False  # if not, the page asks for them
    charts_until: int | None = None  # with no spoilers, the seq at which they stop
    review: ReviewView | None = None
    review_percent: int = 0  # under 100, the review has only what has been found so far
    debrief: Debrief | None = None  # None with no spoilers, until the reader asks for the results
    path: str = ""  # of the game's own board
    moment: MomentView | None = None
    can_edit: bool = False
    leading: Leading | None = None
    pupils: Pupils | None = None  # while a lesson is open, but never in a saved page
