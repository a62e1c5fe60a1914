"""What a correction at the table changed, and what Undo would take back, in words."""

from collections.abc import Iterator

from ..engine import events as ev
from ..engine.cards import Named, format_cards
from ..engine.table import Table
from ..language import Listed, Phrase

MOST_CHANGES = 4  # more make a new position, and not a slip


def slip(event: ev.PositionSet, before: Table) -> Phrase | None:
    """It names only what everybody at the table can see."""
    if not any(holding.cards_left() for holding in before.holdings) or event.exact:
        return None
    mover = before.next_seat
    pile = tuple(before.pile)
    seat = event.seats[mover]
    player = before.players[mover]
    gained = len(seat.hand + seat.face_up + seat.slop) - before.holdings[mover].cards_left()
    laid = event.pile[len(pile) :] if event.pile[: len(pile)] == pile else ()
    drawn = before.draw_pile - event.draw_pile
    changes = list(_changes(event, before))
    if pile and laid and gained == drawn - len(laid):
        said = Phrase("story.allowed_play", player=player, cards=Named(*laid), top=Named(pile[-1]))
    elif pile and not event.pile and gained == len(pile):
        said = Phrase("story.allowed_pickup", player=player)
    elif 0 < len(changes) <= MOST_CHANGES:
        said = Phrase("story.put_right", changes=Listed(changes))
    else:
        return None
    return Phrase("story.slip_why", slip=said, why=event.why) if event.why else said


def _changes(event: ev.PositionSet, before: Table) -> Iterator[Phrase]:
    for player, seat, holding in zip(before.players, event.seats, before.holdings, strict=True):
        had = {"hand": len(holding.hand) + holding.unseen, "slop": len(holding.slop)}
        for zone, count in {"hand": len(seat.hand), "slop": len(seat.slop)}.items():
            if count != had[zone]:
                yield Phrase(f"story.slip_{zone}", player=player, n=count, was=had[zone])
        if sorted(seat.face_up) != sorted(holding.face_up):
            yield Phrase("story.slip_face_up", player=player, cards=format_cards(seat.face_up) or "–")
    if event.pile != tuple(before.pile):
        yield Phrase("story.slip_pile", cards=format_cards(event.pile[-8:]) or "–")
    if event.draw_pile != before.draw_pile:
        yield Phrase("story.slip_draw_pile", n=event.draw_pile, was=before.draw_pile)
    if event.direction != before.direction:
        yield Phrase("story.slip_clockwise" if event.direction > 0 else "story.slip_anticlockwise")
    if event.turn != before.next_seat:
        yield Phrase("story.slip_turn", player=before.players[event.turn])


def entry_name(event: ev.Event, players: tuple[str, ...]) -> Phrase:
    """A few words for something that was entered at the recorder."""
    player = players[getattr(event, "seat", 0)]
    match event:
        case ev.Played():
            return Phrase("story.entry_cards", player=player, cards=format_cards(event.cards))
        case ev.Flipped():
            return Phrase("story.entry_cards", player=player, cards=format_cards([event.card]))
        case ev.PickedUp():
            return Phrase("story.entry_pickup", player=player)
        case ev.Dealt() | ev.FaceUpChosen():
            return Phrase("story.entry_face_up", player=player)
        case ev.RoundDeclared():
            return Phrase("story.entry_result", round=event.round)
    return Phrase("story.entry_stop" if isinstance(event, ev.GameEnded) else "story.entry_slip")
