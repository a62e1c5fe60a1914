"""How each event changes the table. Nothing here refuses: an event is a fact."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from .. import events as ev
from ..cards import DECK, TABLE_CARDS, seen
from ..options import read_options
from ..table import Holding, Table
from .consequences import after_score, deal, follow_play, run_after, seat_after


def new_table(started: ev.GameStarted) -> Table:
    table = Table(started.players, read_options(started.rules))
    score = started.taken_up_at
    if score:
        table.pigs = list(score.pigs)
        table.pen -= sum(score.pigs)
        table.due = [ev.RoundStarted(seq=0, round=score.round, dealer=0)]
    return table


def apply(table: Table, event: ev.Event) -> None:
    EFFECTS[type(event)](table, event)
    table.seq = event.seq


def _round_started(table: Table, event: ev.RoundStarted) -> None:
    table.phase = "in_round"
    table.round = event.round
    table.dealer = event.dealer
    table.clear()
    table.due = deal(table)
    if not table.options.starts_quickly(event.round):
        table.choosing = list(range(len(table.players)))


def _dealt(table: Table, event: ev.Dealt) -> None:
    del table.due[:1]
    holding = table.holdings[event.seat]
    _add_to_hand(table, holding, event.hand)
    holding.face_up = list(event.face_up)
    holding.slop = dict(enumerate(event.slop))
    for card in seen(event.face_up + event.slop):
        table.counted[card] += 1
    table.draw_pile -= len(event.hand) + len(event.face_up) + TABLE_CARDS


def _face_up_chosen(table: Table, event: ev.FaceUpChosen) -> None:
    holding = table.holdings[event.seat]
    _take_from_hand(table, holding, event.cards)
    holding.face_up = list(event.cards)
    table.choosing.remove(event.seat)


def _played(table: Table, event: ev.Played) -> None:
    holding = table.holdings[event.seat]
    cards = event.cards
    if event.zone == "hand":
        _take_from_hand(table, holding, cards)
    else:
        for card in cards:
            holding.face_up.remove(card)
    # Wilds are the highest cards, so the lowest card is the number that they join.
    _lay(table, cards, cards[0] if len(cards) == 1 else min(cards))
    follow_play(table, event.seat)


def _flipped(table: Table, event: ev.Flipped) -> None:
    if table.holdings[event.seat].slop.pop(event.slot) is None:
        table.counted[event.card] += 1
    _lay(table, (event.card,), event.card)
    if event.fits:
        follow_play(table, event.seat)
    else:
        table.due.append(ev.PickedUp(seq=0, seat=event.seat, cards=tuple(table.pile)))


def _picked_up(table: Table, event: ev.PickedUp) -> None:
    del table.due[:1]
    holding = table.holdings[event.seat]
    for card in event.face_up:
        holding.face_up.remove(card)
    taken = event.cards + event.face_up
    holding.hand += taken
    holding.shown += taken
    table.pile = []
    table.top = None
    table.run = 0
    table.next_seat = seat_after(table, event.seat, table.direction)


def _washed(table: Table, event: ev.Washed) -> None:
    del table.due[:1]
    table.washed += event.cards
    table.pile = []
    table.top = None
    table.run = 0


def _reversed(table: Table, event: ev.Reversed) -> None:
    del table.due[:1]
    table.direction = -table.direction


def _drew(table: Table, event: ev.Drew) -> None:
    del table.due[:1]
    _add_to_hand(table, table.holdings[event.seat], event.cards)
    table.draw_pile -= len(event.cards)


def _went_out(table: Table, event: ev.WentOut) -> None:
    del table.due[:1]
    table.out.append(event.seat)


def _skipped(table: Table, event: ev.Skipped) -> None:
    del table.due[:1]


def _scored(table: Table, event: ev.RoundScored | ev.RoundDeclared | ev.TotalsDeclared) -> None:
    table.pigs = [had + won for had, won in zip(table.pigs, event.pigs, strict=True)]
    table.pen -= sum(event.pigs)
    table.phase = "scored"
    table.bonus = False
    table.due = [after_score(table)]


def _totals_declared(table: Table, event: ev.TotalsDeclared) -> None:
    table.round = event.rounds
    _scored(table, event)


def _game_ended(table: Table, event: ev.GameEnded) -> None:
    table.phase = "ended"
    table.bonus = False
    table.due = []


def _position_set(table: Table, event: ev.PositionSet) -> None:
    shown_before = [holding.shown for holding in table.holdings]
    table.clear()
    table.due = []
    table.next_seat = event.turn
    table.direction = event.direction
    table.draw_pile = event.draw_pile
    for card in event.pile:
        _lay(table, (card,), card)
    for seat, (holding, cards, shown) in enumerate(zip(table.holdings, event.seats, shown_before, strict=True)):
        _add_to_hand(table, holding, cards.hand)
        holding.face_up = list(cards.face_up)
        holding.slop = event.slop_of(seat)
        # Declaring a hand shows it to nobody, but a pickup that all saw is not forgotten.
        holding.shown = list((Counter(shown) & Counter(holding.hand)).elements())
    held = [holding.cards_left() for holding in table.holdings]
    table.out = [seat for seat, count in enumerate(held) if not count]
    table.washed = [None] * (len(DECK) - sum(held) - len(event.pile) - event.draw_pile)
    if event.exact:
        _make_exact(table, event.exact)
    table.recount()


def _make_exact(table: Table, exact: ev.Exact) -> None:
    if exact.joined:
        table.top, table.run = exact.joined
    table.bonus = exact.bonus
    table.choosing = list(range(len(table.players))) if exact.choosing else []
    table.washed[: len(exact.washed)] = exact.washed
    for holding, shown in zip(table.holdings, exact.shown or (), strict=False):
        holding.shown = list(shown)


def _lay(table: Table, cards: tuple[int, ...], number: int) -> None:
    table.pile += cards
    table.run = run_after(number, len(cards), table.top, table.run)
    table.top = number


def _add_to_hand(table: Table, holding: Holding, cards: Iterable[int | None]) -> None:
    for card in cards:
        if card is None:
            holding.unseen += 1
        else:
            holding.hand.append(card)
            table.counted[card] += 1


def _take_from_hand(table: Table, holding: Holding, cards: Iterable[int]) -> None:
    for card in cards:
        if card in holding.hand:
            holding.hand.remove(card)
            if card in holding.shown:
                holding.shown.remove(card)
        else:
            holding.unseen -= 1
            table.counted[card] += 1


EFFECTS: dict[type, Callable[[Table, Any], None]] = {
    ev.RoundStarted: _round_started,
    ev.Dealt: _dealt,
    ev.FaceUpChosen: _face_up_chosen,
    ev.Played: _played,
    ev.Flipped: _flipped,
    ev.PickedUp: _picked_up,
    ev.Washed: _washed,
    ev.Reversed: _reversed,
    ev.Drew: _drew,
    ev.WentOut: _went_out,
    ev.Skipped: _skipped,
    ev.RoundScored: _scored,
    ev.RoundDeclared: _scored,
    ev.TotalsDeclared: _totals_declared,
    ev.GameEnded: _game_ended,
    ev.PositionSet: _position_set,
}
