"""The views that both a screen and a saved page can hold. Importing them loads no chart library."""

from typing import Any, Literal

from msgspec import Struct, field

from ..coach.results import LuckBreakdown, Outlook, Verdict
from ..language import Text
from ..learn.own_lessons import LessonLink
from ..learn.practice import Topic
from ..learn.profiles import Profile
from ..learn.syllabus import Translations
from ..puzzle.puzzle import Theme
from ..scenes.scenes import BoardPerspective, SceneList, SceneTail
from .core.messages import View
from .core.screen import FileState
from .night.invitation import Invitation


class Tile(Struct, omit_defaults=True):
    label: str
    value: str
    seq: int | None = None


class ChartBlock(Struct, tag_field="kind", tag="chart"):
    spec: dict[str, Any]  # Vega-Lite
    wide: bool


class TableRow(Struct, omit_defaults=True):
    cells: list[list[str]]  # each a text, and perhaps a lesser one after it
    colour: str | None = None
    moment: tuple[str, int] | None = None  # the game's id and the seq that the row leads to
    address: str | None = None  # or the screen that it leads to


class TableBlock(Struct, tag_field="kind", tag="table"):
    name: str
    title: str
    heads: list[str]
    rows: list[TableRow]
    how: str = ""
    main: int = 0  # the column that has the row's colour and link
    narrow: int | None = None  # how many columns a phone shows


class Dashboard(Struct):
    """Tiles, tables and charts in reading order, in one language."""

    themes: dict[str, dict[str, Any]]
    blocks: list[ChartBlock | TableBlock]
    title: str = ""
    scope: str = ""  # its dates and filters
    simulated: bool = False
    notes: list[str] = []
    problems: list[str] = []  # a heading, and then a line for each bad file
    tiles: list[Tile] = []
    story: list[Tile] = []  # a game in a few sentences, each with its moment
    onward: tuple[str, str] | None = None  # the words and the address of a button beside the title
    links: list[tuple[str, str, str]] = []  # further buttons, each with a name ahead
    doubts: list[str] = []  # what looks like a slip. A report leaves them out


class Alternative(Struct, array_like=True):
    name: Text
    pigs: float
    error: float
    takes: float
    played: bool


class GradedMove(Struct):
    seq: int
    seat: int
    loss: float
    error: float
    verdict: Verdict
    reason: Text
    alternatives: list[Alternative]
    key: int  # its place among its player's key moments, from 1; 0 if it is none
    worked_out: bool
    depends: bool  # it loses among strong players, but is no fault since it does not among simple ones


class MoveValues(Struct):
    seat: int
    reason: Text
    moves: list[Alternative]
    partly_known: bool


class ReviewView(Struct):
    moves: list[GradedMove]
    left_out: int
    withheld: int  # verdicts that only hindsight shows
    outlook: list[Outlook]
    turning_points: list[tuple[int, int]]  # an index into `outlook`, and a seat
    luck: list[LuckBreakdown]


class Note(Struct):
    on: int
    author: str
    text: str


class MomentView(Struct):
    """One of a list of moments. Its row counts from 1."""

    row: int
    rows: int
    columns: list[tuple[Text, str]] | None  # None while they are withheld, since they may name any card or result


class Leading(Struct):
    invitation: Invitation
    seated: bool  # the phones have seats in this game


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
    charts: Dashboard | None = None
    charts_current: bool = False  # if not, the page asks for them
    charts_until: int | None = None  # with no spoilers, the seq at which they stop
    review: ReviewView | None = None
    review_percent: int = 0  # under 100, the review has only what has been found so far
    path: str = ""  # of the game's own board
    moment: MomentView | None = None
    can_edit: bool = False
    leading: Leading | None = None


class FilterChoice(Struct, array_like=True):
    value: str
    text: Text


class SeasonFilter(Struct):
    name: str
    label: Text
    value: str
    choices: list[FilterChoice] | Literal["date"]


class DashboardView(View, tag="dashboard"):
    """A season's dashboard, the moments found in it, or a saved report."""

    charts: Dashboard | None
    charts_current: bool = True
    filters: list[SeasonFilter] = field(default_factory=list)
    folder_changes: int = 0  # charts that could not be made are asked for again when it rises


class Pupils(Struct):
    profiles: list[Profile]
    can_change: bool = True  # whether there can be more than one
    problem: Text | None = None


class LearnView(View, tag="learn"):
    lessons: list[Translations]
    topics: tuple[Topic, ...]
    pupils: Pupils
    own_lessons: list[LessonLink] = field(default_factory=list)
    removed_lessons: list[LessonLink] = field(default_factory=list)
    guided: list[str] = field(default_factory=list)  # the pupils who are in the middle of a guided round


class PuzzleCard(Struct, array_like=True):
    id: str
    theme: Theme
    difficulty: int


class PuzzlesView(View, tag="puzzles"):
    puzzles: list[PuzzleCard]
    themes: tuple[Theme, ...]
    simulated: bool
    pupils: Pupils
    searched: int | None = None  # percent, where they are being looked for
    players: list[str] = field(default_factory=list)


class BlankView(View, tag="blank"):
    """Nothing, under a chart of the user's own that has not yet led to a game."""


class ResultsHiddenView(View, tag="results_hidden"):
    """With no-spoilers on, it stands in for a screen that prints results, until the reader asks to see that."""


class CardView(View, tag="card"):
    """The rules on one page. It needs only words."""
