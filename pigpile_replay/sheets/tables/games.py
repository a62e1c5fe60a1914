"""Lines of scores to games: who played, and whether the scores are by round, running or final."""

from collections.abc import Sequence
from itertools import pairwise

from ...engine.players import check_players
from ...engine.positions.notation import plain
from ...language import Phrase
from .grouping import group_numbered, group_unnumbered, keys_by_round, pass_over_sums
from .line import Line, Score, ScoredGame, WinnerMark, sum_of
from .reading import Reading
from .scoring import FEWEST_PLAYERS


def games_of(lines: Sequence[Line], rounds: int, reading: Reading) -> list[ScoredGame]:
    """`rounds` is the length of a whole game."""
    above_totals = {id(above) for above, line in pairwise(lines) if line.is_total}
    lines = [line for line in lines if not line.is_total]
    if lines and all(max(line.pigs().values()) <= 1 for line in lines):
        raise reading.error(lines[0].place, Phrase("sheet.winners_only"))

    by_round = keys_by_round(lines)
    numbered = [line for line in lines if line.key in by_round and line.round is not None]
    unnumbered = [line for line in lines if line.key in by_round and line.round is None]
    finals = [line for line in lines if line.key not in by_round]

    groups = group_numbered(numbered, reading)
    groups += group_unnumbered(unnumbered, above_totals, rounds, reading)
    if len(finals) > 2 and finals[-1].pigs() == sum_of(finals[:-1]):
        pass_over_sums(finals.pop(), reading)
    games = [_game_of_rounds(group, reading) for group in groups]
    return games + [_game_of_totals(line, reading) for line in finals]


def _game_of_rounds(lines: list[Line], reading: Reading) -> ScoredGame:
    game = _game(lines, _pigs_by_round(lines), reading)
    for number, line in enumerate(lines, 1):
        if line.round not in (None, number):
            raise reading.error(line.place, Phrase("sheet.round_missing", round=number, said=line.round))
    return game


def _pigs_by_round(lines: list[Line]) -> list[dict[str, int]]:
    later = lines[1:]
    are_running_totals = 2 * sum(not line.is_small() for line in later) > len(later)
    if not are_running_totals:
        return [line.pigs() for line in lines]
    rounds = []
    had: dict[str, int] = {}
    for line in lines:
        rounds.append({name: total - had.get(name, 0) for name, total in line.pigs().items()})
        had |= line.pigs()
    return rounds


def _game_of_totals(line: Line, reading: Reading) -> ScoredGame:
    game = _game([line], [line.pigs()], reading)
    game.totals_only = True
    if line.counts_rounds:
        game.rounds = line.round
    elif line.round is not None:  # a tournament's round
        game.label = game.label or str(line.round)
    return game


def _game(lines: list[Line], rows: list[dict[str, int]], reading: Reading) -> ScoredGame:
    first = lines[0]
    players = _players(lines)
    _check_players(players, lines, reading)
    return ScoredGame(
        place=first.place,
        players=list(players.values()),
        scores=[tuple(row.get(key, 0) for key in players) for row in rows],
        places=[line.place for line in lines],
        day=first.day,
        time=first.time,
        label=first.game,
        table=first.table,
        headings=first.headings,
        winner_marks=[WinnerMark(row, line.place, line.winners()) for row, line in enumerate(lines) if line.winners()],
    )


def _surely_plays(score: Score) -> bool:
    return score.pigs is not None or (score.is_listed and not score.is_absent)


def _players(lines: list[Line]) -> dict[str, str]:
    """Each name as it is first written, by its plain form, in the order of the table."""
    scores = [score for line in lines for score in line.scores]
    playing = {plain(score.name) for score in scores if _surely_plays(score)}
    players: dict[str, str] = {}
    for score in scores:
        if plain(score.name) in playing:
            players.setdefault(plain(score.name), score.name)
    return players


def _check_players(players: dict[str, str], lines: list[Line], reading: Reading) -> None:
    """Each is in every line once, and there are enough of them."""
    for number, line in enumerate(lines, 1):
        names = [score.name for score in line.scores if _surely_plays(score)]
        has_a_name_twice = len(set(map(plain, names))) < len(names)
        if has_a_name_twice:
            with reading.blaming(line.place):
                check_players(names)  # for its message
        present = {plain(score.name) for score in line.scores if not score.is_absent}
        for key, name in players.items():
            if key not in present:
                raise reading.error(line.place, Phrase("sheet.joins_late", player=name[:60], round=number))
    if len(players) < FEWEST_PLAYERS:
        first = lines[0]
        game = f"{first.day or ''} {first.game}".strip()
        key = "sheet.too_few" if game else "sheet.too_few_here"
        raise reading.error(first.place, Phrase(key, game=game, players=", ".join(players.values())))
