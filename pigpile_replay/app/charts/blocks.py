"""A figure as a block of a dashboard. Importing this loads Polars."""

from ...charting.figure import Figure
from ...charting.words import Words
from .views import ChartBlock


def chart_block(figure: Figure, words: Words, *, wide: bool = False) -> ChartBlock:
    return ChartBlock(
        name=figure.name,
        title=figure.title_in(words),
        sentence=figure.sentence.say(words.lang),
        small_print=" ".join(figure.small_print(words)),
        heading=figure.heading(words),
        spec=None if figure.is_empty else figure.spec(words),
        datasets=figure.datasets(),
        wide=wide,
    )
