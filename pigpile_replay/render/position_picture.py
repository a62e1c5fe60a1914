"""A position as a plain SVG picture, for where no script runs. It shows what the position knows, and no more."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from ..engine import Seat, State
from ..engine.cards import MaybeSeen, format_cards
from ..engine.positions.write_text import what_is_next
from ..language import Language, say
from ..scenes.colours import CARD_COLOURS, DARK_CARDS, distinct_colours
from .svg_text import escaped, shortened, svg_text

WIDTH = 680
ROW = 52
CARD = 28
STEP = 31
HAND_X = 150
FACE_UP_X = 464
SLOP_X = 572
HAND_ROOM = 10  # cards side by side; more are stacked, and then overlap
INK, GOLD, BACK = "#33202a", "#ffd447", "#8c2a55"


class Look(NamedTuple):
    ground: str
    rim: str
    seat: str
    words: str
    ring: str


FELT, PAPER = Look("#2a7a4f", "#b97a41", "#1d5c3b", "#fff", GOLD), Look("#fff", "#ccc", "#f1f1f1", INK, INK)


def position_picture(
    state: State,
    lang: Language,
    colours: Mapping[str, str] = {},
    caption: str = "",
    tags: str = "",
    on_paper: bool = False,
) -> str:
    """Without a `caption`, the heading says what comes next. `tags` stand small at the foot."""
    names = [seat.name for seat in state.seats]
    colours = distinct_colours(names, colours)
    height = 124 + ROW * len(names) + (12 if tags else 0)
    look = PAPER if on_paper else FELT
    ground = f'fill="{look.ground}" stroke="{look.rim}" stroke-width="4"'
    title = say("position.heading", lang, round=state.round, next=caption or what_is_next(state))
    parts = [
        f"<title>{escaped(title)}</title>",
        f'<rect x="2" y="2" width="{WIDTH - 4}" height="{height - 4}" rx="14" {ground}/>',
        svg_text(shortened(title, 78), 16, 27, bold=True, size=15, fill=look.words),
        *_heaps(state, lang, look.words),
        *(
            svg_text(say(f"ui.{key}", lang), x, 106, size=12, fill=look.words)
            for key, x in {"hand": HAND_X, "face_up": FACE_UP_X, "slop": SLOP_X}.items()
        ),
    ]
    for n, seat in enumerate(state.seats):
        parts += _seat(seat, 112 + ROW * n, n == state.turn, colours[seat.name], lang, look)
    if tags:
        parts.append(svg_text(tags, 16, height - 11, size=12, fill=look.words))
    size = f'width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" font-family="sans-serif">{"".join(parts)}</svg>'


def _heaps(state: State, lang: Language, ink: str) -> Iterator[str]:
    yield svg_text(say("position.pile", lang, n=len(state.pile)), 16, 56, fill=ink)
    yield svg_text(
        say("position.to_beat" if state.to_beat else "cli.anything", lang, card=state.to_beat),
        16,
        74,
        size=12,
        fill=ink,
    )
    top = state.pile[-HAND_ROOM:]
    yield from (_card(card, HAND_X + STEP * n, 40) for n, card in enumerate(top))
    yield svg_text(say("position.draw_pile", lang, n=state.draw_pile, pen=state.pen), FACE_UP_X, 56, fill=ink)
    yield svg_text(
        say("ui.clockwise" if state.direction > 0 else "ui.anticlockwise", lang), FACE_UP_X, 74, size=12, fill=ink
    )


def _seat(seat: Seat, y: int, moves: bool, colour: str, lang: Language, look: Look) -> Iterator[str]:
    ring = f' stroke="{look.ring}" stroke-width="2.5"' if moves else ""
    yield f'<rect x="10" y="{y}" width="{WIDTH - 20}" height="{ROW - 4}" rx="8" fill="{look.seat}"{ring}/>'
    yield f'<circle cx="24" cy="{y + 17}" r="6" fill="{colour}" stroke="#fff"/>'
    yield svg_text(shortened(seat.name, 12), 35, y + 22, bold=True, fill=look.words)
    yield svg_text(say("position.pigs", lang, n=seat.pigs), 35, y + 39, size=12, fill=look.words)
    yield from _hand(seat.hand, y + 4)
    yield from (_card(card, FACE_UP_X + STEP * n, y + 4) for n, card in enumerate(seat.face_up))
    for slot, card in zip(seat.slots, seat.slop, strict=True):
        yield _card(card, SLOP_X + STEP * slot, y + 4, face_down=True)


def _hand(cards: MaybeSeen, y: int) -> Iterator[str]:
    stacks = (
        [(card, len(list(alike))) for card, alike in groupby(cards)]
        if len(cards) > HAND_ROOM
        else [(card, 1) for card in cards]
    )
    step = min(STEP, STEP * (HAND_ROOM - 1) / max(1, len(stacks) - 1))
    for n, (card, count) in enumerate(stacks):
        yield _card(card, round(HAND_X + step * n), y, count)


def _card(card: int | None, x: int, y: int, count: int = 1, face_down: bool = False) -> str:
    """A Slop card whose number is known is a back with the number on it."""
    fill = BACK if card is None or face_down else CARD_COLOURS[card]
    ink = "#fff" if card is None or face_down or card in DARK_CARDS else INK
    drawn = f'<rect x="{x}" y="{y}" width="{CARD}" height="40" rx="4" fill="{fill}" stroke="#fff" stroke-width="1.5"/>'
    if card:
        drawn += svg_text(format_cards([card]), x + 3, y + 18, 15, True, ink)
    return drawn + (svg_text(f"×{count}", x + 3, y + 35, 11, True, ink) if count > 1 else "")
