"""Asking whether somebody with no pigs at all played. Many tables have 0 for a member who stayed at home."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ...engine.positions.notation import plain
from ...language import Phrase
from .line import Line, ScoredGame
from .reading import Reading
from .scoring import USUAL_ROUNDS, are_totals, is_a_round

FEWEST_ROUNDS = 4  # in fewer, a real player often wins nothing
BY_CHANCE = 0.03  # a share of seats with no pigs that real games stay well below


def leave_out_absent(games: Sequence[ScoredGame], lines: Sequence[Line], reading: Reading) -> None:
    """One game without a pig is bad luck. Several, or a name that never has a number, are a question."""
    games_played = Counter(plain(name) for game in games for name in game.players)
    empty_handed: defaultdict[str, list[ScoredGame]] = defaultdict(list)
    for game in games:
        for name in _may_be_absent(game):
            empty_handed[plain(name)].append(game)

    empty_seats = sum(map(len, empty_handed.values()))
    too_many_for_chance = empty_seats > max(1, BY_CHANCE * games_played.total())
    nobody_ever_misses = all(count == len(games) for count in games_played.values())
    zero_may_mean_absent = too_many_for_chance and nobody_ever_misses
    scores = [score for line in lines for score in line.scores]
    never_blank = {plain(score.name) for score in scores if score.pigs is not None or score.is_absent}

    for key, own_games in empty_handed.items():
        is_bad_luck = len(own_games) == 1 and key in never_blank
        never_scores = len(own_games) == games_played[key] and not is_bad_luck
        was_asked_before = reading.answer_to("nothing", key) is not None
        if never_scores or zero_may_mean_absent or was_asked_before:
            _ask_and_leave_out(key, own_games, reading)


def _ask_and_leave_out(key: str, games: Sequence[ScoredGame], reading: Reading) -> None:
    first = games[0]
    name = next(name for name in first.players if plain(name) == key)
    question = Phrase("sheet.no_pigs", name=name[:60], n=len(games))
    if reading.ask("nothing", key, first.place, question, ["absent", "played"]) == "played":
        return
    for game in games:
        staying = [seat for seat, name in enumerate(game.players) if plain(name) != key]
        game.players = [game.players[seat] for seat in staying]
        game.scores = [tuple(row[seat] for seat in staying) for row in game.scores]


def _may_be_absent(game: ScoredGame) -> list[str]:
    """Those with no pigs, if the others' scores are a game without them."""
    rounds = (game.rounds or USUAL_ROUNDS) if game.totals_only else len(game.scores)
    scoring = [seat for seat in range(len(game.players)) if any(row[seat] for row in game.scores)]
    if rounds < FEWEST_ROUNDS or len(scoring) == len(game.players):
        return []
    rows = [[row[seat] for seat in scoring] for row in game.scores]
    is_a_game = are_totals(rows[0], rounds) if game.totals_only else all(map(is_a_round, rows))
    if not is_a_game:
        return []
    return [name for seat, name in enumerate(game.players) if seat not in scoring]
