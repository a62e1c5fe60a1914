"""A real game, as an onlooker enters it. The recording goes on whatever the table does.

Each function appends to the ledger that a writer's `changing` gives, and `settle` comes last. A round is dealt with
its first entry, so that one of scores only holds no deal.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from ..engine import Choose, Flip, Move, PickUp, Play, RuleError
from ..engine import events as ev
from ..engine.cards import Cards
from ..engine.history.ledger import Ledger
from ..engine.history.results import is_false_start
from ..engine.positions.notation import made_by
from ..engine.rules.fixes import Fix, allow_anyway, declare, fix_that_allows
from ..engine.rules.make_event import due_event, move_event, stop_event
from ..engine.rules.scoring import share_pigs
from ..engine.rules.turns import is_move
from ..engine.table import Table
from ..language import Phrase, PigPileError
from ..log.corrections import rewrite


def settle(ledger: Ledger) -> None:
    ledger.settle(ev.Dealt)


def laying_seat(table: Table) -> int | None:
    """The seat whose face-up cards are to be entered."""
    if table.phase != "in_round":
        return None
    if table.choosing:
        return table.choosing[0]
    is_being_dealt = bool(table.due) and isinstance(table.due[0], ev.Dealt)
    return len(table.players) - len(table.due) if is_being_dealt else None


def enter(ledger: Ledger, cards: Cards, take: bool, anyway: bool = False) -> None:
    """These cards were laid, played or flipped, or the pile was taken with them."""
    table = ledger.table
    laying = laying_seat(ledger.table)
    if laying is not None and take:
        raise PigPileError(Phrase("refusal.still_choosing", player=table.players[laying]))
    if laying is not None and table.options.starts_quickly(table.round):
        ledger.add(replace(due_event(table, iter(()), 0), face_up=cards))
        return
    ledger.settle(ev.RoundStarted)
    seat = table.next_seat if laying is None else laying
    move = made_by(table, seat, _move(table, seat, cards, take))
    try:
        ledger.add(move_event(table, move, 0))
    except RuleError:
        if not anyway or laying is not None:
            raise
        for event in allow_anyway(table, seat, move):
            ledger.add(event)


def cards_changed_by_allowing(table: Table, cards: Cards, take: bool) -> Phrase | None:
    """What allowing this entry would do to the player's cards. None if it only bends a rule, as a card too low does."""
    if table.phase != "in_round" or laying_seat(table) is not None:
        return None
    seat = table.next_seat
    needed = fix_that_allows(table, seat, made_by(table, seat, _move(table, seat, cards, take)))
    if needed is None or seat not in needed.hands:
        return None
    holding = table.holdings[seat]
    invented = len(needed.hands[seat]) - len(holding.hand) - holding.unseen
    if invented > 0:
        return Phrase("record.allowing_adds", player=table.players[seat], n=invented)
    return Phrase("record.allowing_changes", player=table.players[seat])


def fix(ledger: Ledger, change: Fix) -> None:
    ledger.add(declare(ledger.table, change, 0))


def forgot_to_draw(ledger: Ledger, seat: int) -> None:
    """The card goes back to the draw pile, unless that is gone and somebody else must have drawn it."""
    hand = ledger.table.to_state().seats[seat].hand
    draw_pile = ledger.table.draw_pile
    fewer = hand[:-1] if None in hand else (None,) * (len(hand) - 1)
    fix(ledger, Fix(hands={seat: fewer}, draw_pile=draw_pile + 1 if draw_pile else 0))


def declare_result(ledger: Ledger, first: int, second: int, most: Sequence[int]) -> None:
    """Who went out, and who held the most cards. The rules turn that into pigs."""
    table = ledger.table
    named = [first, second, *most]
    seats = range(len(table.players))
    are_different_seats = len(set(named)) == len(named) and set(named) <= set(seats)
    last_is_known = bool(most) or len(seats) == 3
    if not (are_different_seats and last_is_known):
        raise PigPileError(Phrase("live.bad_result"))
    cards_left = [2 if seat in most else 1 for seat in seats]  # only their order matters
    cards_left[first] = 0
    cards_left[second] = 0
    pigs = share_pigs([first, second], cards_left, table.dealer, table.pen)
    ledger.add(ev.RoundDeclared(seq=0, round=table.round, pigs=pigs))


def choose_dealer(ledger: Ledger, seat: int) -> None:
    """Face-up cards that have been entered stay."""
    if not is_false_start(ledger.events) or len(ledger.events) < 2:
        raise PigPileError(Phrase("record.dealt_already"))
    header, first, *laid = ledger.events
    rewrite(ledger, [header, replace(first, dealer=seat), *laid])


def enters_scores(events: Sequence[ev.Event]) -> bool:
    """Whether the last round that was entered is of its result alone. Before any, it is as the game was set up."""
    for index in reversed(range(1, len(events))):
        if isinstance(events[index], ev.RoundDeclared):
            return isinstance(events[index - 1], ev.RoundStarted)
        if not isinstance(events[index], ev.RoundStarted | ev.GameEnded):
            return False
    return getattr(events[0], "scores_only", False)


def stop(ledger: Ledger) -> None:
    ledger.add(stop_event(ledger.table, 0))


def undo(ledger: Ledger) -> None:
    index = last_entry(ledger)
    if index is None:
        raise PigPileError(Phrase("live.nothing_to_undo"))
    while _is_deal_with_nothing_laid(ledger.events[index - 1]):
        index -= 1  # the deal came with this entry
    ledger.add(ev.TakenBack(seq=0, to=ledger.events[index - 1].seq))


def take_back(ledger: Ledger, version: int) -> None:
    """Go back to an earlier version of the game. Notes on what is taken back move to the last event that stays."""
    last = ledger.seq_in_force(version)
    rewrite(ledger, [event for event in ledger.events if event.seq <= last])


def last_entry(ledger: Ledger) -> int | None:
    """The index of the last event that somebody entered."""
    events = ledger.events
    for index in reversed(range(1, len(events))):
        if _was_entered(events[index], before=ledger.table_at(events[index - 1].seq)):
            return index
    return None


def _is_deal_with_nothing_laid(event: ev.Event) -> bool:
    return isinstance(event, ev.Dealt) and not event.face_up


def _was_entered(event: ev.Event, before: Table) -> bool:
    match event:
        case ev.Dealt():
            return bool(event.face_up)
        case ev.GameEnded():
            return event.reason == "stopped"
    return isinstance(event, ev.PositionSet | ev.RoundDeclared) or is_move(event, before)


def _move(table: Table, seat: int, cards: Cards, take: bool) -> Move:
    if table.choosing:
        return Choose(cards)
    holding = table.holdings[seat]
    if take:
        only_one_can_go = holding.zone() == "face_up" and len(holding.face_up) == 1
        return PickUp(tuple(holding.face_up) if only_one_can_go and not cards else cards)
    is_a_flip = holding.zone() == "slop" and bool(holding.slop) and len(cards) == 1
    return Flip(0, cards[0]) if is_a_flip else Play(cards)
