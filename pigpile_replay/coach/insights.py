"""What a user may ask of a season: the measures of stats/insights.py, and the coach's loss. It reviews nothing."""

from collections.abc import Iterable
from math import isclose
from weakref import WeakKeyDictionary

import polars as pl
from cachetools import cached
from msgspec import Struct

from ..stats import Season
from ..stats.insights import insights
from ..stats.measures import checked_choice
from ..stats.roster import Roster
from ..stats.store import Log
from .results import Decision
from .reviewed_games import shelf_of, stored_summaries
from .stored_reviews import Summary

ROUNDING = 0.001  # of a summary's losses
_LOSSES = pl.Schema({"log": pl.Int32, "seq": pl.Int32, "loss": pl.Float64})


def chosen_insights(season: Season, measure: str, by: str | Iterable[str]) -> pl.DataFrame:
    """As `insights`, for a choice that a user made. One that is not in `CHOICES` is refused."""
    dimensions = checked_choice(measure, by)
    return insights(season, measure, dimensions, decisions=decisions_for(season, measure))


def decisions_for(season: Season, measure: str) -> pl.DataFrame | None:
    """What `insights` needs as `decisions` for this measure."""
    return reviewed_decisions(season) if measure == "loss" else None


def reviewed_decisions(season: Season) -> pl.DataFrame:
    """The `log`, `seq` and `loss` of each decision in the games that are reviewed."""
    wanted = set(season.seats["log"])
    kept = _kept_losses(season.roster)
    frames = [pl.DataFrame(schema=_LOSSES)]
    for log, summary in stored_summaries(season):
        if log.number not in wanted:
            continue
        is_current = log.number in kept and kept[log.number].summary == summary
        if not is_current:
            rows = [(log.number, decision.seq, decision.loss) for decision in decisions_of(log, summary)]
            kept[log.number] = _Losses(summary, pl.DataFrame(rows, schema=_LOSSES, orient="row"))
        frames.append(kept[log.number].rows)
    return pl.concat(frames, rechunk=True)


class _Losses(Struct):
    summary: Summary
    rows: pl.DataFrame


@cached(WeakKeyDictionary(), key=lambda roster: roster)
def _kept_losses(roster: Roster) -> dict[int, _Losses]:
    """By log. The dashboard asks at every filter change, and a game's findings are slow to read."""
    return {}


def decisions_of(log: Log, summary: Summary) -> list[Decision]:
    """The stored findings may be of moves that were since taken back. Only then is the game read to sort them out."""
    findings = shelf_of(log).findings(log.entry.game_id, summary.seed)
    decisions = [decision for decision in findings.decisions.values() if decision]
    if _add_up_to(decisions, summary):
        return decisions
    from .reviewing import Reviewer  # slow to import

    review = Reviewer(log.open_as_loaded(), summary.seed).review
    return review.decisions if review else []


def _add_up_to(decisions: list[Decision], summary: Summary) -> bool:
    for split in summary.splits:
        own = [decision.measured for decision in decisions if decision.seat == split.seat]
        if len(own) != split.graded or not isclose(sum(own), split.loss, abs_tol=ROUNDING):
            return False
    return True
