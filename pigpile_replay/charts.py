"""Every chart of the dashboards, as a function that returns an Altair chart.

>>> chart = pp.charts.win_rates("logs", lang="ko").properties(width=400)
>>> pp.charts.save(chart, "wins.svg").name
'wins.svg'

Each takes what `dashboard` takes: a game, a path, a folder or a season.
"""

from .api.charts.insights import insights
from .api.charts.many_games import (
    form,
    head_to_head,
    loss_over_time,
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
from .api.charts.one_game import (
    pickups_by_player,
    pickups_by_top_card,
    pig_totals,
    pigs_by_round,
    pile_sizes,
    race,
    skips,
    slop_flips,
    washes_by_cause,
    wilds_spent,
)
from .api.charts.output import save, show

__all__ = [
    "form", "head_to_head", "insights", "loss_over_time", "loss_per_decision", "luck",
    "pickups_by_player", "pickups_by_top_card", "pig_totals", "pigs_by_face_up",
    "pigs_by_pickups", "pigs_by_round", "pigs_by_seat", "pile_sizes", "pile_spread", "places", "race", "ratings",
    "save", "show", "skips", "slop_flips", "washes_by_cause", "wilds_spent", "win_rates",
]  # fmt: skip
