"""Dates and times as people and spreadsheets write them."""

import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Literal

from ..engine.positions.notation import plain
from ..language import Phrase, PigPileError

Order = Literal["dmy", "mdy", "ymd"]
LONGEST = 80  # characters
_TIME = re.compile(
    r"(?:(?<=\d)t)?(오전|오후)? ?(?<![\d:])(\d\d?)(?::(\d\d)(?::\d\d(?:\.\d+)?)?|시(?: ?(\d\d?)분)?|(?= ?[ap]\.?m\b))"
    r" ?(?:([ap])\.?m\b\.?)?.*"
)
_WEEKDAY = re.compile(
    r"\b(?:mon|tue|wed|thu|fri|sat|sun)(?:day|s|sday|nesday|rs?|rsday|urday)?\b\.?|[월화수목금토일]요일|\([월화수목금토일]\)"
    r"|(?<=[ .])[월화수목금토일]$"
)
_WEEKDAYS = (("mon", "월"), ("tue", "화"), ("wed", "수"), ("thu", "목"), ("fri", "금"), ("sat", "토"), ("sun", "일"))
_NUMBERS = re.compile(r"(\d{1,4}) ?([-./년]) ?(\d\d?) ?[-./월] ?(\d{1,4}) ?[.일]?")
_YEAR_FIRST = re.compile(r"(\d{4} ?[-./년] ?\d\d? ?[-./월] ?\d\d?)[.일]?[ t].*")
_NO_YEAR = re.compile(r"\d\d? ?(?:/|월) ?\d\d? ?일?|\d\d?\. ?\d\d?\.")
_MONTH = re.compile(r"(?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)")


def read_date(text: str, order: Order | None = None) -> date:
    """`order` settles a date that can be read in two ways."""
    readings = _readings(text)
    if len(set(readings.values())) == 1:
        return next(iter(readings.values()))
    if order in readings:
        return readings[order]
    if "dmy" in readings and ("mdy" not in readings or "." in _bare(text)):
        return readings["dmy"]
    key = "ambiguous_date" if readings else "no_year" if lacks_year(text) else "not_a_date"
    raise PigPileError(Phrase(f"sheet.{key}", text=text.strip()[:40]))


def read_time(text: str) -> str:
    """As 19:30, or empty if the text has none."""
    found = _TIME.search(plain(text[:LONGEST]))
    if not found:
        return ""
    half = found[1] or found[5]
    hour = int(found[2])
    minute = int(found[3] or found[4] or 0)
    hour = hour % 12 + 12 * (half in ("p", "오후")) if half else hour
    return f"{hour:02}:{minute:02}" if hour < 24 and minute < 60 else ""


def is_date(text: str) -> bool:
    return bool(_readings(text)) or lacks_year(text)


def could_be_either(text: str) -> bool:
    """Whether only a table's order of day and month can settle the date."""
    readings = _readings(text)
    return {"dmy", "mdy"} <= readings.keys() and len(set(readings.values())) > 1 and "." not in _bare(text)


def is_against(text: str, order: Order) -> bool:
    """Whether the date can be read only with the day and the month the other way round."""
    readings = _readings(text)
    return order not in readings and bool(readings.keys() - {"ymd"})


def order_of(texts: Iterable[str], korean: bool) -> Order | None:
    """The one order that fits all of a table's dates, if some date shows it."""
    every = [readings for readings in map(_readings, set(texts)) if readings]
    fitting = [order for order in ("dmy", "mdy", "ymd") if all(order in one for one in every if len(one) > 1)]
    if "ymd" in fitting and (short := [one for one in every if "ymd" in one and len(one) > 1]):
        # 26.03.06 is how Korean writes it. Elsewhere it shows if the year would have to change from row to row.
        years = {order: len({one[order].year for one in short if order in one}) for order in ("dmy", "ymd")}
        if (korean and all(one["ymd"].year >= 2020 for one in short)) or years["dmy"] > years["ymd"] + 1:
            return "ymd"
    shown = {next(iter(orders)) for one in every if len(orders := one.keys() - {"ymd"}) == 1}
    return shown.pop() if len(shown) == 1 else None


@lru_cache(maxsize=256)
def lacks_year(text: str) -> bool:
    words = _bare(text)
    return bool(_NO_YEAR.fullmatch(words)) or (_in_words(words, 2000) or 0) != (_in_words(words, 2004) or 0)


def _bare(text: str) -> str:
    """Without its time and its weekday."""
    return _WEEKDAY.sub("", _TIME.sub("", plain(text[:LONGEST]))).replace("()", "").strip(" ,").removesuffix(" at")


@lru_cache(maxsize=4096)
def _readings(text: str) -> dict[Order, date]:
    words = _bare(text)
    found = _YEAR_FIRST.fullmatch(words)
    words = found[1] if found else words
    words = re.sub(r"^((?:19|20)\d\d)(\d\d)(\d\d)(?:\.0)?$", r"\1-\2-\3", words)
    if re.fullmatch(r"[3-6]\d{4}(?:\.\d+)?", words):  # a spreadsheet's count of days
        return {"ymd": date(1899, 12, 30) + timedelta(int(words[:5]))}
    found = _NUMBERS.fullmatch(words) or re.match(r"(\d\d?)([-./])(\d\d?)\2(\d{4}) ", words)
    if not found:
        day = _in_words(words, 2000)
        return {"ymd": day} if day and day == _in_words(words, 2004) else {}
    first, mark, middle, last = found.groups()
    orders: dict[Order, tuple[str, str, str]] = {"dmy": (last, middle, first), "mdy": (last, first, middle)}
    orders = {**({} if mark == "년" else orders), "ymd": (first, middle, last)}
    readings = {}
    for order, (year, month, number) in orders.items():
        with suppress(ValueError):
            if len(year) in (2, 4) and len(number) <= 2:
                readings[order] = date(int(year) + 2000 * (len(year) == 2), int(month), int(number))
    weekday = _WEEKDAY.search(plain(text[:LONGEST]))
    if weekday:
        said = weekday[0].strip("(")
        return {key: day for key, day in readings.items() if said.startswith(_WEEKDAYS[day.weekday()])} or readings
    return readings


def _in_words(words: str, year: int) -> date | None:
    """A date with its month's name. If it has no year, it gets this one."""
    if not (_MONTH.search(words) and re.search(r"(?<!\d)\d\d?(?!\d)", words)):
        return None
    from dateutil import parser

    with suppress(ValueError, OverflowError), warnings.catch_warnings(action="ignore"):
        time: datetime = parser.parse(words, default=datetime(year, 1, 1), dayfirst=True)
        return time.date()
    return None
