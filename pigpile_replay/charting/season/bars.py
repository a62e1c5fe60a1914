"""How a measure's cells are drawn: bars with intervals, or a shaded grid where bars would be too many.

A row has `label`, `order`, `value`, `low`, `high`, `text`, `interval`, `n` and `colour`. One without a value holds a
place on the axis, and its `text` says why. With a second dimension it also has `series` and `series_order`.
"""

from __future__ import annotations

from typing import Any

from .. import lazy_altair as alt
from ..figure import WIDTH, Chart, Data
from ..parts import NEUTRAL, PAPER
from ..words import Words
from .dimensions import LINE_BREAK
from .findings import SHARES

INK = {"expr": "luminance(background) > 0.5 ? '#22201f' : '#eeeae7'"}
BAR = "#7fa3c7"
LABEL_ROOM = 110  # pixels
LINE_HEIGHT = 14  # pixels
LETTER_WIDTH = 0.76  # of the font's size, for a figure in a wide font
FONT_SIZE = 12  # pixels
SMALLEST_FONT = 6.5  # pixels. A figure that would be smaller is only in the tooltip
_HAS_VALUE = "isValid(datum.value)"
_IN_ORDER = {"field": "order", "op": "min"}
_SERIES_IN_ORDER = {"field": "series_order", "op": "min"}


def draw_bars(
    words: Words,
    rows: Data,
    overall: Data,
    *,
    measure: str,
    by: str,
    lines: int = 1,
    second: str | None = None,
    series: tuple[tuple[str, str], ...] = (),
) -> Chart:
    """A bar a row, lying down. `series` has the label and the colour of each value of the `second` dimension."""
    base = alt.Chart(rows).encode(y=_labels(by), tooltip=_tips(words, measure, by, second))
    colour = alt.Color("colour:N", scale=None)
    height = alt.Step(lines * LINE_HEIGHT + 14)
    if series:
        names, colours = zip(*series, strict=True)
        columns = 2 if len(series) > 3 else 3
        legend = alt.Legend(title=None, orient="top", offset=22, labelLimit=LABEL_ROOM, columns=columns)
        colour = alt.Color("series:N", scale=alt.Scale(domain=names, range=colours), legend=legend)
        base = base.encode(yOffset=alt.YOffset("series:N", scale=alt.Scale(domain=names)))
        height = alt.Step(max(lines, len(series)) * LINE_HEIGHT + 14, **{"for": "position"})
    measured = base.transform_filter(_HAS_VALUE)
    value = alt.X("value:Q", title=words(f"piles.axis_{measure}"), axis=_value_axis(measure))
    bars = measured.mark_bar(cursor="pointer").encode(x=value, color=colour)
    intervals = measured.mark_rule(color=INK, strokeWidth=1.5).encode(x="low:Q", x2="high:Q")
    figures = measured.mark_text(align="left", dx=5, cursor="pointer").encode(x="high:Q", text="text:N")
    end = alt.ExprRef(f"5 + {_figure_width(FONT_SIZE)}")
    blanks = _blanks(measured, strokeWidth=FONT_SIZE - 1, xOffset=3, x2Offset=end)
    blanks = blanks.encode(x="high:Q", x2="high:Q")
    gaps = base.transform_filter(f"!{_HAS_VALUE}").mark_text(align="left", x=5, color=NEUTRAL).encode(text="text:N")
    everything = alt.Chart(overall).encode(x="value:Q")
    rule = everything.mark_rule(color=NEUTRAL, strokeDash=[4, 3], aria=False)
    rule_label = everything.mark_text(y=-4, baseline="bottom", fontSize=11).encode(text="text:N")
    # It stretches the axis, so that the longest bar's figure is not cut off on a phone.
    room = alt.Chart(rows).transform_calculate(room="datum.high * 1.1").mark_rule(opacity=0, aria=False)
    layers = [room.encode(x="max(room):Q"), bars, rule, blanks, intervals, figures, _with_halo(gaps), rule_label]
    return alt.LayerChart(layer=layers, height=height)


def draw_columns(words: Words, rows: Data, overall: Data, *, measure: str, by: str) -> Chart:
    """A bar a row, standing up, for labels as short as a card's."""
    axis = alt.Axis(labelAngle=0, ticks=False, labelPadding=5, labelFontSize=11, labelOverlap=False)
    labels = alt.X("label:N", title=words(f"by_{by}"), sort=_IN_ORDER, axis=axis, scale=alt.Scale(paddingInner=0.2))
    base = alt.Chart(rows).encode(x=labels, tooltip=_tips(words, measure, by, None))
    measured = base.transform_filter(_HAS_VALUE)
    value = alt.Y("value:Q", title=words(f"piles.axis_{measure}"), axis=_value_axis(measure))
    bars = measured.mark_bar(cursor="pointer").encode(y=value, color=alt.Color("colour:N", scale=None))
    intervals = measured.mark_rule(color=INK, strokeWidth=1.5).encode(y="low:Q", y2="high:Q")
    font = _fitting_font()
    figures = measured.mark_text(dy=-8, fontSize=font, cursor="pointer").encode(y="high:Q", text="text:N")
    width = alt.ExprRef(_figure_width(font.expr))
    blanks = _blanks(measured, strokeWidth=width, yOffset=-14, y2Offset=-2)
    blanks = blanks.encode(y="high:Q", y2="high:Q")
    gaps = base.transform_filter(f"!{_HAS_VALUE}").mark_text(align="left", angle=270, dx=5, color=NEUTRAL, fontSize=11)
    everything = alt.Chart(overall).encode(y="value:Q")
    rule = everything.mark_rule(color=NEUTRAL, strokeDash=[4, 3], aria=False)
    gaps = gaps.encode(y=alt.datum(0), text="text:N")
    return alt.LayerChart(layer=[bars, rule, blanks, intervals, figures, _with_halo(gaps)], height=190)


