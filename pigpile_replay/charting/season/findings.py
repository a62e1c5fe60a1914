"""The one sentence for a measure that is split by one or two dimensions."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

import polars as pl
from msgspec import Struct

from ...language import Language, Listed, Phrase, Speakable
from ...stats import Season
from ...stats.differences import with_differences
from .dimensions import circumstance_of

Cell = Mapping[str, Any]
SHARES = ("pickup_rate", "wash_rate")
_USUAL_DECIMALS = {"pickup_rate": 0, "wash_rate": 0, "pigs": 2, "loss": 3}
MOST_EXTRA_DECIMALS = 2


class Finding(Struct, frozen=True):
    sentence: Phrase
    form: str  # of its figures, which the chart's labels follow


def number_form(measure: str, *apart: float) -> str:
    """A format for Python and Vega alike. It has more decimals if the figures in `apart` would look the same."""
    usual = _USUAL_DECIMALS.get(measure, 1)
    ending = "%" if measure in SHARES else "f"
    for decimals in range(usual, usual + MOST_EXTRA_DECIMALS + 1):
        form = f".{decimals}{ending}"
        if len({format(value, form) for value in apart}) == len(apart):
            break
    return form


def mean_of_cells(cells: pl.DataFrame) -> float:
    return fmean(cells["value"], weights=cells["n"].to_list())


def finding(season: Season, measure: str, by: Sequence[str], *, shown: pl.DataFrame, overall: float) -> Finding:
    """Of the cells that really differ, it tells of the one that differs most.

    With two dimensions, values of the first are compared, and only among cells that share the second.
    """
    compared = by[0]
    within = by[1] if len(by) > 1 else None
    cells = with_differences(shown, within).to_dicts() if len(shown) else []
    differing = [cell for cell in cells if cell["differs"]]
    if differing:
        cell = max(differing, key=_standing_out)
        form = number_form(measure, cell["value"], cell["rest"])
        fact = _fact(season, measure, format(cell["value"], form), {name: cell[name] for name in by})
        key = "piles.differs_from_others" if compared == "player" else "piles.differs"
        return Finding(Phrase(key, fact=fact, rest=format(cell["rest"], form)), form)
    form = number_form(measure)
    was_compared = any(cell["rest"] is not None for cell in cells)
    if len(cells) == 1:
        [cell] = cells
        fact = _fact(season, measure, format(cell["value"], form), {name: cell[name] for name in by})
        return Finding(Phrase("piles.only_fact", fact=fact), form)
    fact = _fact(season, measure, format(overall, form), {})
    key = "piles.no_clear_difference" if was_compared else "piles.too_early"
    return Finding(Phrase(key, fact=fact, between=Phrase(f"piles.between_{compared}")), form)


def _standing_out(cell: Cell) -> tuple[float, float]:
    """Two cells are equally far from each other, and then the higher one is named."""
    distance = abs(cell["value"] - cell["rest"])
    return round(distance, 9), cell["value"]


def _fact(season: Season, measure: str, value: str, keys: Cell) -> Phrase:
    """`keys` has a cell's value of each dimension. The second opens the sentence, as it holds for the rest too."""
    when: Speakable | str = ""
    opening = None
    for position, (dimension, key) in enumerate(keys.items()):
        if dimension == "player":
            continue
        if position == 0:
            when = Phrase("piles.after_a_space", when=circumstance_of(dimension, key))
        else:
            opening = _Capitalised(circumstance_of(dimension, key))
    everybody = Phrase("piles.players_within" if opening else "piles.players")
    who = keys.get("player") or _chosen_players(season) or everybody
    fact = Phrase(f"piles.fact_{measure}", who=who, value=value, when=when)
    return Phrase("piles.opened_fact", opening=opening, fact=fact) if opening else fact


def _chosen_players(season: Season) -> Listed | None:
    if season.wanted.player is None:
        return None
    return Listed(sorted(season.wanted.players(season.roster)))


class _Capitalised(Speakable):
    def __init__(self, phrase: Phrase) -> None:
        self.phrase = phrase

    def say(self, lang: Language) -> str:
        said = self.phrase.say(lang)
        return said[0].upper() + said[1:]
