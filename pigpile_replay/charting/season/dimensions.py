"""What a measure is split by: which of its values a chart shows, in what order, and what they are called."""

from typing import Any

import polars as pl
from msgspec import Struct

from ...engine.cards import CARDS, HOG_WILD, format_cards
from ...engine.options import read_rule
from ...language import Language, Listed, Phrase, Speakable, say
from ...stats.batch import STANDARD

col = pl.col
EMPTY_PILE = 0  # as a top card
MOST_SLOTS = {"player": 12, "options": 6, "round": 12, "month": 12}
LINE_BREAK = " · "  # in a label. An axis of options breaks the line there
_NAMED = {
    "phase": ("choosing", "early", "late"),
    "zone": ("hand", "face_up", "slop"),
    "cause": ("eight", "run"),
}


class Axis(Struct, frozen=True):
    """The values of one dimension that a chart has a place for. A value in a gap has one too."""

    dimension: str
    slots: list[Any]
    notes: list[Phrase]


def plain_keys(cells: pl.DataFrame) -> pl.DataFrame:
    """The cells with text and numbers for keys, so that a null key always means "not known"."""
    cells = cells.with_columns(col(pl.Enum, pl.Categorical).cast(pl.String))
    if "top" in cells.columns:
        return cells.with_columns(col("top").fill_null(EMPTY_PILE))
    return cells


def axis_of(dimension: str, cells: pl.DataFrame) -> Axis:
    known = cells.drop_nulls(dimension)
    notes = [Phrase(f"piles.unknown_{dimension}")] if len(known) < len(cells) else []
    if known.is_empty():
        return Axis(dimension, [], notes)
    values = set(known[dimension])
    slots = _slots(dimension, known)
    if not values <= set(slots):
        notes.append(Phrase(f"piles.only_some_{dimension}", n=MOST_SLOTS[dimension]))
    return Axis(dimension, slots, notes)


def _slots(dimension: str, cells: pl.DataFrame) -> list[Any]:
    values = set(cells[dimension])
    match dimension:
        case "player" | "options":
            return _most_played(dimension, cells)
        case "top":
            return [EMPTY_PILE, *CARDS]
        case "month":
            return _latest_months(values)
        case "round":
            last = min(max(values), MOST_SLOTS["round"])
            return list(range(1, last + 1))
        case "from_dealer" | "table_size":
            return list(range(min(values), max(values) + 1))
        case _:
            return [value for value in _NAMED[dimension] if value in values]


def _most_played(dimension: str, cells: pl.DataFrame) -> list[str]:
    """They are chosen by their rounds, and ordered by falling value. Those with only thin cells come last."""
    weight = pl.when(col("low").is_not_null()).then("n")
    mean = ((col("value") * weight).sum() / weight.sum()).fill_nan(None)
    each = cells.group_by(dimension).agg(col("rounds").max(), value=mean.round(9))
    chosen = each.sort("rounds", dimension, descending=[True, False]).head(MOST_SLOTS[dimension])
    return chosen.sort("value", dimension, descending=[True, False], nulls_last=True)[dimension].to_list()


def _latest_months(months: set[str]) -> list[str]:
    numbers = []
    for text in months:
        year, month = text.rsplit("-", 1)
        numbers.append(int(year) * 12 + int(month) - 1)
    last = max(numbers)
    first = min(number for number in numbers if last - number < MOST_SLOTS["month"])
    return [f"{number // 12:04}-{number % 12 + 1:02}" for number in range(first, last + 1)]


def label_of(dimension: str, value: Any, lang: Language) -> str:
    """Short, for an axis or a legend."""
    match dimension:
        case "top":
            return say("piles.empty_pile", lang) if value == EMPTY_PILE else format_cards([value])
        case "from_dealer":
            return say(f"pigs.seat_{value}", lang)
        case "table_size":
            return say("piles.table_of", lang, n=value)
        case "options":
            return LINE_BREAK.join(option.say(lang) for option in _options(value))
        case "month":
            return _Month(value, names="short_months").say(lang)
        case "player" | "round":
            return str(value)
        case _:
            return say(f"piles.{dimension}_{value}", lang)


def circumstance_of(dimension: str, value: Any) -> Phrase:
    """For a sentence, as in "at tables of 4". A player is a sentence's subject, and has none."""
    match dimension:
        case "top" if value == EMPTY_PILE:
            return Phrase("piles.when_empty")
        case "top" if value == HOG_WILD:
            return Phrase("piles.when_wild")
        case "options":
            return Phrase("piles.when_options", options=Listed(_options(value)))
        case "month":
            return Phrase("piles.when_month", month=_Month(value, names="months"))
        case "top" | "round" | "table_size":
            return Phrase(f"piles.when_{dimension}", n=value)
        case _:
            return Phrase(f"piles.when_{dimension}_{value}")


def _options(spelled: str) -> list[Phrase]:
    if spelled == STANDARD:
        return [Phrase("piles.option_standard")]
    phrases = []
    for option, value in map(read_rule, spelled.split(", ")):
        if type(value) is int:
            phrases.append(Phrase(f"piles.option_{option}", n=value))
        else:
            phrases.append(Phrase(f"piles.option_{option}_{value}".lower()))
    return phrases


class _Month(Speakable):
    def __init__(self, spelled: str, *, names: str) -> None:
        self.year, self.month = map(int, spelled.rsplit("-", 1))
        self.names = names

    def say(self, lang: Language) -> str:
        name = say(f"piles.{self.names}", lang).split(", ")[self.month - 1]
        return say("piles.month_of_year", lang, month=name, year=self.year)
