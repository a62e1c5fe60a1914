"""Which charts each section of a season's dashboard has."""

from collections.abc import Callable, Iterable

from ...stats import Season
from ...stats.figures import count_rounds_with_moves
from ..figure import Figure
from ..words import Words
from .form import form
from .head_to_head import head_to_head
from .pickups import pickup_rates, pickup_sizes, stopping_cards
from .pigs_by_face_up import pigs_by_face_up
from .pigs_by_pickups import pigs_by_late_pickups
from .pigs_by_seat import pigs_by_seat
from .pigs_by_table_size import pigs_by_table_size
from .pile_growth import pile_growth
from .piles import pile_ends, pile_spread
from .places import places

SeasonChart = Callable[[Season, Words], Figure]

PILE_CHARTS: tuple[SeasonChart, ...] = (pile_growth, pile_ends, pile_spread)
PICKUP_CHARTS: tuple[SeasonChart, ...] = (pickup_rates, pickup_sizes, stopping_cards)
PIG_CHARTS: tuple[SeasonChart, ...] = (pigs_by_late_pickups, form, places, pigs_by_seat, pigs_by_table_size)
MORE_PIG_CHARTS: tuple[SeasonChart, ...] = (head_to_head, pigs_by_face_up)  # folded away at the section's end
PLAYER_CHARTS: tuple[SeasonChart, ...] = (form, places, head_to_head, pigs_by_late_pickups)


def with_data(charts: Iterable[SeasonChart], season: Season) -> list[SeasonChart]:
    """Without the charts that are about something which this season has not recorded."""
    seats = season.with_opponents
    lacking: list[SeasonChart] = []
    if not count_rounds_with_moves(season):
        lacking += [*PILE_CHARTS, *PICKUP_CHARTS, pigs_by_late_pickups, pigs_by_face_up]
    if seats["from_dealer"].is_null().all():
        lacking.append(pigs_by_seat)
    if seats["table_size"].n_unique() < 2:
        lacking.append(pigs_by_table_size)
    return [chart for chart in charts if chart not in lacking]
