"""The one chart system: a figure is drawn once, over named data, and its chart composes with any other."""

import re
from urllib.parse import parse_qsl

import altair as alt
import polars as pl
import pytest

import pigpile_replay as pp
from pigpile_replay.app.charts.blocks import chart_block
from pigpile_replay.charting.figure import Figure
from pigpile_replay.charting.moments import with_moments
from pigpile_replay.charting.players import player_colour
from pigpile_replay.charting.words import Words
from pigpile_replay.language import Phrase

ENGLISH = Words("en")


def draw_bars(words, rows):
    return alt.Chart(rows).mark_bar().encode(x="pigs:Q", y="player:N", color=player_colour(legend=True))


def bars(**colours):
    rows = pl.DataFrame({"player": list(colours), "colour": list(colours.values())}, schema_overrides={"player": str})
    frames = {"rows": rows.with_columns(pigs=pl.lit(2)).head(len(colours))}
    return Figure(name="places", draw=draw_bars, frames=frames, sentence=Phrase("charts.nothing"))


def test_other_rows_go_with_the_very_same_specification():
    first = chart_block(bars(Ada="#aa0000"), ENGLISH)
    second = chart_block(bars(Ben="#00bb00"), ENGLISH)
    assert second.spec is first.spec
    assert second.datasets == {"rows": [{"player": "Ben", "colour": "#00bb00", "pigs": 2}]}


def test_charts_side_by_side_keep_their_own_colours(tmp_path):
    left = bars(Ada="#aa0000", Ben="#00bb00").chart(ENGLISH)
    right = bars(Cleo="#0000cc", Ada="#aa0000").chart(ENGLISH)
    svg = pp.charts.save(left | right, tmp_path / "both.svg").read_text(encoding="utf-8")
    fills = re.findall(r'player: (\w+)"[^>]*aria-roledescription="bar"[^>]*fill="(#\w+)"', svg)
    assert fills == [("Ada", "#aa0000"), ("Ben", "#00bb00"), ("Cleo", "#0000cc"), ("Ada", "#aa0000")]


def test_a_figure_without_rows_is_its_sentence_alone(tmp_path):
    assert chart_block(bars(), ENGLISH).spec is None
    svg = pp.charts.save(bars().chart(ENGLISH), tmp_path / "empty.svg").read_text(encoding="utf-8")
    assert ENGLISH("nothing") in svg


@pytest.mark.parametrize("name", ["Ada", "a&b=c", "철수 #1"])
def test_a_marks_moments_keep_any_name(name):
    rows = pl.DataFrame({"player": [name], "top": [None]})
    marked = with_moments(rows, what="pickup", who=pl.col("player"), top=pl.col("top"), phase="late")
    assert dict(parse_qsl(marked["moments"][0])) == {"what": "pickup", "who": name, "phase": "late"}
