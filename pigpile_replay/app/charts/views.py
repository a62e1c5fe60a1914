"""A dashboard as plain data, for one game or many. Importing this loads no chart library."""

from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from ...language import Text
from ..core.messages import View
from ..season.habit_views import Habits, Reviewing


class Tile(Struct):
    label: str
    value: str


class ChartBlock(Struct, tag_field="kind", tag="chart"):
    name: str
    title: str
    sentence: str
    small_print: str
    heading: dict[str, Any]  # all those words, as the title of a picture
    spec: dict[str, Any] | None  # Vega-Lite that names its data; None where there is nothing to draw
    datasets: dict[str, list[dict[str, Any]]]
    wide: bool
    folded: bool = False  # on screen it waits behind a button


class DrawnInterval(Struct, omit_defaults=True):
    """Places on the scale of a table's column, from 0 to 1."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    tick: float | None = None  # what chance would give


class TableRow(Struct, omit_defaults=True):
    cells: list[list[str]]  # each a text, and perhaps a lesser one after it
    colour: str | None = None
    moment: tuple[str, int] | None = None  # the game's id and the seq that the row leads to
    address: str | None = None
    intervals: dict[int, DrawnInterval] = {}  # by column


class TableBlock(Struct, tag_field="kind", tag="table"):
    name: str
    title: str
    heads: list[str]
    rows: list[TableRow]
    how: str = ""
    wide_how: str = ""  # of the columns that a phone does not show
    main: int = 0  # the column that has the row's colour and link
    narrow: int | None = None  # how many columns a phone shows
    folds_after: int | None = None  # how many rows are shown at first


class SectionBlock(Struct, tag_field="kind", tag="section"):
    """The heading of the blocks that follow it."""

    name: str
    title: str


class RemarkBlock(Struct, tag_field="kind", tag="remark"):
    name: str
    text: str


Block = ChartBlock | TableBlock | SectionBlock | RemarkBlock


class Dashboard(Struct):
    """Tiles, tables and charts in reading order, in one language."""

    themes: dict[str, dict[str, Any]]
    blocks: list[Block]
    title: str = ""
    scope: str = ""  # its dates and size
    filters_in_words: str = ""  # for where no chips show them
    simulated: bool = False
    notes: list[str] = []
    notes_in_brief: str = ""  # stands for the notes until they are unfolded
    problems: list[str] = []  # a heading, and then a line for each bad file
    habits: Habits | None = None  # on a player's page
    tiles: list[Tile] = []
    onward: tuple[str, str] | None = None  # the words and the address of Explore. A mark adds its query to that
    links: list[tuple[str, str, str]] = []  # further buttons, each with a name ahead
    doubts: list[str] = []


class FilterChoice(Struct, array_like=True):
    value: str
    text: Text


class SeasonFilter(Struct):
    name: str
    label: Text
    value: str
    choices: list[FilterChoice] | Literal["date"]
    usual: str = ""  # the value with which it is not in force


class DashboardView(View, tag="dashboard"):
    """A season's dashboard, a player's page, or a saved report."""

    charts: Dashboard | None
    charts_current: bool = True
    filters: list[SeasonFilter] = field(default_factory=list)
    folder_changes: int = 0
    reviewing: Reviewing | None = None
    specs: dict[str, dict[str, Any]] = field(default_factory=dict)  # by the name of a block


def with_specs_apart(view: DashboardView) -> DashboardView:
    """A field is sent only when it changes. With the specifications in their own, a filter sends just the rows."""
    if view.charts is None:
        return view
    specs = {}
    blocks = []
    for block in view.charts.blocks:
        if isinstance(block, ChartBlock) and block.spec:
            specs[block.name] = block.spec
            block = replace(block, spec=None)
        blocks.append(block)
    return replace(view, charts=replace(view.charts, blocks=blocks), specs=specs)


class BlankView(View, tag="blank"):
    """Nothing, under a chart of the user's own that has not yet led to a game."""
