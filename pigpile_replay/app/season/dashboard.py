"""What a season's dashboard holds, in reading order. Importing this loads Polars and Altair."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import polars as pl

from ...charting.parts import ChartParts
from ...charting.season.sections import (
    MORE_PIG_CHARTS,
    PICKUP_CHARTS,
    PIG_CHARTS,
    PILE_CHARTS,
    REVIEW_CHARTS,
    with_data,
)
from ...charting.themes import THEMES
from ...charting.words import Words
from ...language import Language, say
from ...stats import Season, figures
from ...stats.wording import figure, movement, rank, ranking_rule, season_scope, season_title, shown_figures
from ..charts.blocks import chart_block
from ..charts.views import Dashboard, TableBlock, TableRow, Tile
from ..core.addresses import PLAYER_PAGE

MOST_ROWS = 200
PLAYER_COLUMN = 1  # of the standings


def season_dashboard(season: Season, lang: Language) -> Dashboard:
    season = season.for_standings
    dashboard = Dashboard(
        themes=THEMES,
        blocks=[],
        title=season_title(season, lang),
        scope=" · ".join(season_scope(season, lang)),
        notes=[notice.say(lang) for notice in season.notices()],
        problems=problem_lines(season, lang),
    )
    if not len(season):
        dashboard.notes.append(say("charts.no_match", lang))
        return dashboard
    rounds_with_moves = figures.count_rounds_with_moves(season)
    dashboard.tiles = _tiles(season, rounds_with_moves, lang)
    parts = ChartParts(season, lang)
    words = Words(lang)
    charts = with_data([*PILE_CHARTS, *PICKUP_CHARTS, *PIG_CHARTS, *REVIEW_CHARTS, *MORE_PIG_CHARTS], season)
    drawn = [chart_block(chart(season, words), words) for chart in charts]
    dashboard.blocks = [_standings(parts), *drawn, *records(season, lang)]
    return dashboard


def problem_lines(season: Season, lang: Language) -> list[str]:
    if not season.problems:
        return []
    # A file's name may not be valid Unicode.
    lines = [problem.explain(lang).encode(errors="replace").decode() for problem in season.problems[:MOST_ROWS]]
    return [say("charts.problems", lang, n=len(season.problems)), *lines]


def link_players(dashboard: Dashboard, filters: Mapping[str, str]) -> None:
    """On screen, each name in the standings leads to that player's page."""
    for block in dashboard.blocks:
        if isinstance(block, TableBlock) and block.name == "standings":
            for row in block.rows:
                player, *_ = row.cells[PLAYER_COLUMN]
                row.address = f"{PLAYER_PAGE}?{urlencode({**filters, 'player': player})}"


def with_interval(row: dict[str, Any], name: str) -> list[str]:
    """A table's cell: the figure, and its interval if it has one."""
    if row.get(f"{name}_low") is None:
        return [figure(row, name)]
    low = figure({name: row[f"{name}_low"]}, name)
    high = figure({name: row[f"{name}_high"]}, name)
    return [figure(row, name), f"({low}–{high})"]


def records(season: Season, lang: Language) -> list[TableBlock]:
    """The table of records, or none if there are none."""
    rows = []
    for record in figures.records(season).to_dicts():
        merit = record["merit"]
        value = f"{-merit:.0%}" if record["kind"] == "lucky_flip" else f"{merit:.0f}"
        where = [row_name(record), say("charts.round_label", lang, n=record["round"])]
        cells = [[say(f"charts.{record['kind']}", lang)], [value], [record["player"]], where]
        rows.append(TableRow(cells, moment=(record["game_id"], record["seq"])))
    if not rows:
        return []
    heads = [say(f"charts.{head}", lang) for head in ("record", "record_value", "player", "game")]
    return [TableBlock(name="records", title=say("charts.records", lang), heads=heads, rows=rows)]


def row_name(row: dict[str, Any]) -> str:
    """The name of the game that a row is of."""
    if row["title"]:
        return str(row["title"])
    return Path(row["path"]).stem if row["path"] else str(row["game_id"])


def _tiles(season: Season, rounds_with_moves: int, lang: Language) -> list[Tile]:
    rounds = int(season.with_opponents.select(pl.col("round_pigs_n").filter(seat=0).sum()).item())
    counts = {"games": len(season), "rounds": rounds, "players": len(season.standings())}
    if rounds_with_moves < rounds:
        counts["rounds_with_moves"] = rounds_with_moves
    return [Tile(say(f"charts.{key}", lang), f"{count:,}") for key, count in counts.items() if count]


def _standings(parts: ChartParts) -> TableBlock:
    season = parts.season
    lang = parts.lang
    main = shown_figures(season)
    more = [name for name in ("rating", "win_rate", "chance", "mean_place") if name not in main]
    colours = parts.colours(figures.regulars(season)["player"].to_list())
    rows = []
    for row in figures.regulars(season, MOST_ROWS).to_dicts():
        cells = _rank_and_name(row, lang)
        cells += [[figure(row, name)] for name in main]
        cells += [with_interval(row, name) for name in more]
        rows.append(TableRow(cells, colour=colours[row["player"]]))
    how = [ranking_rule(season, lang)]
    if len(season.standings()) > MOST_ROWS:
        how.append(say("charts.regulars_only", lang, n=MOST_ROWS))
    phone_heads = ["#", say("charts.player", lang), *(say(f"library.short_{name}", lang) for name in main)]
    return TableBlock(
        name="standings",
        title=say("charts.standings", lang),
        heads=[*phone_heads, *(_long_head(name, lang) for name in more)],
        rows=rows,
        how=" ".join(how),
        main=PLAYER_COLUMN,
        narrow=len(phone_heads),
    )


def _rank_and_name(row: dict[str, Any], lang: Language) -> list[list[str]]:
    rank_cell = [rank(row)]
    if movement(row):
        rank_cell.append(movement(row))
    name_cell = [row["player"]]
    if row["guest"]:
        name_cell.append(say("club.guest", lang).lower())
    return [rank_cell, name_cell]


def _long_head(name: str, lang: Language) -> str:
    head = say(f"charts.{name}", lang)
    has_interval = name in ("rating", "win_rate")
    return f"{head} (95%)" if has_interval else head
