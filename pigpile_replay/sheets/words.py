"""The words that a sheet may use, in English and Korean, and its numbers."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..engine.positions.notation import plain

COLUMNS = {
    "round": ("round", "rounds", "round no", "라운드"),
    "player": ("player", "name", "player name", "플레이어", "이름", "선수", "참가자"),
    "move": ("move", "moves", "play", "수", "행동", "동작", "플레이", "카드", "낸 카드"),
    "note": ("note", "notes", "comment", "메모", "비고", "노트"),
}
HEADINGS = {
    "players": ("players", "플레이어", "참가자"),
    "title": ("title", "제목"),
    "date": ("date", "날짜"),
    "rules": ("rules", "options", "규칙", "옵션"),
    "dealer": ("dealer", "딜러"),
}
DECLARATIONS = {
    "pigs": ("pigs", "돼지", "점수"),
    "fix": ("fix", "수정", "고치기", "정정"),
    "stop": ("stop", "중단", "그만", "종료", "끝"),
}
_ROUND = re.compile(r"(?:round|라운드)? ?:? ?([0-9]{1,3})(?:\.0+)? ?(?:라운드)? ?:?")
_COUNT = re.compile(
    r"\+?(?P<number>[0-9]{1,3})(?:[.,]0+)? ?(?:마리|장|점|pigs?|cards?|pts?)?"
    r"(?P<won> ?\((?:w|win|won|winner|승|우승)\))?"
)
_WINNERS_MARKS = " *!★☆⭐✓✔🏆👑\ufe0f"


class Heading(NamedTuple):
    """What a line such as `Title: Friday night` says."""

    line: int
    text: str


Headings = dict[str, Heading]  # by the keys of `HEADINGS`
NO_HEADING = Heading(0, "")


def only_rules(headings: Headings) -> Headings:
    return {name: heading for name, heading in headings.items() if name == "rules"}


def meaning(text: str, words: dict[str, tuple[str, ...]]) -> str | None:
    """The key under which `words` has the text."""
    word = plain(text).replace("_", " ").rstrip(".:! ")
    return next((key for key, spellings in words.items() if word in spellings), None)


def read_round(text: str) -> int | None:
    """1, 1.0, Round 1 or 1라운드."""
    found = _ROUND.fullmatch(plain(text))
    return int(found[1]) if found else None


@lru_cache(maxsize=1024)
def read_count(text: str) -> int | None:
    """A whole number, which may have its unit, or a star or the like that marks the winner."""
    found = _COUNT.fullmatch(plain(text).strip(_WINNERS_MARKS))
    return int(found["number"]) if found else None


@lru_cache(maxsize=1024)
def is_starred(text: str) -> bool:
    """Whether the text is a number that is marked as the winner's, as 13* and 13 (W) are."""
    bare = plain(text).strip(_WINNERS_MARKS)
    found = _COUNT.fullmatch(bare)
    if found is None:
        return False
    return bare != plain(text) or found["won"] is not None
