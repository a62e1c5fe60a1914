"""Who takes the pile, how many cards, and from which top cards. All are rates, so more games give no longer bar."""

from msgspec.structs import replace

from ...language import Phrase
from ...stats import Season
from ..figure import Figure
from ..words import Words
from .insight import split_figure


def pickup_rates(season: Season, words: Words) -> Figure:
    figure = split_figure(season, words, "pickup_rate", ["player"])
    return replace(figure, name="pickup_rates", title=Phrase("piles.pickup_rates"))


def pickup_sizes(season: Season, words: Words) -> Figure:
    figure = split_figure(season, words, "pickup_size", ["player"])
    return replace(figure, name="pickup_sizes", title=Phrase("piles.pickup_sizes"))


def stopping_cards(season: Season, words: Words) -> Figure:
    figure = split_figure(season, words, "pickup_rate", ["top"])
    return replace(figure, name="stopping_cards", title=Phrase("piles.stopping_cards"))
