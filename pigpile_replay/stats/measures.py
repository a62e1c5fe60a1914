"""What can be measured, and what it can be split by."""

from collections.abc import Callable, Iterable
from math import inf
from typing import Literal

import polars as pl
from msgspec import Struct

from ..language import Phrase, PigPileError, bad_choice
from .schemas import CAUSE, ZONE

col = pl.col
Tables = Callable[[str], pl.LazyFrame]  # a stored table by its name, or "decisions"

TURNS_A_STRETCH = 10
LAST_STRETCH = 151  # the first turn of the stretch that takes in all later turns
MOST_LATE_PICKUPS = 5  # it stands for that many or more
MOST_PICKUPS = 8  # likewise

DIMENSIONS = ("player", "phase", "top", "zone", "round", "from_dealer", "table_size", "options", "month")
_OF_A_MOVE = ("phase", "top", "zone")

# The public measures, each with the dimensions that suit it, in the order of a menu.
CHOICES: dict[str, tuple[str, ...]] = {
    "pile_size": DIMENSIONS,
    "pickup_rate": DIMENSIONS,
    "pickup_size": DIMENSIONS,
    "wash_rate": DIMENSIONS,
    "pigs": tuple(name for name in DIMENSIONS if name not in _OF_A_MOVE),
    "loss": DIMENSIONS,
}


class Measure(Struct, frozen=True, kw_only=True):
    """The sum of `total` over the sum of `n`, both taken over the rows of `source`."""

    source: Literal["turns", "rounds", "decisions"]
    total: pl.Expr
    n: pl.Expr
    kind: Literal["share", "size", "mean"]  # a size is never negative, and has a long tail upwards
    least: float = 0
    most: float = inf
    step: float = 1  # the least by which two of the things counted are usually apart


_ONCE = pl.lit(1)
_TAKES_THE_PILE = col("picked_up") > 0
MEASURES = {
    "pile_size": Measure(source="turns", total=col("pile_before"), n=_ONCE, kind="size"),
    "early_pile_size": Measure(source="turns", total=col("pile_before"), n=col("phase") == "early", kind="size"),
    "pickup_rate": Measure(source="turns", total=_TAKES_THE_PILE, n=_ONCE, kind="share"),
    "pickup_size": Measure(source="turns", total=col("picked_up"), n=_TAKES_THE_PILE, kind="size", least=1),
    "wash_rate": Measure(source="turns", total=col("washes") > 0, n=_ONCE, kind="share"),
    "wash_size": Measure(source="turns", total=col("cards_washed"), n=col("washes"), kind="size", least=1),
    # Unlike `pickup_size`, it is without the face-up cards that go with the pile.
    "taken_size": Measure(source="turns", total=col("pile_taken"), n=_TAKES_THE_PILE, kind="size", least=1),
    "pigs": Measure(source="rounds", total=col("pigs"), n=col("rounds"), kind="mean", most=3),
    "pigs_above": Measure(source="rounds", total=col("above"), n=col("rounds"), kind="mean", least=-3, most=3),
    "loss": Measure(source="decisions", total=col("loss"), n=_ONCE, kind="size", step=0.1),
}


def checked_choice(measure: str, by: str | Iterable[str]) -> list[str]:
    """`by` as a list, if a user may ask for this. Otherwise the refusal names what can be asked for."""
    if not isinstance(measure, str) or measure not in CHOICES:
        raise bad_choice("measure", measure, ", ".join(CHOICES))
    suitable = ", ".join(CHOICES[measure])
    names = list(by) if isinstance(by, Iterable) and not isinstance(by, str) else [by]
    for name in names:
        if not isinstance(name, str) or name not in DIMENSIONS:
            raise bad_choice("by", name, suitable)
        if name not in CHOICES[measure]:
            raise PigPileError(Phrase("insights.senseless", measure=measure, by=name, allowed=suitable))
    has_a_repeat = len(set(names)) < len(names)
    if has_a_repeat or len(names) not in (1, 2):
        raise PigPileError(Phrase("insights.one_or_two", allowed=suitable))
    return names


def rows_for(measure: Measure, by: Iterable[str], tables: Tables) -> pl.LazyFrame:
    """The rows that a measure is taken over, with `log`, `round`, `seat` and a column for each of `by`."""
    match measure.source:
        case "turns":
            return _turn_rows(set(by), tables)
        case "rounds":
            return _round_rows(set(by), tables)
        case "decisions":
            return _decision_rows(tables)


def _turn_rows(by: set[str], tables: Tables) -> pl.LazyFrame:
    turns = tables("turns").filter(~col("declared"))
    if "cause" in by:
        turns = _once_for_each_cause(turns, tables("events"))
    if "turn" not in by:
        return turns
    turns_before = col("turn_of_round") - 1
    first_of_stretch = turns_before // TURNS_A_STRETCH * TURNS_A_STRETCH + 1
    return turns.with_columns(turn=first_of_stretch.clip(upper_bound=LAST_STRETCH))


def _once_for_each_cause(turns: pl.LazyFrame, events: pl.LazyFrame) -> pl.LazyFrame:
    """Each turn for each `cause` of a wash, with only the `washes` of that cause."""
    causes = pl.LazyFrame({"cause": CAUSE.categories}, schema={"cause": CAUSE})
    washes = events.filter(col("type") == "washed").group_by("log", "turn", "cause").len("washes")
    rows = turns.drop("washes").join(causes, how="cross").join(washes, on=["log", "turn", "cause"], how="left")
    return rows.with_columns(col("washes").fill_null(0))


def _round_rows(by: set[str], tables: Tables) -> pl.LazyFrame:
    """A game of final totals is one row, which stands for all its rounds."""
    games = tables("games")
    totals = games.filter("totals_only").select(
        "log", "seat", pigs="round_pigs_sum", above="round_above_sum", rounds="round_pigs_n"
    )
    rows = pl.concat([tables("rounds").with_columns(rounds=1), totals], how="diagonal_relaxed")
    if "late_pickups" in by:
        rows = rows.filter(~col("declared")).drop_nulls("late_pickups")
        rows = rows.with_columns(col("late_pickups").clip(upper_bound=MOST_LATE_PICKUPS))
    if "pickups" in by:
        rows = rows.filter(~col("declared")).drop_nulls("pickups")
        rows = rows.with_columns(col("pickups").clip(upper_bound=MOST_PICKUPS))
    if "face_up" in by:
        rows = rows.filter(~col("declared")).with_columns(col("face_up").list.unique())
        rows = rows.explode("face_up").drop_nulls("face_up")
    if "place" in by:
        rows = rows.join(games.select("log", "seat", "place").drop_nulls(), on=["log", "seat"])
    return rows


def _decision_rows(tables: Tables) -> pl.LazyFrame:
    zone = col("zone").fill_null(pl.lit("hand", ZONE))  # face-up cards are chosen from the hand
    events = tables("events").select("log", "seq", "round", "seat", "from_dealer", "phase", "top", zone=zone)
    return tables("decisions").join(events, on=["log", "seq"])
