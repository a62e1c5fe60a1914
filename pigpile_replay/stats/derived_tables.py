"""From rows of events to turns, rounds, games, piles and records, keyed by `log` and `seat`."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from ..engine.rules.turns import TURN_EVENTS
from .game_rows import GameRows, earlier_pigs, event_rows, score_rows, totals_rows
from .intervals import sums_of
from .round_sums import stored_sums
from .schemas import PHASE, TALLIES, ZONE, is_a

col = pl.col
IN_A_TURN = tuple(str(kind.__struct_config__.tag) for kind in TURN_EVENTS)
_FOR_DERIVING = ("size", "dealer", "opens", "place", "mover", "count", "wilds", "face_up", "face_down", "dealt_face_up")
_SUMMED_IN_A_TURN = ("played", "picked_up", "washes", "cards_washed", "pile_taken", "skips")


def derive_tables(games: Sequence[GameRows]) -> dict[str, pl.DataFrame]:
    events = _events(event_rows(games))
    turns = _turns(events)
    # The small tables are lazy, so that their filters copy only the columns that they use.
    lazy = events.lazy().set_sorted("log")
    earlier = earlier_pigs(games).lazy()
    tallies = _collected(_tallies(lazy)).lazy()
    rounds = _collected(_rounds(score_rows(games).lazy(), lazy, tallies, earlier))
    scored = _scored(rounds.lazy(), totals_rows(games).lazy())
    piles = lazy.filter(is_a("washed", "picked_up"), ~col("declared")).select(
        "log", "seat", washed=is_a("washed"), size=col("pile_before")
    )
    tables = {
        "events": events.drop(_FOR_DERIVING),
        "turns": turns,
        "rounds": rounds,
        "games": _collected(_games(lazy, scored, tallies, earlier)),
        "piles": _collected(piles.group_by(pl.all()).len("n")),
        "records": _collected(_records(lazy, turns.lazy())),
    }
    bots = [game.header.bots or (None,) * len(game.header.players) for game in games]
    return tables | stored_sums(tables, bots)


def _collected(table: pl.LazyFrame) -> pl.DataFrame:
    return table.collect(engine="in-memory")  # a batch is too small to repay the start of the streaming engine


def _from_dealer() -> pl.Expr:
    return (col("seat") - col("dealer")) % col("size")


def _deal_number() -> pl.Expr:
    """It rises with each game and round, so it is much quicker to group events by than `log` and `round`."""
    return is_a("game_started", "round_started").cum_sum().set_sorted().alias("deal")


def _events(rows: pl.DataFrame) -> pl.DataFrame:
    in_turn = is_a(*IN_A_TURN)
    is_pickup = is_a("picked_up")
    follows_a_misfit = is_pickup & ~col("opens")
    # A turn's first event draws nothing, so the draw pile after it is as the turn found it.
    began_early = pl.when(col("opens") | ~in_turn).then(col("draw_pile") > 0).forward_fill()
    turns_before = pl.when(is_a("game_started")).then("turn").forward_fill()
    return rows.with_columns(turn=col("opens").cum_sum()).with_columns(
        turn=pl.when(in_turn).then(col("turn") - turns_before).cast(pl.Int32),
        mover=pl.when(in_turn).then(pl.when("opens").then("seat").forward_fill()),
        phase=pl.when(is_a("face_up_chosen"))
        .then(pl.lit("choosing", PHASE))
        .when(in_turn & began_early)
        .then(pl.lit("early", PHASE))
        .when(in_turn)
        .then(pl.lit("late", PHASE)),
        from_dealer=_from_dealer(),
        wilds=pl.when(_lands()).then("wilds").otherwise(0),
        declared=_deal_number().is_in(_deal_number().filter(is_a("round_declared")).implode()),
        zone=pl.when(is_a("flipped") | follows_a_misfit)
        .then(pl.lit("slop", ZONE))
        .when(col("face_up") == 0)
        .then(pl.lit("hand", ZONE))
        .when(is_pickup)
        .then(pl.lit("face_up", ZONE))
        .otherwise("zone"),
    )


def _lands() -> pl.Expr:
    """A play, or a flip that fits."""
    return is_a("played") | col("fits").fill_null(False)


def _cards_of(which: pl.Expr) -> pl.Expr:
    return pl.when(which).then("count").otherwise(0)


def _changes(*names: str) -> pl.Expr:
    """Whether a row differs in these columns from the row before it."""
    return pl.any_horizontal(col(name).ne_missing(col(name).shift()) for name in names)


def _turns(events: pl.DataFrame) -> pl.DataFrame:
    """A turn's events lie together, so they are grouped by one rising number, which is much quicker than by two."""
    begins = _changes("log", "turn")
    in_turns = events.drop("dealt_face_up", "face_up", "face_down", "cause", "odds").filter(col("turn").is_not_null())
    rows = in_turns.with_columns(
        number=begins.cum_sum().set_sorted(),
        begins=begins,
        has_cards=_lands() | is_a("picked_up"),
        played=_cards_of(_lands()),
        picked_up=_cards_of(is_a("picked_up")),
        washes=is_a("washed"),
        cards_washed=pl.when(is_a("washed")).then("pile_before").otherwise(0),
        pile_taken=pl.when(is_a("picked_up")).then("pile_before").otherwise(0),
        skips=is_a("skipped"),
        cards_left=pl.when(~is_a("skipped")).then("cards_left").forward_fill(),
    )
    start = ("log", "turn", "seq", "round", "seat", "from_dealer", "phase", "zone", "top", "pile_before", "declared")
    at_start = rows.select(start).filter(rows["begins"])
    ends = rows["begins"].shift(-1, fill_value=True)
    at_end = rows.select("pile_after", "cards_left", "draw_pile", last_seq="seq").filter(ends)
    turn_of_row = rows["number"].to_numpy().astype(np.intp) - 1
    sums = {name: np.bincount(turn_of_row, rows[name].to_numpy()).astype(np.int16) for name in _SUMMED_IN_A_TURN}
    in_all = pl.DataFrame({"number": rows["number"].filter(ends), **sums})
    stand_ins = rows.select("number", "stand_in").drop_nulls().unique("number", keep="first")
    in_all = in_all.join(stand_ins, on="number", how="left", maintain_order="left")
    each_card = rows.select("number", "cards").filter(rows["has_cards"]).explode("cards")
    cards = each_card.set_sorted("number").group_by("number", maintain_order=True).agg("cards")
    if len(cards) < len(in_all):  # a log stops at a flip that did not fit. Joining lists is slow, so only then
        cards = in_all.select("number").join(cards, on="number", how="left", maintain_order="left")
    turns = at_start.hstack(at_end).hstack(in_all.drop("number")).hstack(cards.select("cards"))
    first_of_round = pl.when(_changes("log", "round")).then("turn").forward_fill()
    return turns.with_columns(turn_of_round=col("turn") - first_of_round + 1)


