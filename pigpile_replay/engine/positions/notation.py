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
_CARD = re.compile(r"(w|\?|[0-9]{1,2})(?:\.0+)?(?:x([1-8]))?")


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
        if not found or (found[1].isdigit() and int(found[1]) not in CARDS) or len(cards) > len(DECK):
            raise PigPileError(Phrase("sheet.not_a_card", word=word[:30]))
        cards += [{"w": HOG_WILD, "?": None}[found[1]] if found[1] in "w?" else int(found[1])] * int(found[2] or 1)
    return tuple(cards)


def read_cards(text: str) -> Cards:
    cards = read_maybe_seen(text)
    if None in cards:
        raise PigPileError(Phrase("sheet.not_a_card", word="?"))
    return tuple(seen(cards))


def read_move(text: str) -> Move:
    words = plain(text)
    try:
        found = re.match(_PICKUP, words)
        if found:
            return PickUp(read_cards(words[found.end() :]))
        found = re.match(UP, words)
        if found:
            return Choose(read_cards(words[found.end() :]))
        found = re.match(_FLIP, words)
        if found:
            cards = read_cards(words[found.end() :])
            if len(cards) == 1:
                return Flip(0, cards[0])
        elif cards := read_cards(words):
            return Play(cards)
    except PigPileError:
        pass
    raise PigPileError(Phrase("sheet.not_a_move", text=text.strip()[:40]))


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
    quoted = ('"' + item.replace('"', '""') + '"' if re.search('[,，、;"#]', item) else item for item in items)
    return ", ".join(map(one_line, quoted))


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
    return (None, line[: colons[0]].strip(), line[colons[0] + 1 :].strip()) if colons else (None, "", line)
