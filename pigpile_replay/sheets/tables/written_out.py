"""Scores written out as in a message, a line for each game or round: "2026-03-20: Wren 11, Mabel 11, Otis 8"."""

import re
from collections.abc import Sequence

from ...engine.events import MAX_TEXT
from ...engine.players import TABLE_SIZES
from ...files.limits import MAX_SHEET_COLUMNS
from ..cells import HEADER_WITHIN, Cells, Page, SheetFile
from ..dates import is_date
from ..words import read_count
from .labels import game_in, looks_like_a_number, meaning_of, round_in

_MARGINS = ["Date", "Game", "Round"]
_ITEM = re.compile(r"(.*[^\s:：=])[\s:：=]+(\S+)")
_END_OF_MARGIN = re.compile(r"[:：](?!\d)|[,;\t]| [-–—] | ")
_DATE_IN_NUMBERS = re.compile(r"\d{1,4}[-./] ?\d\d?[-./] ?\d{1,4}")
_WORD_OF_A_TIME = re.compile(
    r"[ap]m|at|t|오[전후]|[시분]|[월화수목금토일](?:요일)?|(?:mon|tue|wed|thu|fri|sat|sun)(?:\w*day)?"
)
_WORD_OF_A_DATE = re.compile(
    rf"{_WORD_OF_A_TIME.pattern}|st|nd|rd|th|년|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
)
MOST_ITEMS = MAX_SHEET_COLUMNS // 2 - len(_MARGINS)


def written_out_as_tables(file: SheetFile) -> list[Page]:
    """The file's pages, with those of this kind turned into tables. Empty if it has none."""
    if not file.sheet_names:
        table = _as_table(list(enumerate(file.text.split("\n"), 1)), "")
        return [table] if table else []
    pages = file.pages()
    tables = [
        _as_table([(line, ", ".join(filter(None, cells))) for line, cells in page.rows], page.name) for page in pages
    ]
    return [table or page for table, page in zip(tables, pages, strict=True)] if any(tables) else []


def _as_table(lines: Sequence[tuple[int, str]], name: str) -> Page | None:
    """The lines as pairs of a name and a score under a header. None unless most lines with numbers are of this kind."""
    top = [_cells(text) for _, text in lines[:HEADER_WITHIN] if re.search(r"\d", text) and not _is_margin(text)]
    whole = sum(cells is not None and _scores(cells) >= TABLE_SIZES[0] for cells in top)
    if not whole or 2 * whole < len(top):
        return None
    rows: list[Cells] = [(number, _cells(text) or [text.strip()]) for number, text in lines]
    seats = range(1, (max(len(cells) for _, cells in rows) - len(_MARGINS)) // 2 + 1)
    header = [*_MARGINS, *(f"{word} {seat}" for seat in seats for word in ("Player", "Score"))]
    first = next(index for index, (_, cells) in enumerate(rows) if len(cells) > 1)
    rows.insert(first, (rows[first][0], header))
    return Page(name, rows, ",")


def _cells(text: str) -> list[str] | None:
    """None for a line with no score. One with a slip in it is kept, so that it is refused."""
    if len(text) > MAX_TEXT or _is_margin(text):
        return None
    margins = dict.fromkeys(_MARGINS, "")
    rest = text.strip()
    while found := _leading_margin(rest):
        column, said, rest = found
        margins[column] = said
    if not any(margins.values()) and (label := re.match(r"([^,;]*?\S)\s*[:：]\s+(?=\D)", rest)):
        margins["Date"] = label[1]  # a mistyped date or a label such as Total, which the table's reader sorts out
        rest = rest[label.end() :]
    items = re.split(r"[,;/]", rest) if re.search(r"[,;/]", rest) else re.findall(r"\D+\d*\*?", rest)
    cells = list(margins.values())
    for item in filter(None, (item.strip(' .\t\r"') for item in items[:MOST_ITEMS])):
        pair = _ITEM.fullmatch(item)
        cells += [pair[1], pair[2]] if pair else [item, "?"]
    has_scores = sum(map(looks_like_a_number, cells[len(_MARGINS) + 1 :: 2])) >= 2
    return cells if has_scores or (any(margins.values()) and len(items) > 1) else None


def _leading_margin(text: str) -> tuple[str, str, str] | None:
    """The column, the words and the rest. The longest wins, since a date may hold spaces and commas."""
    for end in reversed(list(_END_OF_MARGIN.finditer(text[:40]))):
        said = text[: end.start()].strip(" :：,;-–—")
        rest = text[end.end() :].lstrip(" :：,;-–—\t")
        if game_in(said):
            return "Game", game_in(said) or "", rest
        if re.fullmatch(r"[^\d:]{0,6}\d{1,3} ?(?:라운드|판|회전|회)?", said) and round_in(said) is not None:
            return "Round", said, rest
        if _is_only_a_date(said):
            return "Date", said, rest
    return None


def _is_only_a_date(text: str) -> bool:
    """`is_date` lets anything follow a whole date, such as a name."""
    whole = _DATE_IN_NUMBERS.match(text)
    words = re.findall(r"[^\W\d]+", text[whole.end() :] if whole else text)
    allowed = _WORD_OF_A_TIME if whole else _WORD_OF_A_DATE
    return all(allowed.fullmatch(word.lower()) for word in words) and is_date(text)


def _is_margin(text: str) -> bool:
    said = text.strip(" :：,;")
    return _is_only_a_date(said) or game_in(said) is not None


def _scores(cells: Sequence[str]) -> int:
    names = cells[len(_MARGINS) :: 2]
    scores = cells[len(_MARGINS) + 1 :: 2]
    return sum(_is_a_name(name) and read_count(score) is not None for name, score in zip(names, scores, strict=True))


def _is_a_name(text: str) -> bool:
    is_a_header = meaning_of(text) in ("name", "pigs", "round", "game")
    return not is_a_header and any(map(str.isalpha, text)) and not re.search(r"\d[\s|]", text)
