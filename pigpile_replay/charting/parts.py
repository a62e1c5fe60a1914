"""What the charts share: colours that are no player's, an axis of whole numbers, and the cards' labels."""

from typing import Any

import polars as pl

from ..engine.cards import CARDS, HOG_WILD, format_cards

ACCENT = "#d6457c"
PAPER = {"expr": "background"}
NEUTRAL = "#8a8480"
# For kinds of thing, as against players: one dark and one light, which differ without colour too.
DARK = "#56687e"
LIGHT = "#c9b38c"
CARD_LABELS = format_cards(CARDS).split()


def whole_numbers() -> dict[str, Any]:
    """An axis without labels between the whole numbers."""
    # From 0 to 1 Vega still ticks the half, which would be labelled 1.
    return {"tickMinStep": 1, "format": "d", "tickCount": 6, "labelExpr": "datum.value % 1 ? '' : datum.label"}


def card_label(card: pl.Expr) -> pl.Expr:
    return card.cast(pl.String).replace(str(HOG_WILD), format_cards([HOG_WILD]))
