"""What a season's dashboard holds, in reading order. Importing this loads Polars, but not Altair."""

from pathlib import Path
from typing import Any

import polars as pl

from ..charts import reviewed
from ..charts import season_layers as many
from ..charts.parts import ChartParts
from ..charts.themes import THEMES
from ..language import Language, say
from ..stats import Season, figures
from .views import ChartBlock, Dashboard, TableBlock, TableRow, Tile

MOST_ROWS = 200
SEASON_CHARTS = (
    many.ratings, many.win_rates, many.form, many.places, many.head_to_head,
    many.pile_spread, many.pigs_by_pickups, many.pigs_by_seat, many.pigs_by_face_up,
)  # fmt: skip
REVIEW_CHARTS = (reviewed.loss_per_decision, reviewed.luck)


def season_dashboard(season: Season, lang: Language) -> Dashboard:
    notes = [notice.say(lang) for notice in season.notices()]
    board = Dashboard(THEMES, [], say("charts.dashboard", lang), notes=notes, problems=problem_lines(season, lang))
    if not len(season):
        board.notes.append(say("charts.no_match", lang))
        return board
    rounds, declared = season.with_opponents.select(pl.col("rounds", "declared_rounds").filter(seat=0).sum()).row(0)
    counts = {"games": len(season), "rounds": rounds, "declared_rounds": declared, "players": len(season.standings())}
    board.tiles = [Tile(say(f"charts.{key}", lang), f"{n:,}") for key, n in counts.items() if n]
    coached = REVIEW_CHARTS if len(reviewed.reviewed_rows(season)) else ()
    parts = ChartParts(season, lang)
    charts = [ChartBlock(draw(parts).spec(), wide=draw is many.form) for draw in SEASON_CHARTS + coached]
    board.blocks = [_standings(season, lang), *charts, _records(season, lang)]
    return board


def problem_lines(season: Season, lang: Language) -> list[str]:
    lines = [problem.explain(lang).encode(errors="replace").decode() for problem in season.problems[:MOST_ROWS]]
    return [say("charts.problems", lang, n=len(season.problems)), *lines] if lines else []


def _standings(season: Season, lang: Language) -> TableBlock:
    def rate(row: dict[str, Any], name: str, form: str, n: str) -> list[str]:
        if row[name] is None:
            return ["–"]
        low, high = row[f"{name}_low"], row[f"{name}_high"]
        span = "" if low is None else f"{low:{form}}–{high:{form}}, "
        return [f"{row[name]:{form}}", f"({span}n={row[n]:,})"]

    rows = []
    for row in figures.regulars(season, MOST_ROWS).to_dicts():
        cells = [
            [row["player"]],
            ["–"] if row["rating"] is None else [f"{row['rating']:.1f}", f"±{1.96 * row['rating_sigma']:.1f}"],
            *([f"{row[name]:,}"] for name in ("games", "wins")),
            rate(row, "win_rate", ".0%", "finished"),
            ["–" if row["chance"] is None else f"{row['chance']:.0%}"],
            rate(row, "pigs_per_round", ".2f", "rounds"),
            ["–" if row["mean_place"] is None else f"{row['mean_place']:.1f}"],
        ]
        rows.append(TableRow(cells, season.roster.colours[row["player"]]))
    how = say("charts.standings_how", lang)
    if len(season.standings()) > MOST_ROWS:
        how += " " + say("charts.regulars_only", lang, n=MOST_ROWS)
    heads = ("player", "rating", "games", "wins", "win_rate", "chance", "pigs_per_round", "mean_place")
    return _table("standings", heads, rows, lang, how)


def _records(season: Season, lang: Language) -> TableBlock:
    rows = []
    for record in figures.records(season).to_dicts():
        merit = record["merit"]
        value = f"{-merit:.0%}" if record["kind"] == "lucky_flip" else f"{merit:.0f}"
        where = [row_name(record), say("charts.round_label", lang, n=record["round"])]
        cells = [[say(f"charts.{record['kind']}", lang)], [value], [record["player"]], where]
        rows.append(TableRow(cells, moment=(record["game_id"], record["seq"])))
    return _table("records", ("record", "record_value", "player", "game"), rows, lang)


def _table(name: str, heads: tuple[str, ...], rows: list[TableRow], lang: Language, how: str = "") -> TableBlock:
    titles = [say(f"charts.{head}", lang) for head in heads]
    return TableBlock(name, say(f"charts.{name}", lang), titles, rows, how)


def row_name(row: dict[str, Any]) -> str:
    """The name of the game that a row is of."""
    return str(row["title"] or (Path(row["path"]).stem if row["path"] else row["game_id"]))
