"""What a season's dashboard holds, in reading order. Importing this loads Polars, but not Altair."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import polars as pl

from ...charting import reviewed
from ...charting import season_layers as many
from ...charting.layers import Layers
from ...charting.parts import ChartParts
from ...charting.themes import THEMES
from ...language import Language, say
from ...render.season_words import figure, movement, rank, ranking_rule, season_scope, season_title, shown_figures
from ...stats import Season, figures
from ..charts.views import ChartBlock, Dashboard, TableBlock, TableRow, Tile
from ..core.addresses import PLAYER_PAGE

MOST_ROWS = 200
SEASON_SCORE_CHARTS = (many.ratings, many.win_rates, many.form, many.places, many.head_to_head, many.pigs_by_seat)
SEASON_MOVE_CHARTS = (many.pile_spread, many.pigs_by_pickups, many.pigs_by_face_up)
REVIEW_CHARTS = (reviewed.loss_per_decision, reviewed.luck)


def season_dashboard(season: Season, lang: Language) -> Dashboard:
    season = season.for_standings
    notes = [notice.say(lang) for notice in season.notices()]
    board = Dashboard(THEMES, [], season_title(season, lang), notes=notes, problems=problem_lines(season, lang))
    board.scope = " · ".join(season_scope(season, lang))
    if not len(season):
        board.notes.append(say("charts.no_match", lang))
        return board
    rounds = int(season.with_opponents.select(pl.col("round_pigs_n").filter(seat=0).sum()).item())
    with_moves = figures.count_rounds_with_moves(season)
    counts = {"games": len(season), "rounds": rounds, "players": len(season.standings())}
    counts["rounds_with_moves"] = with_moves if with_moves < rounds else 0
    board.tiles = [Tile(say(f"charts.{key}", lang), f"{n:,}") for key, n in counts.items() if n]
    coached = REVIEW_CHARTS if len(reviewed.reviewed_rows(season)) else ()
    parts = ChartParts(season, lang)
    drawn = [draw(parts) for draw in SEASON_SCORE_CHARTS + (SEASON_MOVE_CHARTS if with_moves else ()) + coached]
    board.blocks = [_standings(parts), *chart_blocks(drawn), *records(season, lang)]
    return board


def chart_blocks(charts: Iterable[Layers]) -> list[ChartBlock]:
    """A chart with nothing to show, such as that of seats for imported scores, is left out."""
    shown = (chart for chart in charts if chart.rows.columns != ["text"])
    return [ChartBlock(chart.spec(), wide=chart.properties["usermeta"]["name"] == "form") for chart in shown]


def problem_lines(season: Season, lang: Language) -> list[str]:
    lines = [problem.explain(lang).encode(errors="replace").decode() for problem in season.problems[:MOST_ROWS]]
    return [say("charts.problems", lang, n=len(season.problems)), *lines] if lines else []


def link_players(board: Dashboard, filters: Mapping[str, str]) -> None:
    """On screen, each name in the standings leads to that player's page."""
    for block in board.blocks:
        for row in block.rows if isinstance(block, TableBlock) and block.name == "standings" else ():
            row.address = f"{PLAYER_PAGE}?{urlencode({**filters, 'player': row.cells[1][0]})}"


def with_interval(row: dict[str, Any], name: str) -> list[str]:
    if row.get(f"{name}_low") is None:
        return [figure(row, name)]
    return [
        figure(row, name),
        "({}–{})".format(*(figure({name: row[f"{name}_{end}"]}, name) for end in ("low", "high"))),
    ]


def _standings(parts: ChartParts) -> TableBlock:
    season = parts.season
    lang = parts.lang
    main = shown_figures(season)
    more = [name for name in ("rating", "win_rate", "chance", "mean_place") if name not in main]
    table = figures.regulars(season, MOST_ROWS)
    colours = parts.colours(figures.regulars(season)["player"].to_list())
    rows = []
    for row in table.to_dicts():
        guest = [say("club.guest", lang).lower()] * row["guest"]
        cells = [[rank(row), *filter(None, [movement(row)])], [row["player"], *guest]]
        cells += [[figure(row, name)] for name in main] + [with_interval(row, name) for name in more]
        rows.append(TableRow(cells, colours[row["player"]]))
    how = [ranking_rule(season, lang)]
    if len(season.standings()) > MOST_ROWS:
        how.append(say("charts.regulars_only", lang, n=MOST_ROWS))
    heads = ["#", say("charts.player", lang), *(say(f"library.short_{name}", lang) for name in main)]
    heads += [say(f"charts.{name}", lang) + (" (95%)" if name in ("rating", "win_rate") else "") for name in more]
    return TableBlock("standings", say("charts.standings", lang), heads, rows, " ".join(how), 1, 2 + len(main))


def records(season: Season, lang: Language) -> list[TableBlock]:
    rows = []
    for record in figures.records(season).to_dicts():
        merit = record["merit"]
        value = f"{-merit:.0%}" if record["kind"] == "lucky_flip" else f"{merit:.0f}"
        where = [row_name(record), say("charts.round_label", lang, n=record["round"])]
        cells = [[say(f"charts.{record['kind']}", lang)], [value], [record["player"]], where]
        rows.append(TableRow(cells, moment=(record["game_id"], record["seq"])))
    heads = [say(f"charts.{head}", lang) for head in ("record", "record_value", "player", "game")]
    return [TableBlock("records", say("charts.records", lang), heads, rows)] if rows else []


def row_name(row: dict[str, Any]) -> str:
    """The name of the game that a row is of."""
    return str(row["title"] or (Path(row["path"]).stem if row["path"] else row["game_id"]))
