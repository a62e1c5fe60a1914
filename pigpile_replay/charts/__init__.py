"""Every chart of the dashboards, as a function that returns an Altair chart.

Each takes what `dashboard` takes: a game, a path, a folder or a season. Each loads when it is first used,
so that the modules here that need no Altair can do without it.
"""

from typing import TYPE_CHECKING

from ..lazy import lazy_names

if TYPE_CHECKING:
    from .flips import slop_flips
    from .move_counts import pickups_by_player, pickups_by_top_card, skips, washes_by_cause, wilds_spent
    from .output import save, show
    from .scores import pig_totals, pigs_by_round
    from .season import (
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
    from .timeline import pile_sizes, race

__all__ = [
    "form", "head_to_head", "loss_per_decision", "luck",
    "pickups_by_player", "pickups_by_top_card", "pig_totals", "pigs_by_face_up",
    "pigs_by_pickups", "pigs_by_round", "pigs_by_seat", "pile_sizes", "pile_spread", "places", "race", "ratings",
    "save", "show", "skips", "slop_flips", "washes_by_cause", "wilds_spent", "win_rates",
]  # fmt: skip

_HOMES = {
    "flips": "slop_flips",
    "move_counts": "pickups_by_player pickups_by_top_card skips washes_by_cause wilds_spent",
    "output": "save show",
    "scores": "pig_totals pigs_by_round",
    "season": "form head_to_head loss_per_decision luck pigs_by_face_up pigs_by_pickups pigs_by_seat pile_spread "
    "places ratings win_rates",
    "timeline": "pile_sizes race",
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name
    __getattr__ = lazy_names(__name__, _HOMES)


def __dir__() -> list[str]:
    return list(__all__)
