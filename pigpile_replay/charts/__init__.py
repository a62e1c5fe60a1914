"""Every chart of the dashboards, as a function that returns an Altair chart.

Each takes what `dashboard` takes: a game, a path, a folder or a season.
"""

import sys
from typing import Any

import altair as alt

from ..display import widget_for
from .flips import slop_flips
from .game import (
    pickups_by_player,
    pickups_by_top_card,
    skips,
    washes_by_cause,
    wilds_spent,
)
from .output import drawable, save
from .pigs import pig_totals, pigs_by_round
from .reviewed import loss_per_decision, luck
from .safe_text import safe_spec
from .season import (
    form,
    head_to_head,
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


def show(chart: alt.TopLevelMixin) -> Any:
    """Any Altair chart as a widget that draws offline."""
    return widget_for(drawable(chart))


def _draw_offline(spec: dict[str, Any], **_options: Any) -> Any:
    return widget_for(safe_spec(spec))._repr_mimebundle_()


# Altair's default renderer fetches its code from the internet. A renderer that the user chose is left alone.
alt.renderers.register("pigpile", _draw_offline)
if "ipykernel" in sys.modules and alt.renderers.active == "default":
    alt.renderers.enable("pigpile")
