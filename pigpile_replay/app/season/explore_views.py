"""The Explore screen as plain data. Importing this loads no chart library."""

from typing import Any

from msgspec import Struct, field

from ..charts.views import ChartBlock, SeasonFilter, TableBlock
from ..core.messages import View


class Insight(Struct):
    """The two menus, and the chart that they choose."""

    menus: list[SeasonFilter]
    chart: ChartBlock
    themes: dict[str, dict[str, Any]]


class Found(Struct):
    """The moments, and what was asked of them."""

    menus: list[SeasonFilter]
    others: dict[str, str]  # the words for each further condition that is in force
    add_declared: str  # the words of a button that lists the moves of declared rounds too, if there are any
    condition_names: list[str]  # all that there are, which a click on a mark replaces
    table: TableBlock
    first: str | None  # the address of the first moment


class ExploreView(View, tag="explore"):
    insight: Insight | None = None
    found: Found | None = None
    spec: dict[str, Any] | None = None  # the chart's, which is sent only when it changes
    filters: list[SeasonFilter] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    notes_in_brief: str = ""
    charts_current: bool = False
    folder_changes: int = 0
