"""Is this the deal, draw or consequence that the rules give?"""

import json
from collections.abc import Sequence

from msgspec.structs import replace

from ...language import Phrase
from .. import events as ev
from ..cards import COPIES, TABLE_CARDS, Named
from ..players import check_seat
from ..refusal import RuleError, refuse
from ..table import Table
from .turns import seat_to_act

RULE_OF: dict[type, int] = {
    ev.RoundStarted: 18,
    ev.Dealt: 2,
    ev.PickedUp: 15,
    ev.Washed: 10,
    ev.Reversed: 12,
    ev.Drew: 8,
    ev.WentOut: 16,
    ev.Skipped: 11,
    ev.RoundScored: 17,
    ev.GameEnded: 18,
}


def check_consequence(table: Table, event: ev.Event) -> None:
    if not table.due or replace(event, seq=0, time=None) != table.due[0]:
        raise out_of_place(table, event)


def check_round_started(table: Table, event: ev.RoundStarted) -> None:
    if table.phase == "not_started":  # anybody may deal the first round
        check_seat(table.players, event.dealer)
        first = getattr(table.due[0], "round", 1)
        if event.round != first:
            raise refuse("other_round", 18, round=first, said=event.round)
    else:
        check_consequence(table, event)


def check_dealt(table: Table, event: ev.Dealt) -> None:
    due = table.due[0] if table.due else None
    if type(due) is not ev.Dealt or due.seat != event.seat:
        raise out_of_place(table, event)
    face_up = TABLE_CARDS if table.options.starts_quickly(table.round) else 0
    hand = len(due.hand) - face_up
    if (len(event.slop), len(event.hand), len(event.face_up)) != (TABLE_CARDS, hand, face_up):
        player = table.players[event.seat]
        raise refuse("wrong_deal", 4 if face_up else 2, player=player, hand=hand, face_up=face_up)
    check_copies(table, event.seat, event.slop + event.hand + event.face_up)


def check_drew(table: Table, event: ev.Drew) -> None:
    due = table.due[0] if table.due else None
    if type(due) is not ev.Drew or due.seat != event.seat:
        raise out_of_place(table, event)
    if len(event.cards) != len(due.cards):
        raise refuse("wrong_draw", 8, player=table.players[event.seat], due=len(due.cards), n=len(event.cards))
    check_copies(table, event.seat, event.cards)


def check_copies(table: Table, seat: int, cards: Sequence[int | None]) -> None:
    """Rule 1, for cards that come to light."""
    for card in cards:
        if card is not None and table.counted[card] + cards.count(card) > COPIES[card]:
            raise refuse("too_many_copies", 1, player=table.players[seat], cards=Named(*[card] * COPIES[card]))


def out_of_place(table: Table, event: ev.Event) -> RuleError:
    """Say what should have come instead of `event`."""
    if table.phase == "ended":
        return refuse("game_over", 18)
    if table.due:
        return differs(table, table.due[0], event)
    if table.bonus:
        return refuse("bonus_due", 10, turn=table.players[table.next_seat])
    return refuse("not_due", RULE_OF.get(type(event)), type=event.type, player=table.players[seat_to_act(table)])


def differs(table: Table, due: ev.Event, event: ev.Event) -> RuleError:
    """Say how `event` differs from the one that is due."""
    seat = due.dealer if isinstance(due, ev.RoundStarted) else getattr(due, "seat", 0)
    said = Phrase(
        f"refusal.due_{due.type}",
        player=table.players[seat],
        round=getattr(due, "round", None),
        pigs=per_player(table, getattr(due, "pigs", ())),
    )
    rule = RULE_OF[type(due)]
    if type(due) is not type(event):
        return refuse("due", rule, due=said, type=event.type)
    fields = [field for field in due.__struct_fields__ if field not in ev.Event.__struct_fields__]
    field = next(field for field in fields if getattr(due, field) != getattr(event, field))
    right = json.dumps(getattr(due, field))[:300]
    wrong = json.dumps(getattr(event, field))[:300]
    return refuse("due_otherwise", rule, due=said, field=field, right=right, wrong=wrong)


def per_player(table: Table, pigs: Sequence[int]) -> str:
    return ", ".join(f"{name} {won}" for name, won in zip(table.players, pigs, strict=False))
