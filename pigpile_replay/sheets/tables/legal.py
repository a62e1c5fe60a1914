"""Which columns are players', as far as the scoring can tell."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from ...engine.options import MOST_PIGS, Options
from ...engine.players import TABLE_SIZES
from ...engine.rules.scoring import PRIZES, possible_shares
from ...engine.rules.totals import totals_are_possible

Pigs = Sequence[int | None]  # None for a blank, which is 0 or somebody who did not play
USUAL_ROUNDS = Options().rounds or 0
MOST_IN_A_ROUND = sum(possible_shares(TABLE_SIZES[-1], MOST_PIGS)[0])
MOST_IN_A_GAME = PRIZES[0] * USUAL_ROUNDS  # for one player
LONGEST_GAME = 12  # rounds, as far as numbers with nothing else to go by are tried
SAMPLE = 60  # rows
MOST_TO_TRY = 24  # columns


def is_a_round(pigs: Pigs) -> bool:
    return _is_a_round(tuple(sorted(filter(None, pigs), reverse=True)), pigs.count(0), pigs.count(None))


def are_totals(pigs: Pigs, rounds: int = USUAL_ROUNDS) -> bool:
    given = [won for won in pigs if won is not None]
    return len(given) in TABLE_SIZES and totals_are_possible(given, rounds, MOST_PIGS)


def obeys(pigs: Pigs) -> bool:
    """Whether the numbers are a round's pigs or a game's totals."""
    return is_a_round(pigs) or are_totals(pigs)


def could_be_mistyped(pigs: Pigs) -> bool:
    """Whether the numbers may be a round or a game with one of them wrong, missing or too many. It errs towards yes."""
    won = [number for number in pigs if number]
    if not TABLE_SIZES[0] - 1 <= len(won) <= TABLE_SIZES[-1] + 1:
        return False
    too_large = sum(number > MOST_IN_A_GAME for number in won)
    return too_large <= 1 or any(are_totals(pigs, rounds) for rounds in range(USUAL_ROUNDS, LONGEST_GAME + 1))


@lru_cache(maxsize=1024)
def _is_a_round(won: tuple[int, ...], zeros: int, blanks: int) -> bool:
    sizes = [size for size in TABLE_SIZES if 0 <= size - len(won) - zeros <= blanks]
    return any((*won, *[0] * (size - len(won))) in possible_shares(size, MOST_PIGS) for size in sizes)


def misfits(rows: Sequence[Pigs], columns: Sequence[int]) -> int:
    """How many rows are impossible, whether they are taken as rounds, as running totals or as final totals."""
    lines = [line for row in rows if any(line := [row[column] for column in columns])]
    rounds = [not is_a_round(line) for line in lines]
    running = [
        bad and not is_a_round([won and won - (had or 0) for won, had in zip(line, above, strict=True)])
        for bad, line, above in zip(rounds, lines, [*lines[:1], *lines], strict=False)
    ]
    best = min(sum(rounds), sum(running))
    return len(rows) - len(lines) + (best and min(best, sum(not are_totals(line) for line in lines)))


def players_among(rows: Sequence[Pigs], likely: Sequence[int], unlikely: Sequence[int]) -> list[int]:
    """The likely columns, unless many rows are impossible with them and just one small change mends that.

    A few impossible rows are taken for typing errors: leaving their player out would give other totals.
    """
    rows = [row for row in rows if any(row[column] for column in likely)][:SAMPLE]
    if misfits(rows, likely) < max(2, len(rows) / 3):
        return list(likely)

    def under(limit: int) -> list[int]:
        return [column for column in likely if 2 * sum((row[column] or 0) > limit for row in rows) <= len(rows)]

    def fits(columns: Sequence[int]) -> bool:
        return misfits(rows, columns) <= len(rows) // 6

    for base in (under(PRIZES[0]), under(MOST_IN_A_GAME)):
        if fits(base):
            return base
    seen = [column for column in (*likely, *unlikely) if any(row[column] is not None for row in rows)]
    for size in (1, 2) if len(seen) <= MOST_TO_TRY else ():
        tried = (sorted(set(likely) ^ set(change)) for change in combinations(seen, size))
        found = [columns for columns in tried if fits(columns)]
        if found:
            return found[0] if len(found) == 1 else list(likely)
    return list(likely)
