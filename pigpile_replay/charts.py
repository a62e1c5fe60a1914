"""Every chart of the dashboards, as a function that returns an Altair chart."""

from .charting.flips import slop_flips
from .charting.move_counts import pickups_by_player, pickups_by_top_card, skips, washes_by_cause, wilds_spent
from .charting.output import save, show
from .charting.scores import pig_totals, pigs_by_round
from .charting.season import (
    form,
    head_to_head,
    loss_per_decision,
    luck,
    pigs_by_face_up,
    pigs_by_pickups,
    pigs_by_seat,
    pile_spread,
    places,
    ratings,
    win_rates,
)
from .charting.timeline import pile_sizes, race

__all__ = [
    "form", "head_to_head", "loss_per_decision", "luck",
    "pickups_by_player", "pickups_by_top_card", "pig_totals", "pigs_by_face_up",
    "pigs_by_pickups", "pigs_by_round", "pigs_by_seat", "pile_sizes", "pile_spread", "places", "race", "ratings",
    "save", "show", "skips", "slop_flips", "washes_by_cause", "wilds_spent", "win_rates",
]  # fmt: skip