def _tallies(events: pl.LazyFrame) -> pl.LazyFrame:
    """What each player did in each round, scored or not. One who did none of these things has no row."""
    keys = ["log", "round", "seat"]
    counted = {
        "pickups": is_a("picked_up"),
        "late_pickups": is_a("picked_up") & (col("phase") == "late"),
        "cards_picked_up": _cards_of(is_a("picked_up")),
        "washes": is_a("washed"),
        "skips_suffered": is_a("skipped"),
        "wilds": col("wilds"),
        "flips": is_a("flipped"),
        "flips_fitted": col("fits").fill_null(False),
    }
    counts = is_a("picked_up", "washed", "skipped", "flipped", "went_out") | (col("wilds") > 0)  # most events do not
    own = events.filter(counts).with_columns(**counted).group_by(keys)
    given = events.filter(is_a("skipped")).group_by("log", "round", seat=col("mover")).len("skips_given")
    return (
        own.agg(col(*counted).sum(), went_out=col("place").max())
        .join(given, on=keys, how="full", coalesce=True)
        .with_columns(col(*TALLIES).fill_null(0).cast(pl.Int32))
    )


def _rounds(scores: pl.LazyFrame, events: pl.LazyFrame, tallies: pl.LazyFrame, earlier: pl.LazyFrame) -> pl.LazyFrame:
    keys = ["log", "round", "seat"]
    dealt = (
        events.with_columns(corrected=is_a("position_set"))
        .group_by(_deal_number())
        .agg(col("log", "round", "dealer", "size").last(), col("corrected").any(), played=col("opens").any())
    )
    lays_face_up = is_a("face_up_chosen") | col("dealt_face_up").is_not_null()
    face_up = events.filter(lays_face_up).select(*keys, face_up=pl.coalesce("cards", "dealt_face_up").list.sort())
    return (
        scores.join(dealt, on=["log", "round"], maintain_order="left")
        .join(tallies, on=keys, how="left", maintain_order="left")
        .join(face_up, on=keys, how="left", maintain_order="left")
        .join(earlier, on=["log", "seat"], how="left", maintain_order="left")
        .with_columns(
            pl.when("played").then(
                col(*TALLIES, "late_pickups").fill_null(0)
            ),  # a round of scores alone cannot know them
            went_out=pl.when("declared").then("place").otherwise("went_out"),
            total=(col("pigs").cum_sum().over("log", "seat") + col("earlier").fill_null(0)).cast(pl.Int16),
            from_dealer=_from_dealer(),
            above=col("pigs") - col("pigs").mean().over("log", "round"),
        )
        .drop("deal", "dealer", "size", "played", "place", "earlier")
    )


