"""Tables of players with and without a planted habit. The kinds were tuned on them, and the baseline includes some."""

from itertools import cycle

import pigpile_replay as pp
from pigpile_replay.engine.cards import HOG_WASH, HOG_WILD

from .rival import rival

NAME = "design"
GAMES = 10
TABLES = 20
SIZES = (4, 5, 3, 6, 4)
OPTIONS = ({}, {}, {"hand_size": 3, "draw": "refill"}, {}, {}, {"wild_joins": True}, {"quick_start": "first_round"})
FIRST_SEED = 7_000_000


def thrifty(view, moves, rng):
    """Lays 8s and high cards face up. Sheds its largest set among the two lowest numbers, and 8s and wilds last."""
    if isinstance(moves[0], pp.Choose):
        return max(moves, key=lambda move: sum(12 if card == HOG_WASH else card for card in move.cards))
    plays = _plain_plays(moves)
    if plays:
        low = sorted({play.cards[0] for play in plays})[:2]
        return max((play for play in plays if play.cards[0] in low), key=lambda play: len(play.cards))
    return moves[0]


def _plain_plays(moves):
    plays = [move for move in moves if isinstance(move, pp.Play)]
    return [play for play in plays if HOG_WILD not in play.cards and HOG_WASH not in play.cards]


def fallible(sees, lapses):
    """Plays like the rival for the share `sees` of its moves, and else thriftily. A lapse is any move at all."""

    def player(view, moves, rng):
        if rng.random() < lapses:
            return rng.choice(moves)
        way = rival if rng.random() < sees else thrifty
        return way(view, moves, rng)

    return player


BASES = {"sharp": fallible(1, 0.15), "middling": fallible(0.5, 0.1), "thrifty": fallible(0, 0.05)}


def _first_chance_to_play(card):
    def habit(moves, usual):
        single = pp.Play((card,))
        return single if single in moves else usual

    return habit


def _highest(moves, usual):
    return max(_plain_plays(moves), key=lambda play: play.cards, default=usual)


def _one_at_a_time(moves, usual):
    return pp.Play(usual.cards[:1]) if isinstance(usual, pp.Play) else usual


def _lowest_face_up(moves, usual):
    return moves[0] if isinstance(usual, pp.Choose) else usual


PLANTED = {
    "spent_wild": _first_chance_to_play(HOG_WILD),
    "spent_eight": _first_chance_to_play(HOG_WASH),
    "too_high": _highest,
    "too_few": _one_at_a_time,
    "face_up_choice": _lowest_face_up,
}
ORDINARY = "ordinary"
ROLES = ("spent_wild", ORDINARY, "spent_eight", "too_high", ORDINARY, "too_few", "face_up_choice", ORDINARY)


def player_with(role, base):
    def player(view, moves, rng):
        usual = BASES[base](view, moves, rng)
        return usual if role == ORDINARY else PLANTED[role](moves, usual)

    return player


def tables():
    """Each table's seats, as a role and a base. Since 8 and 3 share no factor, every role meets every base."""
    seats = zip(cycle(ROLES), cycle(BASES))
    return [[next(seats) for _ in range(SIZES[table % len(SIZES)])] for table in range(TABLES)]


def name_of(table, seat):
    return f"Player {table}.{seat}"


def games_at(table):
    seats = tables()[table]
    names = [name_of(table, seat) for seat in range(len(seats))]
    bots = [player_with(role, base) for role, base in seats]
    for game in range(GAMES):
        yield pp.simulate(names, seed=FIRST_SEED + 100 * table + game, bots=bots, rules=OPTIONS[table % len(OPTIONS)])
