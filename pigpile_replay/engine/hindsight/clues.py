"""What each event says about unseen cards, and how far a log from a real table can be believed.

The log shows a draw whenever one is due, even if the player forgot it. That player then holds a card fewer than the
log says, and the draw pile lasts a turn longer. So a face-up card can be logged as a hand card, somebody draws a card
that is not logged, and a hand or face-up card can be logged as a flip. The clues allow for all three.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec import Struct

from .. import events as ev
from ..cards import CARDS, COPIES, DECK, Cards, seen
from ..history.walk import Step, walk
from ..rules.turns import turn_is_over
from ..table import Holding, Table

# A round that was corrected, declared or left open is allowed this many more forgotten cards than a tidy one.
MORE_IF_UNTIDY = 2


class Held(Struct, frozen=True):
    """These unseen cards were in the hand before the event."""

    seat: int
    cards: Cards
    sure: bool = True  # False if they may have been table cards, played when the hand was really empty


class Gained(Struct, frozen=True):
    """Up to this many unseen cards came into the hand."""

    seat: int
    most: int


class InSlop(Struct, frozen=True):
    """This card was in the Slop before the event."""

    seat: int
    slot: int
    card: int


class Restated(Struct, frozen=True):
    """A deal or a declaration gave the seat's cards anew. By default nothing carries over from before."""

    seat: int
    known: tuple[Cards, Cards] | None = None  # if the hand gained no card: its known cards before, and after
    unseen: int = 0  # how many unseen cards the hand had before
    slots: tuple[int, ...] = ()  # if the Slop is the same: the slot that each of its cards had before


Clue = Held | Gained | InSlop | Restated


class Moment(Struct):
    """An event's clues, and those about what happened between it and the next event."""

    seq: int
    during: Sequence[Clue]
    after: list[Clue]


def clues_by_round(events: Sequence[ev.Event], forgotten: int) -> Iterator[list[Moment]]:
    """For each round, a moment for every event from its `round_started` up to the next.

    `forgotten` is how many cards may have gone undrawn in a tidy round: one that was scored with no correction.
    """
    starts = [index for index, event in enumerate(events) if type(event) is ev.RoundStarted]
    steps = walk(events)
    for start, end in zip(starts, [*starts[1:], len(events)], strict=False):
        yield _RoundReader(events[start:end], forgotten).read(islice(steps, end - start))


