"""Asking whether somebody with no pigs at all played. Many tables have 0 for a member who stayed at home."""

from collections import defaultdict
from collections.abc import Sequence

from ...engine.positions.notation import plain
from ...language import Phrase
from .legal import USUAL_ROUNDS, are_totals, is_a_round
from .margins import Line
from .reading import Reading, ScoredGame

FEWEST_ROUNDS = 4  # in fewer, a real player often wins nothing
BY_CHANCE = 0.03  # a share of seats with no pigs that real games stay well below


def leave_out_absent(games: Sequence[ScoredGame], lines: Sequence[Line], reading: Reading) -> None:
    """One game without a pig is bad luck. Several, or a name that never has a number, are a question."""
    empty_handed: defaultdict[str, list[ScoredGame]] = defaultdict(list)
    played: defaultdict[str, int] = defaultdict(int)
    for game in games:
        for name in game.players:
            played[plain(name)] += 1
        for name in _may_be_absent(game):
            empty_handed[plain(name)].append(game)
    has_a_number = {plain(score.name) for line in lines for score in line.scores if score.pigs is not None}
    empty_seats = sum(map(len, empty_handed.values()))
    has_too_many = empty_seats > max(1, BY_CHANCE * sum(played.values()))
    nobody_ever_misses = all(count == len(games) for count in played.values())

    for key, own in empty_handed.items():
        never_scores = len(own) == played[key] and (len(own) > 1 or key not in has_a_number)
        if never_scores or (has_too_many and nobody_ever_misses) or reading.answer_to("nothing", key):
            name = next(name for name in own[0].players if plain(name) == key)
            question = Phrase("sheet.no_pigs", name=name[:60], n=len(own))
            if reading.ask("nothing", key, own[0].place, question, ["absent", "played"]) != "played":
                for game in own:
                    _leave_out(game, key)


def _may_be_absent(game: ScoredGame) -> list[str]:
    """Those with no pigs, if the others' scores are a game without them."""
    rounds = (game.rounds or USUAL_ROUNDS) if game.totals_only else len(game.scores)
    scoring = [seat for seat in range(len(game.players)) if any(row[seat] for row in game.scores)]
    if rounds < FEWEST_ROUNDS or len(scoring) == len(game.players):
        return []
    rows = [[row[seat] for seat in scoring] for row in game.scores]
    is_a_game = are_totals(rows[0], rounds) if game.totals_only else all(map(is_a_round, rows))
    return [name for seat, name in enumerate(game.players) if seat not in scoring] if is_a_game else []


def _leave_out(game: ScoredGame, key: str) -> None:
    staying = [seat for seat, name in enumerate(game.players) if plain(name) != key]
    game.players = [game.players[seat] for seat in staying]
    game.scores = [tuple(row[seat] for seat in staying) for row in game.scores]
