"""What the charts share: words, players' colours, titles and tooltips, as plain Vega-Lite. It needs no Altair."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Any

import polars as pl

from ..drawing.colours import distinct_colours
from ..engine.cards import CARDS, HOG_WILD, format_cards
from ..language import Phrase, Speakable, choose_language, say
from ..language.printing import width_of
from ..stats import Season, SeasonLike, as_season
from ..stats.figures import count_rounds_with_moves, regulars
from .safe_text import safe_text

Channel = dict[str, Any]
WIDTH = 640
LINE_LENGTH = 96  # Latin letters under a title. Vega does not wrap, so a picture would cut a longer line off
ACCENT = "#d6457c"
PAPER = {"expr": "background"}
NEUTRAL = "#8a8480"
# For kinds of thing, as against players: one dark and one light, which differ without colour too.
DARK = "#56687e"
LIGHT = "#c9b38c"
SHAPES = ["circle", "square", "triangle-up", "diamond", "cross", "triangle-down", "triangle-left", "triangle-right"]
CARD_LABELS = format_cards(CARDS).split()
_TYPES = {"N": "nominal", "O": "ordinal", "Q": "quantitative"}


def channel(field: str, **more: Any) -> Channel:
    """`field` as Altair takes it, such as "pigs:Q"."""
    name, kind = field.split(":")
    return {"field": name, "type": _TYPES[kind], **more}


class ChartParts:
    def __init__(self, games: SeasonLike, lang: str | None, round: int | None = None) -> None:
        self.round = round
        self.lang = choose_language(lang)
        self.season: Season = as_season(games, lang).for_standings

    def word(self, key: str, **values: object) -> str:
        return say(f"charts.{key}", self.lang, **values)

    def colours(self, players: Sequence[str]) -> dict[str, str]:
        """In a club of more than twelve, the regulars take the spare colours alike in every chart."""
        own = self.season.roster.colours
        everybody_has_their_own = len(set(own.values())) == len(set(self.season.roster.names.values()))
        if everybody_has_their_own:
            return own
        with_regulars = own | distinct_colours(sorted(regulars(self.season)["player"]), own)
        return own | distinct_colours(players, with_regulars)

    def colour_channel(self, players: Sequence[str], *, legend: bool = False) -> Channel:
        colours = self.colours(players)
        scale = {"domain": safe_names(players), "range": [colours[name] for name in players]}
        return channel("player:N", scale=scale, legend=self.legend(len(players)) if legend else None)

    def shape_channel(self, players: Sequence[str]) -> Channel:
        scale = {"domain": safe_names(players), "range": SHAPES}
        return channel("player:N", scale=scale, legend=self.legend(len(players)))

    def player_channel(self, players: Sequence[str]) -> Channel:
        return channel("player:N", title=None, scale={"domain": safe_names(players)}, axis={"labelLimit": 130})

    def legend(self, entries: int = 2) -> dict[str, Any]:
        return {"title": None, "orient": "bottom", "columns": 4 if entries > 6 else 0, "labelLimit": 130}

    def tip_channels(self, *fields: str, **others: str) -> list[Channel]:
        """Fields named as their words are, and others as field="word" or field="word format"."""
        tips = []
        for field, word in {**{field: field for field in fields}, **others}.items():
            key, _, form = word.partition(" ")
            typed = channel(f"{field}:Q", format=form) if form else channel(f"{field}:N")
            tips.append(typed | {"title": self.word(key)})
        return tips

    def rests_on(self) -> Phrase:
        return Phrase("charts.rests_on", n=count_rounds_with_moves(self.season))

    def heading(self, name: str, notes: Sequence[Speakable], how: str = "") -> dict[str, Any]:
        """`how` is the key of the line under the title, if that is not NAME_how."""
        if self.round is not None:
            notes = (*notes, Phrase("charts.one_round", n=self.round))
        said = [self.word(how or f"{name}_how"), *(note.say(self.lang) for note in notes)]
        subtitle = []
        for text in said:
            letters = LINE_LENGTH * len(text) // width_of(text)  # fewer of Korean, which is twice as wide
            subtitle += wrap(text, letters, break_on_hyphens=False)
        return {"text": self.word(name), "subtitle": subtitle, "anchor": "start"}


def safe_names(players: Sequence[str]) -> list[str]:
    """The names as a finished chart's data has them, for a scale's domain."""
    return [safe_text(name) for name in players]


def with_safe_names(rows: pl.DataFrame) -> pl.DataFrame:
    for column in {"player", "rival"} & set(rows.columns):
        names = list(set(rows[column]) - {None}) if rows.schema[column] == pl.String else []
        if names != safe_names(names):
            rows = rows.with_columns(pl.col(column).replace(names, safe_names(names)))
    return rows


def rows_height(count: int, each: int = 28) -> int:
    return max(110, count * each)


def whole_numbers() -> dict[str, Any]:
    """An axis without labels between the whole numbers."""
    # From 0 to 1 Vega still ticks the half, which would be labelled 1.
    return {"tickMinStep": 1, "format": "d", "tickCount": 6, "labelExpr": "datum.value % 1 ? '' : datum.label"}


def card_label(card: pl.Expr) -> pl.Expr:
    return card.cast(pl.String).replace(str(HOG_WILD), format_cards([HOG_WILD]))


def with_interval(rows: pl.DataFrame, name: str, form: str) -> pl.DataFrame:
    """Adds the text column `interval`, from NAME_low and NAME_high."""
    ends = zip(rows[f"{name}_low"], rows[f"{name}_high"], strict=True)
    spans = ["–" if low is None else f"{low:{form}} … {high:{form}}" for low, high in ends]
    return rows.with_columns(interval=pl.Series(spans, dtype=pl.String))
