"""The figures behind the season's charts. Each is a few rows, however many games there are."""

import numpy as np
import numpy.typing as npt
import polars as pl
from cachetools import cached

from .roster import Roster
from .schemas import SMALL
from .season import Season

col = pl.col
MOST_PLAYERS = 12
LARGEST_PILE = 30


def regulars(season: Season, most: int = MOST_PLAYERS) -> pl.DataFrame:
    """The standings of those who played most, since a chart of everybody could not be read."""
    return season.standings().filter(col("games").rank("ordinal", descending=True) <= most)


def among(rows: pl.DataFrame, players: pl.DataFrame) -> pl.DataFrame:
    return rows.filter(rows["player"].is_in(players["player"].implode()))


def places(season: Season) -> pl.DataFrame:
    """A row for each regular and each place that their tables had, in the order of the standings.

    `usual_place` is the mean place that chance would give the player, and `error` is that mean's standard error.
    """
    seats = season.with_opponents["order", "number", "player", "place", "table_size", "chosen", "finished"]
    seats = seats.filter("finished")
    game = seats["order"].to_numpy().astype(np.intp)
    place = seats["place"].to_numpy().astype(float)
    size = seats["table_size"].to_numpy()
    usual = np.bincount(game, place)[game] / size
    variance = np.bincount(game, (place - usual) ** 2)[game] / size
    own = seats.with_columns(usual=usual, variance=variance).filter("chosen")
    counts = own.group_by("number", "place").len("count")  # numbers are grouped sooner than names
    players = own.group_by("number").agg(
        col("player").first(),
        n=pl.len(),
        usual_place=col("usual").mean(),
        error=col("variance").sum().sqrt() / pl.len(),
        biggest_table=col("table_size").max(),
    )
    return (
        regulars(season)
        .select("player")
        .join(players, on="player", maintain_order="left")
        .with_columns(place=pl.int_ranges(1, col("biggest_table") + 1, dtype=SMALL))
        .explode("place")
        .join(counts, on=["number", "place"], how="left", maintain_order="left")
        .drop("number")
        .with_columns(col("count").fill_null(0))
        .with_columns(share=col("count") / col("n"))
    )


