"""Reading a table of scores, from its rows to its logs."""

import re
from collections.abc import Mapping, Sequence

from ...engine.options import read_options
from ...files import LogError
from ...language import Phrase, bad_choice
from ..cells import Page
from ..dates import Order, order_of
from ..importer import header_of
from ..rows import Sheet
from .blocks import Block, find_blocks
from .games import games_of
from .legal import USUAL_ROUNDS
from .lines import lines_of
from .logs import logs_of
from .reading import ROLES, Reading, ScoredGame
from .roles import DATES, Layout

_ORDERS: dict[str, Order] = {"day_first": "dmy", "month_first": "mdy"}


def read_table(pages: Sequence[Page], roles: Mapping[str, str], reading: Reading) -> bool:
    """Fill in the reading. False if the file has no header with numbers under it."""
    if not (blocks := find_blocks(pages, reading)):
        return False
    layouts = [Layout(block, roles, reading) for block in blocks]
    _check_roles(roles, reading)
    with_scores = [layout for layout in layouts if layout.having("pigs")]
    if not with_scores:
        raise reading.error(blocks[0].place, Phrase("sheet.columns_missing"))
    sure = {name for layout in with_scores for name in layout.sure_players()}
    for layout in with_scores:
        layout.doubt_players(sure, reading)
    order = _order_of_dates(with_scores)
    games: list[ScoredGame] = []
    for layout in layouts:
        if layout in with_scores:
            games += games_of(lines_of(layout, order, reading), _game_length(layout.block, reading), reading)
        else:
            reading.notes.append(reading.error(layout.block.place, Phrase("sheet.block_passed")))
    if not games:
        raise LogError(reading.path, blocks[0].place.line, Phrase("sheet.empty"))
    sheets = {page.name: n for n, page in enumerate(pages)}
    games.sort(key=lambda game: (sheets.get(game.place.sheet, 0), game.place.line))
    reading.games = logs_of(games, reading)
    return True


def _check_roles(roles: Mapping[str, str], reading: Reading) -> None:
    labels = [column.label for column in reading.columns]
    for label, role in roles.items():
        if role not in ROLES or label not in labels:
            wrong = ("column", label, ", ".join(labels)) if role in ROLES else ("role", role, ", ".join(ROLES))
            raise LogError(reading.path, None, bad_choice(*wrong).cause)


def _order_of_dates(layouts: Sequence[Layout]) -> Order | None:
    texts: set[str] = set()
    for layout in layouts:
        column = layout.first(*DATES)
        if column is not None and (chosen := _ORDERS.get(layout.roles[column])):
            return chosen
        texts.update(layout.heads)
        texts.update(row.cell(column) or row.headings.get("date", (0, ""))[1] for row in layout.block.rows)
    return order_of(texts, korean=any(re.search("[가-힣]", text) for text in texts))


def _game_length(block: Block, reading: Reading) -> int:
    rules = {name: said for name, said in block.rows[0].headings.items() if name == "rules"}
    return read_options(header_of(Sheet(reading.path, rules), ()).rules).rounds or USUAL_ROUNDS
