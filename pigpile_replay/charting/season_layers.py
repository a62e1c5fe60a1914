"""Charts of many games, as plain data. `season.py` gives each as an Altair chart."""

import polars as pl

from ..stats import figures
from .layers import Layers, finish, layer
from .parts import DARK, LIGHT, ChartParts, channel, whole_numbers


def pile_spread(parts: ChartParts) -> Layers:
    words = [parts.word("pickup"), parts.word("wash")]
    rows = figures.pile_spread(parts.season).select(
        cards="size", count="n", what=pl.when("washed").then(pl.lit(words[1])).otherwise(pl.lit(words[0]))
    )
    sizes = {"domain": list(range(1, max(rows["cards"], default=1) + 1))}
    labels = {"labelAngle": 0, "labelOverlap": True, "labelSeparation": 4}
    bars = {
        "x": channel("cards:O", title=parts.word("pile"), scale=sizes, axis=labels),
        "xOffset": channel("what:N", scale={"domain": words}),
        "y": channel("count:Q", title=parts.word("count"), axis={**whole_numbers(), "format": "~s"}),
        "color": channel("what:N", scale={"domain": words, "range": [DARK, LIGHT]}, legend=parts.legend()),
        "tooltip": parts.tip_channels("what", "cards", count="count ,d"),
    }
    return finish(parts, "pile_spread", rows, [layer("bar", bars)], 160, parts.rests_on())