class _RoundReader:
    """Reads one round forwards. How the round ends decides how many forgotten cards it allows for."""

    def __init__(self, events: Sequence[ev.Event], forgotten: int) -> None:
        declared = sum(type(event) is ev.PositionSet for event in events)
        opening = events[1] if len(events) > 1 and isinstance(events[1], ev.PositionSet) else None
        corrections = declared if opening is None else declared - 1
        tidy = not corrections and any(type(event) is ev.RoundScored for event in events)
        self.countable = tidy and not declared  # whether each of the 80 cards has been counted once at most
        self.forgotten = forgotten if tidy else forgotten + MORE_IF_UNTIDY + corrections
        if opening and not opening.draw_pile and not corrections:
            self.forgotten = 0  # there never was a draw to forget
        self.spare = self.forgotten  # how many cards the real draw pile may hold beyond the log's
        # Whoever ran out of cards just when the log says so held as many as it says.
        self.counted_out = {event.seat for event in events if isinstance(event, ev.WentOut) and tidy}
        self.corrected: set[int] = set()  # seats whose cards a declaration has changed or put in doubt
        self.passed_over: set[int] = set()  # seats that may have had a turn which was never entered
        self.flipping: set[int] = set()  # seats that have surely reached their Slop
        # By seat: every number that has been face up, and the face-up cards that cannot have been played yet.
        self.laid: dict[int, set[int]] = defaultdict(set)
        self.surely_up: dict[int, Counter[int]] = defaultdict(Counter)
        self.may_draw: Gained | None = None  # a draw that the log may lack, at the end of this turn
        self.void_before: dict[int, int] = {}  # by seat: the seq by which it had gained cards, nobody knows when

    def read(self, steps: Iterator[Step]) -> list[Moment]:
        moments = []
        for step in steps:
            moment = Moment(step.event.seq, self._clues(step), [])
            table = step.apply()
            if type(step.event) is ev.Played and not table.bonus:
                self._allow_for_a_draw(step.event.seat, table)
            if self.may_draw and turn_is_over(table):
                moment.after.append(self.may_draw)
                self.may_draw = None
            moments.append(moment)
        if self.countable:
            moments[-1].after += _left_over(table, self.forgotten)
        if self.void_before:
            for moment in moments:
                moment.during = [clue for clue in moment.during if self._stands(clue, moment.seq)]
        return moments

    def _stands(self, clue: Clue, seq: int) -> bool:
        return isinstance(clue, Gained | Restated) or seq > self.void_before.get(clue.seat, 0)

    def _clues(self, step: Step) -> Sequence[Clue]:
        table = step.table
        event = step.event
        match event:
            case ev.Played(seat=seat, zone="hand"):
                sure = self._surely_from_hand(event, table)
                if not sure:
                    self.surely_up[seat] -= Counter(event.cards)
                    self.countable = False
                return [Held(seat, _unseen_among(event.cards, table.holdings[seat]), sure)]
            case ev.Drew():
                return [Gained(event.seat, event.cards.count(None))]
            case ev.Played():
                self.surely_up[event.seat] -= Counter(event.cards)
            case ev.PickedUp() if event.face_up:
                self.surely_up[event.seat] -= Counter(event.face_up)
            case ev.Flipped() if table.holdings[event.seat].slop[event.slot] is None:
                if self._surely_from_slop(event):
                    self.flipping.add(event.seat)
                    return [InSlop(event.seat, event.slot, event.card)]
                self.countable = False
            case ev.FaceUpChosen():
                self._lay(event.seat, event.cards)
                return [Held(event.seat, _unseen_among(event.cards, table.holdings[event.seat]))]
            case ev.Dealt():
                self._lay(event.seat, event.face_up)
                return [Restated(event.seat)]
            case ev.PositionSet():
                return self._declared(event, table)
        return ()

    def _lay(self, seat: int, cards: Cards) -> None:
        self.laid[seat].update(cards)
        self.surely_up[seat] = Counter(cards)

    def _surely_from_hand(self, event: ev.Played, before: Table) -> bool:
        seat = event.seat
        holding = before.holdings[event.seat]
        if seat in self.counted_out or before.draw_pile > self.forgotten:
            return True
        many_unseen = holding.unseen > self.forgotten and seat not in self.corrected
        if (holding.hand or many_unseen) and seat not in self.passed_over:
            return True
        # The hand may really be empty. Then the play is of face-up cards, for as long as there are any.
        return bool(self.surely_up[seat]) and not self.laid[seat].issuperset(event.cards)

    def _surely_from_slop(self, event: ev.Flipped) -> bool:
        seat = event.seat
        if seat in self.corrected:
            return False
        # With a card more than the log knows of, the last face-up card is logged as a flip.
        count_is_sure = not self.forgotten or seat in self.counted_out
        was_never_face_up = event.card not in self.laid[seat]
        return count_is_sure or seat in self.flipping or was_never_face_up

    def _allow_for_a_draw(self, seat: int, after: Table) -> None:
        holding = after.holdings[seat]
        refills = after.options.draw == "refill"
        if not self.spare or (after.draw_pile and not refills):
            return
        # A refill makes up for a forgotten card at once. Otherwise the card waits at the bottom of the draw pile.
        self.may_draw = Gained(seat, self.spare if refills else 1)
        hand_is_short = len(holding.hand) + holding.unseen < after.options.hand_size
        would_draw = hand_is_short or not refills
        if would_draw and not after.draw_pile:
            self.spare -= 1

    def _declared(self, event: ev.PositionSet, before: Table) -> list[Clue]:
        """A declaration says how things stand, but not since when. So it can cast doubt on what came before."""
        # While cards can be drawn, it may stand for turns that were never entered, with their draws.
        cards_are_left = before.draw_pile or event.draw_pile or self.spare
        draw_is_due = self.may_draw or before.due
        drawing = bool(cards_are_left or draw_is_due)
        # Cards that are missing from the pile may have gone into any hand.
        pile_kept = list(event.pile[: len(before.pile)]) == before.pile
        passed_over = _passed_over(event, before)
        self.passed_over |= passed_over
        clues: list[Clue] = []
        for seat, (was, now) in enumerate(zip(before.holdings, event.seats, strict=True)):
            self._follow_face_up(seat, now, before)
            if before.draw_pile < len(DECK) and _counts_differ(was, now):
                self.corrected.add(seat)
            if seat in passed_over and before.draw_pile <= self.forgotten:  # that turn may have used a table card
                self.corrected.add(seat)
                self.surely_up[seat].clear()
            gained = _gained_cards(was, now)
            if gained or not pile_kept:
                self.void_before[seat] = event.seq
            may_have_gained = gained or drawing or seat in passed_over
            hand_kept = pile_kept and not may_have_gained
            slop_kept = len(was.slop) == len(now.slop) and not gained and not event.exact
            known = (tuple(was.hand), tuple(seen(now.hand))) if hand_kept else None
            slots = tuple(was.slop) if slop_kept else ()
            clues.append(Restated(seat, known=known, unseen=was.unseen, slots=slots))
        if event.draw_pile:
            self.spare = self.forgotten
        return clues

    def _follow_face_up(self, seat: int, now: ev.SeatCards, before: Table) -> None:
        was = before.holdings[seat]
        if Counter(now.face_up) - Counter(was.face_up):
            self._lay(seat, now.face_up)
        elif len(now.hand) < len(was.hand) + was.unseen and before.draw_pile <= self.forgotten:
            self.surely_up[seat].clear()  # the card that left the hand may have been a face-up one, allowed too low
        else:
            self.surely_up[seat] &= Counter(now.face_up)


