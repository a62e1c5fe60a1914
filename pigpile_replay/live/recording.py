"""A real game, as an onlooker enters it. The recording goes on whatever the table does."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from ..engine import Choose, Flip, Move, PickUp, Play, RuleError
from ..engine import events as ev
from ..engine.cards import Cards
from ..engine.facts import apply
from ..engine.fixes import Fix, declare, fix_that_allows
from ..engine.happen import due_event, move_event, stop_event
from ..engine.scoring import share_pigs
from ..engine.table import Table, thaw
from ..language import Phrase, PigPileError
from ..log.ledger import Ledger
from ..log.notation import made_by
from ..log.writer import Writer

_ENTRIES = (ev.Played, ev.Flipped, ev.FaceUpChosen, ev.PositionSet, ev.RoundDeclared)


class Recording:
    """A round is dealt with its first entry, so that one of scores only holds no deal."""

    def __init__(self, writer: Writer) -> None:
        self.writer, self.started = writer, writer.ledger.started
        with self._changing():
            pass  # whatever was due when it was left

    @property
    def table(self) -> Table:
        return self.writer.ledger.table

    @property
    def laying(self) -> int | None:
        """The seat whose face-up cards are to be entered."""
        table = self.table
        if table.phase != "in_round":
            return None
        if table.choosing:
            return table.choosing[0]
        return len(table.players) - len(table.due) if table.due else None

    def enter(self, cards: Cards, take: bool, anyway: bool = False) -> None:
        """These cards were laid, played or flipped, or the pile was taken with them."""
        with self._changing() as ledger:
            table, laying = ledger.table, self.laying
            if laying is not None and table.options.starts_quickly(table.round):
                ledger.append(replace(due_event(table, iter(()), ledger.next_seq), face_up=cards))
                return
            ledger.settle(ev.RoundStarted)
            seat = table.next_seat if laying is None else laying
            move = made_by(table, seat, _move(table, seat, cards, take))
            if anyway:
                _allow(ledger, seat, move)
            else:
                ledger.append(move_event(table, move, ledger.next_seq))

    def fix(self, fix: Fix) -> None:
        with self._changing() as ledger:
            ledger.append(declare(ledger.table, fix, ledger.next_seq))

    def forgot_to_draw(self, seat: int) -> None:
        """The card goes back to the draw pile, unless that is gone and somebody else must have drawn it."""
        hand, draw_pile = self.table.freeze().seats[seat].hand, self.table.draw_pile
        fewer = hand[:-1] if None in hand else (None,) * (len(hand) - 1)
        self.fix(Fix(hands={seat: fewer}, draw_pile=draw_pile + bool(draw_pile)))

    def declare_result(self, first: int, second: int, most: Sequence[int]) -> None:
        """Who went out, and who held the most cards. The rules turn that into pigs."""
        with self._changing() as ledger:
            table, seats = ledger.table, range(len(self.started.players))
            named = [first, second, *most]
            if len(set(named)) != len(named) or not set(named) <= set(seats) or not (most or len(seats) == 3):
                raise PigPileError(Phrase("live.bad_result"))
            left = [0 if seat in (first, second) else 1 + (seat in most) for seat in seats]
            pigs = share_pigs([first, second], left, table.dealer, table.pen)
            ledger.append(ev.RoundDeclared(seq=ledger.next_seq, round=table.round, pigs=pigs))

    def choose_dealer(self, seat: int) -> None:
        with self._changing() as ledger:
            if len(ledger.events) != 2:
                raise PigPileError(Phrase("live.dealt_already"))
            ledger.append(ev.TakenBack(seq=ledger.next_seq, to=0))
            ledger.append(ev.RoundStarted(seq=ledger.next_seq, round=1, dealer=seat))

    def stop(self) -> None:
        with self._changing() as ledger:
            ledger.append(stop_event(ledger.table, ledger.next_seq))

    def undo(self) -> None:
        with self._changing() as ledger:
            if (to := self.undo_to()) is not None:
                ledger.append(ev.TakenBack(seq=ledger.next_seq, to=to))

    def undo_to(self) -> int | None:
        """The seq before the last thing that somebody entered."""
        events = self.writer.ledger.events
        for index in range(len(events) - 1, 0, -1):
            event, before = events[index], events[index - 1]
            chosen_pickup = isinstance(event, ev.PickedUp) and not (isinstance(before, ev.Flipped) and not before.fits)
            laid = isinstance(event, ev.Dealt) and event.face_up
            if isinstance(event, _ENTRIES) or chosen_pickup or laid or getattr(event, "reason", "") == "stopped":
                while isinstance(unlaid := events[index - 1], ev.Dealt) and not unlaid.face_up:
                    index -= 1  # the deal came with this entry
                return events[index - 1].seq
        return None

    @contextmanager
    def _changing(self) -> Iterator[Ledger]:
        with self.writer.changing(self.started.game_id) as ledger:
            yield ledger
            ledger.settle(ev.Dealt)


def _move(table: Table, seat: int, cards: Cards, take: bool) -> Move:
    if table.choosing:
        return Choose(cards)
    if take:
        return PickUp(cards)
    holding = table.holdings[seat]
    return Flip(0, cards[0]) if holding.zone() == "slop" and holding.slop and len(cards) == 1 else Play(cards)


def _allow(ledger: Ledger, seat: int, move: Move) -> None:
    """Declare what makes the move legal. If only another pile would, declare the position that it leads to."""
    table = ledger.table
    fix = fix_that_allows(table, seat, move)
    if fix is not None and fix.pile is None:
        ledger.append(declare(table, fix, ledger.next_seq))
        ledger.append(move_event(table, move, ledger.next_seq))
        return
    after = thaw(table.freeze())
    apply(after, declare(table, replace(fix or Fix(), turn=seat, pile=None), 0))
    if fix is None and not (isinstance(move, PickUp) and _holds_face_up(after, seat, move.face_up)):
        raise RuleError(Phrase("live.cannot_allow"))
    apply(after, move_event(after, move, 0))
    while after.due and not isinstance(after.due[0], ev.RoundScored):
        apply(after, due_event(after, iter(()), 0))
    if after.due:
        ledger.append(ev.RoundDeclared(seq=ledger.next_seq, round=table.round, pigs=getattr(after.due[0], "pigs", ())))
    else:
        ledger.append(declare(after, Fix(), ledger.next_seq))


def _holds_face_up(table: Table, seat: int, cards: Cards) -> bool:
    return all(table.holdings[seat].face_up.count(card) >= cards.count(card) for card in cards)