def draw_grid(words: Words, rows: Data, *, measure: str, by: str, second: str, lines: int) -> Chart:
    has_short_heads = second in ("top", "round")
    axis = alt.Axis(
        labelAngle=0 if has_short_heads else -50,
        labelFontSize=11,
        labelLimit=LABEL_ROOM,
        labelOverlap=False,
        ticks=False,
        domain=False,
        labelPadding=5,
    )
    heads = alt.X("series:N", title=words(f"by_{second}"), sort=_SERIES_IN_ORDER, axis=axis)
    side = _labels(by).scale(paddingInner=0, paddingOuter=0)
    base = alt.Chart(rows).encode(x=heads, y=side, tooltip=_tips(words, measure, by, second))
    measured = base.transform_filter(_HAS_VALUE)
    legend = alt.Legend(title=words(f"piles.axis_{measure}"), orient="top", format=_tick_form(measure), tickCount=4)
    shade = alt.Color("value:Q", scale=alt.Scale(range=["#f4f1ec", "#5b9bd5"], interpolate="rgb"), legend=legend)
    cells = measured.mark_rect(stroke=PAPER, cursor="pointer").encode(color=shade)
    figures = measured.mark_text(color="#1a1a1a", fontSize=_fitting_font(), cursor="pointer").encode(text="text:N")
    gaps = base.transform_filter(f"!{_HAS_VALUE}").mark_text(text="–", color=NEUTRAL)
    return alt.LayerChart(layer=[cells, figures, gaps], height=alt.Step(lines * LINE_HEIGHT + 14))


def _labels(by: str) -> alt.Y:
    axis = alt.Axis(labelLimit=LABEL_ROOM, ticks=False, labelPadding=6)
    if by == "options":
        axis.labelExpr = f"split(datum.label, '{LINE_BREAK}')"
        axis.labelLineHeight = LINE_HEIGHT
        axis.labelOffset = alt.ExprRef(f"(1 - length(split(datum.label, '{LINE_BREAK}'))) * {LINE_HEIGHT / 2}")
    return alt.Y("label:N", title=None, sort=_IN_ORDER, axis=axis, scale=alt.Scale(paddingInner=0.3))


def _value_axis(measure: str) -> alt.Axis:
    return alt.Axis(format=_tick_form(measure), tickCount=4, labelOverlap=True, labelSeparation=6)


def _tick_form(measure: str) -> str:
    """Vega then takes as many decimals as its ticks need."""
    return "~%" if measure in SHARES else "~f"


def _fitting_font() -> alt.ExprRef:
    """`letters` is how many would stand side by side across the chart. Beside another chart, `width` is 0."""
    size = f"min({FONT_SIZE}, (width || {WIDTH}) / datum.letters / {LETTER_WIDTH})"
    return alt.ExprRef(f"{size} < {SMALLEST_FONT} ? 0 : {size}")


def _blanks(rows: alt.Chart, **extent: Any) -> alt.Chart:
    """They hide a line behind a figure, where a halo would let it through above a decimal point."""
    # Clipped, or Vega would make room for them outside the plot.
    blanks: alt.Chart = rows.mark_rule(color=PAPER, clip=True, aria=False, **extent)
    return blanks


def _figure_width(font_size: object) -> str:
    return f"length(datum.text) * {LETTER_WIDTH} * ({font_size})"


def _with_halo(text: alt.Chart) -> alt.LayerChart:
    """So that words can be read where a line runs behind them."""
    halo = text.copy(deep=["mark"])
    halo.mark.stroke = PAPER
    halo.mark.strokeWidth = 4
    halo.mark.aria = False
    return alt.LayerChart(layer=[halo, text])


def _tips(words: Words, measure: str, by: str, second: str | None) -> list[alt.Tooltip]:
    keys = [words.tip("label", f"by_{by}")]
    if second:
        keys.append(words.tip("series", f"by_{second}"))
    return [
        *keys,
        words.tip("text", f"piles.axis_{measure}"),
        words.tip("interval"),
        words.tip("n", f"piles.counted_{measure}", format=",d"),
    ]
