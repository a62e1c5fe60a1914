"""A chart can be saved and shown whatever the types of its columns."""

import json
from datetime import date, datetime, time, timedelta
from decimal import Decimal

import altair as alt
import polars as pl
import pytest

import pigpile_replay as pp
from pigpile_replay.app.client import read_message
from pigpile_replay.charting.numbered_rows import ROW, numbered
from pigpile_replay.charting.output import drawable
from pigpile_replay.charting.plain_data import MOST_FRAME_ROWS


class Thing:
    def __str__(self):
        return "a thing"


# A column of one row, the value that Vega gets, and the type that its channel is given.
COLUMNS = {
    "decimal": (pl.Series([Decimal("1.25")]), 1.25, "quantitative"),
    "int128": (pl.Series([-(2**100)], dtype=pl.Int128), -(2.0**100), "quantitative"),
    "uint128": (pl.Series([2**100], dtype=pl.UInt128), 2.0**100, "quantitative"),
    "uint64": (pl.Series([2**64 - 1], dtype=pl.UInt64), 2.0**64, "quantitative"),
    "nan": (pl.Series([float("nan")]), None, "quantitative"),
    "infinity": (pl.Series([float("inf")]), None, "quantitative"),
    "duration": (pl.Series([timedelta(minutes=1, milliseconds=500)]), 60.5, "quantitative"),
    "time": (pl.Series([time(13, 5)]), "1970-01-01T13:05:00", "temporal"),
    "date": (pl.Series([date(2026, 3, 1)]), "2026-03-01T00:00:00", "temporal"),
    "datetime": (pl.Series([datetime(2026, 3, 1, 9)]), "2026-03-01T09:00:00", "temporal"),
    "binary": (pl.Series([b"\x00\xff"]), "00ff", "nominal"),
    "categorical": (pl.Series(["a"], dtype=pl.Categorical), "a", "nominal"),
    "enum": (pl.Series(["a"], dtype=pl.Enum(["b", "a"])), "a", "ordinal"),
    "null": (pl.Series([None]), None, "nominal"),
    "object": (pl.Series([Thing()], dtype=pl.Object), "a thing", "nominal"),
    "list": (pl.Series([[3, 12]], dtype=pl.List(pl.Int8)), [3, 12], "nominal"),
    "list of dates": (pl.Series([[date(2026, 3, 1)]]), ["2026-03-01T00:00:00"], "nominal"),
    "array": (pl.Series([[1.0, float("nan")]], dtype=pl.Array(pl.Float64, 2)), [1.0, None], "nominal"),
    "struct": (pl.Series([{"a": Decimal(2), "b": [timedelta(seconds=3)]}]), {"a": 2.0, "b": [3.0]}, "nominal"),
}


def marks(chart, tmp_path):
    return pp.charts.save(chart, tmp_path / "chart.svg").read_text("utf-8").count('aria-roledescription="point"')


@pytest.mark.parametrize(("column", "value", "kind"), COLUMNS.values(), ids=COLUMNS)
def test_a_column_of_any_type_reaches_vega_as_a_plain_value(column, value, kind):
    frame = pl.DataFrame({"v": column, "y": [1]})
    chart = alt.Chart(frame).mark_point().encode(y="y", tooltip="v")
    spec = drawable(chart)
    assert list(spec["datasets"].values()) == [[{"v": value, "y": 1}]]
    assert spec["encoding"]["tooltip"]["type"] == kind
    assert chart.data is frame


@pytest.fixture
def every_type():
    return pl.DataFrame({name: column for name, (column, _, _) in COLUMNS.items()})


def test_a_chart_of_every_type_is_saved(every_type, tmp_path):
    assert marks(alt.Chart(every_type).mark_point().encode(tooltip=list(COLUMNS)), tmp_path) == 1


def test_a_chart_of_every_type_has_a_still_form(every_type):
    chart = alt.Chart(every_type).mark_point().encode(tooltip=list(COLUMNS))
    widget = pp.charts.show(chart)
    assert list(widget.still()) == ["image/svg+xml"]


def test_a_selection_keeps_the_type_of_every_column(every_type):
    widget = pp.charts.show(alt.Chart(every_type).mark_point().encode(tooltip=list(COLUMNS)))
    select = {"kind": "ask", "id": 1, "path": "/chart", "request": {"do": "select", "rows": [0]}}
    widget.client.receive(read_message(json.dumps(select)))
    assert (len(widget.selection), widget.selection.schema) == (1, every_type.schema)


@pytest.mark.parametrize("column", [column for column, _, _ in COLUMNS.values()], ids=COLUMNS)
def test_an_empty_column_of_any_type_stays_empty(column):
    chart = alt.Chart(pl.DataFrame({"v": column.clear()})).mark_point().encode(tooltip="v")
    assert list(drawable(chart)["datasets"].values()) == [[]]


def test_data_is_made_plain_wherever_a_chart_holds_it(tmp_path):
    fees = pl.DataFrame({"key": [1, 2], "fee": [Decimal(1), Decimal(2)]})
    hands = pl.DataFrame({"key": [1, 2], "cards": [[Decimal(3), Decimal(4)], [Decimal(5)]]})
    points = alt.Chart(hands).mark_point()
    looked_up = points.transform_lookup("key", alt.LookupData(fees, "key", ["fee"])).encode(x="fee:Q")
    flattened = points.transform_flatten(["cards"]).encode(x="cards:Q")
    rows = alt.Chart({"values": [{"x": Decimal("0.5")}, {"x": 10**30}]}).mark_point().encode(x="x:Q")
    assert [marks(chart, tmp_path) for chart in (looked_up, flattened, rows)] == [2, 3, 2]
    assert marks((looked_up + flattened) | rows, tmp_path) == 7


def test_a_chart_that_vega_refuses_is_an_error_that_names_the_file(tmp_path):
    chart = alt.Chart(pl.DataFrame({"x": [1]})).mark_point().transform_calculate(y="1 +").encode(x="y:Q")
    with pytest.raises(pp.LogError, match=r"chart\.svg: .*Unexpected end of input$"):
        marks(chart, tmp_path)
    assert not list(tmp_path.glob("chart.*"))


def test_what_is_no_chart_is_not_saved(tmp_path):
    with pytest.raises(pp.PigPileError, match=r"alt\.Chart"):
        marks(pl.DataFrame(), tmp_path)
    assert not list(tmp_path.glob("chart.*"))


@pytest.mark.parametrize(
    ("finish", "sent"),
    [
        (lambda chart: chart, {"top"}),
        (lambda chart: chart.transform_filter(alt.datum.size > 1), {"top", "size"}),
        (lambda chart: chart.transform_filter("datum['size'] > 1"), {"top", "size"}),
        (lambda chart: chart.encode(tooltip="hand"), {"top", "hand"}),
        (lambda chart: chart.transform_filter("datum['si' + 'ze'] > 1"), {"top", "size", "hand"}),
        (lambda chart: chart.mark_bar(tooltip={"content": "data"}), {"top", "size", "hand"}),
    ],
)
def test_a_long_frame_is_drawn_from_the_columns_that_its_chart_can_use(finish, sent):
    frame = pl.DataFrame({"top": 3, "size": range(MOST_FRAME_ROWS + 1)}).with_columns(hand=pl.lit([1, 2]))
    shown = numbered(finish(alt.Chart(frame).mark_bar().encode(x="top", y="count()")))
    (rows,) = shown.spec["datasets"].values()
    assert (len(rows), set(rows[-1])) == (len(frame), {ROW, *sent})
    assert shown.rows([7]).frame.equals(frame)
