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
from ..charts.views import ChartBlock, Dashboard, Tile
from ..season.dashboard import problem_lines, row_name

col = pl.col
TURN_CHARTS = {timeline.race: timeline.following_race, timeline.pile_sizes: timeline.following_pile_sizes}
SCORE_CHARTS = (scores.pigs_by_round, scores.pig_totals)
MOVE_CHARTS = (
    move_counts.pickups_by_player, move_counts.pickups_by_top_card, move_counts.washes_by_cause,
    move_counts.skips, move_counts.wilds_spent,
    flips.slop_flips,
)  # fmt: skip
_ALTAIR = threading.Lock()  # its switch for validation is one global


def game_dashboard(one: Game | Season, lang: Language, round: int | None = None) -> Dashboard:
    """Of the whole game, or with everything in it cut down to one round."""
    season = read_season(one, Filter()) if isinstance(one, Game) else one
    about = season.games.row(0, named=True)
    return Dashboard(
        THEMES,
        [*game_charts(season, lang, round)],
        title=row_name(about),
        scope=" · ".join(filter(None, [season.roster.club.name, str(about["date"] or "")])),
        simulated=about["source"] == "simulated",
        notes=game_notes(season, lang, round),
        problems=problem_lines(season, lang),
        tiles=[*game_tiles(season, lang, round)],
        story=game_story(season, lang, round),
    )


def spec_of(draw: Callable[..., Chart], season: Season, lang: Language, **options: object) -> dict[str, Any]:
    # Altair's validation takes most of a second a dashboard. The tests validate every chart instead.
    with _ALTAIR, debug_mode(False):
        return draw(season, lang=lang, **options).to_dict(validate=False)


def game_charts(season: Season, lang: Language, round: int | None) -> Iterator[ChartBlock]:
    """Those that there is anything for: a game of scores alone has no charts of moves."""
    has_moves, has_scores = (len(_of_round(rows, round)) > 0 for rows in (season.turns, season.rounds))
    for draw, following in TURN_CHARTS.items() if has_moves else ():
        spec = spec_of(draw, season, lang, round=round)
        if round is None and season.events["round"].max() != 1:
            # Only the page knows whether it has a table, so it is given both.
            spec["usermeta"]["beside_table"] = spec_of(following, season, lang)
        yield ChartBlock(spec, wide=True)
    for draw in (*(SCORE_CHARTS if has_scores else ()), *(MOVE_CHARTS if has_moves else ())):
        yield ChartBlock(spec_of(draw, season, lang, round=round), wide=False)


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
    for most in pickups.filter(col("n") == col("n").max()).head(1).to_dicts():
        value = say("charts.pickup_record", lang, player=most["player"], n=most["n"], round=most["round"])
        yield Tile(say("charts.biggest_pickup", lang), value, most["seq"])


def _of_round(rows: pl.DataFrame, round: int | None) -> pl.DataFrame:
    return rows if round is None else rows.filter(col("round") == round)
