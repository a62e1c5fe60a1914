"""A lesson file as a list of lines, each with its translations. docs/lessons.md describes the format."""

import re
from pathlib import Path

from msgspec import Struct

from ..engine.events import MAX_TEXT
from ..engine.players import check_players
from ..engine.positions.notation import plain, read_list, reads_as_move, split_speaker
from ..files import LogError
from ..files.text import decode_text
from ..language import LANGUAGES, Language, Phrase, PigPileError

MAX_LINES = 2000
MAX_MEGABYTES = 1
MOST_EXERCISES = 50
TABLE_KEYS = ("table", "deal", "position")
UNDER_ASK = ("answer", "hint", "right", "otherwise", "rule")
KEYS = ("title", "players", "teaches", *TABLE_KEYS, "say", "look", "ask", *UNDER_ASK)
TRANSLATED = ("title", "players", "say", "ask", "hint", "right", "otherwise")
USUAL_PLAYERS: dict[Language, list[str]] = {"en": ["Cheolsu", "Younghee", "Minsu"], "ko": ["철수", "영희", "민수"]}


class Line(Struct):
    number: int
    key: str  # one of KEYS, or "seat" for a line that starts with a name
    text: str
    seat: int = 0
    translations: dict[str, str] = {}

    def said(self, lang: Language) -> str:
        return self.translations.get(lang, self.text)

    @property
    def players(self) -> dict[Language, list[str]]:
        return {lang: read_list(self.said(lang)) for lang in LANGUAGES}


class Script(Struct):
    path: Path
    lines: list[Line]
    players: dict[Language, list[str]]  # as the last line so far leaves them
    names: list[str]  # every name of every language, a table at a time


def read_script(data: bytes, path: Path) -> Script:
    rows = decode_text(data, path, MAX_MEGABYTES).split("\n")
    if len(rows) > MAX_LINES:
        raise LogError(path, MAX_LINES + 1, Phrase("exercise.too_long", limit=MAX_LINES))
    script = Script(path, lines=[], players={}, names=[])
    _seat(script, USUAL_PLAYERS)
    for number, row in enumerate(rows, 1):
        try:
            if row.strip() and not row.lstrip().startswith("#"):
                _add(script, number, row.strip())
        except PigPileError as error:
            raise LogError(path, number, error.cause) from None
    asks = [line for line in script.lines if line.key == "ask"]
    if len(asks) > MOST_EXERCISES:
        raise LogError(path, asks[MOST_EXERCISES].number, Phrase("exercise.too_many", limit=MOST_EXERCISES))
    return script


def _add(script: Script, number: int, row: str) -> None:
    if len(row) > MAX_TEXT:
        raise PigPileError(Phrase("sheet.line_too_long", limit=MAX_TEXT))
    seat, name, text = split_speaker(row, script.names)
    key = plain(name)
    last = script.lines[-1] if script.lines else None
    is_keyword = key in KEYS or key in LANGUAGES
    move, _, _draws = text.partition(";")
    is_about_cards = plain(text).startswith("holds") or reads_as_move(move)
    if seat is not None and (is_about_cards or not is_keyword):  # a player may be called Say
        script.lines.append(Line(number, "seat", text, seat=seat % len(script.players["en"])))
    elif key in KEYS:
        script.lines.append(Line(number, key, text))
    elif key in LANGUAGES and last and last.key in TRANSLATED:
        last.translations[key] = text
    else:
        raise PigPileError(
            Phrase("exercise.unknown_line", start=(name or row)[:40], keys=", ".join(map(str.title, KEYS)))
        )
    line = script.lines[-1]
    if line.key == "players":
        _seat(script, line.players)


def _seat(script: Script, players: dict[Language, list[str]]) -> None:
    for names in players.values():
        check_players(names)
        if len(names) != len(players["en"]):
            raise PigPileError(Phrase("refusal.one_per_seat", field="Players", n=len(players["en"])))
    script.players = players
    script.names = [name for names in players.values() for name in names]


def parts(text: str) -> list[str]:
    """What stands between semicolons, tidied."""
    return [plain(part) for part in re.split("[;；]", text) if part.strip()]
