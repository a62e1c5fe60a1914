"""The figures behind the season's charts. Each is a few rows, however many games there are."""

import numpy as np
import numpy.typing as npt
import polars as pl
from cachetools import cached

from .intervals import mean_of_sums, share_of
from .roster import Roster
from .season import Season

col = pl.col
MOST_PLAYERS = 12
MOST_LINES = 8  # players in a chart over time
FORM_STEPS = 20
MOST_PICKUPS = 8
LARGEST_PILE = 30


def regulars(season: Season, most: int = MOST_PLAYERS) -> pl.DataFrame:
    """The standings of those who played most, since a chart of everybody could not be read."""
    return season.standings().filter(col("games").rank("ordinal", descending=True) <= most)


def _among(rows: pl.DataFrame, players: pl.DataFrame) -> pl.DataFrame:
    return rows.filter(rows["player"].is_in(players["player"].implode()))


def places(season: Season) -> pl.DataFrame:
    seats = season.with_opponents.select("player", "place", "chosen", "finished")
    games = _among(seats.filter("chosen", "finished"), regulars(season))
    counts = games.group_by("player", "place").len("count").with_columns(n=col("count").sum().over("player"))
    return counts.with_columns(share_of(col("count"), col("n"))).sort("player", "place")


def form(season: Season) -> pl.DataFrame:
    """Pigs a round above the table's average, over equal stretches of the games in order."""
    seats = season.with_opponents.select("order", "date", "player", "chosen", "^round_above_.*$")
    return over_time(season, seats, "round_above")


def over_time(season: Season, seats: pl.DataFrame, sums: str) -> pl.DataFrame:
    """Each regular's mean over equal stretches of the games. `seats` is in order, and has the columns of `sums_of`."""
    seats = seats.with_columns(game=col("order").rle_id() + 1)
    count = seats["game"][-1] if len(seats) else 1
    seats = seats.with_columns(step=(col("game") - 1) * min(FORM_STEPS, count) // count)
    stretches = seats.group_by("step").agg(first=col("game").min(), game=col("game").max(), date=col("date").max())
    own = _among(seats.filter(col("chosen") & (col(f"{sums}_n") > 0)), regulars(season, MOST_LINES))
    totals = own.group_by("player", "step").agg(col(f"^{sums}_.*$").sum())
    means = totals.select("player", "step", *mean_of_sums(sums), n=f"{sums}_n")
    return means.join(stretches, on="step").sort("player", "step")


def head_to_head(season: Season) -> pl.DataFrame:
    """How often each player finished with more pigs than each other one. A tie is half."""
    games = season.with_opponents.select("order", "player", "pigs", "chosen", "finished").filter("finished")
    by_games_played = games["player"].value_counts().sort("count", "player", descending=[True, False])
    players = regulars(season)["player"]
    rivals = by_games_played["player"].head(MOST_PLAYERS)
    players_pigs = _pigs_by_game(games, players, wanted=games["chosen"])
    rivals_pigs = _pigs_by_game(games, rivals, wanted=games["finished"])
    rows = []
    for player, own_pigs in zip(players, players_pigs, strict=True):
        for rival, their_pigs in zip(rivals, rivals_pigs, strict=True):
            lead = own_pigs - their_pigs
            ahead = int(np.count_nonzero(lead > 0))
            level = int(np.count_nonzero(lead == 0))
            behind = int(np.count_nonzero(lead < 0))
            meetings = ahead + level + behind
            if player != rival and meetings:
                rows.append((player, rival, ahead + level / 2, meetings))
    schema = {"player": pl.String, "rival": pl.String, "ahead": pl.Float64, "n": pl.UInt32}
    counts = pl.DataFrame(rows, schema, orient="row")
    return counts.with_columns(share_of(col("ahead"), col("n"))).sort("player", "rival")


def _pigs_by_game(games: pl.DataFrame, players: pl.Series, wanted: pl.Series) -> npt.NDArray[np.float32]:
    """A row a player and a column a game, with NaN where that player was not at the table."""
    numbers = games["player"].cast(pl.Enum(players), strict=False).to_physical()
    seats = games.select("order", "pigs", number=numbers).filter(wanted & numbers.is_not_null())
    game_count = games["order"][-1] + 1 if len(games) else 0
    pigs = np.full((len(players), game_count), np.nan, np.float32)
    pigs[seats["number"], seats["order"]] = seats["pigs"]
    return pigs


def pile_spread(season: Season) -> pl.DataFrame:
    """How many piles of each size were washed, and how many were picked up."""
    key = 2 * col("size").clip(upper_bound=LARGEST_PILE) + col("washed").cast(pl.Int16)
    piles = _sums_by(season, "piles", key, col("n"), powers=(1,))
    counts = piles.select(washed=col("key") % 2 == 1, size=col("key") // 2, n=col("all_sum").cast(pl.Int64))
    return counts.sort("washed", "size")


def count_rounds_with_moves(season: Season) -> int:
    games = season.with_opponents.select("seat", "rounds", "declared_rounds").filter(col("seat") == 0)
    return int((games["rounds"] - games["declared_rounds"]).sum())


def pigs_by_pickups(season: Season) -> pl.DataFrame:
    pickups = pl.when(~col("declared")).then(col("pickups").clip(upper_bound=MOST_PICKUPS))
    return _means(_sums_by(season, "rounds", pickups, col("pigs")), "pickups", least=0)


def pigs_by_face_up(season: Season) -> pl.DataFrame:
    """For each card, the rounds in which it was among a player's face-up cards."""
    return _means(_sums_by(season, "face_up", col("card"), col("above")), "card")


def _means(sums: pl.DataFrame, key: str, least: float = -3) -> pl.DataFrame:
    return sums.select(col("key").alias(key), *mean_of_sums("all", least=least), n=col("all_n").cast(pl.UInt32))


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
