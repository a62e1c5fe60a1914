"""A position written as one line, which docs/positions.md describes. `read_text.py` reads it back."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from ...language import Phrase, PigPileError, choose_language, say
from ..cards import Cards, format_cards, seen
from ..options import changed_options
from ..state_fields import Seat, StateFields

LETTERS = "ABCDEF"
NO_CARDS = "-"
SHOWN = "!"
EMPTY_SLOT = "_"


def check_move_due(state: StateFields) -> None:
    if state.phase != "in_round" or state.due:
        raise PigPileError(Phrase("position.no_move_due", seq=state.seq))


def joined_top(state: StateFields) -> tuple[int, int] | None:
    """The top number and its count, where a joined wild makes them other than the pile's cards say."""
    if state.top is None or top_run(state.pile) == (state.top, state.run):
        return None
    return state.top, state.run


def top_run(pile: Sequence[int]) -> tuple[int | None, int]:
    """The top card as it looks, and how many alike lie there."""
    if not pile:
        return None, 0
    card, run = next(groupby(reversed(pile)))
    return card, len(list(run))


def format_position(state: StateFields) -> str:
    check_move_due(state)
    sealed = dict(state.sealed)
    seats = [f"{LETTERS[n]} {_cards_of(seat, sealed.get(n, ()))}" for n, seat in enumerate(state.seats)]
    return "; ".join([*seats, *_facts(state), *changed_options(state.options)])


def summary(state: StateFields) -> str:
    """A few words, with no card that the table has not seen."""
    lang = choose_language(None)
    pile = format_cards(state.pile[-4:]) or NO_CARDS
    if len(state.pile) > 4:
        pile = f"… {pile}"
    return say("position.summary", lang, seq=state.seq, round=state.round, next=what_is_next(state), pile=pile)


def what_is_next(state: StateFields) -> Phrase:
    if state.turn is not None:
        return Phrase("position.bonus" if state.bonus else "position.to_move", player=state.seats[state.turn].name)
    if state.phase == "in_round":
        return Phrase("position.under_way" if state.due else "position.choosing")
    return Phrase(f"position.{state.phase}")


def _cards_of(seat: Seat, sealed: Cards) -> str:
    hidden = Counter(seen(seat.hand)) - Counter(seat.shown)
    hand = [(card, "") for card in hidden.elements()]
    hand += [(card, SHOWN) for card in seat.shown]
    words = [format_cards([card]) + mark for card, mark in sorted(hand)]
    words += ["?"] * (seat.hand.count(None) - len(sealed))
    zones = [_counted(words), format_cards(seat.face_up or sealed), _slop_of(seat)]
    while len(zones) > 1 and not zones[-1]:
        zones.pop()
    return " / ".join(zone or NO_CARDS for zone in zones)


def _slop_of(seat: Seat) -> str:
    slop = dict(zip(seat.slots, seat.slop, strict=True))
    last_slot = max(slop, default=-1)
    return " ".join(format_cards([slop[slot]]) if slot in slop else EMPTY_SLOT for slot in range(last_slot + 1))


def _counted(words: list[str], least: int = 3) -> str:
    """A word that comes at least this often in a row is written once with its count, as in 5x3."""
    written = []
    for word, run in groupby(words):
        count = len(list(run))
        written += [f"{word}x{count}"] if count >= least else [word] * count
    return " ".join(written)


def _facts(state: StateFields) -> Iterator[str]:
    yield f"pile {format_cards(state.pile) or NO_CARDS}"
    joined = joined_top(state)
    if joined:
        number, count = joined
        yield f"top {format_cards([number])}x{count}"
    yield f"draw {state.draw_pile}"
    yield f"turn {LETTERS[state.next_seat]}"
    yield from _unusual_facts(state)


def _unusual_facts(state: StateFields) -> Iterator[str]:
    if state.direction < 0:
        yield "anticlockwise"
    if state.bonus:
        yield "bonus"
    if state.choosing:
        yield "choosing"
    washed = format_cards(sorted(seen(state.washed))).split()
    if washed:
        yield f"washed {_counted(washed, least=2)}"
    if state.dealer != 0:
        yield f"dealer {LETTERS[state.dealer]}"
    if state.round != 1:
        yield f"round {state.round}"
    if any(seat.pigs for seat in state.seats):
        yield "pigs " + " ".join(str(seat.pigs) for seat in state.seats)
    if state.perspective == "onlooker":
        yield "view onlooker"
    elif state.perspective != "all":
        yield f"view {LETTERS[state.perspective]}"
