"""Which stored games a table may have had before it was mended.

A game does not say which table it came from, and one of another table, such as last year's, may have the same totals
by chance. So the answer is drawn from the days of the games that the table still has.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import date, timedelta

from ..log.outline import Outline
from .days import day_of, may_be_a_slip
from .matching import totals_of

ENTERED_LATE = timedelta(days=3)  # totals that are entered with no date get the day of their entry
SEASON_DAYS = 90


class TablePast:
    """`paired` and `unpaired` are stored games. `games_left` counts the table's games that have no pair."""

    def __init__(self, paired: Sequence[Outline], unpaired: Sequence[Outline], games_left: int) -> None:
        self._is_known = bool(paired)
        held_days = [day_of(game.now.started_at) or date.min for game in paired if game.table_id]
        self._first_day = min(held_days, default=None)
        self._last_day = max(held_days, default=None)

        # If more imported games are missing than the table has games left, some belong to another table.
        missing_days = [_day_in_table(game) for game in unpaired if game.table_id]
        self._all_may_be_here = len(missing_days) <= games_left
        self._undated_may_be_here = missing_days.count(None) <= games_left
        self._games_left = games_left
        self._missing_days = sorted(day.toordinal() for day in missing_days if day)

    def may_have_held(self, game: Outline, old: Outline) -> bool:
        """Whether the stored game `old` may be an earlier state of the table's `game`."""
        return self._is_missing(old) or self._may_be_redated(game, old)

    def has_lost_row(self, old: Outline, *, to: Outline) -> bool:
        """Whether the row of `old` seems to have left this very table, and `to` may be it with a mended date."""
        old_day = _day_in_table(old)
        day = _day_in_table(to)
        if old_day is None or day is None:
            return False
        missing_nearby = self._count_missing(old_day, old_day, margin=SEASON_DAYS)
        is_a_stray = missing_nearby <= self._games_left
        if self._first_day is None or self._last_day is None:  # no row is as it was
            if totals_of(old.table_said or old.now) == totals_of(to.now):
                return is_a_stray and may_be_a_slip(day, old_day)
            was_the_only_row = missing_nearby <= 1
            is_a_later_club_night = day > old_day and day.weekday() == old_day.weekday()
            return was_the_only_row and may_be_a_slip(day, old_day) and not is_a_later_club_night

        gaps_may_be_here = self._count_missing(self._first_day, self._last_day) <= self._games_left
        is_filled_in_late = day < self._last_day  # whereas a new night's row comes last
        if not gaps_may_be_here or not (is_filled_in_late or may_be_a_slip(day, old_day)):
            return False
        is_among_its_games = self._first_day <= old_day <= self._last_day
        both_come_first = max(day, old_day) <= self._first_day
        both_come_last = min(day, old_day) >= self._last_day
        return is_among_its_games or is_a_stray or both_come_first or both_come_last

    def _count_missing(self, first: date, last: date, margin: int = 0) -> int:
        """Between these days, and `margin` days to either side."""
        days = self._missing_days
        return bisect_right(days, last.toordinal() + margin) - bisect_left(days, first.toordinal() - margin)

    def _is_missing(self, old: Outline) -> bool:
        if old.table_said is None:
            return False
        day = _day_in_table(old)
        if self._first_day is None:
            return self._all_may_be_here and day is not None
        return self._all_may_be_here or (day or date.min) >= self._first_day

    def _may_be_redated(self, game: Outline, old: Outline) -> bool:
        day = _day_in_table(game)
        old_day = _day_in_table(old)
        was_entered_here = old.table_said is None
        if day == old_day:
            return False
        if day is None:
            return was_entered_here
        if old_day is None:
            return was_entered_here or self._undated_may_be_here
        is_soon_after = day < old_day and old_day - day <= ENTERED_LATE
        if was_entered_here and old.kind != "moves" and is_soon_after:
            return True
        return self._is_known and may_be_a_slip(day, old_day)


def _day_in_table(game: Outline) -> date | None:
    version = game.table_said or game.now
    return day_of(version.started_at)
