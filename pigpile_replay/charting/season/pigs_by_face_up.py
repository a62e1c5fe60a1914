"""How the cards held face up go with pigs."""

import polars as pl

from ...engine.cards import CARDS, HOG_WILD, format_cards
from ...language import Phrase
from ...stats import Season
from ...stats.differences import with_differences
from ...stats.figures import count_rounds_with_moves
from ...stats.insights import insights
from ..figure import Figure
from ..moments import with_moments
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


def pigs_by_face_up(season: Season, words: Words) -> Figure:
    cells = insights(season, "pigs_above", "face_up").cast({"face_up": pl.Int64})
    every_card = pl.DataFrame({"face_up": list(CARDS)}).join(cells, on="face_up", how="left", maintain_order="left")
    cards = without_thin_values(every_card.with_columns(col("n").fill_null(0)), FEWEST_ROUNDS_OF_A_GROUP)
    cards = with_differences(_from_the_first_figure(cards))
    rows = cards.select("face_up", "value", "low", "high", "n", "differs")
    rows = with_texts(rows, SIGNED).with_columns(
        label=text_column(format_cards([card]) for card in rows["face_up"]),
        colour=colour_of_a_finding(),
        usual=0,
    )
    rounds = count_rounds_with_moves(season)
    notes = [Phrase("charts.rests_on", n=rounds)] if rounds else []
    if 0 < len(rows) < len(CARDS):
        notes.append(Phrase("pigs.low_cards", card=rows["face_up"][0], n=FEWEST_ROUNDS_OF_A_GROUP))
    return Figure(
        name="pigs_by_face_up",
        draw=draw_dots,
        frames={"rows": with_moments(rows, what="round", face_up=col("face_up"))},
        settings={"by": "label", "axis": "above", "count": "sample", "format": "~f", "reach": (-0.3, 0.3)},
        sentence=_sentence(cards) if rounds else Phrase("pigs.no_moves"),
        notes=[*notes, *thin_notes(rows, FEWEST_ROUNDS_OF_A_GROUP)],
    )


def _from_the_first_figure(cards: pl.DataFrame) -> pl.DataFrame:
    """Low cards are seldom laid face up, and their empty lines would fill the chart. One card alone shows nothing."""
    return cards.filter(col("value").cum_count() > 0, col("value").count() > 1)


def _card(card: int) -> Phrase:
    return Phrase("pigs.hog_wild") if card == HOG_WILD else Phrase("pigs.number", n=card)


def _sentence(cards: pl.DataFrame) -> Phrase:
    if cards.is_empty():
        return Phrase("pigs.face_up_early")
    found = cards.filter("differs").with_columns(gap=col("value") - col("rest"))
    if found.is_empty():
        return Phrase("pigs.face_up_alike")
    furthest = found.sort(col("gap").abs(), descending=True, maintain_order=True).row(0, named=True)
    key = "pigs.face_up_more" if furthest["gap"] > 0 else "pigs.face_up_fewer"
    return Phrase(key, card=_card(furthest["face_up"]), pigs=furthest["value"], rest=furthest["rest"])
