"""A dashboard as plain data, for one game or many. Importing this loads no chart library."""

from typing import Any, Literal

from msgspec import Struct, field

from ...language import Text
from ..core.messages import View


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
    address: str | None = None


class TableBlock(Struct, tag_field="kind", tag="table"):
    name: str
    title: str
    heads: list[str]
    rows: list[TableRow]
    how: str = ""
    main: int = 0  # the column that has the row's colour and link
    narrow: int | None = None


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
    doubts: list[str] = []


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
    folder_changes: int = 0


class BlankView(View, tag="blank"):
    """Nothing, under a chart of the user's own that has not yet led to a game."""
