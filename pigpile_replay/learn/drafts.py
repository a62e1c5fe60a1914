"""Changing a lesson file without its syntax. Whatever is not changed stays as it was written, comments too."""

from collections.abc import Collection
from pathlib import Path

from msgspec import Struct

from ..engine.positions.notation import format_list, one_line
from ..files.text import decode_text
from ..language import LANGUAGES, Language, Phrase, PigPileError
from .from_game import said_rows
from .script import MAX_MEGABYTES, TABLE_KEYS, UNDER_ASK, USUAL_PLAYERS, Line, read_script
from .wording import Wording


class Entry(Struct):
    """A line with its translations, and the blank rows and comments above it."""

    line: Line
    above: list[str]
    rows: list[str]

    def wording(self) -> Wording:
        return Wording.read(self.line, self.above)

    def reword(self, wording: Wording) -> None:
        self.above = wording.comments(self.above)
        self.set_line(wording.words[LANGUAGES[0]], wording.translations())

    def set_line(self, text: str, translations: dict[str, str]) -> None:
        self.line.text = text
        self.line.translations = translations
        self.rows = [f"{self.line.key.title()}: {text}".rstrip()]
        self.rows += [f"  {code}: {said}".rstrip() for code, said in translations.items()]


class Part(Struct):
    """One table and all that happens on it."""

    players: list[str]  # the rows that seat them
    entries: list[Entry]

    def pages(self) -> list[dict[str, Entry]]:
        """Each step and each exercise, as its lines by key."""
        pages: list[dict[str, Entry]] = []
        for entry in self.entries:
            if entry.line.key in ("say", "ask"):
                pages.append({})
            if pages and entry.line.key in ("say", "look", "ask", *UNDER_ASK):
                pages[-1][entry.line.key] = entry
        return pages

    def take_out(self, gone: Collection[Entry]) -> None:
        self.entries = [entry for entry in self.entries if not any(entry is one for one in gone)]


class Draft:
    """A lesson file taken apart into its tables, to be changed and written again."""

    def __init__(self, data: bytes, path: Path) -> None:
        self.head = Part(players=[], entries=[])  # the title, and whatever else stands before the first table
        self.parts: list[Part] = []
        entries, self._last_rows = _read_entries(data, path)
        seating = said_rows("Players", tuple(format_list(USUAL_PLAYERS[lang]) for lang in LANGUAGES))
        self._usual_seating = seating
        above: list[str] = []
        for entry in entries:
            entry.above = above + entry.above
            above = []
            if entry.line.key == "players":
                seating = entry.rows
                above = entry.above
                continue
            if entry.line.key in TABLE_KEYS:
                self.parts.append(Part(players=seating, entries=[]))
            in_head = entry.line.key in ("title", "teaches") or not self.parts
            part = self.head if in_head else self.parts[-1]
            part.entries.append(entry)

    def to_bytes(self) -> bytes:
        rows = [row for entry in self.head.entries for row in entry.above + entry.rows]
        seating = self._usual_seating
        for part in self.parts:
            first, *rest = part.entries
            rows += first.above or [""]
            if part.players != seating:
                rows += part.players
            rows += first.rows
            rows += [row for entry in rest for row in entry.above + entry.rows]
            seating = part.players
        return "\n".join([*rows, *self._last_rows]).strip("\n").encode() + b"\n"

    def title(self) -> Entry | None:
        titles = [entry for entry in self.head.entries if entry.line.key == "title"]
        return titles[-1] if titles else None

    def set_title(self, lang: Language, words: str) -> None:
        _write(self.head, self.title(), place=0, key="title", lang=lang, words=words)

    def set_words(self, part: Part, page: dict[str, Entry], key: str, lang: Language, words: str) -> None:
        """With no words, a line under a question is taken out. A step stays, so that no other takes its place."""
        if not one_line(words) and key in UNDER_ASK:
            part.take_out([page[key]] if key in page else [])
        else:
            last = max(n for n, entry in enumerate(part.entries) if any(entry is one for one in page.values()))
            _write(part, page.get(key), place=last + 1, key=key, lang=lang, words=words)


def _read_entries(data: bytes, path: Path) -> tuple[list[Entry], list[str]]:
    """The entries, and the blank rows and comments after the last of them."""
    lines = {line.number: line for line in read_script(data, path).lines}
    entries: list[Entry] = []
    loose_rows: list[str] = []
    for number, row in enumerate(decode_text(data, path, MAX_MEGABYTES).split("\n"), 1):
        if not row.strip() or row.lstrip().startswith("#"):
            loose_rows.append(row)
            continue
        if number in lines:  # any other row is a translation of the line above
            entries.append(Entry(lines[number], above=[], rows=[]))
        entries[-1].above += loose_rows
        entries[-1].rows.append(row)
        loose_rows = []
    return entries, loose_rows


def _write(part: Part, entry: Entry | None, *, place: int, key: str, lang: Language, words: str) -> None:
    """Reword the entry. Without one, make it at this place among the part's."""
    words = one_line(words)
    if not words and key != "say":
        raise PigPileError(Phrase("exercise.needs_words"))
    if entry is None:
        entry = Entry(Line(0, key, words), above=[], rows=[])
        part.entries.insert(place, entry)
    if key == "answer":
        entry.set_line(words, {})
        return
    wording = entry.wording()
    wording.write(lang, words)
    entry.reword(wording)
