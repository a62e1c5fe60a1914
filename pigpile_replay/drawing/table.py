"""A table of cards as a plain SVG picture, for where no script runs."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ..language import Language, say
from .colours import CARD_COLOURS, DARK_CARDS
from .svg_text import escaped, shortened, svg_text

WIDTH = 680
ROW = 52
CARD = 28
STEP = 31
HAND_X = 150
FACE_UP_X = 464
SLOP_X = 572
HAND_ROOM = 10  # cards side by side; more are stacked, and then overlap
INK = "#33202a"
GOLD = "#ffd447"
BACK = "#8c2a55"


class Card(NamedTuple):
    number: int | None  # None if it is unseen
    label: str


class SeatPicture(NamedTuple):
    name: str
    colour: str
    pigs: int
    is_to_move: bool
    hand: Sequence[Card]
    face_up: Sequence[Card]
    slop: Mapping[int, Card]  # by slot


class TablePicture(NamedTuple):
    title: str
    pile: Sequence[Card]  # bottom first
    to_beat: int | None
    draw_pile: int
    pen: int
    is_clockwise: bool
    seats: Sequence[SeatPicture]
    tags: str  # they stand small at the foot


class Look(NamedTuple):
    ground: str
    rim: str
    seat: str
    words: str
    ring: str


FELT = Look(ground="#2a7a4f", rim="#b97a41", seat="#1d5c3b", words="#fff", ring=GOLD)
PAPER = Look(ground="#fff", rim="#ccc", seat="#f1f1f1", words=INK, ring=INK)


def draw_table(table: TablePicture, lang: Language, look: Look) -> str:
    height = 124 + ROW * len(table.seats)
    if table.tags:
        height += 12
    ground = f'fill="{look.ground}" stroke="{look.rim}" stroke-width="4"'
    parts = [
        f"<title>{escaped(table.title)}</title>",
        f'<rect x="2" y="2" width="{WIDTH - 4}" height="{height - 4}" rx="14" {ground}/>',
        svg_text(shortened(table.title, 78), 16, 27, bold=True, size=15, fill=look.words),
        *_heaps(table, lang, ink=look.words),
    ]
    for zone, x in {"hand": HAND_X, "face_up": FACE_UP_X, "slop": SLOP_X}.items():
        parts.append(svg_text(say(f"ui.{zone}", lang), x, 106, size=12, fill=look.words))
    for row, seat in enumerate(table.seats):
        parts += _seat(seat, y=112 + ROW * row, lang=lang, look=look)
    if table.tags:
        parts.append(svg_text(table.tags, 16, height - 11, size=12, fill=look.words))
    size = f'width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" font-family="sans-serif">{"".join(parts)}</svg>'


def _heaps(table: TablePicture, lang: Language, ink: str) -> Iterator[str]:
    to_beat = say("position.to_beat" if table.to_beat else "cli.anything", lang, card=table.to_beat)
    direction = say("ui.clockwise" if table.is_clockwise else "ui.anticlockwise", lang)
    yield svg_text(say("position.pile", lang, n=len(table.pile)), 16, 56, fill=ink)
    yield svg_text(to_beat, 16, 74, size=12, fill=ink)
    for place, card in enumerate(table.pile[-HAND_ROOM:]):
        yield _card(card, HAND_X + STEP * place, 40)
    yield svg_text(say("position.draw_pile", lang, n=table.draw_pile, pen=table.pen), FACE_UP_X, 56, fill=ink)
    yield svg_text(direction, FACE_UP_X, 74, size=12, fill=ink)


def _seat(seat: SeatPicture, y: int, lang: Language, look: Look) -> Iterator[str]:
    ring = f' stroke="{look.ring}" stroke-width="2.5"' if seat.is_to_move else ""
    yield f'<rect x="10" y="{y}" width="{WIDTH - 20}" height="{ROW - 4}" rx="8" fill="{look.seat}"{ring}/>'
    yield f'<circle cx="24" cy="{y + 17}" r="6" fill="{seat.colour}" stroke="#fff"/>'
    yield svg_text(shortened(seat.name, 12), 35, y + 22, bold=True, fill=look.words)
    yield svg_text(say("position.pigs", lang, n=seat.pigs), 35, y + 39, size=12, fill=look.words)
    yield from _hand(seat.hand, y + 4)
    for place, card in enumerate(seat.face_up):
        yield _card(card, FACE_UP_X + STEP * place, y + 4)
    for slot, card in seat.slop.items():
        yield _card(card, SLOP_X + STEP * slot, y + 4, face_down=True)


def _hand(cards: Sequence[Card], y: int) -> Iterator[str]:
    if len(cards) > HAND_ROOM:
        stacks = [(card, len(list(alike))) for card, alike in groupby(cards)]
    else:
        stacks = [(card, 1) for card in cards]
    step = min(STEP, STEP * (HAND_ROOM - 1) / max(1, len(stacks) - 1))
    for place, (card, count) in enumerate(stacks):
        yield _card(card, round(HAND_X + step * place), y, count=count)


def _card(card: Card, x: int, y: int, *, count: int = 1, face_down: bool = False) -> str:
    """A Slop card whose number is known is a back with the number on it."""
    fill = BACK if card.number is None or face_down else CARD_COLOURS[card.number]
    is_dark = fill == BACK or card.number in DARK_CARDS
    ink = "#fff" if is_dark else INK
    drawn = f'<rect x="{x}" y="{y}" width="{CARD}" height="40" rx="4" fill="{fill}" stroke="#fff" stroke-width="1.5"/>'
    if card.number is not None:
        drawn += svg_text(card.label, x + 3, y + 18, size=15, bold=True, fill=ink)
    if count > 1:
        drawn += svg_text(f"×{count}", x + 3, y + 35, size=11, bold=True, fill=ink)
    return drawn
