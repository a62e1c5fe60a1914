"""Is this move legal? Playing a game and verifying a log ask the same questions here."""

from ...language import Phrase
from .. import events as ev
from ..cards import FITTING, HOG_WILD, TABLE_CARDS, Cards, Named, fits
from ..players import check_seat
from ..refusal import RuleError, refuse
from ..table import Holding, Table
from .check_due import check_consequence, check_copies, out_of_place


def check_face_up_chosen(table: Table, event: ev.FaceUpChosen) -> None:
    if table.due or table.phase != "in_round":
        raise out_of_place(table, event)
    check_seat(table.players, event.seat)
    player = table.players[event.seat]
    if event.seat not in table.choosing:
        raise refuse("not_choosing", 4 if table.options.starts_quickly(table.round) else 3, player=player)
    if len(event.cards) != TABLE_CARDS:
        raise refuse("choose_three", 3, player=player, n=len(event.cards))
    _check_held(table, event.seat, "hand", event.cards, rule=3)


def check_played(table: Table, event: ev.Played) -> None:
    seat = event.seat
    cards = event.cards
    holding = mover(table, event)
    if event.zone != holding.zone():
        raise wrong_zone(table, seat, event.zone)
    number = cards[0] if len(cards) == 1 else _one_number(table, seat, cards)
    _check_held(table, seat, event.zone, cards, rule=6)
    if not fits(number, table.top):
        raise refuse("too_low", 6, player=table.players[seat], card=Named(number), top=table.top)


def check_flipped(table: Table, event: ev.Flipped) -> None:
    held = slop_card(table, event)
    player = table.players[event.seat]
    card = Named(event.card)
    if held is None:
        check_copies(table, event.seat, (event.card,))
    elif held != event.card:
        raise refuse("other_slop", 15, player=player, slot=event.slot, held=Named(held), card=card)
    if event.fits != fits(event.card, table.top):
        raise refuse("flip_misfits" if event.fits else "flip_fits", 15, player=player, card=card, top=table.top)


def slop_card(table: Table, event: ev.Flipped) -> int | None:
    """The card in the slot, if it is time to flip it."""
    holding = mover(table, event)
    if holding.zone() != "slop":
        raise wrong_zone(table, event.seat, "slop")
    if event.slot not in holding.slop:
        raise refuse("empty_slot", 15, player=table.players[event.seat], slot=event.slot)
    return holding.slop[event.slot]


def check_picked_up(table: Table, event: ev.PickedUp) -> None:
    if table.due:  # after a flip that does not fit
        check_consequence(table, event)
        return
    holding = mover(table, event)
    player = table.players[event.seat]
    zone = holding.zone()
    if not may_pick_up(table, holding):
        raise _must_play(table, holding, player)
    if zone == "face_up":
        if len(set(event.face_up)) != 1:
            raise refuse("face_up_goes", 14, player=player)
        _check_held(table, event.seat, "face_up", event.face_up, rule=14)
    elif event.face_up:
        raise refuse("face_up_stays", 13, player=player)
    if list(event.cards) != table.pile:
        raise refuse("whole_pile", 9, player=player, pile=table.pile[:])


def may_pick_up(table: Table, holding: Holding) -> bool:
    """Rules 9 and 14. Unseen cards get the benefit of the doubt, unless even a 1 would fit."""
    zone = holding.zone()
    if not table.pile or zone == "slop":
        return False
    known = holding.hand if zone == "hand" else holding.face_up
    if table.options.voluntary_pickup:
        return True
    return FITTING[table.top].isdisjoint(known or (1,))


def mover(table: Table, event: ev.Played | ev.Flipped | ev.PickedUp) -> Holding:
    """The cards of the player who moves, if it is their turn."""
    if table.due or table.phase != "in_round":
        raise out_of_place(table, event)
    if event.seat == table.next_seat and not table.choosing:
        return table.holdings[event.seat]
    check_seat(table.players, event.seat)
    player = table.players[event.seat]
    turn = table.players[table.next_seat]
    if table.choosing:
        raise refuse("still_choosing", 3, player=player)
    if table.bonus:
        raise refuse("bonus_due", 10, turn=turn)
    raise refuse("out_of_turn", 5, player=player, turn=turn)


def _one_number(table: Table, seat: int, cards: Cards) -> int:
    kinds = set(cards)
    if len(kinds) == 1:
        return cards[0]
    player = table.players[seat]
    if not kinds:
        raise refuse("no_cards", 6, player=player)
    if len(kinds - {HOG_WILD}) > 1:
        raise refuse("mixed_numbers", 6, player=player, cards=Named(*cards))
    if not table.options.wild_joins:
        raise refuse("wild_with_number", 7, player=player, cards=Named(*cards))
    return min(kinds)


def _check_held(table: Table, seat: int, zone: str, cards: Cards, rule: int) -> None:
    holding = table.holdings[seat]
    known = holding.hand if zone == "hand" else holding.face_up
    are_alike = cards.count(cards[0]) == len(cards)
    if are_alike and known.count(cards[0]) >= len(cards):
        return  # the usual case, which is worth a short cut
    revealed = list(cards)
    for card in known:
        if card in revealed:
            revealed.remove(card)
    unseen = holding.unseen if zone == "hand" else 0
    if len(revealed) > unseen:
        where = Phrase(f"game.{zone}")
        raise refuse("not_held", rule, player=table.players[seat], cards=Named(*cards), zone=where)
    check_copies(table, seat, revealed)


def wrong_zone(table: Table, seat: int, tried: str) -> RuleError:
    zone = Phrase(f"game.{table.holdings[seat].zone()}")
    return refuse("wrong_zone", 13, player=table.players[seat], zone=zone, tried=Phrase(f"game.{tried}"))


def _must_play(table: Table, holding: Holding, player: str) -> RuleError:
    zone = holding.zone()
    if zone == "slop":
        return refuse("must_flip", 15, player=player)
    if table.top is None:
        return refuse("empty_pile", 9, player=player)
    if fits(1, table.top):
        return refuse("anything_fits", 9, player=player, top=Named(table.top))
    known = holding.hand if zone == "hand" else holding.face_up
    card = min(card for card in known if fits(card, table.top))
    return refuse("must_play", 9 if zone == "hand" else 14, player=player, card=Named(card), top=table.top)
