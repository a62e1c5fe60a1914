"""What the rules make due after a deal, a play or a score. Due events carry seq 0 until they happen."""

from ..cards import EWE_TURN, HOG_TIED, HOG_WASH, TABLE_CARDS
from ..events import Dealt, Drew, Event, GameEnded, Reversed, RoundScored, RoundStarted, Skipped, Washed, WentOut
from ..table import Table
from .scoring import leaders, share_pigs

WASHING_RUN = 3


def deal(table: Table) -> list[Event]:
    """Rules 2 and 4. In a quick start, three of the cards counted here are dealt face up."""
    hand = (None,) * (table.options.hand_size + TABLE_CARDS)
    slop = (None,) * TABLE_CARDS
    return [Dealt(seq=0, seat=seat, slop=slop, hand=hand) for seat in range(len(table.players))]


def run_after(number: int, count: int, top: int | None, run: int) -> int:
    """How many alike lie on top, once `count` cards of a number are played on a pile with this top and run."""
    return count + run if number == top else count


def is_wash(top: int | None, run: int) -> bool:
    """Whether a play that leaves this top and run washes the pile away."""
    return top == HOG_WASH or run >= WASHING_RUN


def follow_play(table: Table, seat: int) -> None:
    """Rules 8, 10 to 12 and 16: set what is due, and who moves next, once a play lies on the pile."""
    due = table.due
    top = table.top
    direction = table.direction
    holding = table.holdings[seat]
    in_hand = len(holding.hand) + holding.unseen
    has_cards = in_hand or holding.face_up or holding.slop
    goes_out = not has_cards and not table.draw_pile

    washes = is_wash(top, table.run)
    if washes:
        due.append(Washed(seq=0, seat=seat, cause="eight" if top == HOG_WASH else "run", cards=(*table.pile,)))
    elif top == EWE_TURN:
        due.append(Reversed(seq=0, seat=seat))
        direction = -direction

    must_draw_first = in_hand == 0 and table.draw_pile > 0
    table.bonus = washes and not goes_out and not must_draw_first
    if table.bonus:
        return

    if table.draw_pile:
        wanted = 1 if table.options.draw == "one" else table.options.hand_size - in_hand
        if wanted > 0:
            due.append(Drew(seq=0, seat=seat, cards=(None,) * min(wanted, table.draw_pile)))
    elif goes_out:
        due.append(WentOut(seq=0, seat=seat, place=len(table.out) + 1))
        if table.out:
            due.append(_score(table, second_out=seat))
            return

    if top == HOG_TIED and not washes:
        _skip(table, seat, goes_out)
    else:
        table.next_seat = seat_after(table, seat, direction)


def seat_after(table: Table, seat: int, direction: int) -> int:
    """The next seat that is still in the round. While it goes on, at most one is out."""
    size = len(table.players)
    seat = (seat + direction) % size
    return (seat + direction) % size if seat in table.out else seat


def _skip(table: Table, seat: int, goes_out: bool) -> None:
    size = len(table.players)
    ring = [(seat + step * table.direction) % size for step in range(1, size)]
    others = [other for other in ring if other not in table.out]
    table.due += [Skipped(seq=0, seat=other) for other in others[: table.run]]
    if table.run < len(others):
        table.next_seat = others[table.run]
    else:
        table.next_seat = others[0] if goes_out else seat


def _score(table: Table, second_out: int) -> RoundScored:
    cards_left = tuple(holding.cards_left() for holding in table.holdings)
    pigs = share_pigs([*table.out, second_out], cards_left, table.dealer, table.pen)
    return RoundScored(seq=0, round=table.round, pigs=pigs, cards_left=cards_left)


def after_score(table: Table) -> Event:
    """Rule 18."""
    if table.pen and table.round != table.options.rounds:
        return RoundStarted(seq=0, round=table.round + 1, dealer=(table.dealer + 1) % len(table.players))
    pigs = tuple(table.pigs)
    return GameEnded(seq=0, reason="rounds" if table.pen else "pen_empty", pigs=pigs, winners=leaders(pigs))
