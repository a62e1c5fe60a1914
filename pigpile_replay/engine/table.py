"""The position while a fold is running. Changing it in place is what makes loading fast.

Users never hold a Table: they get a frozen State.
"""

from msgspec.structs import replace

from .cards import DECK, HOG_WILD, seen
from .events import Event, RoundStarted, Zone
from .options import Options
from .state import Perspective, Phase, Seat, State
from .state_fields import player_names


class Holding:
    """One seat's cards."""

    __slots__ = ("face_up", "hand", "shown", "slop", "unseen")

    def __init__(self) -> None:
        self.hand: list[int] = []
        self.unseen = 0  # hand cards beyond the known ones
        self.shown: list[int] = []
        self.face_up: list[int] = []
        self.slop: dict[int, int | None] = {}

    def zone(self) -> Zone:
        """Rule 13. A hand is never empty on its turn while the draw pile lasts."""
        if self.hand or self.unseen:
            return "hand"
        return "face_up" if self.face_up else "slop"

    def cards_left(self) -> int:
        return len(self.hand) + self.unseen + len(self.face_up) + len(self.slop)


class Table:
    """Everything in play: the seats' cards, the heaps, the pigs, and the events that are `due` before the next move."""

    def __init__(self, players: tuple[str, ...], options: Options) -> None:
        self.seq = 0
        self.players = players
        self.options = options
        self.phase: Phase = "not_started"
        self.round = 0
        self.dealer = 0
        self.pen = options.pigs
        self.pigs = [0] * len(players)
        self.clear()
        self.due: list[Event] = [RoundStarted(seq=0, round=1, dealer=0)]

    def clear(self) -> None:
        """Gather all 80 cards."""
        self.holdings = [Holding() for _ in self.players]
        self.direction = 1
        self.pile: list[int] = []
        self.top: int | None = None
        self.run = 0
        self.draw_pile = len(DECK)
        self.washed: list[int | None] = []
        self.counted = [0] * (HOG_WILD + 1)  # by card: how many this round has shown
        self.out: list[int] = []
        self.choosing: list[int] = []
        self.next_seat = self.dealer
        self.bonus = False

    @property
    def turn(self) -> int | None:
        if self.phase != "in_round" or self.due or self.choosing:
            return None
        return self.next_seat

    def recount(self) -> None:
        cards = self.pile + seen(self.washed)
        for holding in self.holdings:
            cards += holding.hand + holding.face_up + seen(holding.slop.values())
        self.counted = [cards.count(card) for card in range(HOG_WILD + 1)]

    def to_state(self, perspective: Perspective = "all") -> State:
        """The position as it is known from `perspective`."""
        seats = tuple([self._seat(seat, perspective) for seat in range(len(self.players))])
        choosing = tuple([n for n, seat in enumerate(seats) if not seat.face_up]) if self.choosing else ()
        return State(
            seq=self.seq,
            perspective=perspective,
            options=self.options,
            phase=self.phase,
            round=self.round,
            dealer=self.dealer,
            direction=self.direction,
            pile=tuple(self.pile),
            top=self.top,
            run=self.run,
            draw_pile=self.draw_pile,
            washed=tuple(self.washed),
            pen=self.pen,
            seats=seats,
            out=tuple(self.out),
            choosing=choosing,
            next_seat=self.next_seat,
            bonus=self.bonus,
            due=tuple(self.due),
        )

    def to_told_state(self, perspective: Perspective) -> State:
        """Like `to_state`, for a caller who gave the others' face-up choices. They stay hidden, but are kept."""
        state = self.to_state(perspective)
        chosen = [seat for seat in state.choosing if seat not in self.choosing]
        if not chosen:
            return state
        sealed = tuple((seat, tuple(sorted(self.holdings[seat].face_up))) for seat in chosen)
        return replace(state, choosing=tuple(self.choosing), sealed=sealed)

    def _seat(self, seat: int, perspective: Perspective) -> Seat:
        holding = self.holdings[seat]
        shown = tuple(sorted(holding.shown))
        face_up = tuple(sorted(holding.face_up))
        hand: tuple[int | None, ...]
        if perspective in (seat, "all"):
            hand = (*sorted(holding.hand), *(None,) * holding.unseen)
        else:
            hidden = len(holding.hand) + holding.unseen - len(shown)
            if self.choosing:  # rule 3: the choices are shown all at once
                hidden = hidden + len(face_up)
                face_up = ()
            hand = shown + (None,) * hidden
        slop = tuple(holding.slop.values()) if perspective == "all" else (None,) * len(holding.slop)
        return Seat(
            name=self.players[seat],
            hand=hand,
            shown=shown,
            face_up=face_up,
            slop=slop,
            slots=tuple(holding.slop),
            pigs=self.pigs[seat],
        )


def table_from(state: State) -> Table:
    """A table to change, with the position of `state`. The reverse of `Table.to_state`."""
    table = Table(player_names(state), state.options)
    table.seq = state.seq
    table.phase = state.phase
    table.round = state.round
    table.dealer = state.dealer
    table.direction = state.direction
    table.next_seat = state.next_seat
    table.bonus = state.bonus
    table.pile = list(state.pile)
    table.top = state.top
    table.run = state.run
    table.draw_pile = state.draw_pile
    table.washed = list(state.washed)
    table.pen = state.pen
    table.pigs = [seat.pigs for seat in state.seats]
    table.out = list(state.out)
    table.choosing = list(state.choosing)
    table.due = list(state.due)
    for holding, seat in zip(table.holdings, state.seats, strict=True):
        holding.hand = seen(seat.hand)
        holding.unseen = seat.hand.count(None)
        holding.shown = list(seat.shown)
        holding.face_up = list(seat.face_up)
        holding.slop = dict(zip(seat.slots, seat.slop, strict=True))
    for chooser, cards in state.sealed:
        table.holdings[chooser].face_up = list(cards)
        table.holdings[chooser].unseen -= len(cards)
    table.recount()
    return table
