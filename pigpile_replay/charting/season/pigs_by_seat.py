"""How the seat from the dealer goes with pigs."""

import polars as pl

from ...language import Phrase
from ...stats import Season
from ...stats.seat_effects import seat_effects
from ..figure import Figure
from ..moments import whole_tables, with_moments
from ..words import Words
from .pig_marks import (
    FEWEST_ROUNDS_OF_A_GROUP,
    SIGNED,
    colour_of_a_finding,
    draw_dots,
    text_column,
    thin_notes,
    with_texts,
    without_thin_values,
)

col = pl.col


def pigs_by_seat(season: Season, words: Words) -> Figure:
    effects = seat_effects(season).select("from_dealer", "n", value="mean", low="mean_low", high="mean_high")
    rows = without_thin_values(effects, FEWEST_ROUNDS_OF_A_GROUP)
    rows = rows.with_columns(
        label=text_column(words(f"pigs.seat_{seat}") for seat in rows["from_dealer"]),
        differs=(col("low") > 0) | (col("high") < 0),  # the intervals hold for all seats at once
        usual=0,
    )
    rows = with_texts(rows, SIGNED).with_columns(colour=colour_of_a_finding())
    notes = thin_notes(rows, FEWEST_ROUNDS_OF_A_GROUP)
    rounds_with_seats = effects["n"].sum()
    if len(rows) and rounds_with_seats < season.with_opponents["round_pigs_n"].sum():
        notes.append(Phrase("charts.known_seats"))
    if len(rows) and not season.seats["chosen"].all():
        notes.append(Phrase("pigs.whole_tables"))
    return Figure(
        name="pigs_by_seat",
        draw=draw_dots,
        frames={"rows": with_moments(rows, what="round", from_dealer=col("from_dealer"), **whole_tables(season))},
        settings={"by": "label", "axis": "above", "count": "rounds", "format": "~f", "reach": (-0.3, 0.3)},
        sentence=_sentence(rows) if rounds_with_seats else Phrase("pigs.no_seats"),
        notes=notes,
    )


def _sentence(rows: pl.DataFrame) -> Phrase:
    if rows.is_empty():
        return Phrase("pigs.seat_early")
    found = rows.filter("differs").sort(col("value").abs(), descending=True, maintain_order=True)
    if found.is_empty():
        return Phrase("pigs.seats_alike")
    furthest = found.row(0, named=True)
    key = "pigs.seat_more" if furthest["value"] > 0 else "pigs.seat_fewer"
    return Phrase(key, seat=Phrase(f"pigs.in_seat_{furthest['from_dealer']}"), pigs=abs(furthest["value"]))
