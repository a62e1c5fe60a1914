"""A position as an SVG picture. It shows what the position knows, and no more."""

from collections.abc import Mapping

from ...drawing.colours import distinct_colours
from ...drawing.table import FELT, PAPER, Card, SeatPicture, TablePicture, draw_table
from ...language import Language, say
from ..cards import MaybeSeen, format_cards
from ..state_fields import StateFields, player_names
from .write_text import what_is_next


def position_picture(
    state: StateFields,
    lang: Language,
    colours: Mapping[str, str] = {},
    caption: str = "",
    tags: str = "",
    on_paper: bool = False,
) -> str:
    """Without a `caption`, the heading says what comes next. `tags` stand small at the foot."""
    colours = distinct_colours(player_names(state), colours)
    seats = [
        SeatPicture(
            name=seat.name,
            colour=colours[seat.name],
            pigs=seat.pigs,
            is_to_move=number == state.turn,
            hand=_labelled(seat.hand),
            face_up=_labelled(seat.face_up),
            slop=dict(zip(seat.slots, _labelled(seat.slop), strict=True)),
        )
        for number, seat in enumerate(state.seats)
    ]
    table = TablePicture(
        title=say("position.heading", lang, round=state.round, next=caption or what_is_next(state)),
        pile=_labelled(state.pile),
        to_beat=state.to_beat,
        draw_pile=state.draw_pile,
        pen=state.pen,
        is_clockwise=state.direction > 0,
        seats=seats,
        tags=tags,
    )
    return draw_table(table, lang, PAPER if on_paper else FELT)


def _labelled(cards: MaybeSeen) -> list[Card]:
    return [Card(card, label=format_cards([card])) for card in cards]
