"""Tables of players with and without a planted habit. The kinds were tuned on them, and the baseline includes some."""

import pigpile_replay as pp
from pigpile_replay.engine.cards import HOG_WASH, HOG_WILD

from .planted_tables import ORDINARY, PlantedTables, fallible
from .rival import rival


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


BASES = {
    "sharp": fallible(thrifty, rival, sees=1, lapses=0.15),
    "middling": fallible(thrifty, rival, sees=0.5, lapses=0.1),
    "thrifty": fallible(thrifty, rival, sees=0, lapses=0.05),
}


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


def player_with(role, base):
    def player(view, moves, rng):
        usual = BASES[base](view, moves, rng)
        return usual if role == ORDINARY else PLANTED[role](moves, usual)

    return player


DESIGN = PlantedTables(
    name="design",
    roles=("spent_wild", ORDINARY, "spent_eight", "too_high", ORDINARY, "too_few", "face_up_choice", ORDINARY),
    bases=BASES,
    player_with=player_with,
    sizes=(4, 5, 3, 6, 4),
    options=({}, {}, {"hand_size": 3, "draw": "refill"}, {}, {}, {"wild_joins": True}, {"quick_start": "first_round"}),
    first_seed=7_000_000,
)
