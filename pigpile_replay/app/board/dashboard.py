"""What one game's dashboard holds, in reading order. Importing this loads Altair."""

import threading
from collections.abc import Callable, Iterator
from typing import Any

import polars as pl
from altair.utils.schemapi import debug_mode

from ...charting import flips, move_counts, scores, timeline
from ...charting.context import Chart
from ...charting.story import tell_story
from ...charting.themes import THEMES
from ...language import Language, say
from ...log import Game
from ...stats import Season
from ...stats.filters import Filter
from ...stats.loading import read_season
from ..charts.views import ChartBlock, Dashboard, Tile, block_of_spec
from ..season.dashboard import problem_lines

col = pl.col
TURN_CHARTS = {timeline.race: timeline.following_race, timeline.pile_sizes: timeline.following_pile_sizes}
SCORE_CHARTS = (scores.pigs_by_round, scores.pig_totals)
MOVE_CHARTS = (
    move_counts.pickups_by_player, move_counts.pickups_by_top_card, move_counts.washes_by_cause,
    move_counts.skips, move_counts.wilds_spent,
    flips.slop_flips,
)  # fmt: skip
_ALTAIR = threading.Lock()  # guards Altair's switch for validation, which is one global


def game_dashboard(one: Game | Season, lang: Language, round: int | None = None) -> Dashboard:
    """Of the whole game, or with everything in it cut down to one round."""
    season = read_season(one, Filter()) if isinstance(one, Game) else one
    about = season.games.row(0, named=True)
    players = ", ".join(season.games.sort("seat")["player"])
    scope = [season.roster.club.name, about["date"]]
    return Dashboard(
        themes=THEMES,
        blocks=list(game_charts(season, lang, round)),
        title=about["title"] or players,
        scope=" · ".join(str(part) for part in scope if part),
        simulated=about["source"] == "simulated",
        notes=game_notes(season, lang, round),
        problems=problem_lines(season, lang),
        tiles=list(game_tiles(season, lang, round)),
        story=game_story(season, lang, round),
    )


def spec_of(draw: Callable[..., Chart], season: Season, lang: Language, **options: object) -> dict[str, Any]:
    # Altair's validation takes most of a second a dashboard. The tests validate every chart instead.
    with _ALTAIR, debug_mode(False):
        return draw(season, lang=lang, **options).to_dict(validate=False)


def game_charts(season: Season, lang: Language, round: int | None) -> Iterator[ChartBlock]:
    """Those that there is anything for: a game of scores alone has no charts of moves."""
    has_moves = len(_of_round(season.turns, round)) > 0
    has_scores = len(_of_round(season.rounds, round)) > 0
    if has_moves:
        yield from _turn_charts(season, lang, round)
    narrow_charts: list[Callable[..., Chart]] = []
    if has_scores:
        narrow_charts += SCORE_CHARTS
    if has_moves:
        narrow_charts += MOVE_CHARTS
    for draw in narrow_charts:
        yield block_of_spec(spec_of(draw, season, lang, round=round), wide=False)


def _turn_charts(season: Season, lang: Language, round: int | None) -> Iterator[ChartBlock]:
    shows_many_rounds = round is None and season.events["round"].max() != 1
    for draw, draw_following in TURN_CHARTS.items():
        spec = spec_of(draw, season, lang, round=round)
        if shows_many_rounds:
            # Only the page knows whether it has a table, so it is given both.
            spec["usermeta"]["beside_table"] = spec_of(draw_following, season, lang)
        yield block_of_spec(spec, wide=True)


def game_notes(season: Season, lang: Language, round: int | None) -> list[str]:
    if len(_of_round(season.turns, round)):
        return []
    if season.games["totals_only"].any():
        return [say("charts.totals_only", lang)]
    return [say("charts.scores_only" if len(_of_round(season.rounds, round)) else "charts.no_moves_yet", lang)]


def game_story(season: Season, lang: Language, round: int | None) -> list[Tile]:
    lines = tell_story(season, round)
    return [Tile(say(f"charts.{line.topic}", lang), line.sentence.say(lang), line.seq) for line in lines]


def game_tiles(season: Season, lang: Language, round: int | None) -> Iterator[Tile]:
    scores = _of_round(season.rounds, round)
    scored_at = max(scores["seq"], default=None)
    if round is None:
        winners = season.games.filter("won")
        names = ", ".join(winners["player"]) or say("ui.unfinished", lang)
        yield Tile(say("ui.winner", lang), names, max(winners["seq"], default=None))
    else:
        best = ", ".join(scores.filter(col("pigs") == col("pigs").max())["player"]) or say("ui.unfinished", lang)
        yield Tile(say("charts.round_winner", lang, n=round), best, scored_at)
    if len(scores) or season.games["totals_only"].any():
        won = (season.games if round is None else scores).select("player", "pigs")
        ranked = won.sort("pigs", descending=True, maintain_order=True).rows()
        label = say("charts.pigs" if round is None else "charts.pigs_in_round", lang, n=round)
        yield Tile(label, " · ".join(f"{player} {n}" for player, n in ranked), scored_at)
    pickups = _of_round(season.events, round).filter(type="picked_up").with_columns(n=col("cards").list.len())
    if len(pickups):
        biggest = pickups.filter(col("n") == col("n").max()).row(0, named=True)
        value = say("charts.pickup_record", lang, player=biggest["player"], n=biggest["n"], round=biggest["round"])
        yield Tile(say("charts.biggest_pickup", lang), value, biggest["seq"])


def _of_round(rows: pl.DataFrame, round: int | None) -> pl.DataFrame:
    return rows if round is None else rows.filter(col("round") == round)
