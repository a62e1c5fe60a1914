"""Dates and times as people and spreadsheets write them."""

from datetime import date

import pytest

from pigpile_replay.sheets.dates import read_date, read_time


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("06.03.2026", ""),
        ("6.3.26 19:05", "19:05"),
        ("Fri 3/6/26", ""),
        ("Friday, 6th March 2026, 7pm", "19:00"),
        ("6-Mar-26", ""),
        ("2026. 3. 6. (금) 오후 7:30", "19:30"),
        ("2026년 3월 6일 금요일 19시", "19:00"),
        ("2026/03/06 12:10:00 AM GMT+1", "00:10"),
        ("2026-03-06T20:15:00+09:00", "20:15"),
        ("46087", ""),
        ("２０２６－０３－０６", ""),
    ],
)
def test_dates_as_they_are_written(text, time):
    assert read_date(text) == date(2026, 3, 6)
    assert read_time(text) == time
