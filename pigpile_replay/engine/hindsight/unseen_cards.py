"""What the rest of a log proves about the cards that its writer could not see.

    hindsight = Hindsight(game.events)
    state = hindsight.fill(game.state_at(120))

Each round is read backwards. A card that is played was in the hand before, and stays proved back to a draw, which
could have brought it. docs/hindsight.md says what a claim assumes.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from .. import events as ev
from ..cards import Cards, seen
from ..state import Seat, State
from .clues import Clue, Gained, Held, InSlop, Restated, clues_by_round


class Proved(Struct, frozen=True):
    """The cards of one seat, at one moment, that the log has as unseen and hindsight knows."""

    hand: Cards = ()  # rising
    # Slots and cards. The cards are proved, but not their places: a typed flip is always of the lowest slot.
    slop: tuple[tuple[int, int], ...] = ()


class Hindsight:
    """The proved cards at every moment of a game. Give it the events in force, as `game.events` has them.

    A forgotten draw can leave no trace in a log, so `forgotten` of them are allowed for even in a round that was
    scored with no correction. With 0, such a round is believed as written, and more is proved.
    """

    def __init__(self, events: Sequence[ev.Event], forgotten: int = 1) -> None:
        started = events[0]
        assert isinstance(started, ev.GameStarted)
        nothing = (Proved(),) * len(started.players)
        self._proved = {event.seq: nothing for event in events}  # a game of totals has no round
        for moments in clues_by_round(events, forgotten):
            proved = nothing
            for moment in reversed(moments):
                proved = _step_back(proved, moment.after)
                self._proved[moment.seq] = proved
                proved = _step_back(proved, moment.during)

    def proved_at(self, seq: int) -> tuple[Proved, ...]:
        """For each seat, what is proved just after the event in force that has this seq."""
        return self._proved[seq]

    def fill(self, state: State) -> State:
        """A position of this game with the proved cards filled in. A seat's or an onlooker's view is refused."""
        if state.perspective != "all":
            raise ValueError("hindsight is not for a seat's or an onlooker's view")
        return replace(state, seats=tuple(map(_filled, state.seats, self.proved_at(state.seq))))


def has_unseen_cards(events: Sequence[ev.Event]) -> bool:
    """Whether the log lacks any hand or Slop card. If it does not, hindsight has nothing to add."""
    return any(map(_hides_a_card, events))


def _hides_a_card(event: ev.Event) -> bool:
    match event:
        case ev.Dealt():
            return None in event.hand + event.slop
        case ev.Drew():
            return None in event.cards
        case ev.PositionSet():
            return any(None in seat.hand + seat.slop for seat in event.seats)
    return False


def _step_back(proved: tuple[Proved, ...], clues: Sequence[Clue]) -> tuple[Proved, ...]:
    for clue in clues:
        seat = clue.seat
        proved = (*proved[:seat], _before(proved[seat], clue), *proved[seat + 1 :])
    return proved


def _before(after: Proved, clue: Clue) -> Proved:
    hand = after.hand
    slop = after.slop
    match clue:
        case Held() if clue.sure or hand:  # a hand that still holds a card was not empty
            hand = tuple(sorted(hand + clue.cards))
        case Gained():
            # The new cards could be any of them, so every number loses that many copies.
            hand = tuple(card for card, later in zip(hand, hand[clue.most :], strict=False) if card == later)
        case InSlop():
            slop = tuple(sorted((*slop, (clue.slot, clue.card))))
        case Restated():
            hand = _hand_before(hand, clue)
            slop = tuple((clue.slots[slot], card) for slot, card in slop if clue.slots)
    return Proved(hand, slop)


def _hand_before(hand: Cards, clue: Restated) -> Cards:
    if clue.known is None:
        return ()
    known_before, known_after = clue.known
    cards = sorted(hand + known_after)
    for card in known_before:
        if card in cards:
            cards.remove(card)
    # More cards than there was room for: the declaration contradicts the log, and proves nothing about it.
    return tuple(cards) if len(cards) <= clue.unseen else ()


def _filled(seat: Seat, proved: Proved) -> Seat:
    hand = sorted([*seen(seat.hand), *proved.hand])
    slop = dict(proved.slop)
    return replace(
        seat,
        hand=(*hand, *(None,) * (len(seat.hand) - len(hand))),
        slop=tuple(card or slop.get(slot) for slot, card in zip(seat.slots, seat.slop, strict=True)),
    )
