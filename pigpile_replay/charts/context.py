"""What the charts share: words, players' colours, titles and tooltips.

Encodings are given as channels such as `alt.X`, since Altair is slow to look a bare string up.
"""

from collections.abc import Sequence
from typing import Any

import altair as alt
import polars as pl

from ..language import Phrase, PigPileError, Speakable, choose_language, say
from ..stats import Season, SeasonLike, as_season
from ..stats.figures import count_rounds, rounds_with_moves
from .safe_text import safe_text

Chart = alt.Chart | alt.LayerChart
WIDTH = 640
MOST_FRAME_ROWS = 5000  # Altair refuses a longer frame
ACCENT = "#d6457c"
PAPER = {"expr": "background"}
NEUTRAL = "#8a8480"
# For kinds of thing, as against players: one dark and one light, which differ without colour too.
DARK, LIGHT = "#56687e", "#c9b38c"
SHAPES = ["circle", "square", "triangle-up", "diamond", "cross", "triangle-down", "triangle-left", "triangle-right"]


class ChartContext:
    def __init__(self, games: SeasonLike, lang: str | None, round: int | None = None) -> None:
        self.round = round
        self.lang = choose_language(lang)
        self.season: Season = as_season(games, lang)

    def word(self, key: str, **values: object) -> str:
        return say(f"charts.{key}", self.lang, **values)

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

    def colour(self, players: Sequence[str], legend: bool = False) -> alt.Color:
        scale = {"domain": safe_names(players), "range": [self.season.roster.colours[name] for name in players]}
        return alt.Color("player:N", scale=scale, legend=self.legend(len(players)) if legend else None)

    def shape(self, players: Sequence[str]) -> alt.Shape:
        scale = {"domain": safe_names(players), "range": SHAPES}
        return alt.Shape("player:N", scale=scale, legend=self.legend(len(players)))

    def legend(self, entries: int = 2) -> dict[str, Any]:
        return {"title": None, "orient": "bottom", "columns": 4 if entries > 6 else 0, "labelLimit": 130}

    def player_rows(self, players: Sequence[str]) -> alt.Y:
        return alt.Y("player:N", title=None, scale={"domain": safe_names(players)}, axis={"labelLimit": 130})

    def tips(self, *fields: str, **others: str) -> list[alt.Tooltip]:
        """Fields named as their words are, and others as field="word" or field="word format"."""
        tips = []
        for field, word in {**{field: field for field in fields}, **others}.items():
            key, _, form = word.partition(" ")
            typed: dict[str, Any] = {"type": "quantitative", "format": form} if form else {"type": "nominal"}
            tips.append(alt.Tooltip(field=field, title=self.word(key), **typed))
        return tips

    def rests_on(self) -> Phrase:
        return Phrase("charts.rests_on", n=count_rounds(rounds_with_moves(self.season)))

    def finish(self, name: str, rows: pl.DataFrame, chart: Any, height: int, *notes: Speakable, how: str = "") -> Chart:
        """Every chart ends here. `how` is the key of the line under the title, if that is not NAME_how."""
        if rows.is_empty():
            chart, height = (
                alt.Chart(pl.DataFrame({"text": [self.word("nothing")]})).mark_text().encode(text="text:N"),
                50,
            )
        if self.round is not None:
            notes = (*notes, Phrase("charts.one_round", n=self.round))
        subtitle = [self.word(how or f"{name}_how"), *(note.say(self.lang) for note in notes)]
        _make_data_safe(chart)
        # Set in place: `properties` would copy and validate every layer again.
        chart.title = alt.Title(self.word(name), subtitle=subtitle, anchor="start")
        chart.width, chart.height = WIDTH, height
        chart.usermeta = {"name": name}
        finished: Chart = chart
        return finished


def safe_names(players: Sequence[str]) -> list[str]:
    """The names as a finished chart's data has them, for a scale's domain."""
    return [safe_text(name) for name in players]


def _make_data_safe(chart: Any) -> None:
    """Any name, and any number of rows."""
    if isinstance(rows := chart.data, pl.DataFrame):
        for column in {"player", "rival"} & set(rows.columns):
            if rows.schema[column] == pl.String:
                names = rows[column].drop_nulls().unique().to_list()
                rows = rows.with_columns(pl.col(column).replace(names, safe_names(names)))
        chart.data = rows if len(rows) <= MOST_FRAME_ROWS else {"values": rows.to_dicts()}
    for layer in chart.layer if isinstance(chart, alt.LayerChart) else ():
        _make_data_safe(layer)


def rows_height(count: int, each: int = 28) -> int:
    return max(110, count * each)


def whole_numbers() -> dict[str, Any]:
    """An axis without labels between the whole numbers."""
    # From 0 to 1 Vega still ticks the half, which would be labelled 1.
    return {"tickMinStep": 1, "format": "d", "tickCount": 6, "labelExpr": "datum.value % 1 ? '' : datum.label"}


def card_label(card: pl.Expr) -> pl.Expr:
    return card.cast(pl.String).replace("13", "W")


CARD_LABELS = [*map(str, range(1, 13)), "W"]


def with_interval(rows: pl.DataFrame, name: str, form: str) -> pl.DataFrame:
    """Adds the text column `interval`, from NAME_low and NAME_high."""
    ends = zip(rows[f"{name}_low"], rows[f"{name}_high"], strict=True)
    spans = ["–" if low is None else f"{low:{form}} … {high:{form}}" for low, high in ends]
    return rows.with_columns(interval=pl.Series(spans, dtype=pl.String))
