"""The deck. A card is its number, a Hog Wild is 13, and a card that was not seen is None."""

from collections import Counter
from collections.abc import Iterable

from ..language import Language, Listed, Speakable, say

HOG_TIED = 4
HOG_WASH = 8
EWE_TURN = 11
HOG_WILD = 13

CARDS = range(1, HOG_WILD + 1)
COPIES = (0, *[6] * 12, 8)  # by card
DECK = tuple(card for card in CARDS for _ in range(COPIES[card]))
TABLE_CARDS = 3  # face-up cards a seat, and as many in the Slop

_SIGNS = {None: "?", HOG_WILD: "W"}

Cards = tuple[int, ...]
MaybeSeen = tuple[int | None, ...]


def to_beat(top: int | None) -> int | None:
    """The number to match, or None where anything goes (rules 6 and 7)."""
    return None if top == HOG_WILD else top


def fits(card: int, top: int | None) -> bool:
    """Rules 6 and 7. A wild is the highest card, so it goes on anything."""
    return top is None or card >= top or top == HOG_WILD


FITTING = {top: frozenset(card for card in CARDS if fits(card, top)) for top in (None, *CARDS)}  # by top card


def seen(cards: Iterable[int | None]) -> list[int]:
    return [card for card in cards if card is not None]


def format_cards(cards: Iterable[int | None]) -> str:
    """Cards as a scoresheet has them: 3 3 W, and ? for an unseen one."""
    return " ".join([_SIGNS.get(card) or str(card) for card in cards])


class Named(Speakable):
    """Cards as a player says them: a 5, two 3s, an 8 and a Hog Wild."""

    def __init__(self, *cards: int) -> None:
        self.cards = cards

    def say(self, lang: Language) -> str:
        counts = Counter(self.cards)
        mixed = len(counts) < len(self.cards)  # in Korean, a count at the end would be read as that of all
        groups = [_group(card, count, lang, mixed) for card, count in sorted(counts.items())]
        return Listed(groups).say(lang) or say("game.no_card", lang)


def _group(card: int, count: int, lang: Language, mixed: bool) -> str:
    name = say("game.wild", lang) if card == HOG_WILD else card
    if count == 1:
        one = say("game.one_card_an" if card in (8, 11) else "game.one_card", lang, card=name)
        return say("game.one_among_more", lang, card=one) if mixed else one
    counts = say("game.counts", lang).split()
    return say("game.alike", lang, card=name, count=counts[count - 1] if count <= len(counts) else count)
