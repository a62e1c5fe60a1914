"""Who finishes ahead of whom."""

from __future__ import annotations

import polars as pl

from ...language import Phrase
from ...stats import Season, figures
from ...stats.chance import is_too_many
from ...stats.intervals import share_of
from .. import lazy_altair as alt
from ..figure import Chart, Data, Figure
from ..moments import with_moments
from ..players import colours_of
from ..words import Words
from .pig_marks import draw_pig_bars, lines_of, no_finding, only_player, regulars_notes, text_column, with_texts

col = pl.col
FEWEST_GAMES = 5  # a pair with fewer has no percentage and no colour
MOST_UPRIGHT = 4  # rivals whose names fit side by side on a phone
MOST_ROOMY = 7  # rivals whose cells have room for a per cent sign there
BEHIND = "#e9a35c"
EVEN = "#f1eee9"
AHEAD = "#6fb0dd"


def head_to_head(season: Season, words: Words) -> Figure:
    pairs = figures.head_to_head(season)
    pairs = with_moments(pairs, what="game", who=col("player"), rival=col("rival"), finished=1)
    return _grid(season, pairs) if only_player(pairs) is None else _bars(season, pairs)


def _bars(season: Season, pairs: pl.DataFrame) -> Figure:
    """For one player, whose grid would be a single row."""
    rows = pairs.with_columns(share_of(col("ahead"), col("n"), "value"))
    rows = with_texts(rows.rename({"value_low": "low", "value_high": "high"}), ".0%")
    colours = colours_of(season, rows["rival"].to_list())
    rows = rows.with_columns(
        text=pl.format("{}/{}", "ahead", "n"), colour=text_column(colours[rival] for rival in rows["rival"])
    )
    return Figure(
        name="head_to_head",
        draw=draw_pig_bars,
        frames={"rows": rows},
        settings={"by": "rival", "axis": "pigs.games_ahead", "count": "games", "format": ".0%", "reach": (0, 1)},
        sentence=_sentence(pairs),
        how=Phrase("pigs.own_head_to_head_how", player=only_player(pairs)),
    )


def _grid(season: Season, pairs: pl.DataFrame) -> Figure:
    rivals = pairs["rival"].n_unique()
    is_thin = col("n") < FEWEST_GAMES
    rows = pairs.with_columns(
        text=text_column(_text(pair, is_roomy=rivals <= MOST_ROOMY) for pair in pairs.to_dicts()),
        lead=pl.when(is_thin).then(0).otherwise((col("ahead") - col("behind")) / col("n")),
    )
    notes = regulars_notes(season)
    if rows.select(is_thin.any()).item():
        notes.append(Phrase("pigs.few_meetings", n=FEWEST_GAMES))
    return Figure(
        name="head_to_head",
        draw=_draw_head_to_head,
        frames={"rows": rows},
        settings={"is_slanted": rivals > MOST_UPRIGHT, "is_roomy": rivals <= MOST_ROOMY},
        sentence=_sentence(pairs),
        notes=notes,
    )


def _text(pair: dict[str, float], *, is_roomy: bool) -> str:
    if pair["n"] < FEWEST_GAMES:
        return f"{pair['ahead']}/{pair['n']}"
    percent = f"{pair['share']:.0%}"
    return percent if is_roomy else percent.removesuffix("%")


def _sentence(pairs: pl.DataFrame) -> Phrase:
    if pairs.is_empty():
        return Phrase("pigs.no_finished_game")
    tests = len({frozenset(pair) for pair in pairs.select("player", "rival").rows()})
    # Under a filter by player, a rival who leads has no row of their own.
    turned = pairs.select("n", player="rival", rival="player", ahead="behind", behind="ahead")
    both_ways = pl.concat([pairs.select(turned.columns), turned])
    decided = col("ahead") + col("behind")
    clearness = (col("ahead") - col("behind")) / decided.clip(1).sqrt()
    best = both_ways.sort(clearness, col("ahead") / col("n"), descending=True, maintain_order=True).row(0, named=True)
    if is_too_many(best["ahead"], trials=best["ahead"] + best["behind"], chance=0.5, tests=tests):
        return Phrase("pigs.ahead", player=best["player"], rival=best["rival"], ahead=best["ahead"], n=best["n"])
    return no_finding("pigs.ahead_alike", pairs)


def _draw_head_to_head(words: Words, rows: Data, *, is_slanted: bool, is_roomy: bool) -> Chart:
    names = alt.Axis(labelAngle=-50 if is_slanted else 0, labelLimit=60, ticks=False, domain=False, labelPadding=6)
    grid = alt.Chart(rows).encode(
        x=alt.X("rival:N", title=None, axis=names).sort(field="rival_position", op="min"),
        y=lines_of("player"),
        tooltip=[
            words.tip("player"),
            words.tip("rival"),
            words.tip("ahead", "pigs.games_ahead", format=",d"),
            words.tip("level", "pigs.games_level", format=",d"),
            words.tip("behind", "pigs.games_behind", format=",d"),
        ],
    )
    shade = alt.Color("lead:Q", legend=None).scale(domain=[-1, 0, 1], range=[BEHIND, EVEN, AHEAD], interpolate="rgb")
    cells = grid.mark_rect(cursor="pointer").encode(color=shade)
    shares = grid.mark_text(color="#222", fontSize=12 if is_roomy else 9).encode(text="text:N")
    return alt.LayerChart(layer=[cells, shares], height=alt.Step(32))
