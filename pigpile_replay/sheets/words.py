"""The words that a sheet may use, in English and Korean, and its numbers and dates."""

import re
from datetime import date, datetime

from ..engine.notation import plain
from ..language import Phrase, PigPileError

COLUMNS = {
    "round": ("round", "rounds", "round no", "라운드"),
    "player": ("player", "name", "player name", "플레이어", "이름", "선수", "참가자"),
    "move": ("move", "moves", "play", "수", "행동", "동작", "플레이", "카드", "낸 카드"),
    "note": ("note", "notes", "comment", "메모", "비고", "노트"),
    "pigs": ("pigs", "score", "points", "돼지", "돼지 수", "점수"),
    "date": ("date", "day", "날짜", "일자"),
    "game": ("game", "game no", "게임", "경기"),
    "other": ("total", "sum", "id", "no", "#", "합계", "총점", "번호"),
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
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-./년] ?(\d\d?) ?[-./월] ?(\d\d?)[.일]?(?:[ t].*)?")
_YEAR_LAST = re.compile(r"(\d\d?)([-./])(\d\d?)\2(\d{4})(?: .*)?")


def meaning(text: str, words: dict[str, tuple[str, ...]]) -> str | None:
    word = plain(text).replace("_", " ").rstrip(".:! ")
    return next((key for key, spellings in words.items() if word in spellings), None)


def read_round(text: str) -> int | None:
    """1, 1.0, Round 1 or 1라운드."""
    found = _ROUND.fullmatch(plain(text))
    return int(found[1]) if found else None


def read_count(text: str) -> int | None:
    found = re.fullmatch(r"([0-9]{1,3})(?:[.,]0+)? ?(?:마리|장|pigs?|cards?)?", plain(text))
    return int(found[1]) if found else None


def read_date(text: str) -> date:
    words = plain(text)
    try:
        if found := _YEAR_FIRST.fullmatch(words):
            return date(*map(int, found.groups()))
        if found := _YEAR_LAST.fullmatch(words):
            first, second, year = int(found[1]), int(found[3]), int(found[4])
            if first == second or max(first, second) > 12:
                return date(year, min(first, second), max(first, second))
            raise PigPileError(Phrase("sheet.ambiguous_date", text=text.strip()))
        words = re.sub("[-, ]+", " ", words)
        form = ("%d {} %Y" if words[:1].isdigit() else "{} %d %Y").format(
            "%B" if re.search("[a-z]{4}", words) else "%b"
        )
        return datetime.strptime(words, form).date()
    except PigPileError:
        raise
    except ValueError:
        raise PigPileError(Phrase("sheet.not_a_date", text=text.strip()[:40])) from None