def _passed_over(event: ev.PositionSet, before: Table) -> set[int]:
    """The seats whose turns a declaration jumps. It may stand for moves of theirs that the log lacks."""
    if before.draw_pile == len(DECK):
        return set()
    size = len(before.players)
    steps = (event.turn - before.next_seat) * before.direction % size
    if list(event.pile) != before.pile:
        steps = steps or size  # the pile has changed and the turn has come round again
    return {(before.next_seat + step * before.direction) % size for step in range(steps)}


def _counts_differ(was: Holding, now: ev.SeatCards) -> bool:
    counts = len(was.hand) + was.unseen, len(was.face_up), len(was.slop)
    return counts != (len(now.hand), len(now.face_up), len(now.slop))


def _gained_cards(was: Holding, now: ev.SeatCards) -> bool:
    """Whether a declaration gives the seat a card, in any zone, that the log had no room for."""
    hand_grew = len(now.hand) > len(was.hand) + was.unseen
    too_many_new_cards = len(_unseen_among(tuple(seen(now.hand)), was)) > was.unseen
    new_face_up = Counter(now.face_up) - Counter(was.face_up)
    slop_grew = len(now.slop) > len(was.slop)
    return any([hand_grew, too_many_new_cards, new_face_up, slop_grew])


def _unseen_among(cards: Cards, holding: Holding) -> Cards:
    """The cards that cannot have been known ones. A picked-up copy always counts first."""
    unseen = list(cards)
    for card in holding.hand:
        if card in unseen:
            unseen.remove(card)
    return tuple(unseen)


def _left_over(table: Table, forgotten: int) -> Iterator[Clue]:
    """Counting cards: a number with more copies missing than there are other places for them must be here."""
    missing = {card: COPIES[card] - table.counted[card] for card in CARDS}
    places = sum(missing.values())

    def forced(room: int) -> Cards:
        room_elsewhere = places - room
        return tuple(card for card, copies in missing.items() for _ in range(copies - room_elsewhere))

    for seat, holding in enumerate(table.holdings):
        yield Held(seat, forced(holding.unseen - forgotten))
        slots = [slot for slot, card in holding.slop.items() if card is None]
        yield from (InSlop(seat, slot, card) for slot, card in zip(slots, forced(len(slots)), strict=False))
