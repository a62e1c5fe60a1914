"""A position written as one line, which docs/positions.md describes. `read_position.py` reads it back."""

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
    return (state.top, state.run) if state.top and top_run(state.pile) != (state.top, state.run) else None


def top_run(pile: Sequence[int]) -> tuple[int | None, int]:
    """The top card as it looks, and how many alike lie there."""
    return next(((card, len(list(run))) for card, run in groupby(reversed(pile))), (None, 0))


def format_position(state: StateFields) -> str:
    check_move_due(state)
    sealed = dict(state.sealed)
    seats = [f"{LETTERS[n]} {_cards_of(seat, sealed.get(n, ()))}" for n, seat in enumerate(state.seats)]
    return "; ".join([*seats, *_facts(state), *changed_options(state.options)])


def summary(state: StateFields) -> str:
    """A few words, with no card that the table has not seen."""
    lang = choose_language(None)
    pile = ("… " if len(state.pile) > 4 else "") + (format_cards(state.pile[-4:]) or NO_CARDS)
    return say("position.summary", lang, seq=state.seq, round=state.round, next=what_is_next(state), pile=pile)


def what_is_next(state: StateFields) -> Phrase:
    if state.turn is not None:
        return Phrase("position.bonus" if state.bonus else "position.to_move", player=state.seats[state.turn].name)
    if state.phase == "in_round":
        return Phrase("position.under_way" if state.due else "position.choosing")
    return Phrase(f"position.{state.phase}")


def _cards_of(seat: Seat, sealed: Cards) -> str:
    hidden = Counter(seen(seat.hand)) - Counter(seat.shown)
    hand = sorted([*((card, "") for card in hidden.elements()), *((card, SHOWN) for card in seat.shown)])
    words = [format_cards([card]) + mark for card, mark in hand] + ["?"] * (seat.hand.count(None) - len(sealed))
    slop = dict(zip(seat.slots, seat.slop, strict=True))
    slots = [format_cards([slop[slot]]) if slot in slop else EMPTY_SLOT for slot in range(max(slop, default=-1) + 1)]
    zones = [_counted(words), format_cards(seat.face_up or sealed), " ".join(slots)]
    while len(zones) > 1 and not zones[-1]:
        zones.pop()
    return " / ".join(zone or NO_CARDS for zone in zones)


def _counted(words: list[str], least: int = 3) -> str:
    runs = [(word, len(list(run))) for word, run in groupby(words)]
    return " ".join(f"{word}x{count}" if count >= least else " ".join([word] * count) for word, count in runs)


def _facts(state: StateFields) -> Iterator[str]:
    yield f"pile {format_cards(state.pile) or NO_CARDS}"
    joined = joined_top(state)
    if joined:
        yield f"top {format_cards(joined[:1])}x{joined[1]}"
    yield f"draw {state.draw_pile}"
    yield f"turn {LETTERS[state.next_seat]}"
    pigs = [seat.pigs for seat in state.seats]
    washed = format_cards(sorted(seen(state.washed))).split()
    unusual = {
        "anticlockwise": state.direction < 0,
        "bonus": state.bonus,
        "choosing": state.choosing,
        f"washed {_counted(washed, 2)}": washed,
        f"dealer {LETTERS[state.dealer]}": state.dealer,
        f"round {state.round}": state.round != 1,
        f"pigs {' '.join(map(str, pigs))}": any(pigs),
    }
    yield from (words for words, holds in unusual.items() if holds)
    if state.perspective != "all":
        yield f"view {'onlooker' if state.perspective == 'onlooker' else LETTERS[state.perspective]}"
