"""A view, made ready for rollouts. Nothing but the view and the public beliefs goes in, so the coach cannot peek."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import NamedTuple

import numpy as np

from ..engine import Choose, Flip, Move, PickUp, State
from ..engine.cards import COPIES, seen
from ..engine.players import TABLE_SIZES
from .beliefs import ANY, Weights
from .features import WORK
from .kernel import CHOOSE, FLIP, NOBODY, PICK_UP, PLAY, SIM, Array
from .network import load_network
from .rollouts import DECK_SIZE, NO_MOVE, SUMS, roll_out

TRAIL_STEPS = 24  # play is all but always back with the mover by then
Beliefs = Sequence[Sequence[Weights]]  # by seat, for each of its unseen hand cards


class Company(NamedTuple):
    """Who plays a rollout."""

    simple_share: int  # percent of the seats that play like `steady` or `lowest`, and not like `expert`
    straying: int  # percent of their moves that are any play at all
    own_best: bool = False  # the mover is an expert who never strays
    horizon: int = 0  # moves after which the network's estimate takes over; 0 plays to the round's end


STRONG = Company(simple_share=0, straying=10)
SIMPLE = Company(simple_share=100, straying=10)
QUICK = Company(simple_share=0, straying=10, horizon=16)


def bag(cards: Iterable[int | None]) -> int:
    return sum([1 << (4 * card) for card in cards if card])


def code(move: Move) -> int:
    if isinstance(move, Flip):
        return FLIP
    if isinstance(move, PickUp):
        return PICK_UP | bag(move.face_up)
    return (CHOOSE if isinstance(move, Choose) else PLAY) | bag(move.cards)


def known_part(view: State) -> Array:
    """An array of one SIM, without the unseen cards."""
    options = view.options
    seats = view.seats
    spare = [0] * (TABLE_SIZES[-1] - len(view.seats))
    face_up = [bag(one.face_up) for one in seats]
    shown = [bag(one.shown) for one in seats]
    pile = bag(view.pile)
    fields = {
        "hand": [bag(seat.hand) for seat in seats] + spare,
        "face_up": face_up + spare,
        "slop": [sum(card << (4 * n) for n, card in enumerate(seen(seat.slop))) for seat in seats] + spare,
        "left": [seat.cards_left for seat in seats] + spare,
        "shown": shown + spare,
        "public": pile + bag(view.washed) + sum(face_up) + sum(shown),
        "choosing": sum(1 << n for n in view.choosing),
        "first_out": view.out[0] if view.out else NOBODY,
        "second_out": NOBODY,
        "pile": pile,
        "top": view.top or 0,
        "run": view.run,
        "draw_pile": view.draw_pile,
        "turn": view.next_seat,
        "direction": view.direction,
        "size": len(seats),
        "dealer": view.dealer,
        "luck": 0,
        "pen": view.pen,
        "hand_size": options.hand_size,
        "refill": options.draw == "refill",
        "joins": options.wild_joins,
        "voluntary": options.voluntary_pickup,
    }
    return np.array([tuple(fields[name] for name in SIM.names or ())], SIM)


def unseen_cards(view: State) -> Array:
    """By card, the copies that the view does not place."""
    held = [card for one in view.seats for card in one.hand + one.face_up + one.slop]
    placed = seen((*view.pile, *view.washed, *held))
    return np.array(COPIES) - np.bincount(np.array(placed, np.int64), minlength=len(COPIES))


class _HiddenCard(NamedTuple):
    seat: int
    weights: Weights


def _hidden_cards(view: State, beliefs: Beliefs | None) -> list[_HiddenCard]:
    """The hand cards that the view lacks, the most restricted first."""
    hidden = []
    for seat, player in enumerate(view.seats):
        count = player.hand.count(None)
        # While face-up cards are being chosen, even that somebody has chosen must not count.
        believed = list(beliefs[seat][:count]) if beliefs and not view.choosing else []
        unknown = [ANY] * (count - len(believed))
        hidden += [_HiddenCard(seat, weights) for weights in believed + unknown]
    return sorted(hidden, key=lambda card: -card.weights.count(0))


class RolloutInput:
    def __init__(self, view: State, seat: int, beliefs: Beliefs | None = None, network: Array = None) -> None:
        self.view = view
        self.seat = seat
        self.beliefs = beliefs
        self._network = load_network() if network is None else network
        hidden = _hidden_cards(view, beliefs)
        owners = np.array([card.seat for card in hidden], np.int64)
        weights = np.array([card.weights for card in hidden], np.int64).reshape(len(hidden), len(ANY))
        unseen_slop = np.array([one.slop.count(None) for one in view.seats])
        self.arrays = (known_part(view).repeat(3), unseen_cards(view), owners, weights, unseen_slop)

    def roll(self, moves: Sequence[Move], deals: int, seed: object, company: Company) -> tuple[Array, Array]:
        """The seat's pigs by move and deal, and the sums that `rollouts.py` names, by move."""
        return self._roll([code(move) for move in moves], deals, seed, company)

    def trails(self, moves: Sequence[Move], deals: int, seed: object, company: Company) -> Array:
        """By move and deal, the steps until play has come back to the seat and left it again. Zeros fill the rest."""
        trails = np.zeros((len(moves), deals, TRAIL_STEPS), np.int64)
        self._roll([code(move) for move in moves], deals, seed, company, trails)
        return trails

    def outcomes(self, deals: int, seed: object) -> Array:
        """Every seat's pigs, by deal, if all just play on."""
        packed, _ = self._roll([NO_MOVE], deals, seed, SIMPLE)
        shifts = 2 * np.arange(len(self.view.seats))  # two bits a seat
        return (packed.astype(np.int64).T >> shifts) & 3

    def _roll(
        self, codes: list[int], deals: int, seed: object, company: Company, trails: Array = None
    ) -> tuple[Array, Array]:
        if trails is None:
            trails = np.zeros((len(codes), deals, 0), np.int64)
        pigs = np.empty((len(codes), deals))
        sums = np.zeros((len(codes), SUMS))
        players = (self._network, np.zeros(1, WORK), np.array(company, np.int64))
        scratch = np.zeros((3, DECK_SIZE), np.int64)
        roll_out(*self.arrays, *players, self.seat, np.array(codes), seed_number(seed), scratch, pigs, sums, trails)
        return pigs, sums


def seed_number(seed: object) -> int:
    return int.from_bytes(blake2b(repr(seed).encode(), digest_size=8).digest(), signed=True)
