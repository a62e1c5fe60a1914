"""The chart of any measure by any dimension."""

from collections.abc import Sequence

from ...charting.season.insight import insight
from ...charting.words import Words
from ...language import choose_language
from ...stats import SeasonLike, as_season
from .offline import Chart, offline


def insights(games: SeasonLike, measure: str, by: str | Sequence[str], *, lang: str | None = None) -> Chart:
    """A measure by one dimension, or by a list of two, with 95% intervals. `Season.insights` gives its frame.

    >>> chart = pp.charts.insights("logs", "pickup_rate", by=["top", "phase"])
    >>> chart.title.text
    'How often the pile is taken, by top card and early or late'

    With two dimensions, its sentence compares the values of the first. Unlike the frame, the chart leaves out a
    figure that rests on too few rounds, and shows at most twelve players, rounds or months.
    """
    words = Words(choose_language(lang))
    return offline(insight(as_season(games, lang), words, measure, by).chart(words))
