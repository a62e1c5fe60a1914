"""Bots that each differ from a built-in one in a single plain rule, for `tips.py` to compare."""

from collections.abc import Callable, Sequence
from random import Random

from ..bots import Bot
from ..bots.policies import ALIKE_WORTH, lowest, steady
from ..engine import Choose, Move, Play, Seat, State
from ..engine.cards import EWE_TURN, HOG_TIED, HOG_WASH, HOG_WILD, fits
from ..engine.rules.consequences import WASHING_RUN, seat_after
from ..engine.table import table_from

NEARLY_OUT = 3  # cards
BIG_PILE = 5
HIGH_CARDS = range(HOG_WASH, HOG_WILD)


def _plays(moves: Sequence[Move]) -> dict[int, Play]:
    """For each number that fits, lowest first, the play of all of it."""
    return {move.cards[0]: move for move in moves if isinstance(move, Play) and move.cards[0] == move.cards[-1]}


def _next_player(view: State) -> Seat:
    return view.seats[seat_after(table_from(view), view.next_seat, view.direction)]


def saves_pairs(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """Keeps cards alike until they wash, while it has a single number to play."""
    for card, play in _plays(moves).items():
        alike_on_the_pile = view.run if card == view.top else 0
        washes = len(play.cards) + alike_on_the_pile >= WASHING_RUN
        if card != HOG_WILD and (washes or len(play.cards) == 1):
            return play
    return lowest(view, moves, rng)


def times_specials(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """Plays a 4 or an 11 when the next player is nearly out, and otherwise holds them if it can."""
    plays = _plays(moves)
    urgent = bool(plays) and _next_player(view).cards_left <= NEARLY_OUT
    for card, play in plays.items():
        is_special = card in (HOG_TIED, EWE_TURN)
        if card != HOG_WILD and is_special == urgent:
            return play
    return lowest(view, moves, rng)


def spends_wilds(view: State, moves: Sequence[Move], rng: Random) -> Move:
    return _plays(moves).get(HOG_WILD) or lowest(view, moves, rng)


def lays_low_cards(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """Keeps its best cards in the hand, and so reaches the table cards with nothing in reserve."""
    return moves[0] if isinstance(moves[0], Choose) else lowest(view, moves, rng)


def watches(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """On a big pile, plays just high enough if it can see that the next player cannot follow."""
    plays = _plays(moves)
    if plays and len(view.pile) >= BIG_PILE:
        rival = _next_player(view)
        cards = rival.hand or rival.face_up
        for card, play in plays.items():
            if cards and not any(one is None or fits(one, card) for one in cards):
                return play
    return lowest(view, moves, rng)


def _laying(worth: Callable[[Sequence[int]], int]) -> Bot:
    """`lowest`, except that it lays the three cards of most worth."""

    def lays(view: State, moves: Sequence[Move], rng: Random) -> Move:
        choices = [move for move in moves if isinstance(move, Choose)]
        return max(choices, key=lambda move: worth(move.cards)) if choices else lowest(view, moves, rng)

    return lays


lays_alike = _laying(lambda cards: sum(cards) + ALIKE_WORTH * (len(cards) - len(set(cards))))
lays_no_wild = _laying(lambda cards: sum(card for card in cards if card != HOG_WILD))
lays_eights = _laying(lambda cards: sum(12 if card == HOG_WASH else card for card in cards))


def _ordinary_plays(moves: Sequence[Move]) -> list[Play]:
    """Those of `_plays` that are neither 8s nor wilds."""
    return [play for card, play in _plays(moves).items() if card not in (HOG_WASH, HOG_WILD)]


def plays_high(view: State, moves: Sequence[Move], rng: Random) -> Move:
    plays = _ordinary_plays(moves)
    return plays[-1] if plays else lowest(view, moves, rng)


def keeps_eights(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """Plays an 8 only if no other number fits."""
    plays = _ordinary_plays(moves)
    return plays[0] if plays else lowest(view, moves, rng)


def plays_singly(view: State, moves: Sequence[Move], rng: Random) -> Move:
    move = lowest(view, moves, rng)
    return Play(move.cards[:1]) if isinstance(move, Play) else move


def splits_high_pairs(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """`steady`, except that it plays the 8s to 12s in its hand one at a time, as the expert often does."""
    move = steady(view, moves, rng)
    if isinstance(move, Play) and move.cards[0] in HIGH_CARDS and view.seats[view.next_seat].hand:
        return Play(move.cards[:1])
    return move


def blocks(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """Plays high when the next player is nearly out, whatever they hold."""
    urgent = bool(_plays(moves)) and _next_player(view).cards_left <= NEARLY_OUT
    return (plays_high if urgent else lowest)(view, moves, rng)


def stops_a_last_card(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """Plays just over the next player's last card, if it has seen that card."""
    plays = _ordinary_plays(moves)
    if plays and (rival := _next_player(view)).cards_left == 1:
        seen = [card for card in (*rival.hand, *rival.face_up) if card is not None]
        for play in plays:
            if seen and not fits(seen[0], play.cards[0]):
                return play
    return lowest(view, moves, rng)


def by_phase(*, early: Bot = lowest, late: Bot = lowest) -> Bot:
    def plays(view: State, moves: Sequence[Move], rng: Random) -> Move:
        return (early if view.draw_pile else late)(view, moves, rng)

    return plays
