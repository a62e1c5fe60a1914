"""Charts of many games, as Altair charts."""

import altair as alt

from ...stats import SeasonLike
from .. import reviewed, season_layers
from ..context import Chart
from ..layers import Layers
from ..parts import ChartParts


def ratings(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's rating, with its uncertainty."""
    return _in_altair(season_layers.ratings(ChartParts(games, lang)))


def win_rates(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's win rate, against what chance would give."""
    return _in_altair(season_layers.win_rates(ChartParts(games, lang)))


def places(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """How often each player finished in each place."""
    return _in_altair(season_layers.places(ChartParts(games, lang)))


def form(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """How each player has done over time."""
    return _in_altair(season_layers.form(ChartParts(games, lang)))


def head_to_head(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """How often each player finished ahead of each other one."""
    return _in_altair(season_layers.head_to_head(ChartParts(games, lang)))


def pile_spread(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """The sizes of the piles that were washed and picked up."""
    return _in_altair(season_layers.pile_spread(ChartParts(games, lang)))


def pigs_by_pickups(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Pigs won in a round, by how often the player took the pile in it."""
    return _in_altair(season_layers.pigs_by_pickups(ChartParts(games, lang)))


def pigs_by_seat(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Pigs won by seat, counted from the dealer."""
    return _in_altair(season_layers.pigs_by_seat(ChartParts(games, lang)))


def pigs_by_face_up(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Pigs won with each card among the face-up cards."""
    return _in_altair(season_layers.pigs_by_face_up(ChartParts(games, lang)))


def loss_per_decision(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """The expected pigs that each player lost a decision, over the reviewed games."""
    return _in_altair(reviewed.loss_per_decision(ChartParts(games, lang)))


def luck(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's luck a round, over the reviewed games."""
    return _in_altair(reviewed.luck(ChartParts(games, lang)))


def _in_altair(chart: Layers) -> Chart:
    layers = [alt.Chart(chart.rows, mark=alt.MarkDef(**one["mark"])).encode(**one["encoding"]) for one in chart.layers]
    whole = layers[0] if len(layers) == 1 else alt.LayerChart(layer=layers)
    return whole.properties(**chart.properties | {"title": alt.Title(**chart.properties["title"])})
