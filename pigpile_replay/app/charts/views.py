"""A dashboard as plain data, for one game or many. Importing this loads no chart library."""

from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from ...language import Text
from ..core.messages import View


class Tile(Struct, omit_defaults=True):
    label: str
    value: str
    seq: int | None = None


class ChartBlock(Struct, tag_field="kind", tag="chart"):
    name: str
    title: str
    sentence: str
    small_print: str
    heading: dict[str, Any]  # all those words, as the title of a picture
    spec: dict[str, Any] | None  # Vega-Lite that names its data; None where there is nothing to draw
    datasets: dict[str, list[dict[str, Any]]]
    wide: bool


def block_of_spec(spec: dict[str, Any], *, wide: bool) -> ChartBlock:
    """For a chart that is not yet a Figure."""
    heading = spec["title"]
    return ChartBlock(
        name=spec["usermeta"]["name"],
        title=heading["text"],
        sentence="",
        small_print=" ".join(heading["subtitle"]),
        heading=heading,
        spec=spec,
        datasets=spec.get("datasets", {}),
        wide=wide,
    )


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
