"""Finding a season's moments: its turns, events, rounds or games that meet some conditions."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import polars as pl
from msgspec import Struct

from ..engine.cards import CARDS, DECK
from ..engine.players import TABLE_SIZES
from ..language import Phrase, bad_choice
from .season import Season

col = pl.col
MOST = 99_999  # of any count in a condition

# What happened, for the kinds of moment that are events.
_EVENTS = {
    "pickup": col("type") == "picked_up",
    "wash": col("type") == "washed",
    "play": col("type") == "played",
    "good_flip": col("fits"),
    "bad_flip": ~col("fits"),
    "skip": col("type") == "skipped",
    "reverse": col("type") == "reversed",
    "out": col("type") == "went_out",
}
MOVE_KINDS = (*_EVENTS, "turn", "loss")
KINDS = (*MOVE_KINDS, "round", "game")
# The charts count these by the turn, so their `top` is the card that the turn began on.
_BY_THE_TURN = ("pickup", "wash")
# The charts leave out the moves of a declared round, and so do the lists behind their marks.
CHARTED_KINDS = ("turn", "pickup", "wash")
YES = "1"  # the value of a condition that is only on or off
_OF_THE_TURN = ["phase", "zone", "turn_of_round"]
_WITH_A_ROUND = (*MOVE_KINDS, "round")


class Condition(Struct, frozen=True):
    test: Callable[[Any], pl.Expr]
    allowed: range | tuple[str, ...] | re.Pattern[str] | None  # None for any text
    kinds: tuple[str, ...] = KINDS  # those that it can be asked of


def _switch(test: pl.Expr, kinds: tuple[str, ...]) -> Condition:
    return Condition(lambda _: test, (YES,), kinds)


_PILES = range(len(DECK) + 1)
_MONTH = re.compile(r"[0-9]{4}-(0[1-9]|1[0-2])")
_COUNTS = range(MOST + 1)
CONDITIONS = {
    "who": Condition(col("player").eq, None),
    "phase": Condition(col("phase").cast(pl.String).eq, ("early", "late", "choosing"), MOVE_KINDS),
    "top": Condition(col("top").fill_null(0).eq, range(max(CARDS) + 1), MOVE_KINDS),  # 0 is an empty pile
    "zone": Condition(col("zone").cast(pl.String).eq, ("hand", "face_up", "slop"), MOVE_KINDS),
    "pile_from": Condition(col("pile_before").ge, _PILES, MOVE_KINDS),
    "pile_to": Condition(col("pile_before").le, _PILES, MOVE_KINDS),
    "turn_from": Condition(col("turn_of_round").ge, _COUNTS, MOVE_KINDS),
    "turn_to": Condition(col("turn_of_round").le, _COUNTS, MOVE_KINDS),
    "round": Condition(col("round").eq, _COUNTS, _WITH_A_ROUND),
    "from_dealer": Condition(col("from_dealer").eq, range(max(TABLE_SIZES))),
    "pickups_from": Condition(col("pickups_in_round").ge, _COUNTS, ("round",)),
    "pickups_to": Condition(col("pickups_in_round").le, _COUNTS, ("round",)),
    "late_pickups_from": Condition(col("late_pickups").ge, _COUNTS, ("round",)),
    "late_pickups_to": Condition(col("late_pickups").le, _COUNTS, ("round",)),
    "face_up": Condition(
        lambda card: col("face_up").list.contains(card) & ~col("declared"),
        range(min(CARDS), max(CARDS) + 1),
        ("round",),
    ),
    "place": Condition(col("place").eq, range(1, max(TABLE_SIZES) + 1), ("round", "game")),
    "rival": Condition(lambda name: col("at_table").list.contains(pl.lit(name)), None, ("game",)),
    "seats": Condition(col("table_size").eq, range(min(TABLE_SIZES), max(TABLE_SIZES) + 1)),
    "rules": Condition(col("options").cast(pl.String).eq, None),
    "month": Condition(col("date").dt.strftime("%Y-%m").eq, _MONTH),
    "game_from": Condition(col("game_number").ge, _COUNTS),
    "game_to": Condition(col("game_number").le, _COUNTS),
    "finished": _switch(col("place").is_not_null(), ("game",)),
    "reviewed": _switch(pl.lit(value=True), ("game",)),
    "whole_tables": _switch(pl.lit(value=True), ("round", "game")),
    "with_declared": _switch(pl.lit(value=True), CHARTED_KINDS),
}
SWITCHES = ("reviewed", "whole_tables", "with_declared")  # the conditions that change which rows there are to test


def read_conditions(what: str, query: Mapping[str, str]) -> dict[str, int | str]:
    """Those in a query that can be asked of this kind of moment. A value that is not on offer is refused."""
    if what not in KINDS:
        raise bad_choice("what", what, ", ".join(KINDS))
    given = {name: query[name] for name, one in CONDITIONS.items() if query.get(name) and what in one.kinds}
    return {name: _value(name, text) for name, text in given.items()}


def _value(name: str, text: str) -> int | str:
    allowed = CONDITIONS[name].allowed
    if isinstance(allowed, range):
        is_a_number = text.isascii() and text.isdigit() and len(text) <= len(str(MOST))
        if not is_a_number or int(text) not in allowed:
            raise bad_choice(name, text, allowed)
        return int(text)
    if isinstance(allowed, re.Pattern) and not allowed.fullmatch(text):
        raise bad_choice(name, text, Phrase("log.a_month"))
    if isinstance(allowed, tuple) and text not in allowed:
        raise bad_choice(name, text, ", ".join(allowed))
    return text


def moments(
    season: Season, what: str, conditions: Mapping[str, int | str], *, decisions: pl.DataFrame | None = None
) -> pl.LazyFrame:
    """In the order of play, except that a loss of more comes first.

    Losses and the condition `reviewed` need `decisions`, which has `log`, `seq` and `loss`.
    """
    if "whole_tables" in conditions:
        season = _with_everybody_chosen(season)
    if what == "game":
        rows = _games(season)
    elif what == "round":
        rows = _rounds(season)
    elif what == "turn":
        rows = _in_their_turns(season.scan("turns"), season, ["turn_of_round"])
    elif what == "loss":
        rows = _losses(season, decisions)
    else:
        rows = _events(season, what)
    if what in CHARTED_KINDS and "with_declared" not in conditions:
        rows = rows.filter(~col("declared"))
    if "reviewed" in conditions:
        rows = rows.join(_decided(season, decisions), on=["game_id", "seat"], how="semi", maintain_order="left")
    numbers = season.seats.lazy().filter(seat=0).select("game_id").with_row_index("game_number", offset=1)
    rows = rows.join(numbers, on="game_id", how="left", maintain_order="left")
    return meeting(rows, conditions)


def meeting(rows: pl.LazyFrame, conditions: Mapping[str, int | str]) -> pl.LazyFrame:
    """Narrows moments that were found with the same `SWITCHES`."""
    for name, value in conditions.items():
        rows = rows.filter(CONDITIONS[name].test(value))
    return rows


def _with_everybody_chosen(season: Season) -> Season:
    """The same games. Lifting a filter by player would add those which that player missed."""
    whole = Season(season.roster, season.wanted)
    whole.seats = whole.seats.with_columns(chosen=True)
    return whole


def _turns_of_everybody(season: Season) -> pl.LazyFrame:
    """A filter by player would hide the first turn of a round, and the turn in which somebody else is skipped."""
    games = season.seats.lazy().filter(seat=0).select("log", "game_id")
    turns = season.roster.store.scan("turns", season.seats["log"].unique(maintain_order=True).to_list())
    return turns.join(games, on="log")


def _in_their_turns(rows: pl.LazyFrame, season: Season, taken: list[str]) -> pl.LazyFrame:
    """With these columns as their turns have them."""
    turns = _turns_of_everybody(season).select("game_id", "turn", *taken)
    return rows.drop(taken, strict=False).join(turns, on=["game_id", "turn"], how="left", maintain_order="left")


def _events(season: Season, what: str) -> pl.LazyFrame:
    events = season.scan("events").filter(_EVENTS[what])
    taken = [*_OF_THE_TURN, "top"] if what in _BY_THE_TURN else _OF_THE_TURN
    return _in_their_turns(events, season, taken)


def _decided(season: Season, decisions: pl.DataFrame | None) -> pl.LazyFrame:
    """The events that a review has judged, with their `loss`."""
    assert decisions is not None
    games = season.seats.filter(seat=0).select("log", "game_id")
    judged = decisions.join(games, on="log").lazy()
    return season.scan("events").join(judged, on=["game_id", "seq"], maintain_order="left")


def _losses(season: Season, decisions: pl.DataFrame | None) -> pl.LazyFrame:
    costly = _decided(season, decisions).filter(col("loss") > 0)
    rows = _in_their_turns(costly, season, ["phase", "turn_of_round"])
    phase = col("phase").cast(pl.String).fill_null("choosing")
    zone = col("zone").fill_null("hand")
    return rows.with_columns(phase, zone).sort("loss", descending=True, maintain_order=True)


def _rounds(season: Season) -> pl.LazyFrame:
    """A game of final totals is one row, which stands for all its rounds."""
    seat = ["game_id", "seat"]
    games = season.scan("games")
    took_it_late = (col("phase") == "late") & (col("picked_up") > 0)
    late = season.scan("turns").group_by(*seat, "round").agg(late_pickups=took_it_late.sum())
    rounds = (
        season.scan("rounds")
        .join(games.select(*seat, "place"), on=seat, how="left", maintain_order="left")
        .join(late, on=[*seat, "round"], how="left", maintain_order="left")
        .with_columns(pickups_in_round=pl.when(~col("declared")).then("pickups"))
        .with_columns(late_pickups=pl.when(~col("declared")).then(col("late_pickups").fill_null(0)))
    )
    totals = games.filter("totals_only").with_columns(declared=False)
    return pl.concat([rounds, totals], how="diagonal_relaxed")


def _games(season: Season) -> pl.LazyFrame:
    """Without those that have no result yet."""
    tables = season.seats.lazy().group_by("game_id").agg(at_table="player")
    has_a_result = (col("rounds") > 0) | col("totals_only") | col("place").is_not_null()
    return season.scan("games").filter(has_a_result).join(tables, on="game_id", how="left", maintain_order="left")
