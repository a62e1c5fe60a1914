"""A dashboard's content as plain data: tiles, notes, tables and charts, in reading order."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from altair.utils.schemapi import debug_mode

from ..language import Language, say
from ..stats import Season, figures
from . import course, game, reviewed
from . import season as many
from .canvas import Chart

Block = dict[str, Any]
MOST_ROWS = 200
GAME_CHARTS = (
    game.pigs_by_round, game.pig_totals, game.pickups_by_player, game.pickups_by_top_card,
    game.washes_by_cause, game.skips, game.wilds_spent, game.slop_flips,
)  # fmt: skip
SEASON_CHARTS = (
    many.ratings, many.win_rates, many.form, many.places, many.head_to_head,
    many.pile_spread, many.pigs_by_pickups, many.pigs_by_seat, many.pigs_by_face_up,
)  # fmt: skip
REVIEW_CHARTS = (reviewed.loss_per_decision, reviewed.luck)
_WIDE = (course.pile_sizes, course.race, many.form)


def course_blocks(season: Season, lang: Language, round: int | None = None) -> list[Block]:
    """One game's headline, and the charts that follow its turns."""
    seats = season.games.to_dicts()
    winners = ", ".join(seat["player"] for seat in seats if seat["won"])
    ranked = sorted(seats, key=lambda seat: -seat["pigs"])
    tiles: list[Block] = [
        {"label": say("ui.winner", lang), "value": winners or say("ui.unfinished", lang)},
        {"label": say("charts.pigs", lang), "value": " · ".join(f"{seat['player']} {seat['pigs']}" for seat in ranked)},
    ]
    for record in figures.records(season).filter(kind="biggest_pickup").to_dicts():
        value = say(
            "charts.pickup_record", lang, player=record["player"], n=int(record["merit"]), round=record["round"]
        )
        tiles.append({"label": say("charts.biggest_pickup", lang), "value": value, "seq": record["seq"]})
    simulated = seats[0]["source"] == "simulated"
    heading = {"kind": "heading", "text": _game_name(seats[0]), "tag": say("ui.simulated", lang) if simulated else None}
    charts = [_chart(draw, season, lang, round=round) for draw in (course.pile_sizes, course.race)]
    hint = {"kind": "hint", "text": say("charts.click_hint", lang)}
    return [heading, *_problems(season, lang), {"kind": "tiles", "tiles": tiles}, hint, *charts]


def summary_blocks(season: Season, lang: Language) -> list[Block]:
    return [_chart(draw, season, lang) for draw in GAME_CHARTS]


def season_blocks(season: Season, lang: Language) -> list[Block]:
    blocks: list[Block] = [{"kind": "heading", "text": say("charts.dashboard", lang)}]
    blocks += [{"kind": "note", "text": notice.say(lang)} for notice in season._notices()]
    blocks += _problems(season, lang)
    if not len(season):
        return [*blocks, {"kind": "note", "text": say("charts.no_match", lang)}]
    rounds, declared = season._with_opponents.filter(seat=0).select("rounds", "declared_rounds").sum().row(0)
    counts = {"games": len(season), "rounds": rounds, "declared_rounds": declared, "players": len(season.standings())}
    tiles = [{"label": say(f"charts.{key}", lang), "value": f"{n:,}"} for key, n in counts.items() if n]
    coached = REVIEW_CHARTS if len(reviewed.reviewed_rows(season)) else ()
    charts = [_chart(draw, season, lang) for draw in SEASON_CHARTS + coached]
    return [*blocks, {"kind": "tiles", "tiles": tiles}, _standings(season, lang), *charts, _records(season, lang)]


def _chart(draw: Callable[..., Chart], season: Season, lang: Language, **options: object) -> Block:
    # Altair's validation takes most of a second a dashboard. The tests validate every chart instead.
    with debug_mode(False):
        spec = draw(season, lang=lang, **options).to_dict(validate=False)
    return {"kind": "chart", "spec": spec, "wide": draw in _WIDE}


def _problems(season: Season, lang: Language) -> list[Block]:
    problems = season.problems
    lines = [problem.explain(lang).encode(errors="replace").decode() for problem in problems[:MOST_ROWS]]
    return (
        [{"kind": "problems", "text": say("charts.problems", lang, n=len(problems)), "lines": lines}] if lines else []
    )


def _standings(season: Season, lang: Language) -> Block:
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
        rows.append({"cells": cells, "colour": season._roster.colours[row["player"]]})
    how = say("charts.standings_how", lang)
    if len(season.standings()) > MOST_ROWS:
        how += " " + say("charts.regulars_only", lang, n=MOST_ROWS)
    heads = ("player", "rating", "games", "wins", "win_rate", "chance", "pigs_per_round", "mean_place")
    return _table("standings", heads, rows, lang) | {"how": how}


def _records(season: Season, lang: Language) -> Block:
    rows = []
    for record in figures.records(season).to_dicts():
        merit = record["merit"]
        value = f"{-merit:.0%}" if record["kind"] == "lucky_flip" else f"{merit:.0f}"
        where = [_game_name(record), say("charts.round_label", lang, n=record["round"])]
        cells = [[say(f"charts.{record['kind']}", lang)], [value], [record["player"]], where]
        rows.append({"cells": cells, "open": {"game_id": record["game_id"], "seq": record["seq"]}})
    return _table("records", ("record", "record_value", "player", "game"), rows, lang)


def _table(name: str, heads: tuple[str, ...], rows: list[Block], lang: Language) -> Block:
    titles = [say(f"charts.{head}", lang) for head in heads]
    return {"kind": "table", "name": name, "title": say(f"charts.{name}", lang), "heads": titles, "rows": rows}


def _game_name(row: dict[str, Any]) -> str:
    return str(row["title"] or (Path(row["path"]).stem if row["path"] else row["game_id"]))
