"""Final totals that another part of the file holds too, such as on a sheet of results. They would count twice."""

from collections import defaultdict
from collections.abc import Sequence

from ...language import Phrase
from .line import ScoredGame
from .parts import Part, pass_over
from .reading import Reading
from .totals import Sums, sums_of

Result = frozenset[tuple[str, int]]  # each player's total


class _Kept:
    """The games of the parts that have been judged so far."""

    def __init__(self) -> None:
        self.by_result: defaultdict[Result, list[ScoredGame]] = defaultdict(list)
        self.sums = Sums()
        self.has_dates = False

    def add(self, part: Part) -> None:
        for game in part.games:
            self.by_result[_result(game)].append(game)
        self.sums.update(sums_of(part.games))
        self.has_dates |= _is_dated(part)

    def twin_of(self, game: ScoredGame) -> ScoredGame | None:
        for other in self.by_result.get(_result(game), []):
            is_same_day = game.day is not None and game.day == other.day
            # With no dates at all, two like rows of totals are two games.
            says_less = game.day is None and (other.day is not None or not other.totals_only)
            if is_same_day or says_less:
                return other
        return None


def leave_out_repeats(parts: Sequence[Part], reading: Reading) -> None:
    """Of two parts with the same games, the one that says more stays: rounds before totals, and dates before none."""
    kept = _Kept()
    for part in sorted(parts, key=lambda part: (_has_only_totals(part), not _is_dated(part))):
        if _has_only_totals(part) and kept.by_result:
            _judge(part, kept, reading)
        kept.add(part)


def _judge(part: Part, kept: _Kept, reading: Reading) -> None:
    twins = [kept.twin_of(game) for game in part.games]
    lacks_dates = kept.has_dates and not _is_dated(part)
    sums_up_rounds = all(twin and not twin.totals_only for twin in twins)
    is_a_copy = len(twins) > 1 and all(twins)
    is_standings = lacks_dates and len(part.games) == 1 and sums_of(part.games) == kept.sums
    if sums_up_rounds or is_a_copy or is_standings:
        pass_over(part, "sheet.block_repeats", reading)
    elif any(twins):
        others = [game for game, twin in zip(part.games, twins, strict=True) if twin is None]
        _ask_about_repeats(part, others, reading)
    elif lacks_dates:
        question = Phrase("sheet.undated_or_not")
        if reading.ask("part", part.identity(), part.layout.block.place, question, ["read", "skip"]) == "skip":
            pass_over(part, "sheet.block_passed", reading)


def _ask_about_repeats(part: Part, others: list[ScoredGame], reading: Reading) -> None:
    """`others` are the part's games that are not repeated."""
    question = Phrase("sheet.repeats_or_not", n=len(part.games) - len(others))
    answers = ["skip", "others", "read"] if others else ["skip", "read"]
    answer = reading.ask("repeat", part.identity(), part.layout.block.place, question, answers)
    if answer == "skip":
        pass_over(part, "sheet.block_repeats", reading)
    elif answer == "others":
        part.games = others
        part.totals = []


def _result(game: ScoredGame) -> Result:
    return frozenset(sums_of([game]).items())


def _has_only_totals(part: Part) -> bool:
    return all(game.totals_only for game in part.games)


def _is_dated(part: Part) -> bool:
    return any(game.day for game in part.games)
