"""What a player can do. Without a `seat`, a move is made by whoever's turn it is."""

from msgspec import Struct

from .cards import Cards


class Choose(Struct, frozen=True):
    """Lay these three cards face up, at the start of a round.

    >>> state = pp.load("logs/teaching-example.jsonl").state_at(4)
    >>> pp.decide(state, pp.Choose((10, 11, 12), seat=0))[0].type
    'face_up_chosen'

    Everybody chooses at once, so give the `seat` unless it is the first that has yet to choose.
    """

    cards: Cards
    seat: int | None = None


class Play(Struct, frozen=True):
    """Play these cards, from the hand or, when its time has come, from the face-up cards.

    >>> pp.Play((5,)) in pp.legal_moves(pp.position("A 5 9; B 3; C 7; pile 4"))
    True

    `cards` is a tuple even for one card. A Hog Wild is 13.
    """

    cards: Cards
    seat: int | None = None


class PickUp(Struct, frozen=True):
    """Take the pile, with these face-up cards when playing from them.

    >>> pp.legal_moves(pp.position("A 2; B 3; C 7; pile 9"))
    [PickUp(face_up=(), seat=None)]

    It is legal only when nothing fits, unless the option `voluntary_pickup` is on.
    """

    face_up: Cards = ()
    seat: int | None = None


class Flip(Struct, frozen=True):
    """Turn the Slop card in this slot, counted from 0.

    >>> state = pp.position("A / / ?; B 3; C 7; pile 4")
    >>> pp.decide(state, pp.Flip(0, card=9))[0].type
    'flipped'

    Where the position does not know the card, `card` must say what turned up.
    """

    slot: int
    card: int | None = None
    seat: int | None = None


Move = Choose | Play | PickUp | Flip
