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
Readings = dict[Order, date]  # the day that a text is in each order that fits it
LONGEST = 80  # characters
SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
_TIME = re.compile(
    r"(?:(?<=\d)t)?(?P<korean_half>오전|오후)? ?(?<![\d:])(?P<hour>\d\d?)"
    r"(?::(?P<minute>\d\d)(?::\d\d(?:\.\d+)?)?|시(?: ?(?P<korean_minute>\d\d?)분)?|(?= ?[ap]\.?m\b))"
    r" ?(?:(?P<half>[ap])\.?m\b\.?)?.*"
)
_WEEKDAY = re.compile(
    r"\b(?:mon|tue|wed|thu|fri|sat|sun)(?:day|s|sday|nesday|rs?|rsday|urday)?\b\.?|[월화수목금토일]요일|\([월화수목금토일]\)"
    r"|(?<=[ .])[월화수목금토일]$"
)
_WEEKDAYS = (("mon", "월"), ("tue", "화"), ("wed", "수"), ("thu", "목"), ("fri", "금"), ("sat", "토"), ("sun", "일"))
_NUMBERS = re.compile(r"(\d{1,4}) ?([-./년]) ?(\d\d?) ?[-./월] ?(\d{1,4}) ?[.일]?")
_YEAR_FIRST = re.compile(r"(\d{4} ?[-./년] ?\d\d? ?[-./월] ?\d\d?)[.일]?[ t].*")
_YEAR_LAST = re.compile(r"(\d\d?)([-./])(\d\d?)\2(\d{4}) ")
_EIGHT_DIGITS = re.compile(r"^((?:19|20)\d\d)(\d\d)(\d\d)(?:\.0)?$")
_COUNT_OF_DAYS = re.compile(r"[3-6]\d{4}(?:\.\d+)?")
_NO_YEAR = re.compile(r"\d\d? ?(?:/|월) ?\d\d? ?일?|\d\d?\. ?\d\d?\.")
_MONTH = re.compile(r"(?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)")


def read_date(text: str, order: Order | None = None) -> date:
    """`order` settles a date that can be read in two ways."""
    readings = _readings(text)
    shown = text.strip()[:40]
    if not readings:
        raise PigPileError(Phrase("sheet.no_year" if lacks_year(text) else "sheet.not_a_date", text=shown))
    days = set(readings.values())
    if len(days) == 1:
        return days.pop()
    if order in readings:
        return readings[order]
    if "dmy" in readings and ("mdy" not in readings or _has_dots(text)):
        return readings["dmy"]
    raise PigPileError(Phrase("sheet.ambiguous_date", text=shown))


def read_time(text: str) -> str:
    """As 19:30, or empty if the text has none."""
    found = _TIME.search(plain(text[:LONGEST]))
    if not found:
        return ""
    hour = int(found["hour"])
    minute = int(found["minute"] or found["korean_minute"] or 0)
    half = found["korean_half"] or found["half"]
    if half in ("a", "오전"):
        hour %= 12
    elif half in ("p", "오후"):
        hour = hour % 12 + 12
    if hour >= 24 or minute >= 60:
        return ""
    return f"{hour:02}:{minute:02}"


def is_date(text: str) -> bool:
    return bool(_readings(text)) or lacks_year(text)


def could_be_either(text: str) -> bool:
    """Whether only a table's order of day and month can settle the date."""
    readings = _readings(text)
    has_both_orders = "dmy" in readings and "mdy" in readings
    return has_both_orders and len(set(readings.values())) > 1 and not _has_dots(text)


def is_against(text: str, order: Order) -> bool:
    """Whether the date can be read only with the day and the month the other way round."""
    readings = _readings(text)
    return order not in readings and bool(readings.keys() - {"ymd"})


