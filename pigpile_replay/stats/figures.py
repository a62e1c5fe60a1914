"""The figures behind the season's charts. Each is a few rows, however many games there are."""

import polars as pl

from ..engine.cards import CARDS
from .intervals import mean_of, share_of
from .season import Season

col = pl.col
MOST_PLAYERS = 12
FORM_STEPS = 20
MOST_PICKUPS = 8
LARGEST_PILE = 30


def regulars(season: Season, most: int = MOST_PLAYERS) -> pl.DataFrame:
    """The standings of those who played most, since a chart of everybody could not be read."""
    return season.standings().filter(col("games").rank("ordinal", descending=True) <= most)


def _among(rows: pl.DataFrame, players: pl.DataFrame) -> pl.DataFrame:
    return rows.filter(col("player").is_in(players["player"].implode()))


def places(season: Season) -> pl.DataFrame:
    games = _among(season.with_opponents.filter("chosen", "finished"), regulars(season))
    counts = games.group_by("player", "place").len("count").with_columns(n=col("count").sum().over("player"))
    return counts.with_columns(share_of(col("count"), col("n"))).sort("player", "place")


def form(season: Season) -> pl.DataFrame:
    """Pigs a round above the table's average, over equal stretches of the games in order."""
    games = season.seats.filter(col("seat") == 0).select("order", "date")
    return over_time(season, games, season.rows("rounds").select("order", "player", value="above"))


def over_time(season: Season, games: pl.DataFrame, values: pl.DataFrame) -> pl.DataFrame:
    """Each regular's mean `value` over equal stretches of the games."""
    steps = min(FORM_STEPS, max(1, len(games)))
    games = games.with_row_index("game", 1).with_columns(step=(col("game") - 1) * steps // max(1, len(games)))
    stretches = games.group_by("step").agg(first=col("game").min(), game=col("game").max(), date=col("date").max())
    own = _among(values, regulars(season, 8)).join(games, on="order")
    means = own.group_by("player", "step").agg(*mean_of(col("value")), n=pl.len())
    return means.join(stretches, on="step").sort("player", "step")


def head_to_head(season: Season) -> pl.DataFrame:
    """How often each player finished with more pigs than each other one. A tie is half."""
    games = season.with_opponents.filter("finished").select("log", "player", "pigs", "chosen")
    rivals = games.group_by("player").len().sort("len", "player", descending=[True, False]).head(MOST_PLAYERS)
    theirs = _among(games, rivals).select("log", rival="player", rival_pigs="pigs")
    pairs = _among(games.filter("chosen"), regulars(season)).join(theirs, on="log")
    ahead = (col("pigs") - col("rival_pigs")).sign().cast(pl.Float64).add(1).truediv(2)
    counts = pairs.filter(col("player") != col("rival")).group_by("player", "rival").agg(ahead=ahead.sum(), n=pl.len())
    return counts.with_columns(share_of(col("ahead"), col("n"))).sort("player", "rival")


def pile_spread(season: Season) -> pl.DataFrame:
    piles = season.rows("piles").filter(~col("declared"))
    return (
        piles.group_by("washed", col("size").clip(upper_bound=LARGEST_PILE)).agg(col("n").sum()).sort("washed", "size")
    )


def rounds_with_moves(season: Season) -> pl.DataFrame:
    return season.rows("rounds").filter(~col("declared"))


def count_rounds(rounds: pl.DataFrame) -> int:
    return rounds.select((col("log").cast(pl.Int64) * 2**15 + col("round")).n_unique()).item() if len(rounds) else 0


def pigs_by_pickups(season: Season) -> pl.DataFrame:
    by = col("pickups").clip(upper_bound=MOST_PICKUPS)
    return rounds_with_moves(season).group_by(by).agg(*mean_of(col("pigs"), least=0), n=pl.len()).sort("pickups")


def pigs_by_seat(season: Season) -> pl.DataFrame:
    return season.rows("rounds").group_by("from_dealer").agg(*mean_of(col("above")), n=pl.len()).sort("from_dealer")


def pigs_by_face_up(season: Season) -> pl.DataFrame:
    """For each card, the rounds in which it was among a player's face-up cards."""
    cards = rounds_with_moves(season).select("above", card="face_up").with_row_index().explode("card")
    # The three are sorted, so a repeat stands right after its twin.
    once = cards.filter((col("card") != col("card").shift()) | (col("index") != col("index").shift()).fill_null(True))
    return once.filter(col("card").is_in(CARDS)).group_by("card").agg(*mean_of(col("above")), n=pl.len()).sort("card")


def records(season: Season) -> pl.DataFrame:
    """The best moment of each kind; of equals, the earliest."""
    rows = season.rows("records")
    best = rows.filter(col("merit") == col("merit").max().over("kind")).sort("kind", "order", "seq")
    games = season.seats.select("log", "seat", "game_id", "title", "path", "date")
    return best.unique("kind", keep="first").join(games, on=["log", "seat"]).sort("kind")
