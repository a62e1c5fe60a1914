"""Tables of players with and without a planted habit, on whom neither the kinds nor the baseline were built."""

import pigpile_replay as pp
from pigpile_replay.engine.cards import HOG_WASH, HOG_WILD

from .planted_tables import ORDINARY, PlantedTables
from .rival import rival

WORTH = {HOG_WASH: 12.5, HOG_WILD: 15}  # any other card is worth its number
FOLLOWS_THE_HABIT = 0.9


def _worth(card):
    return WORTH.get(card, card)


def weigher(haze, love_of_sets):
    """Scores every move and misjudges each score by about `haze`, so its errors are mostly near misses."""

    def score(move):
        if isinstance(move, pp.Choose):
            return sum(map(_worth, move.cards))
        if not isinstance(move, pp.Play):
            return 0
        worth = _worth(move.cards[0])
        for_each_card = -1 if move.cards[0] in WORTH else love_of_sets
        return for_each_card * len(move.cards) - worth

    def player(view, moves, rng):
        return max(moves, key=lambda move: score(move) + rng.gauss(0, haze))

    return player


def dozing(awake, asleep):
    """Pays attention to every other move, by chance."""

    def player(view, moves, rng):
        return rng.choice([awake, asleep])(view, moves, rng)

    return player


BASES = {"careful": weigher(1, 3), "hazy": weigher(2, 4), "dozing": dozing(rival, weigher(2.5, 4))}


def _plays(moves):
    return [move for move in moves if isinstance(move, pp.Play)]


def _all_at_once(card):
    def habit(moves, usual, rng):
        return max((play for play in _plays(moves) if card in play.cards), key=lambda play: play.cards, default=usual)

    return habit


def _one_of_the_two_highest(moves, usual, rng):
    """It plays all that it has of that number."""
    plain = [play for play in _plays(moves) if play.cards[0] not in WORTH]
    above_the_lowest = sorted({play.cards[0] for play in plain})[1:]
    if not above_the_lowest:
        return usual
    number = rng.choice(above_the_lowest[-2:])
    return max((play for play in plain if play.cards[0] == number), key=lambda play: play.cards)


def _one_kept_back(moves, usual, rng):
    is_a_set = isinstance(usual, pp.Play) and len(usual.cards) > 1
    return pp.Play(usual.cards[1:]) if is_a_set else usual


def _best_kept_in_the_hand(moves, usual, rng):
    """Any of the weaker half of the choices."""
    if not isinstance(usual, pp.Choose):
        return usual
    weakest_first = sorted(moves, key=lambda move: sum(map(_worth, move.cards)))
    return rng.choice(weakest_first[: len(moves) // 2 + 1])


PLANTED = {
    "spent_wild": _all_at_once(HOG_WILD),
    "spent_eight": _all_at_once(HOG_WASH),
    "too_high": _one_of_the_two_highest,
    "too_few": _one_kept_back,
    "face_up_choice": _best_kept_in_the_hand,
}


def player_with(role, base):
    def player(view, moves, rng):
        usual = BASES[base](view, moves, rng)
        if role == ORDINARY or rng.random() > FOLLOWS_THE_HABIT:
            return usual
        return PLANTED[role](moves, usual, rng)

    return player


_COMMON = ("spent_wild", ORDINARY, "too_high", "too_few", ORDINARY, "face_up_choice")
HELD_OUT = PlantedTables(
    name="held-out",
    roles=(*_COMMON, "spent_eight", *_COMMON, ORDINARY),
    bases=BASES,
    player_with=player_with,
    sizes=(5, 4, 6, 5),
    options=({}, {}, {"hand_size": 3, "draw": "refill"}, {}, {}),
    first_seed=9_000_000,
)