def order_of(texts: Iterable[str], korean: bool) -> Order | None:
    """The one order that fits all of a table's dates, if some date shows it."""
    dates = [readings for readings in map(_readings, set(texts)) if readings]
    if _have_short_year_first([readings for readings in dates if len(readings) > 1], korean):
        return "ymd"
    shown: set[Order] = set()
    for readings in dates:
        orders = [order for order in readings if order != "ymd"]
        if len(orders) == 1:
            shown.update(orders)
    return shown.pop() if len(shown) == 1 else None


def _have_short_year_first(unclear: list[Readings], korean: bool) -> bool:
    """26.03.06 is how Korean writes it. Elsewhere it shows if the year would have to change from row to row."""
    if not unclear or not all("ymd" in readings for readings in unclear):
        return False
    years_if_first = {readings["ymd"].year for readings in unclear}
    years_if_last = {readings["dmy"].year for readings in unclear if "dmy" in readings}
    if korean and min(years_if_first) >= 2020:
        return True
    return len(years_if_last) > len(years_if_first) + 1


@lru_cache(maxsize=256)
def lacks_year(text: str) -> bool:
    words = _bare(text)
    return bool(_NO_YEAR.fullmatch(words)) or _depends_on_year(words)


def _depends_on_year(words: str) -> bool:
    return _in_words(words, year=2000) != _in_words(words, year=2004)  # both are leap years


def _has_dots(text: str) -> bool:
    """Those who write a date with dots put the day before the month."""
    return "." in _bare(text)


def _bare(text: str) -> str:
    """Without its time and its weekday."""
    words = _TIME.sub("", plain(text[:LONGEST]))
    words = _WEEKDAY.sub("", words).replace("()", "")
    return words.strip(" ,").removesuffix(" at")


@lru_cache(maxsize=4096)
def _readings(text: str) -> Readings:
    words = _bare(text)
    with_more_after = _YEAR_FIRST.fullmatch(words)
    if with_more_after:
        words = with_more_after[1]
    words = _EIGHT_DIGITS.sub(r"\1-\2-\3", words)
    if _COUNT_OF_DAYS.fullmatch(words):
        return {"ymd": SPREADSHEET_DAY_ZERO + timedelta(days=int(words[:5]))}

    numbers = _NUMBERS.fullmatch(words) or _YEAR_LAST.match(words)
    if numbers:
        return _on_its_weekday(_in_each_order(*numbers.groups()), text)
    day = _in_words(words, year=2000)
    if day is None or _depends_on_year(words):
        return {}
    return {"ymd": day}


def _in_each_order(first: str, mark: str, middle: str, last: str) -> Readings:
    days: dict[Order, date | None] = {}
    if mark != "년":
        days["dmy"] = _date(year=last, month=middle, day=first)
        days["mdy"] = _date(year=last, month=first, day=middle)
    days["ymd"] = _date(year=first, month=middle, day=last)
    return {order: day for order, day in days.items() if day}


def _date(year: str, month: str, day: str) -> date | None:
    if len(year) not in (2, 4) or len(day) > 2:
        return None
    century = 2000 if len(year) == 2 else 0
    try:
        return date(century + int(year), int(month), int(day))
    except ValueError:
        return None


def _on_its_weekday(readings: Readings, text: str) -> Readings:
    """If the text has a weekday, and some readings fall on it, only those."""
    weekday = _WEEKDAY.search(plain(text[:LONGEST]))
    if not weekday:
        return readings
    said = weekday[0].strip("(")
    fitting = {order: day for order, day in readings.items() if said.startswith(_WEEKDAYS[day.weekday()])}
    return fitting or readings


def _in_words(words: str, year: int) -> date | None:
    """A date with its month's name. If it has no year, it gets this one."""
    if not (_MONTH.search(words) and re.search(r"(?<!\d)\d\d?(?!\d)", words)):
        return None
    from dateutil import parser

    with suppress(ValueError, OverflowError), warnings.catch_warnings(action="ignore"):
        time: datetime = parser.parse(words, default=datetime(year, 1, 1), dayfirst=True)
        return time.date()
    return None