def _scored(rounds: pl.LazyFrame, totals: pl.LazyFrame) -> pl.LazyFrame:
    by_round = (
        rounds.with_columns(pickups=pl.when(~col("declared")).then("pickups"))
        .group_by("log", "seat")
        .agg(
            *sums_of(col("pigs"), "round_pigs"),
            *sums_of(col("above"), "round_above"),
            *sums_of(col("pickups"), "round_pickups"),
            col("pigs").sum(),
            rounds=pl.len(),
            declared_rounds=col("declared").sum(),
        )
    )
    return pl.concat([by_round, totals], how="diagonal_relaxed").with_columns(col("totals_only").fill_null(False))


def _games(events: pl.LazyFrame, scored: pl.LazyFrame, tallies: pl.LazyFrame, earlier: pl.LazyFrame) -> pl.LazyFrame:
    keys = ["log", "seat"]
    whole = events.group_by("log", maintain_order=True).agg(
        col("seq", "size").last(),
        dealer=col("dealer").filter(col("round") > 0).first(),
        played=col("opens").any(),
        finished=is_a("game_ended").any(),
    )
    has_no_result = col("round_pigs_n") == 0
    tallies_are_known = col("played") | has_no_result  # a game of scores alone cannot know them
    return (
        whole.with_columns(seat=pl.int_ranges("size", dtype=pl.Int16))
        .explode("seat")
        .join(scored, on=keys, how="left", maintain_order="left")
        .join(tallies.group_by(keys).agg(col(*TALLIES).sum()), on=keys, how="left", maintain_order="left")
        .join(earlier, on=keys, how="left", maintain_order="left")
        .with_columns(
            col("pigs", "rounds", "declared_rounds", "earlier", "^round_.*$").fill_null(0),
            col("totals_only").fill_null(False),
            from_dealer=_from_dealer(),
        )
        .with_columns(
            pl.when(tallies_are_known).then(col(*TALLIES).fill_null(0)),
            pigs=col("pigs") + col("earlier"),
        )
        .with_columns(place=pl.when("finished").then(col("pigs").rank("min", descending=True).over("log")))
        .with_columns(won=(col("place") == 1).fill_null(False))
        .with_columns(chance=col("won").mean().over("log"))
        .drop("dealer", "size", "played", "earlier")
    )


def _records(events: pl.LazyFrame, turns: pl.LazyFrame) -> pl.LazyFrame:
    """Each player's best of each kind in each game. A higher `merit` is better."""
    candidates = {
        "biggest_pickup": events.filter(is_a("picked_up")).with_columns(merit=col("count")),
        "biggest_wash": events.filter(is_a("washed")).with_columns(merit=col("pile_before")),
        "wash_chain": turns.filter(col("washes") > 0).with_columns(merit=col("washes"), seq=col("last_seq")),
        "most_cards": turns.filter(col("picked_up") > 0).with_columns(merit=col("cards_left"), seq=col("last_seq")),
        "lucky_flip": events.filter(col("fits") & (col("odds") < 1)).with_columns(merit=-col("odds")),
    }
    kinds = pl.Enum(list(candidates))
    rows = pl.concat(
        found.select("log", "seat", "seq", "round", col("merit").cast(pl.Float32), kind=pl.lit(kind, kinds))
        for kind, found in candidates.items()
    )
    best_first = rows.sort("merit", descending=True, maintain_order=True)
    return best_first.unique(["log", "seat", "kind"], keep="first", maintain_order=True)
