"""Reviews as frames."""

from collections.abc import Iterable, Sequence

import polars as pl

from ..language import Language
from ..log import Game
from ..stats.schemas import PHASE
from .move_rows import move_rows
from .results import VERDICTS, Review

MOVES = pl.Schema(
    {
        "seq": pl.Int32(),
        "seat": pl.Int16(),
        "played": pl.String(),
        "best": pl.String(),
        "loss": pl.Float64(),
        "error": pl.Float64(),
        "verdict": pl.Enum(VERDICTS),
        "game_id": pl.String(),
        "player": pl.String(),
        "round": pl.Int16(),
        "worked_out": pl.Boolean(),
        "phase": PHASE,
        "loss_strong": pl.Float64(),
        "loss_simple": pl.Float64(),
        "reason": pl.String(),
        "best_line": pl.List(pl.String()),
        "played_line": pl.List(pl.String()),
        "habit": pl.String(),
    }
)
CHANCES = pl.Schema(
    {
        "game_id": pl.String(),
        "seq": pl.Int32(),
        "round": pl.Int16(),
        "seat": pl.Int16(),
        "player": pl.String(),
        "pigs": pl.Float64(),
        "wins": pl.Float64(),
    }
)


def moves_frame(reviews: Iterable[tuple[Game, Sequence[str], Review]], lang: Language) -> pl.DataFrame:
    """Each review comes with its game, and the names to give its players."""
    frames = [pl.DataFrame(move_rows(game, players, review, lang), MOVES) for game, players, review in reviews]
    return pl.concat([pl.DataFrame(schema=MOVES), *frames])


def chances_frame(game_id: str, players: Sequence[str], review: Review) -> pl.DataFrame:
    rows = [
        (game_id, one.seq, one.round, seat, name, one.pigs[seat], one.wins[seat])
        for one in review.outlook
        for seat, name in enumerate(players)
    ]
    return pl.DataFrame(rows, CHANCES, orient="row")
