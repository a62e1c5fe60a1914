"""What a season's dashboard holds, in reading order. Importing this loads Polars."""

from collections.abc import Iterator
from concurrent.futures import Executor
from itertools import chain

import polars as pl
from msgspec.structs import replace

from ...charting.season.sections import (
    MORE_PIG_CHARTS,
    PICKUP_CHARTS,
    PIG_CHARTS,
    PILE_CHARTS,
    with_data,
)
from ...charting.themes import THEMES
from ...charting.words import Words
from ...files.workers import thread_pool
from ...language import Language, say
from ...stats import Season
from ...stats.figures import count_rounds_with_moves
from ...stats.wording import filters_in_words, season_extent, season_title
from ..charts.blocks import chart_block
from ..charts.views import Block, Dashboard, RemarkBlock, SectionBlock
from .notices import add_notices, problem_lines
from .records import records
from .skill_table import skill_tables
from .standings import standings_table

THREADS = 2  # about half of the work on a block is in Polars and NumPy, which release the GIL
SECTIONS = {
    "piles": PILE_CHARTS,
    "pickups": PICKUP_CHARTS,
    "pigs": (*PIG_CHARTS, *MORE_PIG_CHARTS),
}


def season_dashboard(season: Season, lang: Language, *, reviews: bool = True) -> Dashboard:
    """Without `reviews`, it has nothing that rests on the coach's stored reviews."""
    season = season.for_standings
    rounds_with_moves = count_rounds_with_moves(season)
    dashboard = Dashboard(
        themes=THEMES,
        blocks=[],
        title=season_title(season, lang),
        scope=_scope(season, rounds_with_moves, lang),
        filters_in_words=" · ".join(filters_in_words(season, lang)),
        problems=problem_lines(season, lang),
    )
    add_notices(dashboard, season, lang)
    if not len(season):
        return dashboard
    with thread_pool(THREADS) as pool:
        standings = pool.submit(standings_table, season, lang)
        record_blocks = pool.submit(records, season, lang)
        sections = list(_sections(season, Words(lang), pool, has_moves=rounds_with_moves > 0, reviews=reviews))
    dashboard.blocks.append(standings.result())
    if not rounds_with_moves:
        dashboard.blocks.append(RemarkBlock(name="scores_only", text=say("season.moves_would_add", lang)))
    dashboard.blocks += sections
    dashboard.blocks += record_blocks.result()
    return dashboard


def _scope(season: Season, rounds_with_moves: int, lang: Language) -> str:
    parts = season_extent(season, lang)
    rounds = season.with_opponents.select(pl.col("round_pigs_n").filter(seat=0).sum()).item()
    if 0 < rounds_with_moves < rounds:
        parts.append(say("season.rounds_with_some_moves", lang, n=rounds, with_moves=rounds_with_moves))
    elif rounds:
        parts.append(say("season.rounds_count", lang, n=rounds))
    return " · ".join(parts)


def _sections(season: Season, words: Words, pool: Executor, *, has_moves: bool, reviews: bool) -> Iterator[Block]:
    """With scores only there are few charts, so none is folded away."""
    possible = with_data(chain.from_iterable(SECTIONS.values()), season)
    drawn = pool.map(lambda chart: chart_block(chart(season, words), words), possible)
    blocks = dict(zip(possible, drawn, strict=True))
    for name, all_charts in SECTIONS.items():
        charts = [chart for chart in all_charts if chart in possible]
        if charts:
            yield SectionBlock(name=name, title=say(f"season.section_{name}", words.lang))
        yield from (blocks[chart] for chart in charts if chart not in MORE_PIG_CHARTS)
        if name == "pigs" and reviews:
            yield from skill_tables(season, words.lang)
        yield from (replace(blocks[chart], folded=has_moves) for chart in charts if chart in MORE_PIG_CHARTS)
