"""Reading a position from the line that `State.to_text` writes, or that somebody typed."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches

from ...language import Phrase, PigPileError
from .. import events as ev
from ..cards import DECK, Cards, MaybeSeen, seen
from ..options import read_options, read_rule
from ..players import NAMES, check_table_size
from ..rules.check_declarations import check_one_per_seat
from ..state import Perspective, State
from ..table import Holding, Table
from .from_position import events_from, verified
from .notation import plain, read_cards, read_maybe_seen
from .write_text import EMPTY_SLOT, LETTERS, NO_CARDS, SHOWN, top_run

LONGEST = 2000  # letters; a real position takes under 500
_OPTION = re.compile(r"(?P<name>\w+ ?=) ?(?P<rest>.*)")
_SEAT = re.compile(r"(?P<name>[a-f])(?![a-z])[ :]*(?P<rest>.*)")
_ANY_PART = re.compile(r"(?P<name>[a-z]*)[ :]*(?P<rest>.*)")
_FLAGS = ("clockwise", "anticlockwise", "bonus", "choosing")
_WORDS = ("pile", "top", "draw", "turn", *_FLAGS, "washed", "dealer", "round", "pigs", "view")


def position(text: str, players: Sequence[str] | None = None) -> State:
    """The position that a line of text describes, or PigPileError with what is wrong in it.

    >>> state = pp.position("A 5 9; B 3 ? / 12; C / / ?; pile 4")
    >>> pp.legal_moves(state)
    [Play(cards=(5,), seat=None), Play(cards=(9,), seat=None)]

    Without `players`, they are Ada, Ben, Cleo and so on, after the seats' letters.
    """
    reader = _read(text)
    if players is not None:
        check_one_per_seat(reader.table.players, "players", len(players))
        reader.table.players = tuple(players)
    return reader.finish()


def read_draft(text: str) -> Table:
    """The table as it is written, though the rules may not allow it yet."""
    reader = _read(text)
    table = reader.table
    table.top, table.run = top_run(reader.top or table.pile)
    table.recount()
    return table


def _read(text: str) -> "_Reader":
    if not isinstance(text, str) or not text.strip():
        raise PigPileError(Phrase("position.not_a_position", value=repr(text)[:40]))
    if len(text) > LONGEST:
        raise PigPileError(Phrase("position.too_long", limit=LONGEST))
    parts = _parts(text)
    seats = sorted(name for name in parts if len(name) == 1)
    check_table_size(len(seats))
    gap = next((letter for letter in LETTERS[: len(seats)] if letter.lower() not in seats), None)
    if gap:
        raise PigPileError(Phrase("position.seat_missing", seat=gap))
    rules = dict(read_rule(name + rest) for name, rest in parts.items() if name.endswith("="))
    reader = _Reader(Table(NAMES[: len(seats)], read_options(rules)))
    for name, rest in parts.items():
        try:
            reader.read(name, rest)
        except PigPileError as error:
            part = f"{_as_written(name)} {rest}".strip()[:60]
            raise PigPileError(Phrase("position.in_part", part=part, why=error.cause)) from None
    return reader


def _parts(text: str) -> dict[str, str]:
    """What follows each part's name. A seat's name is its letter, and an option's ends in "="."""
    parts: dict[str, str] = {}
    for written in re.split(r"[;；\n]", text.replace("\ufeff", "")):
        part = plain(written)
        if not part:
            continue
        found = _OPTION.fullmatch(part) or _SEAT.fullmatch(part) or _ANY_PART.fullmatch(part)
        assert found
        name = found["name"].replace(" ", "")
        _check_name(name, part)
        if name in parts:
            raise PigPileError(Phrase("position.twice", part=_as_written(name)))
        parts[name] = found["rest"]
    return parts


def _check_name(name: str, part: str) -> None:
    is_seat = len(name) == 1 and name.upper() in LETTERS
    is_option = name.endswith("=")
    if is_seat or is_option or name in _WORDS:
        return
    close = get_close_matches(name, _WORDS, n=1)
    if close:
        raise PigPileError(Phrase("position.misspelt", part=part[:40], close=close[0]))
    raise PigPileError(Phrase("position.unknown_part", part=part[:40], known=", ".join(_WORDS)))


def _as_written(name: str) -> str:
    """A seat's letter is a capital."""
    return name.upper() if len(name) == 1 else name


