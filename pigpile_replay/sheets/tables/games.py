"""Lines of scores to games: where each begins, who played, and whether its scores are by round, running or final."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import pairwise

from msgspec.structs import replace

from ...engine.players import TABLE_SIZES, check_players
from ...engine.positions.notation import plain
from ...language import Phrase
from .legal import MOST_IN_A_ROUND, USUAL_ROUNDS, is_a_round
from .margins import ABSENT, Line
from .reading import Reading, ScoredGame, WinnerMark

DAY = timedelta(days=1)
DAWN = "06:00"
MOST_TABLES = 30  # whose rounds may take turns in the rows


def games_of(lines: Sequence[Line], rounds: int, reading: Reading) -> list[ScoredGame]:
    """`rounds` is the length of a whole game."""
    own = [line for line in lines if not line.is_total]
    if own and all(max(_pigs(line).values()) <= 1 for line in own):
        raise reading.error(own[0].place, Phrase("sheet.winners_only"))
    sums = {id(above): line for above, line in pairwise(lines) if line.is_total}
    by_round = {line.key for line in own if _is_small(line)}
    by_round |= {line.key for above, line in pairwise(own) if _is_next_day(above, line) and _runs_on(above, line)}
    parts = _numbered([line for line in own if line.round is not None and line.key in by_round], reading)
    parts += _unnumbered([line for line in own if line.round is None and line.key in by_round], sums, rounds, reading)
    finals = [line for line in own if line.key not in by_round]
    if len(finals) > 2 and _pigs(finals[-1]) == _sum(finals[:-1]):
        _pass_over_sums(finals.pop(), reading)
    games = [_game(part, totals_only=False, reading=reading) for part in parts]
    return games + [_game([line], totals_only=True, reading=reading) for line in finals]


def _pass_over_sums(line: Line, reading: Reading) -> None:
    reading.pass_over(line.place, [str(pigs) for pigs in _pigs(line).values()])


def _pigs(line: Line) -> dict[str, int]:
    return {plain(score.name): score.pigs for score in line.scores if score.pigs is not None and score.pigs != ABSENT}


def _sum(lines: Sequence[Line]) -> dict[str, int]:
    sums: dict[str, int] = defaultdict(int)
    for line in lines:
        for name, pigs in _pigs(line).items():
            sums[name] += pigs
    return sums


def _is_small(line: Line) -> bool:
    """No more than one round can give. Running totals are past that from their second line on."""
    return sum(_pigs(line).values()) <= MOST_IN_A_ROUND


def _runs_on(above: Line, line: Line) -> bool:
    """Whether running totals have passed midnight."""
    return _grows(above, line) and ((line.round or 0) > 1 or "" < line.time < DAWN)


def _numbered(lines: Sequence[Line], reading: Reading) -> list[list[Line]]:
    """Where a day's or a game's rounds are each there once, they may be in any order."""
    groups: defaultdict[object, list[Line]] = defaultdict(list)
    for line in lines:
        groups[line.key].append(line)
    parts = []
    for group in groups.values():
        if len({line.round for line in group}) == len(group):
            parts.append(sorted(group, key=lambda line: line.round or 0))
        else:
            parts += _in_turn(group[::-1] if group[-1].round == 1 != group[0].round and _descends(group) else group)
    last = {(part[-1].key, part[-1].round): part for part in parts}
    whole = []
    for part in sorted(parts, key=lambda part: (part[0].page, part[0].place.line)):
        first = part[0]
        before = replace(first, day=first.day and first.day - DAY).key, (first.round or 0) - 1
        if first.day and before in last:  # past midnight
            last.pop(before).extend(part)
        else:
            whole.append(part)
    for above, part in pairwise(whole):
        if part[0].game and part[0].key == above[0].key and len(above) < USUAL_ROUNDS and _follows(above[-1], part[0]):
            raise reading.error(part[0].place, Phrase("sheet.round_twice", round=part[0].round))
    return whole


def _descends(lines: Sequence[Line]) -> bool:
    steps = [(below.round or 0) - (above.round or 0) for above, below in pairwise(lines)]
    return steps.count(-1) > steps.count(1)


def _in_turn(lines: Sequence[Line]) -> list[list[Line]]:
    """Each line goes on with the latest game that is at the round before, and has its players."""
    parts: list[list[Line]] = []
    for line in lines:
        waiting = [part for part in parts[: -MOST_TABLES - 1 : -1] if (part[-1].round or 0) + 1 == line.round]
        if len(waiting) > 1:  # with blanks for zeros, two rounds of one game may show no player in common
            waiting = [part for part in waiting if _pigs(part[-1]).keys() & _pigs(line).keys()]
        if waiting:
            waiting[0].append(line)
        else:
            parts.append([line])
    return parts


def _follows(above: Line, line: Line) -> bool:
    return above.stretch == line.stretch and bool(_pigs(above).keys() & _pigs(line).keys())


def _unnumbered(lines: Sequence[Line], sums: dict[int, Line], rounds: int, reading: Reading) -> list[list[Line]]:
    groups: list[list[Line]] = []
    for line in lines:
        above = groups[-1][-1] if groups else None
        if above is None or id(above) in sums or above.stretch != line.stretch:
            groups.append([line])
        elif above.key == line.key or (
            _is_next_day(above, line) and "" < line.time < DAWN and len(groups[-1]) % rounds
        ):
            groups[-1].append(line)
        else:
            groups.append([line])
    for before, group in pairwise(groups):
        above = before[-1]
        line = group[0]
        short = len(before) < rounds and len(before) + len(group) == rounds and id(above) not in sums
        close = above.key == line.key or (_is_next_day(above, line) and not line.time)
        if short and close and _sum(before).keys() == _sum(group).keys():
            raise reading.error(line.place, Phrase("sheet.one_game_or_two"))
    return [part for group in groups for part in _cut(group, id(group[-1]) in sums, rounds, reading)]


def _is_next_day(above: Line, line: Line) -> bool:
    return above.day is not None and replace(above, day=above.day + DAY).key == line.key


def _cut(group: list[Line], closed: bool, rounds: int, reading: Reading) -> Iterator[list[Line]]:
    """Running totals start afresh with each game, and a line of sums ends one. Else each game has its full length."""
    part: list[Line] = []
    for line in group:
        running = len(part) > 1 and not _is_small(part[1])
        if running and _is_small(line):
            yield part
            part = []
        elif len(part) > 1 and _nonzero(_pigs(line)) == _nonzero(_pigs(part[-1]) if running else _sum(part)):
            _pass_over_sums(line, reading)
            yield part
            part = []
            continue
        part.append(line)
    if len(part) <= rounds or closed or part[0].game or not _is_small(part[1]):
        yield from [part] if part else []
    elif len(part) % rounds and all(map(_is_small, part)):
        raise reading.error(part[0].place, Phrase("sheet.where_games_end", n=len(part), rounds=rounds))
    else:
        yield from (part[start : start + rounds] for start in range(0, len(part), rounds))


def _nonzero(pigs: dict[str, int]) -> dict[str, int]:
    return {name: won for name, won in pigs.items() if won}


def _grows(line: Line, below: Line) -> bool:
    """Whether `below` is `line` and one more round."""
    had = _pigs(line)
    return not _is_small(below) and is_a_round([won - had.get(name, 0) for name, won in _pigs(below).items()])


def _game(lines: list[Line], totals_only: bool, reading: Reading) -> ScoredGame:
    first = lines[0]
    names = _players(lines, reading)
    rows = [_pigs(line) for line in lines]
    if len(lines) > 1 and 2 * sum(not _is_small(line) for line in lines[1:]) > len(lines) - 1:  # running totals
        had: dict[str, int] = {}
        for n, row in enumerate(rows):
            rows[n] = {name: won - had.get(name, 0) for name, won in row.items()}
            had = had | row
    for n, line in enumerate(lines, 1):
        if not totals_only and line.round not in (None, n):
            raise reading.error(line.place, Phrase("sheet.round_missing", round=n, said=line.round))
    game = ScoredGame(
        first.place,
        list(names.values()),
        [tuple(row.get(name, 0) for name in names) for row in rows],
        [line.place for line in lines],
        totals_only,
        day=first.day,
        time=first.time,
        label=first.game,
        table=first.table,
        headings=first.headings,
        winner_marks=[WinnerMark(n, line.place, line.winners()) for n, line in enumerate(lines) if line.winners()],
    )
    if totals_only and first.counts_rounds:
        game.rounds = first.round
    elif totals_only and first.round is not None:  # a tournament's round
        game.label = game.label or str(first.round)
    return game


def _players(lines: list[Line], reading: Reading) -> dict[str, str]:
    """By their keys, in the order of the table."""
    present = [
        [score for score in line.scores if score.pigs != ABSENT and (score.pigs is not None or score.listed)]
        for line in lines
    ]
    playing = {plain(score.name) for scores in present for score in scores}
    names: dict[str, str] = {}
    for score in (score for line in lines for score in line.scores if plain(score.name) in playing):
        names.setdefault(plain(score.name), score.name)
    for n, (line, scores) in enumerate(zip(lines, present, strict=True), 1):
        with reading.blaming(line.place):
            if len({plain(score.name) for score in scores}) < len(scores):
                check_players([score.name for score in scores])
        there = {plain(score.name) for score in line.scores if score.pigs != ABSENT}
        for name in (name for key, name in names.items() if key not in there):
            raise reading.error(line.place, Phrase("sheet.joins_late", player=name[:60], round=n))
    if len(names) < TABLE_SIZES[0]:
        game = f"{lines[0].day or ''} {lines[0].game}".strip()
        raise reading.error(lines[0].place, Phrase("sheet.too_few", game=game, players=", ".join(names.values())))
    return names