def pigs_by_table_size(season: Season) -> pl.DataFrame:
    """The mean of whole tables, whichever players are chosen."""
    seats = season.with_opponents.select("table_size", "round_pigs_sum", "round_pigs_n")
    sums = seats.group_by("table_size").agg(pigs=col("round_pigs_sum").sum(), n=col("round_pigs_n").sum())
    sums = sums.filter(col("n") > 0).sort("table_size")
    return sums.select("table_size", value=col("pigs") / col("n"), rounds=col("n") // col("table_size"))


def head_to_head(season: Season) -> pl.DataFrame:
    """In how many games each regular had more pigs than each rival, as many, and fewer. `share` is of those ahead."""
    games = season.with_opponents["order", "number", "pigs", "chosen", "finished"].filter("finished")
    names = season.roster.players
    numbers = {name: number for number, name in enumerate(names)}
    players = regulars(season)["player"].to_list()
    games_played = np.bincount(games["number"], minlength=len(names))
    most_played = np.argsort(-games_played, kind="stable")[:MOST_PLAYERS]
    others = [names[number] for number in most_played if games_played[number] and names[number] not in players]
    rivals = [*players, *others][:MOST_PLAYERS]  # the regulars first, so that the grid has them in one order both ways
    players_pigs = _pigs_by_game(games.filter("chosen"), [numbers[name] for name in players], season.roster)
    rivals_pigs = _pigs_by_game(games, [numbers[name] for name in rivals], season.roster)
    rows = []
    for position, (player, own_pigs) in enumerate(zip(players, players_pigs, strict=True)):
        for rival_position, (rival, their_pigs) in enumerate(zip(rivals, rivals_pigs, strict=True)):
            lead = own_pigs - their_pigs
            ahead = int(np.count_nonzero(lead > 0))
            level = int(np.count_nonzero(lead == 0))
            behind = int(np.count_nonzero(lead < 0))
            if player != rival and ahead + level + behind:
                rows.append((player, rival, position, rival_position, ahead, level, behind))
    whole_numbers = dict.fromkeys(["position", "rival_position", "ahead", "level", "behind"], pl.Int64)
    counts = pl.DataFrame(rows, {"player": pl.String, "rival": pl.String, **whole_numbers}, orient="row")
    meetings = col("ahead") + col("level") + col("behind")
    return counts.with_columns(n=meetings, share=col("ahead") / meetings)


def _pigs_by_game(seats: pl.DataFrame, numbers: list[int], roster: Roster) -> npt.NDArray[np.float32]:
    """A row for each of these players and a column a game, with NaN where that player was not at the table."""
    row_of_player = np.full(len(roster.players), len(numbers))  # all others share a spare row
    row_of_player[numbers] = np.arange(len(numbers))
    pigs = np.full((len(numbers) + 1, len(roster.logs)), np.nan, np.float32)
    pigs[row_of_player.take(seats["number"]), seats["order"]] = seats["pigs"]
    return pigs[:-1]


def pile_spread(season: Season) -> pl.DataFrame:
    """How many piles of each size were washed, and how many were picked up."""
    key = 2 * col("size").clip(upper_bound=LARGEST_PILE) + col("washed").cast(pl.Int16)
    piles = _sums_by(season, "piles", key, col("n"), powers=(1,))
    counts = piles.select(washed=col("key") % 2 == 1, size=col("key") // 2, n=col("all_sum").cast(pl.Int64))
    return counts.sort("washed", "size")


def count_rounds_with_moves(season: Season) -> int:
    seats = season.with_opponents
    with_moves = seats["rounds"].to_numpy() - seats["declared_rounds"].to_numpy()
    return int(with_moves[seats["seat"].to_numpy() == 0].sum())


def sums_by_seat(
    roster: Roster, table: str, key: pl.Expr, value: pl.Expr, powers: tuple[int, ...]
) -> list[npt.NDArray[np.float64]]:
    """For each power, the sums of `value` by row of the roster and by `key`, which is a small whole number.

    They are added up once. A filter then costs one product, where grouping would go through every round.
    """

    @cached(roster.sums, key=lambda: f"{table} {key} {value} {powers}")
    def add_up() -> list[npt.NDArray[np.float64]]:
        rows, keys, values = roster.table(table).select("row", key=key, value=value).drop_nulls().get_columns()
        width = int(keys.to_numpy().max(initial=0)) + 1
        cells = rows.to_numpy() * np.intp(width) + keys.to_numpy()
        numbers = values.to_numpy().astype(float)
        sums = [np.bincount(cells, weights=numbers**power, minlength=len(roster.seats) * width) for power in powers]
        return [one.reshape(-1, width).astype(float, copy=False) for one in sums]

    return add_up()


def _sums_by(
    season: Season, table: str, key: pl.Expr, value: pl.Expr, powers: tuple[int, ...] = (0, 1, 2)
) -> pl.DataFrame:
    """The chosen players' sums of `value` for each `key`."""
    names = {0: "all_n", 1: "all_sum", 2: "all_squares"}  # by power
    chosen = season.chosen.astype(float)
    by_seat = zip(powers, sums_by_seat(season.roster, table, key, value, powers), strict=True)
    totals = {names[power]: np.einsum("r,rk", chosen, sums) for power, sums in by_seat}
    occurs = col(names[min(powers)]) > 0
    return pl.DataFrame(totals).with_row_index("key").filter(occurs)


def records(season: Season) -> pl.DataFrame:
    """The best moment of each kind; of equals, the earliest."""
    rows = season.roster.table("records")
    rows = rows.filter(season.chosen.take(rows["row"]))
    best = rows.filter(col("merit") == col("merit").max().over("kind"))
    games = season.roster.seats.select("order", "player", "game_id", "title", "path", "date")[best["row"]]
    return best.hstack(games).sort("kind", "order", "seq").unique("kind", keep="first", maintain_order=True)
