"""Could what the people say be so?"""

from msgspec.structs import replace

from ..language import Listed
from . import events as ev
from .cards import CARDS, COPIES, DECK, TABLE_CARDS, Named
from .check_due import check_consequence, differs, per_player
from .make_event import stop_event
from .players import check_seat
from .refusal import refuse
from .scoring import possible_shares
from .table import Table


def check_position_set(table: Table, event: ev.PositionSet) -> None:
    _check_open_round(table, event)
    check_one_per_seat(table.players, "seats", len(event.seats))
    check_seat(table.players, event.turn)
    cards: list[int | None] = list(event.pile)
    out = []
    for player, seat in zip(table.players, event.seats, strict=True):
        held = seat.hand + seat.face_up + seat.slop
        cards += held
        if max(len(seat.face_up), len(seat.slop)) > TABLE_CARDS:
            raise refuse("position_table_cards", 2, player=player)
        if event.draw_pile and not seat.hand:
            raise refuse("position_no_hand", 8, player=player)
        if not held:
            out.append(player)
    if len(cards) + event.draw_pile > len(DECK):
        raise refuse("position_cards", 1, n=len(cards) + event.draw_pile)
    for card in CARDS:
        if cards.count(card) > COPIES[card]:
            raise refuse("position_copies", 1, cards=Named(*[card] * COPIES[card]))
    if len(out) > 1:
        raise refuse("position_two_out", 17, player=Listed(out))
    if table.players[event.turn] in out:
        raise refuse("position_turn_out", 16, player=out[0])


def check_round_declared(table: Table, event: ev.RoundDeclared) -> None:
    _check_open_round(table, event)
    if event.round != table.round:
        raise refuse("other_round", 18, round=table.round, said=event.round)
    check_one_per_seat(table.players, "pigs", len(event.pigs))
    possible = possible_shares(len(table.players), table.pen)
    if tuple(sorted(event.pigs, reverse=True)) not in possible:
        shares = " / ".join("-".join(map(str, share)) for share in possible)
        raise refuse("impossible_pigs", 17, pigs=per_player(table, event.pigs), pen=table.pen, possible=shares)


def check_game_ended(table: Table, event: ev.GameEnded) -> None:
    if event.reason != "stopped" or table.phase == "ended":
        check_consequence(table, event)
    elif not any(table.pigs):
        raise refuse("stopped_early", 18)
    elif event != (right := replace(stop_event(table, event.seq), time=event.time)):
        raise differs(table, right, event)


def check_one_per_seat(players: tuple[str, ...], field: str, count: int) -> None:
    if count != len(players):
        raise refuse("one_per_seat", field=field, n=len(players))


def _check_open_round(table: Table, event: ev.Event) -> None:
    if table.phase != "in_round":
        raise refuse("no_open_round", type=event.type)
