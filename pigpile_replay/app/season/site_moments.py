"""The moments behind a dashboard's marks and habits, found beforehand for a site. Importing this loads Polars."""

from collections.abc import Callable, Mapping
from functools import cache
from urllib.parse import parse_qsl

import polars as pl

from ...coach.habit_moments import decided
from ...coach.habit_words import habit_name
from ...coach.habits import HabitFound, profile_of
from ...coach.insights import reviewed_decisions
from ...language import LANGUAGES, Language, Phrase, Text, in_every_language
from ...stats import Season
from ...stats.moments import SWITCHES, YES, meeting, moments, read_conditions
from ..charts.views import ChartBlock, Dashboard
from ..core.addresses import game_path
from .condition_words import condition_words
from .finder import LABELS, cell_text, shown_columns
from .game_names import with_game_names
from .site_views import MomentList, SiteMoment

MOST_MOMENTS = 20  # of one list
_HABIT_HEADS = ("player.example_played", "player.example_better", "player.moment_cost")


def mark_lists(season: Season, dashboard: Dashboard) -> dict[str, MomentList]:
    """By the query that each mark has. `season` has the games that the charts count."""

    @cache  # a page has hundreds of marks, but few kinds of moment
    def all_of(what: str, switches: tuple[str, ...]) -> pl.DataFrame:
        needs_reviews = what == "loss" or "reviewed" in switches
        decisions = reviewed_decisions(season) if needs_reviews else None
        return moments(season, what, dict.fromkeys(switches, YES), decisions=decisions).collect()

    lists = {}
    for query in _mark_queries(dashboard):
        asked = dict(parse_qsl(query))
        what = asked["what"]
        conditions = read_conditions(what, asked)
        candidates = all_of(what, tuple(name for name in SWITCHES if name in conditions))
        found = shown_columns(meeting(candidates.lazy(), conditions), what).collect()
        lists[query] = _mark_list(found, what, conditions)
    return lists


def habit_lists(season: Season, player: str) -> dict[str, MomentList]:
    """`season` is filtered to the player."""
    named = profile_of(season, player).named
    return {f"habit={found.habit}": _habit_list(season, found, player) for found in named}


def game_names(season: Season) -> dict[str, Text]:
    """By path. Each has its day ahead, since every night may have a game "#1"."""
    games = season.seats.filter(seat=0).select("game_id", "date")
    day = pl.col("date").cast(pl.String)
    without_day = pl.col("game").str.strip_suffix(day.fill_null("")).str.strip_chars_end()
    with_day = pl.concat_str(day, without_day, separator=" ", ignore_nulls=True).str.strip_chars_end()
    names = [with_game_names(games, season, lang).select(with_day).to_series() for lang in LANGUAGES]
    paths = [game_path("games", game_id) for game_id in games["game_id"]]
    return dict(zip(paths, zip(*names, strict=True), strict=True))


def _mark_queries(dashboard: Dashboard) -> list[str]:
    charts = [block for block in dashboard.blocks if isinstance(block, ChartBlock)]
    rows = [row for chart in charts for dataset in chart.datasets.values() for row in dataset]
    return sorted({row["moments"] for row in rows if row.get("moments")})


def _mark_list(found: pl.DataFrame, what: str, conditions: Mapping[str, int | str]) -> MomentList:
    is_by_cost = what == "loss"
    kept = found.head(MOST_MOMENTS) if is_by_cost else found[_evenly_spread(len(found))]
    columns = [name for name in found.columns if name not in ("game_id", "seq", "round")]
    listed = []
    for row in kept.to_dicts():
        cells = [_in_any_language(cell_text(row[name])) for name in columns]
        listed.append(SiteMoment(game_path("games", row["game_id"]), row["seq"], cells, round=row.get("round")))
    return MomentList(
        title=in_every_language(Phrase(f"moments.what_{what}")),
        conditions=_worded(lambda lang: " · ".join(condition_words(*one, lang) for one in conditions.items())),
        count=_count(len(listed), len(found)),
        how=_how("visit.costliest" if is_by_cost else "visit.spread_evenly", len(listed), len(found)),
        heads=[in_every_language(Phrase(LABELS[name])) for name in columns],
        moments=listed,
    )


def _habit_list(season: Season, found: HabitFound, player: str) -> MomentList:
    """Each opens as the player faced it, just before the move."""
    listed = []
    for moment in found.moments[:MOST_MOMENTS]:
        for game, decision in decided(season, [moment]):
            moves = [in_every_language(estimate.named) for estimate in (decision.played, decision.best)]
            listed.append(
                SiteMoment(
                    game=game_path("games", moment.game_id),
                    seq=game.ledger.seq_in_force(moment.seq - 1),
                    cells=[*moves, _in_any_language(f"{moment.loss:.2f}")],
                    round=game.state_at(moment.seq).round,
                    reason=in_every_language(decision.why(game.players)),
                )
            )
    return MomentList(
        title=in_every_language(habit_name(found.habit)),
        conditions=_in_any_language(player),
        count=_count(len(listed), len(found.moments)),
        how=_how("visit.costliest", len(listed), len(found.moments)),
        heads=[in_every_language(Phrase(key)) for key in _HABIT_HEADS],
        moments=listed,
    )


def _evenly_spread(total: int) -> list[int]:
    """The first few would all be from the season's first game."""
    if total <= MOST_MOMENTS:
        return list(range(total))
    return [place * (total - 1) // (MOST_MOMENTS - 1) for place in range(MOST_MOMENTS)]


def _count(listed: int, total: int) -> Text:
    key = "moments.found" if listed == total else "visit.some_found"
    return in_every_language(Phrase(key, listed=listed, n=total))


def _how(key: str, listed: int, total: int) -> Text:
    return _in_any_language("") if listed == total else in_every_language(Phrase(key))


def _worded(words: Callable[[Language], str]) -> Text:
    return tuple(words(lang) for lang in LANGUAGES)


def _in_any_language(text: str) -> Text:
    return (text,) * len(LANGUAGES)
