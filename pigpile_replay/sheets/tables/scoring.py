"""What the scoring can tell about some numbers: whether they are pigs, and which columns are players'."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from ...engine.options import MOST_PIGS, Options
from ...engine.players import TABLE_SIZES
from ...engine.rules.scoring import PRIZES, possible_shares
from ...engine.rules.totals import totals_are_possible

Pigs = Sequence[int | None]  # None for a blank, which is 0 or somebody who did not play
FEWEST_PLAYERS = min(TABLE_SIZES)
MOST_PLAYERS = max(TABLE_SIZES)
FIRST_PRIZE = max(PRIZES)
USUAL_ROUNDS = Options().rounds or 0
MOST_IN_A_ROUND = max(map(sum, possible_shares(MOST_PLAYERS, MOST_PIGS)))  # for all players together
MOST_IN_A_GAME = FIRST_PRIZE * USUAL_ROUNDS  # for one player
LONGEST_GAME = 12  # rounds, as far as numbers with nothing else to go by are tried
SAMPLE = 60  # rows
MOST_TO_TRY = 24  # columns


def is_a_round(pigs: Pigs) -> bool:
    won = tuple(sorted(filter(None, pigs), reverse=True))
    return _is_a_round(won, zeros=pigs.count(0), blanks=pigs.count(None))


@lru_cache(maxsize=1024)
def _is_a_round(won: tuple[int, ...], zeros: int, blanks: int) -> bool:
    surely_playing = len(won) + zeros
    for size in TABLE_SIZES:
        if surely_playing <= size <= surely_playing + blanks:
            share = won + (0,) * (size - len(won))
            if share in possible_shares(size, MOST_PIGS):
                return True
    return False


def are_totals(pigs: Pigs, rounds: int = USUAL_ROUNDS) -> bool:
    given = [won for won in pigs if won is not None]
    return len(given) in TABLE_SIZES and totals_are_possible(given, rounds, MOST_PIGS)


def obeys(pigs: Pigs) -> bool:
    """Whether the numbers are a round's pigs or a game's totals."""
    return is_a_round(pigs) or are_totals(pigs)


def could_be_mistyped(pigs: Pigs) -> bool:
    """Whether the numbers may be a round or a game with one of them wrong, missing or too many. It errs towards yes."""
    won = [number for number in pigs if number]
    if not FEWEST_PLAYERS - 1 <= len(won) <= MOST_PLAYERS + 1:
        return False
    too_large = sum(number > MOST_IN_A_GAME for number in won)
    if too_large <= 1:
        return True
    return any(are_totals(pigs, rounds) for rounds in range(USUAL_ROUNDS, LONGEST_GAME + 1))


def misfits(rows: Sequence[Pigs], columns: Sequence[int]) -> int:
    """How many rows are impossible, whether they are taken as rounds, as running totals or as final totals."""
    lines = [[row[column] for column in columns] for row in rows]
    lines = [line for line in lines if any(line)]
    empty_rows = len(rows) - len(lines)
    fewest = _misfits_as_rounds(lines)
    if fewest > 0:  # totals are slow to check
        fewest = min(fewest, sum(not are_totals(line) for line in lines))
    return empty_rows + fewest


def _misfits_as_rounds(lines: Sequence[Pigs]) -> int:
    """A line counts as a round if it is one, or if it is the line above and one round more."""
    count = 0
    for index, line in enumerate(lines):
        if is_a_round(line):
            continue
        above = lines[max(index - 1, 0)]
        gained = [won - (had or 0) if won else won for won, had in zip(line, above, strict=True)]
        if not is_a_round(gained):
            count += 1
    return count


def are_few(misfit_rows: int, of: int) -> bool:
    """Whether so many impossible rows may be typing errors."""
    return misfit_rows <= of // 6


def players_among(rows: Sequence[Pigs], likely: Sequence[int], unlikely: Sequence[int]) -> list[int]:
    """The likely columns, unless many rows are impossible with them and just one small change mends that.

    A few impossible rows are taken for typing errors: leaving their player out would give other totals.
    """
    rows = [row for row in rows if any(row[column] for column in likely)][:SAMPLE]
    if misfits(rows, likely) < max(2, len(rows) / 3):
        return list(likely)

    def fit(columns: Sequence[int]) -> bool:
        return are_few(misfits(rows, columns), of=len(rows))

    for limit in (FIRST_PRIZE, MOST_IN_A_GAME):
        small_enough = [column for column in likely if not _is_mostly_over(limit, rows, column)]
        if fit(small_enough):
            return small_enough

    filled = [column for column in (*likely, *unlikely) if any(row[column] is not None for row in rows)]
    if len(filled) > MOST_TO_TRY:
        return list(likely)
    for size in (1, 2):
        # Each change takes likely columns out, or unlikely ones in.
        changed = (sorted(set(likely) ^ set(change)) for change in combinations(filled, size))
        fitting = [columns for columns in changed if fit(columns)]
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            break
    return list(likely)


def _is_mostly_over(limit: int, rows: Sequence[Pigs], column: int) -> bool:
    over = sum((row[column] or 0) > limit for row in rows)
    return 2 * over > len(rows)
