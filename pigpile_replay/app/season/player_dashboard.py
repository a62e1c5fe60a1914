"""One player's page: their habits, standing, bests, form and games."""

from collections.abc import Mapping
from typing import Any

import polars as pl

from ...charting.season.loss_over_time import loss_over_time
from ...charting.season.sections import PLAYER_CHARTS, with_data
from ...charting.themes import THEMES
from ...charting.words import Words
from ...language import Language, for_a_screen, say
from ...stats import Season
from ...stats.wording import figure, filters_in_words, movement, rank, season_extent, season_title
from ..charts.blocks import chart_block
from ..charts.views import Dashboard, TableBlock, TableRow, Tile
from .habit_cards import habits_lead
from .notices import problem_lines, says_all_are_simulated
from .records import records
from .standings import MOST_ROWS, ROWS_AT_FIRST, with_interval


def is_of_one_player(season: Season) -> bool:
    return season.wanted.player is not None and len(with_bot_games(season).standings()) == 1


def player_dashboard(
    season: Season, lang: Language, filters: Mapping[str, str] = {}, *, reviews: bool = True
) -> Dashboard:
    """`season` is filtered to the player. Their games against bots are here, though the standings leave them out.

    `filters` are those in the page's address, which the links of its habits keep. Without `reviews`, it has nothing
    that rests on the coach's stored reviews.
    """
    standing = next(season.standings().iter_rows(named=True), None)
    bot_games = count_added_bot_games(season)
    season = with_bot_games(season)
    totals = season.standings().row(0, named=True)
    everybody = season.filter(player=None)
    scope = [season_title(season, lang), *season_extent(season, lang)]
    simulated = [notice for notice in season.notices() if notice.key == "log.has_simulated"]
    notes = [for_a_screen(notice, lang) for notice in simulated if not says_all_are_simulated(notice, season)]
    if bot_games:
        notes.append(say("library.own_bot_games", lang, n=bot_games))
    words = Words(lang)
    charts = [chart_block(chart(season, words), words) for chart in with_data(PLAYER_CHARTS, season)]
    habits = None
    if reviews:
        habits = habits_lead(season, totals["player"], {**filters, "player": totals["player"]}, lang)
        improving = loss_over_time(season, words)
        if not improving.is_empty:
            charts.insert(0, chart_block(improving, words, wide=True))
    return Dashboard(
        themes=THEMES,
        blocks=[*charts, _games(season, lang), *records(season, lang)],
        title=totals["player"],
        scope=" · ".join(scope),
        filters_in_words=" · ".join(filters_in_words(everybody, lang)),
        simulated=any(says_all_are_simulated(notice, season) for notice in simulated),
        notes=notes,
        problems=problem_lines(season, lang),
        habits=habits,
        tiles=_tiles(season, standing=standing, totals=totals, lang=lang),
    )


def count_added_bot_games(season: Season) -> int:
    """How many games a player's page has that the standings have not."""
    return len(season) - len(season.for_standings)


def with_bot_games(season: Season) -> Season:
    return season.filter(count_bots=True) if count_added_bot_games(season) else season


def _tiles(season: Season, *, standing: dict[str, Any] | None, totals: dict[str, Any], lang: Language) -> list[Tile]:
    """`standing` is the player's row in the standings, if they have one. `totals` also counts games against bots."""
    values = {"rank": _place(standing, lang) if standing else "–"}
    for name in ("games", "wins", "pigs", "pigs_per_round"):
        values[name] = figure(totals, name)
    values["rating"] = " ".join(with_interval(standing, "rating")) if standing else "–"
    for best in season.bests().to_dicts():
        values["last_places"] = " · ".join(map(str, best["last_places"]))
        values |= {name: str(best[name]) for name in ("most_pigs", "biggest_lead", "wins_in_a_row") if best[name]}
    return [Tile(say(f"charts.{name}", lang), value) for name, value in values.items()]


def _place(row: dict[str, Any], lang: Language) -> str:
    return say("club.guest", lang) if row["guest"] else f"{rank(row)} {movement(row)}".strip()


def _games(season: Season, lang: Language) -> TableBlock:
    """The latest first."""
    seats = season.with_opponents
    latest = seats.filter(pl.col("order").is_in(seats["order"].unique().top_k(MOST_ROWS).implode()))
    rows = []
    by_pigs = latest.sort("order", "pigs", descending=True, maintain_order=True)
    for games_after, game in enumerate(by_pigs.rows_by_key("order", named=True).values()):
        own = next(seat for seat in game if seat["chosen"])
        others = [seat for seat in game if not seat["chosen"]]
        date_and_title = [str(part) for part in (own["date"], own["title"]) if part]
        cells = [
            date_and_title or [say("season.game_number", lang, n=len(season) - games_after)],
            [str(own["place"] or "–")],
            [str(own["pigs"])],
            [", ".join(f"{seat['player']} {seat['pigs']}" for seat in others)],
        ]
        rows.append(TableRow(cells, moment=(own["game_id"], own["seq"])))
    heads = [say(f"charts.{head}", lang) for head in ("game", "place", "pigs", "others")]
    how = say("charts.latest_only", lang, n=MOST_ROWS) if len(season) > MOST_ROWS else ""
    return TableBlock(
        name="games", title=say("charts.games", lang), heads=heads, rows=rows, how=how, folds_after=ROWS_AT_FIRST
    )
