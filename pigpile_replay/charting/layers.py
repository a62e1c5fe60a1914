"""A chart as plain data. A season's dashboard is made of these, since Altair is slow both to import and to use."""

from typing import Any

import polars as pl
from msgspec import Struct

from ..language import Speakable
from .parts import WIDTH, ChartParts, channel, with_safe_names

Layer = dict[str, Any]


def layer(mark: str, encoding: dict[str, Any], **look: Any) -> Layer:
    return {"mark": {"type": mark, **look}, "encoding": encoding}


class Layers(Struct):
    """Marks over one frame."""

    rows: pl.DataFrame
    layers: list[Layer]
    properties: dict[str, Any]

    def spec(self) -> dict[str, Any]:
        """As Vega-Lite."""
        marks = self.layers[0] if len(self.layers) == 1 else {"layer": self.layers}
        return {**marks, **self.properties, "data": {"values": self.rows.to_dicts()}}


def finish(
    parts: ChartParts, name: str, rows: pl.DataFrame, layers: list[Layer], height: int, *notes: Speakable
) -> Layers:
    """Every chart of a season ends here."""
    if rows.is_empty():
        rows = pl.DataFrame({"text": [parts.word("nothing")]})
        height = 50
        layers = [layer("text", {"text": channel("text:N")})]
    properties = {"title": parts.heading(name, notes), "width": WIDTH, "height": height, "usermeta": {"name": name}}
    return Layers(with_safe_names(rows), layers, properties)
