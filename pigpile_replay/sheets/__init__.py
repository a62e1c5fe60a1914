"""Scoresheets: what people type, in a text file or a spreadsheet. docs/scoresheets.md describes them."""

from pathlib import Path

from ..engine.ledger import Ledger
from .cells import find_table
from .importer import games_from
from .rows import sheet_from_table, sheet_from_text
from .scores import sheets_from_scores


def parse_sheet(data: bytes, path: Path) -> list[Ledger]:
    """The sheet's games: one, unless it is a club's table of scores."""
    lines, table = find_table(data, path)
    if table is None:
        sheets = [sheet_from_text(lines, path)]
    else:
        sheets = [sheet_from_table(table)] if "move" in table.columns else sheets_from_scores(table)
    return games_from(sheets)
