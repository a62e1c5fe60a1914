"""Trying a file as one table, as several side by side, and as scores written out in lines."""

import re
from collections.abc import Sequence

from ...files import LogError
from ...language import Phrase
from ..cells import SheetFile
from ..pages import Page
from ..questions import Place
from .reading import Reading
from .side_by_side import pieces_of
from .table import read_pages
from .written_out import written_out_as_tables

_SCIENTIFIC = re.compile(r"(?i)\d(?:[.,]\d+)?e\+0[0-2]")  # small enough for a score, as a phone number is not


def read_table(file: SheetFile, reading: Reading) -> bool:
    """Fill in the reading from the best attempt. False if the file has no header with numbers under it."""
    pages = file.pages()
    best = _attempt(pages, reading)

    pieces = [piece for page in pages for piece in pieces_of(page)]
    if len(pieces) > len(pages):
        apart = _attempt(pieces, reading)
        if _is_better_apart(apart, whole=best):
            best = apart

    if not best.games and not _labels(best, "name"):
        tables = written_out_as_tables(file)
        if tables:
            best = _attempt(tables, reading)

    if not best.games:
        best.problem = _scientific_score(pages, reading) or best.problem
    if not best.games and not best.problem:
        return False
    reading.adopt(best)
    if best.problem:
        raise best.problem
    return True


def _attempt(pages: Sequence[Page], reading: Reading) -> Reading:
    trial = reading.trial()
    try:
        read_pages(pages, trial)
    except LogError as error:
        trial.problem = error
        trial.games = []
    return trial


def _scientific_score(pages: Sequence[Page], reading: Reading) -> LogError | None:
    """A spreadsheet can save 11 as 1.1E+01. That passes for a name, so any other refusal would hide the cause."""
    for page in pages:
        for row in page.rows:
            for cell in filter(_SCIENTIFIC.fullmatch, row.cells):
                return reading.error(Place(page.name, row.line), Phrase("sheet.scientific", text=cell[:40]))
    return None


def _is_better_apart(apart: Reading, whole: Reading) -> bool:
    """Whether to read a page as several tables side by side, rather than as one with empty columns in it."""
    players = _labels(apart, "pigs")
    if not players:
        return False
    # Where only one of two tables has the dates, the other's games would lose theirs.
    dated = sum(game.header.started_at is not None for game in apart.games)
    if 0 < dated < len(apart.games) and not apart.open_questions:
        return False
    if not whole.games:
        return True
    if whole.open_questions and apart.games:
        return True
    # Read as one, the page may have given its standings for a game and passed over the scores.
    if apart.open_questions and _labels(whole, "name"):
        return True
    more_players = players - _labels(whole, "pigs")
    return bool(more_players)


def _labels(reading: Reading, role: str) -> set[str]:
    return {column.label for column in reading.columns if column.role == role}
