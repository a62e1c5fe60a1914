"""The parameters that link a game's charts, and the labels that set them. web/src/board/dashboard keeps them in step.

They are the same objects in every chart, so charts that are put together share them.
"""

import altair as alt
import polars as pl

from ..figure import Data
from ..players import player_colour
from ..words import Words
from .one_game import FEW_ROUNDS

col = pl.col
FADED = 0.2
ROW = alt.Step(22)  # the height of a player's row
NAME_WIDTH = 90  # pixels

chosen_seat = alt.param("chosen_seat", value=-1)
chosen_round = alt.param("chosen_round", value=0)
moment = alt.param("moment", value=-1)  # the seq that the table is at

IN_SEAT = "(chosen_seat < 0 || datum.seat == chosen_seat)"
IN_ROUND = "(chosen_round == 0 || datum.round == chosen_round)"
IN_BOTH = f"{IN_SEAT} && {IN_ROUND}"


def linked(*layers: alt.Chart | alt.LayerChart, height: int | alt.Step) -> alt.LayerChart:
    chart = alt.LayerChart(layer=list(layers), height=height)
    return chart.add_params(chosen_seat, chosen_round, moment)


def faded_unless(test: str, *, faded: float = FADED) -> alt.OpacityValue:
    """What is not faded is solid, since a player's colour at half strength looks like another player's."""
    return alt.OpacityValue(faded, condition={"test": test, "value": 1})


def player_rows() -> alt.Y:
    """`player_names` stands in for its axis."""
    return alt.Y("seat:O", axis=None)


def player_names(words: Words, players: Data) -> alt.Chart:
    """Marks and not an axis, so that the chosen name can stand out, and a click can choose one."""
    weight = alt.ExprRef("datum.seat == chosen_seat ? 'bold' : 'normal'")
    names: alt.Chart = (
        alt.Chart(players)
        .transform_calculate(chooses="'seat'")
        .mark_text(x=-6, align="right", limit=NAME_WIDTH, fontWeight=weight, cursor="pointer")
        .encode(y=player_rows(), text=alt.Text("player:N"), tooltip=[words.tip("player")])
    )
    return names


def player_key(players: Data) -> alt.Chart:
    """A legend that has every player, whoever has marks. It draws nothing else."""
    colour = player_colour(legend=True).legend(title=None, orient="bottom", offset=6, labelLimit=NAME_WIDTH)
    key: alt.Chart = alt.Chart(players).mark_circle(size=0, opacity=1, aria=False).encode(color=colour)
    return key


def round_columns() -> alt.X:
    """`round_names` stands in for its axis."""
    return alt.X("round:O", axis=None, scale=alt.Scale(type="band", paddingInner=0, paddingOuter=0))


def round_labels(words: Words, rows: pl.DataFrame) -> pl.DataFrame:
    """A row for each round. Of many, only every fifth or tenth has a `label`."""
    rounds = rows["round"].unique().sort().to_list()
    every = _label_step(len(rounds))
    labels = [words("ui.round_short", n=n) if n % every == 0 else "" for n in rounds]
    return pl.DataFrame({"round": rounds, "label": labels})


def _label_step(rounds: int) -> int:
    if rounds <= FEW_ROUNDS:
        return 1
    return 5 if rounds <= 4 * FEW_ROUNDS else 10


def round_names(rounds: Data) -> alt.LayerChart:
    """Over `round_columns`, with a band behind the chosen round."""
    columns = alt.Chart(rounds).encode(x=round_columns())
    band = columns.transform_filter("datum.round == chosen_round").mark_rect(color="gray", opacity=0.18, aria=False)
    weight = alt.ExprRef("datum.round == chosen_round ? 'bold' : 'normal'")
    names = (
        columns.transform_filter("datum.label != ''")
        .transform_calculate(chooses="'round'")
        .mark_text(y=-8, fontSize=11, fontWeight=weight, cursor="pointer")
        .encode(text=alt.Text("label:N"))
    )
    return alt.LayerChart(layer=[band, names])
