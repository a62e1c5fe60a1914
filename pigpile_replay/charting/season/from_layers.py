"""Charts of many games, as Altair charts."""

import altair as alt

from ...stats import SeasonLike
from .. import season_layers
from ..figure import Chart
from ..layers import Layers
from ..parts import ChartParts


def pile_spread(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """The sizes of the piles that were washed and picked up."""
    return _in_altair(season_layers.pile_spread(ChartParts(games, lang)))


def _in_altair(chart: Layers) -> Chart:
    layers = [alt.Chart(chart.rows, mark=alt.MarkDef(**one["mark"])).encode(**one["encoding"]) for one in chart.layers]
    whole = layers[0] if len(layers) == 1 else alt.LayerChart(layer=layers)
    return whole.properties(**chart.properties | {"title": alt.Title(**chart.properties["title"])})