class _Reader:
    """Sets a table up as the text says. `finish` then has the rules check it, as they would check a log."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.perspective: Perspective = "all"
        self.top: Cards = ()
        table.phase = "in_round"
        table.due = []
        table.round = 1
        table.draw_pile = 0

    def read(self, name: str, rest: str) -> None:
        table = self.table
        match name:
            case "pile":
                table.pile = list(read_cards(rest))
            case "washed":
                table.washed = list(read_cards(rest))
            case "top":
                self.top = read_cards(rest)
                _expect(len(set(self.top)) == 1, "top 5x2")
            case "draw":
                (table.draw_pile,) = _numbers(rest, 1, "draw 20")
            case "round":
                (table.round,) = _numbers(rest, 1, "round 2")
            case "pigs":
                table.pigs = _numbers(rest, len(table.players), "pigs 3 2" + " 1" * (len(table.players) - 2))
            case "turn":
                table.next_seat = self._seat(name, rest)
            case "dealer":
                table.dealer = self._seat(name, rest)
            case "view":
                self.perspective = "onlooker" if rest == "onlooker" else self._seat(name, rest)
            case _ if name in _FLAGS:
                _expect(not rest, name)
                self._flag(name)
            case _ if len(name) == 1:
                _read_cards(rest, table.holdings[LETTERS.index(name.upper())])

    def finish(self) -> State:
        table = self.table
        if table.choosing:
            table.choosing = [seat for seat, holding in enumerate(table.holdings) if not holding.face_up]
            if not table.choosing:
                raise PigPileError(Phrase("position.all_have_chosen"))
        if self.top:
            table.top, table.run = top_run(self.top)
        header = ev.GameStarted(seq=0, format=ev.FORMAT, game_id="", players=table.players)
        checked = verified(events_from(table.to_state(), header)).table
        return checked.to_told_state(self.perspective)

    def _flag(self, name: str) -> None:
        if name == "bonus":
            self.table.bonus = True
        elif name == "choosing":
            self.table.choosing = list(range(len(self.table.players)))
        else:
            self.table.direction = 1 if name == "clockwise" else -1

    def _seat(self, name: str, letter: str) -> int:
        letters = list(LETTERS[: len(self.table.players)])
        _expect(letter.upper() in letters, f"{name} A … {name} {letters[-1]}")
        return letters.index(letter.upper())


def _read_cards(text: str, holding: Holding) -> None:
    zones = text.split("/")
    _expect(len(zones) <= 3, "A 2 5 7 / 9 10 W / ? ? ?")
    hand, face_up, slop = (_words(zone) for zone in [*zones, "", ""][:3])
    cards = _each(hand, read_maybe_seen)
    holding.hand = seen(cards)
    holding.unseen = cards.count(None)
    holding.shown = seen(_each([word for word in hand if SHOWN in word], read_cards))
    holding.face_up = list(read_cards(" ".join(face_up)))
    holding.slop = _read_slop(slop)


def _read_slop(words: list[str]) -> dict[int, int | None]:
    slop = {}
    slot = 0
    for word in words:
        if word == EMPTY_SLOT:
            slot += 1
            continue
        for card in read_maybe_seen(word):
            slop[slot] = card
            slot += 1
    return slop


def _words(zone: str) -> list[str]:
    words = re.sub(r" ?[x×*] ?", "x", zone).replace(",", " ").split()
    return [word for word in words if word != NO_CARDS][: len(DECK) + 1]


def _each(words: list[str], read: Callable[[str], MaybeSeen]) -> MaybeSeen:
    """A word may count more cards than a scoresheet's does, as in ?x20."""
    cards: MaybeSeen = ()
    for word in words:
        unmarked = word.replace(SHOWN, "")
        counted = re.fullmatch(r"(?P<card>.+)x(?P<copies>[1-9][0-9]?)", unmarked)
        if counted:
            cards += read(counted["card"]) * int(counted["copies"])
        else:
            cards += read(unmarked or SHOWN)  # a mark on its own is refused by name
    return cards


def _numbers(text: str, count: int, example: str) -> list[int]:
    words = text.replace(",", " ").split()
    _expect(len(words) == count and all(re.fullmatch("[0-9]{1,4}", word) for word in words), example)
    return [int(word) for word in words]


def _expect(holds: bool, example: str) -> None:
    if not holds:
        raise PigPileError(Phrase("position.write_as", example=example))
