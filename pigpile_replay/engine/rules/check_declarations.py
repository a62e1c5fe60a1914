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
    cards: list[int | None] = list(event.pile)
    if event.exact:
        cards += event.exact.washed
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
        shown = exact.shown[seat] if exact.shown else ()
        holds_what_it_showed = Counter(shown) <= Counter(cards.hand)
        if not holds_what_it_showed:
            raise refuse("position_shown", 9, player=player)
        slots = exact.slots[seat] if exact.slots else range(len(cards.slop))
        rising_slots = [slot for slot in range(TABLE_CARDS) if slot in slots]
        if len(slots) != len(cards.slop) or list(slots) != rising_slots:
            raise refuse("position_slots", 2, player=player)
        can_choose = len(cards.hand) > TABLE_CARDS and not cards.face_up and not shown
        if exact.choosing and not can_choose:
            raise refuse("position_choosing", 3, player=player)
    if exact.bonus and (event.pile or exact.choosing):
        raise refuse("position_bonus", 10)
    if exact.choosing and event.pile:
        raise refuse("position_pile_too_soon", 3)
    if exact.joined:
        number, count = exact.joined
        on_top = set(event.pile[-count:]) if 0 < count <= len(event.pile) else set()
        counts_as_number = on_top - {HOG_WILD} <= {number} and number in on_top
        if not table.options.wild_joins or not counts_as_number:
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
    total = sum(event.pigs)
    emptied_the_pen_early = event.rounds < last and total == table.pen
    ends_the_game = event.rounds == last or emptied_the_pen_early
    if ends_the_game and totals_are_possible(event.pigs, event.rounds, table.pen):
        return
    round_sums = [sum(share) for share in possible_shares(len(event.pigs), table.options.pigs)]
    least = min(table.pen, last * min(round_sums))
    most = min(table.pen, last * max(round_sums))
    about = {"pigs": per_player(table, event.pigs), "rounds": last, "total": total}
    if least <= total <= most:
        raise refuse("impossible_split", 17, **about)
    possible = least if least == most else f"{least}–{most}"
    raise refuse("impossible_totals", 17, **about, possible=possible)


def check_game_ended(table: Table, event: ev.GameEnded) -> None:
    if event.reason != "stopped" or table.phase == "ended":
        check_consequence(table, event)
        return
    if not any(table.pigs):
        raise refuse("stopped_early", 18)
    right = replace(stop_event(table, event.seq), time=event.time)
    if event != right:
        raise differs(table, right, event)


def check_one_per_seat(players: tuple[str, ...], field: str, count: int) -> None:
    if count != len(players):
        raise refuse("one_per_seat", field=field, n=len(players))


def _check_open_round(table: Table, event: ev.Event) -> None:
    if table.phase != "in_round":
        raise refuse("no_open_round", type=event.type)
