"""Where each game begins, among lines that are rounds or running totals."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise

from ...language import Phrase
from .line import GameKey, Line, sum_of
from .reading import Reading
from .scoring import USUAL_ROUNDS, is_a_round

DAY = timedelta(days=1)
DAWN = "06:00"
MOST_TABLES = 30  # whose rounds may take turns in the rows
Rounds = list[Line]  # of one game


def keys_by_round(lines: Sequence[Line]) -> set[GameKey]:
    """The keys whose lines are rounds or running totals. The others' lines are final totals."""
    keys = {line.key for line in lines if line.is_small()}
    for above, line in pairwise(lines):
        if _is_next_day(above, line) and _is_one_round_more(above, line):
            is_a_later_round = line.round is not None and line.round > 1
            if is_a_later_round or _is_before_dawn(line):  # running totals that have passed midnight
                keys.add(line.key)
    return keys


def pass_over_sums(line: Line, reading: Reading) -> None:
    """For a line with no label that adds up those above it."""
    reading.pass_over(line.place, [str(pigs) for pigs in line.pigs().values()])


def _is_next_day(above: Line, line: Line) -> bool:
    if above.day is None or line.day is None:
        return False
    return line.day - above.day == DAY and above.key._replace(day=line.day) == line.key


def _is_before_dawn(line: Line) -> bool:
    return line.time != "" and line.time < DAWN


def _is_one_round_more(above: Line, line: Line) -> bool:
    had = above.pigs()
    gained = [won - had.get(name, 0) for name, won in line.pigs().items()]
    return not line.is_small() and is_a_round(gained)


def _share_a_player(one: Line, other: Line) -> bool:
    return not one.pigs().keys().isdisjoint(other.pigs())


def _number(line: Line) -> int:
    return line.round or 0


def group_numbered(lines: Sequence[Line], reading: Reading) -> list[Rounds]:
    """For lines that say which round they are. Where a key has each round once, they may be in any order."""
    by_key: defaultdict[GameKey, list[Line]] = defaultdict(list)
    for line in lines:
        by_key[line.key].append(line)
    games = []
    for group in by_key.values():
        if len({line.round for line in group}) == len(group):
            games.append(sorted(group, key=_number))
        elif _is_newest_first(group):
            games += _untangled(group[::-1])
        else:
            games += _untangled(group)
    games = _joined_at_midnight(games)
    for above, game in pairwise(games):
        _refuse_repeated_round(above, game[0], reading)
    return games


def _is_newest_first(lines: Sequence[Line]) -> bool:
    if lines[0].round == 1 or lines[-1].round != 1:
        return False
    steps = [_number(below) - _number(above) for above, below in pairwise(lines)]
    return steps.count(-1) > steps.count(1)


def _untangled(lines: Sequence[Line]) -> list[Rounds]:
    """Each line goes on with the latest game that is at the round before, and has its players."""
    games: list[Rounds] = []
    for line in lines:
        latest_first = reversed(games[-MOST_TABLES:])
        waiting = [game for game in latest_first if _number(game[-1]) + 1 == line.round]
        if len(waiting) > 1:  # with blanks for zeros, two rounds of one game may show no player in common
            waiting = [game for game in waiting if _share_a_player(game[-1], line)]
        if waiting:
            waiting[0].append(line)
        else:
            games.append([line])
    return games


def _joined_at_midnight(games: Sequence[Rounds]) -> list[Rounds]:
    """In the order of the table. Rounds that go on from where a game of the day before ended are added to it."""
    by_ending = {(game[-1].key, game[-1].round): game for game in games}
    whole = []
    for game in sorted(games, key=lambda game: (game[0].page, game[0].place.line)):
        first = game[0]
        start = None
        if first.day and first.day > date.min:
            day_before = first.key._replace(day=first.day - DAY)
            start = by_ending.pop((day_before, _number(first) - 1), None)
        if start:
            start.extend(game)
        else:
            whole.append(game)
    return whole


def _refuse_repeated_round(above: Rounds, line: Line, reading: Reading) -> None:
    """`line` would begin a new game. If it has the number of the unfinished game just above, that is a slip."""
    has_same_number = bool(line.game) and line.key == above[0].key
    follows_at_once = above[-1].stretch == line.stretch and _share_a_player(above[-1], line)
    if has_same_number and follows_at_once and len(above) < USUAL_ROUNDS:
        raise reading.error(line.place, Phrase("sheet.round_twice", round=line.round))


def group_unnumbered(lines: Sequence[Line], above_totals: set[int], rounds: int, reading: Reading) -> list[Rounds]:
    """`above_totals` has the `id` of each line with a Total under it, and `rounds` is the length of a whole game."""
    groups: list[list[Line]] = []
    for line in lines:
        if groups and id(groups[-1][-1]) not in above_totals and _goes_on(groups[-1], line, rounds):
            groups[-1].append(line)
        else:
            groups.append([line])
    for above, group in pairwise(groups):
        if id(above[-1]) not in above_totals and _could_be_one_game(above, group, rounds):
            raise reading.error(group[0].place, Phrase("sheet.one_game_or_two"))
    games: list[Rounds] = []
    for group in groups:
        games += _cut_into_games(group, rounds, reading, has_total=id(group[-1]) in above_totals)
    return games


def _goes_on(group: Sequence[Line], line: Line, rounds: int) -> bool:
    above = group[-1]
    if above.stretch != line.stretch:
        return False
    if above.key == line.key:
        return True
    is_in_mid_game = len(group) % rounds != 0
    return is_in_mid_game and _is_next_day(above, line) and _is_before_dawn(line)


def _could_be_one_game(above: Sequence[Line], below: Sequence[Line], rounds: int) -> bool:
    """Whether a blank row or midnight may have cut one game in two."""
    last = above[-1]
    first = below[0]
    may_pass_midnight = _is_next_day(last, first) and not first.time
    if last.key != first.key and not may_pass_midnight:
        return False
    return len(above) + len(below) == rounds and sum_of(above).keys() == sum_of(below).keys()


def _cut_into_games(group: list[Line], rounds: int, reading: Reading, has_total: bool) -> Iterator[Rounds]:
    """Running totals start afresh with each game, and a line of sums ends one. Else each game has its full length."""
    game: Rounds = []
    for line in group:
        if _are_running_totals(game) and line.is_small():
            yield game
            game = [line]
        elif _adds_up(game, line):
            pass_over_sums(line, reading)
            yield game
            game = []
        else:
            game.append(line)
    if not game:
        return

    is_marked_as_one = has_total or bool(game[0].game)
    if len(game) <= rounds or is_marked_as_one or _are_running_totals(game):
        yield game
        return
    if len(game) % rounds != 0 and all(line.is_small() for line in game):
        raise reading.error(game[0].place, Phrase("sheet.where_games_end", n=len(game), rounds=rounds))
    for start in range(0, len(game), rounds):
        yield game[start : start + rounds]


def _are_running_totals(game: Rounds) -> bool:
    return len(game) > 1 and not game[1].is_small()


def _adds_up(game: Rounds, line: Line) -> bool:
    """Whether the line gives the game's totals so far."""
    if len(game) < 2:
        return False
    totals = game[-1].pigs() if _are_running_totals(game) else sum_of(game)
    return _without_zeros(line.pigs()) == _without_zeros(totals)


def _without_zeros(pigs: dict[str, int]) -> dict[str, int]:
    return {name: won for name, won in pigs.items() if won}
