"""Which day a game belongs to. A night of games may pass midnight."""

from collections.abc import Sequence
from datetime import date, timedelta

MORNING = "06:00"
NOON = "12:00"


def day_of(started_at: str) -> date | None:
    try:
        return date.fromisoformat(started_at[:10])
    except ValueError:
        return None


def time_of(started_at: str) -> str:
    """Empty if it is not known. A spreadsheet gives exactly midnight for a date with no time."""
    time = started_at[11:16]
    seconds = started_at[16:19]
    is_exactly_midnight = time == "00:00" and seconds in ("", ":00")
    return "" if is_exactly_midnight else time


def is_later(one: str, than: str) -> bool:
    """By the clock on the wall, since a table's times have no offset. False unless both have a time of day."""
    if not time_of(one) or not time_of(than):
        return False
    return (one[:10], one[11:19]) > (than[:10], than[11:19])


def is_after_midnight(started_at: str) -> bool:
    return _is_known_to_be_before(MORNING, started_at)


def _is_known_to_be_before(limit: str, started_at: str) -> bool:
    time = time_of(started_at)
    return bool(time) and time < limit


def possible_days(started_at: str) -> list[date]:
    """The days under which people might write the game down."""
    day = day_of(started_at)
    if day is None:
        return []
    if is_after_midnight(started_at) and day > date.min:
        return [day, day - timedelta(days=1)]
    return [day]


def days_or_none(started_at: str) -> list[date | None]:
    """As keys to group games by, with one for those that have no date."""
    return [*possible_days(started_at)] or [None]


def may_be_a_slip(one: date, other: date) -> bool:
    """Whether somebody might write one day for the other: a week off, with one number wrong, or month for day."""
    wrong_numbers = sum([one.year != other.year, one.month != other.month, one.day != other.day])
    is_swapped = (one.year, one.month, one.day) == (other.year, other.day, other.month)
    return abs(one - other) <= timedelta(weeks=1) or wrong_numbers == 1 or is_swapped


def nights_of(starts: Sequence[str]) -> list[date | None]:
    """For each game, the day on which its night began. One in the small hours goes with the evening before, if any."""
    evenings = {day_of(start) for start in starts if not _is_known_to_be_before(NOON, start)}
    nights: list[date | None] = []
    for days in map(possible_days, starts):
        if not days:
            nights.append(None)
        elif min(days) in evenings:
            nights.append(min(days))
        else:
            nights.append(max(days))
    return nights
