"""Could what the people say be so?"""

from collections import Counter

from msgspec.structs import replace

from ...language import Listed
from .. import events as ev
from ..cards import CARDS, COPIES, DECK, HOG_WILD, TABLE_CARDS, Named
from ..options import MOST_ROUNDS
from ..players import check_seat
from ..refusal import refuse
from ..table import Table
from .check_due import check_consequence, differs, per_player
from .make_event import stop_event
from .scoring import possible_shares
from .totals import totals_are_possible


def check_position_set(table: Table, event: ev.PositionSet) -> None:
    _check_open_round(table, event)
    check_one_per_seat(table.players, "seats", len(event.seats))
    check_seat(table.players, event.turn)
    cards: list[int | None] = [*event.pile, *(event.exact.washed if event.exact else ())]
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
    if event.exact:
        _check_exact(table, event, event.exact)


def check_score(table: Table, score: ev.Score) -> None:
    check_one_per_seat(table.players, "pigs", len(score.pigs))
    last = table.options.rounds or table.options.pigs
    if not 1 <= score.round <= last:
        raise refuse("position_round", 18, round=score.round, last=last)
    if sum(score.pigs) >= table.options.pigs:
        raise refuse("position_pigs", 18, n=sum(score.pigs), pigs=table.options.pigs)


def _check_exact(table: Table, event: ev.PositionSet, exact: ev.Exact) -> None:
    for field, by_seat in {"shown": exact.shown, "slots": exact.slots}.items():
        if by_seat is not None:
            check_one_per_seat(table.players, field, len(by_seat))
    for seat, (player, cards) in enumerate(zip(table.players, event.seats, strict=True)):
        if exact.shown and not Counter(exact.shown[seat]) <= Counter(cards.hand):
            raise refuse("position_shown", 9, player=player)
        slots = exact.slots[seat] if exact.slots else range(len(cards.slop))
        if len(slots) != len(cards.slop) or list(slots) != [slot for slot in range(TABLE_CARDS) if slot in slots]:
            raise refuse("position_slots", 2, player=player)
        if exact.choosing and (cards.face_up or len(cards.hand) <= TABLE_CARDS or (exact.shown and exact.shown[seat])):
            raise refuse("position_choosing", 3, player=player)
    if (exact.bonus or exact.choosing) and (event.pile or (exact.bonus and exact.choosing)):
        raise refuse("position_bonus" if exact.bonus else "position_pile_too_soon", 10 if exact.bonus else 3)
    if exact.joined:
        number, count = exact.joined
        on_top = set(event.pile[-count:]) if 0 < count <= len(event.pile) else set()
        if not table.options.wild_joins or number not in on_top or on_top - {number, HOG_WILD}:
            raise refuse("position_joined", 7)


def check_round_declared(table: Table, event: ev.RoundDeclared) -> None:
    _check_open_round(table, event)
    if event.round != table.round:
        raise refuse("other_round", 18, round=table.round, said=event.round)
    check_one_per_seat(table.players, "pigs", len(event.pigs))
    possible = possible_shares(len(table.players), table.pen)
    if tuple(sorted(event.pigs, reverse=True)) not in possible:
        shares = " / ".join("-".join(map(str, share)) for share in possible)
        raise refuse("impossible_pigs", 17, pigs=per_player(table, event.pigs), pen=table.pen, possible=shares)


def check_totals_declared(table: Table, event: ev.TotalsDeclared) -> None:
    if table.phase != "not_started" or any(table.pigs):
        raise refuse("totals_too_late", 18)
    check_one_per_seat(table.players, "pigs", len(event.pigs))
    last = table.options.rounds or MOST_ROUNDS
    ends = event.rounds == last or (event.rounds < last and sum(event.pigs) == table.pen)
    if not (ends and totals_are_possible(event.pigs, event.rounds, table.pen)):
        shares = [sum(share) for share in possible_shares(len(event.pigs), table.options.pigs)]
        least, most = (min(table.pen, last * pigs) for pigs in (min(shares), max(shares)))
        about = {"pigs": per_player(table, event.pigs), "rounds": last, "total": sum(event.pigs)}
        if least <= sum(event.pigs) <= most:
            raise refuse("impossible_split", 17, **about)
        raise refuse("impossible_totals", 17, **about, possible=least if least == most else f"{least}–{most}")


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
