"""Moves as people write them, in scoresheets and lessons: 3 3, W, up 9 10 12, pickup 3, flip 7."""

import csv
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from ...language import Phrase, PigPileError
from .. import Choose, Flip, Move, PickUp, Play
from ..cards import CARDS, DECK, HOG_WILD, Cards, MaybeSeen, format_cards, seen
from ..players import name_key
from ..table import Table

UP = r"(?:face[ -]?up|up|앞면 ?카드|앞면)"
_PICKUP = r"(?:pick(?:s|ed)?[ -]?up|가져가기|가져감|픽업|줍기)"
_FLIP = r"(?:flip(?:s|ped)?|뒤집기|뒤집음|플립)"
_WILD = re.compile(r"hog ?wild|wild|호그 ?와일드|와일드")
_CARD = re.compile(r"(?P<card>w|\?|[0-9]{1,2})(?:\.0+)?(?:x(?P<copies>[1-8]))?")
_SIGNS = {"w": HOG_WILD, "?": None}


@lru_cache(maxsize=2048)
def plain(text: str) -> str:
    """Without case, full-width forms and stray spaces."""
    return " ".join(name_key(text.replace("\u200b", "")).split())


def read_maybe_seen(text: str) -> MaybeSeen:
    """Cards, with ? for an unseen one, and - for none."""
    words = re.sub(r" ?[x×*] ?", "x", _WILD.sub("w", plain(text)))
    cards: list[int | None] = []
    for word in re.split(r"[ ,+]", words):
        if word in ("", "-"):
            continue
        found = _CARD.fullmatch(word)
        if not found or not _is_a_card(found["card"]) or len(cards) > len(DECK):
            raise PigPileError(Phrase("sheet.not_a_card", word=word[:30]))
        card = int(found["card"]) if found["card"].isdigit() else _SIGNS[found["card"]]
        cards += [card] * int(found["copies"] or 1)
    return tuple(cards)


def _is_a_card(word: str) -> bool:
    return word in _SIGNS or int(word) in CARDS


def read_cards(text: str) -> Cards:
    cards = read_maybe_seen(text)
    if None in cards:
        raise PigPileError(Phrase("sheet.not_a_card", word="?"))
    return tuple(seen(cards))


def read_move(text: str) -> Move:
    try:
        move = _move_in(plain(text))
    except PigPileError:
        move = None
    if move is None:
        raise PigPileError(Phrase("sheet.not_a_move", text=text.strip()[:40]))
    return move


def _move_in(words: str) -> Move | None:
    pickup = re.match(_PICKUP, words)
    if pickup:
        return PickUp(read_cards(words[pickup.end() :]))
    choice = re.match(UP, words)
    if choice:
        return Choose(read_cards(words[choice.end() :]))
    flip = re.match(_FLIP, words)
    if flip:
        cards = read_cards(words[flip.end() :])
        return Flip(slot=0, card=cards[0]) if len(cards) == 1 else None
    cards = read_cards(words)
    return Play(cards) if cards else None


def reads_as_move(text: str) -> bool:
    try:
        read_move(text)
    except PigPileError:
        return False
    return True


def made_by(table: Table, seat: int, move: Move) -> Move:
    """A written move with what its notation leaves out: the seat and, for a flip, the lowest slot."""
    if isinstance(move, Flip):
        return replace(move, seat=seat, slot=min(table.holdings[seat].slop, default=0))
    return replace(move, seat=seat)


def format_move(move: Move) -> str:
    match move:
        case Play():
            return format_cards(move.cards)
        case Choose():
            return f"up {format_cards(move.cards)}"
        case PickUp():
            return f"pickup {format_cards(move.face_up)}".strip()
        case Flip():
            return f"flip {format_cards([move.card])}"


def move_key(spelled: str) -> tuple[str, ...]:
    """Equal for moves that differ only in the order of their cards."""
    return tuple(sorted(spelled.split()))


def read_list(text: str) -> list[str]:
    """Items between commas. One that holds a comma stands in quotes."""
    text = re.sub(r'("[^"]*")|[，、;\t]', lambda found: found[1] or ",", text)
    try:
        items = next(csv.reader([text], skipinitialspace=True), [])
    except csv.Error:
        items = text.split(",")
    return [item.strip() for item in items if item.strip()]


def format_list(items: Iterable[str]) -> str:
    return ", ".join(one_line(_quoted_if_needed(item)) for item in items)


def _quoted_if_needed(item: str) -> str:
    if not re.search('[,，、;"#]', item):
        return item
    return '"' + item.replace('"', '""') + '"'


def one_line(text: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f]", " ", text).split())


def split_speaker(line: str, players: Sequence[str]) -> tuple[int | None, str, str]:
    """The seat, the name and the rest of `NAME: REST`. A name may itself hold a colon."""
    keys = [plain(name) for name in players]
    colons = [found.start() for found in re.finditer("[:：]", line[:1000])][:20]
    for colon in reversed(colons):
        key = plain(line[:colon])
        if key in keys:
            return keys.index(key), line[:colon].strip(), line[colon + 1 :].strip()
    if not colons:
        return None, "", line
    first = colons[0]
    return None, line[:first].strip(), line[first + 1 :].strip()
