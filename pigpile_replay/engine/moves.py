"""What a player can do. Without a `seat`, a move is made by whoever's turn it is."""

from msgspec import Struct

from .cards import Cards


class Choose(Struct, frozen=True):
    """Lay these three cards face up."""

    cards: Cards
    seat: int | None = None


class Play(Struct, frozen=True):
    """Play these cards, from the hand or, when its time has come, from the face-up cards."""

    cards: Cards
    seat: int | None = None


class PickUp(Struct, frozen=True):
    """Take the pile, with these face-up cards when playing from them."""

    face_up: Cards = ()
    seat: int | None = None


class Flip(Struct, frozen=True):
    """Turn a Slop card. `card` says what turned up, where the position does not know."""

    slot: int
    card: int | None = None
    seat: int | None = None


Move = Choose | Play | PickUp | Flip
