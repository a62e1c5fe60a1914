"""The charts' shared parts as Altair objects.

Encodings are given as channels such as `alt.X`, since Altair is slow to look a bare string up.
"""

from collections.abc import Sequence
from typing import Any

import altair as alt
import polars as pl

from ..language import Phrase, PigPileError, Speakable
from .parts import WIDTH, ChartParts, with_safe_names

Chart = alt.Chart | alt.LayerChart
MOST_FRAME_ROWS = 5000  # Altair refuses a longer frame


class ChartContext(ChartParts):
    def one_game(self) -> list[str]:
        """Its players, by seat."""
        if len(self.season) != 1:
            error = PigPileError(Phrase("log.one_game", n=len(self.season)))
            error.lang = self.lang
            raise error
        return self.season.games["player"].to_list()

    def in_round(self, rows: pl.DataFrame) -> pl.DataFrame:
        """The rows of the round that was asked for, or all."""
        return rows if self.round is None else rows.filter(pl.col("round") == self.round)

    def events(self, *types: str) -> pl.DataFrame:
        return self.in_round(self.season.events).filter(pl.col("type").is_in(types))

    def colour(self, players: Sequence[str], *, legend: bool = False) -> alt.Color:
        return alt.Color(**self.colour_channel(players, legend=legend))

    def shape(self, players: Sequence[str]) -> alt.Shape:
        return alt.Shape(**self.shape_channel(players))

    def player_rows(self, players: Sequence[str]) -> alt.Y:
        return alt.Y(**self.player_channel(players))

    def tips(self, *fields: str, **others: str) -> list[alt.Tooltip]:
        return [alt.Tooltip(**tip) for tip in self.tip_channels(*fields, **others)]

    def finish(
        self,
        name: str,
        rows: pl.DataFrame,
        chart: Chart | alt.FacetChart,
        height: int,
        *notes: Speakable,
        how: str = "",
    ) -> Chart:
        """Every chart of one game ends here."""
        assert not isinstance(chart, alt.FacetChart)  # `alt.layer` is typed to give one, but only for faceted layers
        if rows.is_empty():
            chart = alt.Chart(pl.DataFrame({"text": [self.word("nothing")]})).mark_text().encode(text="text:N")
        _make_data_safe(chart)
        # Set in place: `properties` would copy and validate every layer again.
        chart.title = alt.Title(**self.heading(name, notes, how))
        chart.width = WIDTH
        chart.height = 50 if rows.is_empty() else height
        chart.usermeta = {"name": name}
        return chart


def _make_data_safe(chart: Any) -> None:
    """Any name, and any number of rows."""
    if isinstance(chart.data, pl.DataFrame):
        rows = with_safe_names(chart.data)
        chart.data = rows if len(rows) <= MOST_FRAME_ROWS else {"values": rows.to_dicts()}
    if isinstance(chart, alt.LayerChart):
        for layer in chart.layer:
            _make_data_safe(layer)
