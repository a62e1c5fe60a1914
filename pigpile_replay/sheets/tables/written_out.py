"""Scores written out as in a message, a line for each game or round: "2026-03-20: Wren 11, Mabel 11, Otis 8"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.events import MAX_TEXT
from ...files.limits import MAX_SHEET_COLUMNS
from ..cells import SheetFile
from ..dates import is_date
from ..pages import HEADER_WITHIN, Cells, Page
from ..words import read_count
from .labels import game_in, looks_like_a_number, meaning_of, round_in
from .scoring import FEWEST_PLAYERS

_MARGINS = ["Date", "Game", "Round"]
_ITEM = re.compile(r"(.*[^\s:：=])[\s:：=]+(\S+)")
_END_OF_MARGIN = re.compile(r"[:：](?!\d)|[,;\t]| [-–—] | ")
_ONLY_A_ROUND = re.compile(r"[^\d:]{0,6}\d{1,3} ?(?:라운드|판|회전|회)?")
_DATE_IN_NUMBERS = re.compile(r"\d{1,4}[-./] ?\d\d?[-./] ?\d{1,4}")
_WORD_OF_A_TIME = re.compile(
    r"[ap]m|at|t|오[전후]|[시분]|[월화수목금토일](?:요일)?|(?:mon|tue|wed|thu|fri|sat|sun)(?:\w*day)?"
)
_WORD_OF_A_DATE = re.compile(
    rf"{_WORD_OF_A_TIME.pattern}|st|nd|rd|th|년|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
)
MOST_ITEMS = MAX_SHEET_COLUMNS // 2 - len(_MARGINS)


class _Margin(NamedTuple):
    """A date, a game or a round at the start of a line."""

    column: str
    text: str
    rest: str  # of the line


def written_out_as_tables(file: SheetFile) -> list[Page]:
    """The file's pages, with those of this kind turned into tables. Empty if it has none."""
    if not file.sheet_names:
        table = _as_table(list(enumerate(file.text.split("\n"), 1)), name="")
        return [table] if table else []
    pages = file.pages()
    tables = []
    for page in pages:
        lines = [(line, ", ".join(filter(None, cells))) for line, cells in page.rows]
        tables.append(_as_table(lines, name=page.name))
    if not any(tables):
        return []
    return [table or page for table, page in zip(tables, pages, strict=True)]


def _as_table(lines: Sequence[tuple[int, str]], name: str) -> Page | None:
    """The lines as pairs of a name and a score under a header. None unless most lines with numbers are of this kind."""
    with_numbers = [text for _, text in lines[:HEADER_WITHIN] if re.search(r"\d", text) and not _is_margin(text)]
    whole_results = sum(_count_scores(_cells(text)) >= FEWEST_PLAYERS for text in with_numbers)
    if whole_results == 0 or 2 * whole_results < len(with_numbers):
        return None

    rows = [Cells(line, _cells(text) or [text.strip()]) for line, text in lines]
    width = max(len(row.cells) for row in rows)
    seats = (width - len(_MARGINS)) // 2
    header = list(_MARGINS)
    for seat in range(1, seats + 1):
        header += [f"Player {seat}", f"Score {seat}"]
    first_result = next(index for index, row in enumerate(rows) if len(row.cells) > 1)
    rows.insert(first_result, Cells(rows[first_result].line, header))
    return Page(name, rows, delimiter=",")


def _cells(text: str) -> list[str]:
    """Empty for a line with no score. One with a slip in it is kept, so that it is refused."""
    if len(text) > MAX_TEXT or _is_margin(text):
        return []
    margins, rest = _split_off_margins(text.strip())
    items = re.split(r"[,;/]", rest)
    if len(items) == 1:  # only the numbers part them, as in "A 11 B 10 C 9"
        items = re.findall(r"\D+\d*\*?", rest)

    cells = list(margins)
    like_scores = 0
    for item in items[:MOST_ITEMS]:
        bare = item.strip(' .\t\r"')
        if not bare:
            continue
        pair = _ITEM.fullmatch(bare)
        name, score = pair.groups() if pair else (bare, "?")
        cells += [name, score]
        if looks_like_a_number(score):
            like_scores += 1
    is_a_list_after_a_margin = any(margins) and len(items) > 1
    return cells if like_scores >= 2 or is_a_list_after_a_margin else []


def _split_off_margins(text: str) -> tuple[list[str], str]:
    """A cell for each of `_MARGINS`, and the rest of the line."""
    margins = dict.fromkeys(_MARGINS, "")
    while margin := _leading_margin(text):
        margins[margin.column] = margin.text
        text = margin.rest
    label = re.match(r"([^,;]*?\S)\s*[:：]\s+(?=\D)", text)
    if label and not any(margins.values()):
        margins["Date"] = label[1]  # a mistyped date or a label such as Total, which the table's reader sorts out
        text = text[label.end() :]
    return list(margins.values()), text


def _leading_margin(text: str) -> _Margin | None:
    """The longest wins, since a date may hold spaces and commas."""
    for end in reversed(list(_END_OF_MARGIN.finditer(text[:40]))):
        said = text[: end.start()].strip(" :：,;-–—")
        rest = text[end.end() :].lstrip(" :：,;-–—\t")
        game = game_in(said)
        if game:
            return _Margin("Game", game, rest)
        if _ONLY_A_ROUND.fullmatch(said) and round_in(said) is not None:
            return _Margin("Round", said, rest)
        if _is_only_a_date(said):
            return _Margin("Date", said, rest)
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


def _count_scores(cells: Sequence[str]) -> int:
    names = cells[len(_MARGINS) :: 2]
    scores = cells[len(_MARGINS) + 1 :: 2]
    return sum(_is_a_name(name) and read_count(score) is not None for name, score in zip(names, scores, strict=True))


def _is_a_name(text: str) -> bool:
    is_a_header = meaning_of(text) in ("name", "pigs", "round", "game")
    return not is_a_header and any(map(str.isalpha, text)) and not re.search(r"\d[\s|]", text)
