"""A season's reviewed decisions, each with its kind. It reviews nothing."""

from contextlib import suppress
from io import BytesIO
from weakref import WeakKeyDictionary

import msgspec
import polars as pl
from cachetools import cached
from msgspec import Struct

from ..engine.history.results import scored_rounds
from ..files import cache
from ..stats import Season
from ..stats.roster import Roster
from ..stats.schemas import PHASE
from ..stats.store import Log
from .habit_kinds import HABITS, sort_decisions
from .insights import decisions_of
from .reviewed_games import stored_summaries
from .stored_reviews import Summary, file_name

HABIT = pl.Enum(HABITS)
_OF_A_GAME = pl.Schema(
    {
        "seq": pl.Int32(),
        "seat": pl.Int16(),
        "round": pl.Int16(),
        "scored": pl.Boolean(),  # whether its round is over
        "phase": PHASE,
        "habit": HABIT,  # also where the race's winner then measured no better, which sums need
        "chances": pl.List(HABIT),
        "measured": pl.Float64(),
        "loss": pl.Float64(),
    }
)


class _Kept(Struct):
    summary: Summary
    rows: pl.DataFrame


class _Stored(Struct):
    code_version: str
    summary: Summary
    rows: bytes


def habit_losses(season: Season) -> pl.DataFrame:
    """A row for each of the chosen players' decisions in the games that are reviewed, in order of date."""
    seats = season.seats.filter("chosen").select("log", "seat", "game_id", "player", "table_size")
    wanted = set(seats["log"])
    kept = _kept_rows(season.roster)
    frames = [pl.DataFrame(schema=_OF_A_GAME)]
    logs = [0]
    for log, summary in stored_summaries(season):
        if log.number not in wanted:
            continue
        is_current = log.number in kept and kept[log.number].summary == summary
        if not is_current:
            kept[log.number] = _Kept(summary, _stored_rows(log, summary))
        frames.append(kept[log.number].rows)
        logs.append(log.number)
    numbers = pl.Series("log", logs, seats["log"].dtype)
    of_each_row = numbers.repeat_by(pl.Series([len(frame) for frame in frames])).explode().drop_nulls()
    rows = pl.concat(frames, rechunk=True).with_columns(of_each_row)
    return seats.join(rows, on=["log", "seat"], maintain_order="left_right")


@cached(WeakKeyDictionary(), key=lambda roster: roster)
def _kept_rows(roster: Roster) -> dict[int, _Kept]:
    """By log. A screen asks again at every filter change."""
    return {}


def _stored_rows(log: Log, summary: Summary) -> pl.DataFrame:
    """From the cache, since sorting a game's decisions means reading its log and its whole review."""
    path = cache.cache_folder() / "habits" / file_name(log.entry.game_id)
    version = cache.code_version("coach", "engine")
    with suppress(msgspec.DecodeError):  # there is none, or another release wrote it
        stored = msgspec.msgpack.decode(cache.get(path) or b"", type=_Stored)
        if stored.code_version == version and stored.summary == summary:
            return pl.read_ipc(stored.rows)
    rows = _sorted_rows(log, summary)
    if rows.is_empty():  # the review's findings may be lost, and be made again under the same summary
        return rows
    written = BytesIO()
    rows.write_ipc(written, compression="zstd")
    cache.put(path, msgspec.msgpack.encode(_Stored(version, summary, written.getvalue())))
    return rows


def _sorted_rows(log: Log, summary: Summary) -> pl.DataFrame:
    game = log.open_as_loaded()
    scored = scored_rounds(game.events)
    rows = [
        {
            "seq": one.decision.seq,
            "seat": one.decision.seat,
            "round": one.decision.round,
            "scored": one.decision.round in scored,
            "phase": one.phase,
            "habit": one.habit,
            "chances": sorted(one.chances),
            "measured": one.decision.measured,
            "loss": one.decision.loss,
        }
        for one in sort_decisions(game, decisions_of(log, summary))
    ]
    return pl.DataFrame(rows, _OF_A_GAME).sort("seq")
