"""The Explore screen's chart, and the two menus that choose it."""

from collections.abc import Mapping

from ...charting.season.insight import insight
from ...charting.themes import THEMES
from ...charting.words import Words
from ...language import Language, bad_choice
from ...stats import Season
from ...stats.figures import count_rounds_with_moves
from ...stats.measures import CHOICES, DIMENSIONS
from ..charts.blocks import chart_block
from .explore_views import Insight
from .filters import menu, worded_choice

USUAL_DIMENSION = "player"
# Someone who comes from a mark sees the measure that goes with its moments.
_MEASURE_BY_KIND = {"turn": "pile_size", "wash": "wash_rate", "round": "pigs", "game": "pigs", "loss": "loss"}


def chosen_insight(season: Season, query: Mapping[str, str]) -> tuple[str, str]:
    """The measure and the dimension. One that does not suit the measure stays in the address for the next."""
    usual_measure = "pickup_rate" if count_rounds_with_moves(season) else "pigs"
    measure = query.get("measure") or _MEASURE_BY_KIND.get(query.get("what", ""), usual_measure)
    by = query.get("by") or USUAL_DIMENSION
    if measure not in CHOICES:
        raise bad_choice("measure", measure, ", ".join(CHOICES))
    if by not in DIMENSIONS:
        raise bad_choice("by", by, ", ".join(CHOICES[measure]))
    return measure, by if by in CHOICES[measure] else USUAL_DIMENSION


def insight_of(season: Season, measure: str, by: str, lang: Language) -> Insight:
    words = Words(lang)
    measures = [worded_choice(name, f"charts.measure_{name}") for name in CHOICES]
    dimensions = [worded_choice(name, f"charts.by_{name}") for name in CHOICES[measure]]
    return Insight(
        menus=[menu("measure", "moments.measure", measure, measures), menu("by", "moments.by", by, dimensions)],
        chart=chart_block(insight(season, words, measure, by), words),
        themes=THEMES,
    )
