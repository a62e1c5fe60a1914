"""How a round's pickups go with its pigs."""

import polars as pl

from ...language import Phrase
from ...stats import Season
from ...stats.differences import with_differences
from ...stats.figures import count_rounds_with_moves
from ...stats.measures import MOST_LATE_PICKUPS, MOST_PICKUPS
from ...stats.pooling import pigs_by_count
from ..figure import Figure
from ..moments import with_moments
from ..words import Words
from .bars import BAR
from .pig_marks import FEWEST_ROUNDS_OF_A_GROUP, draw_pig_bars, text_column, with_texts

col = pl.col


def pigs_by_late_pickups(season: Season, words: Words) -> Figure:
    return _pigs_by(season, words, "late_pickups", most=MOST_LATE_PICKUPS)


def pigs_by_pickups(season: Season, words: Words) -> Figure:
    return _pigs_by(season, words, "pickups", most=MOST_PICKUPS)


def _pigs_by(season: Season, words: Words, count: str, *, most: int) -> Figure:
    """`most` is the count that stands for that many or more."""
    ranges = pigs_by_count(season, count, fewest=FEWEST_ROUNDS_OF_A_GROUP)
    ranges = ranges.filter(pl.len() > 1)  # one range has nothing to be compared with
    labels = [_range(*ends).say(words.lang) for ends in ranges.select("least", "most").rows()]
    rows = ranges.select("least", "most", "value", "low", "high", "n", label=text_column(labels), colour=pl.lit(BAR))
    conditions = {f"{count}_from": col("least"), f"{count}_to": col("most")}
    is_pooled = 0 < len(rows) <= most
    rounds = count_rounds_with_moves(season)
    notes = [Phrase("charts.rests_on", n=rounds)] if rounds else []
    if is_pooled:
        notes.append(Phrase("pigs.pooled", n=FEWEST_ROUNDS_OF_A_GROUP))
    return Figure(
        name=f"pigs_by_{count}",
        draw=draw_pig_bars,
        frames={"rows": with_moments(with_texts(rows, ".1f"), what="round", **conditions)},
        settings={"by": "label", "axis": "pigs_per_round", "count": "sample", "format": "d", "reach": (0, 3)},
        sentence=_sentence(ranges, count) if rounds else Phrase("pigs.no_moves"),
        notes=notes,
    )


def _range(least: int, most: int | None) -> Phrase:
    if most is None:
        return Phrase("pigs.or_more", n=least)
    if least < most:
        return Phrase("pigs.from_to", least=least, most=most)
    return Phrase("pigs.exactly", n=least)


def _sentence(ranges: pl.DataFrame, count: str) -> Phrase:
    """It compares the first range with the last."""
    if ranges.is_empty():
        return Phrase(f"pigs.{count}_early")
    few, many = with_differences(ranges[[0, -1]]).to_dicts()
    if not (few["differs"] and many["differs"]):
        return Phrase(f"pigs.{count}_early")
    key = f"pigs.{count}_fewer" if many["value"] < few["value"] else f"pigs.{count}_more"
    return Phrase(
        key, few=_range(few["least"], few["most"]), with_few=few["value"], many=many["least"], with_many=many["value"]
    )
