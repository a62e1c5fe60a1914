"""The start of a round, as the player who was dealt some cards sees it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from numbers import Integral

from msgspec.structs import replace

from ...language import Phrase, PigPileError
from .. import events as ev
from ..cards import CARDS, COPIES, Cards, Named
from ..options import Options
from ..players import NAMES, check_table_size
from ..rules.apply import apply
from ..rules.consequences import deal
from ..state import State
from ..table import Table
from .notation import read_cards

GivenCards = str | Iterable[int | str]
SEAT = 0  # the dealer's, who plays first


def read_dealt(given: GivenCards) -> Cards:
    """A text such as "2 2 8 W", or a list in which a Hog Wild is 13 or "W"."""
    if isinstance(given, str):
        return read_cards(given)
    if not isinstance(given, Iterable) or isinstance(given, Mapping | bytes):
        raise PigPileError(Phrase("deal.not_cards", value=repr(given)[:40]))
    return tuple(card for one in given for card in _read_one(one))


def _read_one(given: object) -> Cards:
    if isinstance(given, str):
        return read_cards(given)
    if isinstance(given, bool) or not isinstance(given, Integral) or int(given) not in CARDS:
        raise PigPileError(Phrase("deal.not_a_card", value=repr(given)[:40]))
    return (int(given),)


def read_table_size(players: object) -> int:
    if isinstance(players, bool) or not isinstance(players, Integral):
        raise PigPileError(Phrase("deal.not_a_number", value=repr(players)[:40]))
    check_table_size(int(players))
    return int(players)


def cards_dealt(options: Options) -> int:
    """How many a player has to choose from."""
    first = deal(Table(NAMES, options))[0]
    assert isinstance(first, ev.Dealt)
    return len(first.hand)


def check_in_one_deck(cards: Cards) -> None:
    for card, count in Counter(cards).items():
        if count > COPIES[card]:
            raise PigPileError(Phrase("deal.too_many_alike", cards=Named(*[card] * COPIES[card]), n=count))


def opening_view(cards: Cards, players: int, options: Options) -> State:
    """The dealer's view of the first round in which face-up cards are chosen."""
    round = 2 if options.starts_quickly(1) else 1
    if options.starts_quickly(round) or round > (options.rounds or round):
        raise PigPileError(Phrase("deal.nothing_to_choose"))
    if len(cards) != cards_dealt(options):
        raise PigPileError(Phrase("deal.wrong_count", due=cards_dealt(options), n=len(cards)))
    check_in_one_deck(cards)
    table = Table(NAMES[:players], options)
    apply(table, ev.RoundStarted(seq=0, round=round, dealer=SEAT))
    for due in list(table.due):
        assert isinstance(due, ev.Dealt)
        apply(table, replace(due, hand=tuple(sorted(cards))) if due.seat == SEAT else due)
    return table.to_told_state(SEAT)
