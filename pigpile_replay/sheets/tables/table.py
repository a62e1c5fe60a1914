"""Reading a table of scores, from its rows to its logs.

The scores are the part of the file that obeys the scoring. What surely is no score is passed over and listed. What
might be one, if only with a slip in it, is refused or asked about.
"""

import re
from collections.abc import Sequence

from ...engine.options import read_options
from ...files import LogError
from ...language import Phrase, bad_choice
from ..cells import Page, SheetFile
from ..dates import Order, order_of
from ..importer import header_of
from ..questions import Place
from ..rows import Sheet
from .absences import leave_out_absent
from .blocks import Block, find_blocks
from .column_doubts import ask_about_columns, ask_which_is_the_month, sure_players
from .games import games_of
from .legal import USUAL_ROUNDS, obeys
from .lines import lines_of
from .logs import logs_of
from .parts import Part, drop_repeats, pass_over_or_ask
from .places import leave_out_places, refuse_places
from .reading import ROLES, Column, Reading
from .roles import DATES, ORDERS, Layout
from .row_kinds import layout_of
from .side_by_side import pieces_of
from .totals import check_totals, stated_totals, sums_of
from .winners import check_winners, check_winners_of_total
from .written_out import written_out_as_tables


def read_table(file: SheetFile, reading: Reading) -> bool:
    """Fill in the reading. False if the file has no header with numbers under it."""
    pages = file.pages()
    attempt = _attempt(pages, reading)
    apart = _attempt_side_by_side(pages, reading)
    if apart and _is_better(apart, than=attempt):
        attempt = apart
    if not attempt.games and not any(column.role == "name" for column in attempt.columns):
        tables = written_out_as_tables(file)
        if tables:
            attempt = _attempt(tables, reading)
    if not attempt.games and not attempt.problem:
        return False
    reading.adopt(attempt)
    if attempt.problem:
        raise attempt.problem
    return True


def _attempt_side_by_side(pages: Sequence[Page], reading: Reading) -> Reading | None:
    pieces = [piece for page in pages for piece in pieces_of(page)]
    if len(pieces) == len(pages):
        return None
    return _attempt(pieces, reading)


def _is_better(apart: Reading, than: Reading) -> bool:
    """Whether to read a page as several tables side by side, rather than as one with empty columns in it."""
    players = {column.label for column in apart.columns if column.role == "pigs"}
    # Where only one of two tables has the dates, the other's games would lose theirs.
    loses_dates = len({game.header.started_at is None for game in apart.games}) > 1 and not apart.open_questions
    if not players or loses_dates:
        return False
    if not than.games or (than.open_questions and apart.games):
        return True
    # Read as one, the page may have given its standings for a game and passed over the scores.
    if apart.open_questions and any(column.role == "name" for column in than.columns):
        return True
    return not players <= {column.label for column in than.columns if column.role == "pigs"}


def _attempt(pages: Sequence[Page], reading: Reading) -> Reading:
    trial = reading.trial()
    try:
        _read(pages, trial)
    except LogError as error:
        trial.problem = error
        trial.games = []
    return trial


def _read(pages: Sequence[Page], reading: Reading) -> None:
    parts = []
    for block in find_blocks(pages, reading):
        own = reading.trial()
        parts.append(Part(layout_of(block, own), own))
    if not parts:
        return
    _list_columns(parts, reading)
    _check_roles(reading)
    scored = _read_parts(parts, reading)

    unscored = [part for part in parts if not part.games]
    leave_out_places(scored, reading)
    scored = [part for part in scored if part.games]
    drop_repeats(scored, reading)
    scored = [part for part in scored if part.games]
    for part in scored:
        reading.adopt(part.reading)
    sums = sums_of([game for part in scored for game in part.games])
    for part in unscored:
        pass_over_or_ask(part, sums, reading)
    _list_columns(scored, reading)

    sheets = {page.name: n for n, page in enumerate(pages)}

    def position(place: Place) -> tuple[int, int]:
        return sheets.get(place.sheet, 0), place.line or 0

    games = sorted((game for part in scored for game in part.games), key=lambda game: position(game.place))
    reading.games = logs_of(games, reading)  # before the totals, since an impossible round is the better message
    if check_totals(games, [total for part in scored for total in part.totals], position, reading):
        reading.games = logs_of(games, reading)
    for game in games:
        check_winners(game, reading)
    for line in (line for part in scored for line in part.lines if line.is_total):
        pigs = {score.name: score.pigs for score in line.scores if score.pigs is not None}
        check_winners_of_total(line.winners(), pigs, line.place, reading)


def _read_parts(parts: Sequence[Part], reading: Reading) -> list[Part]:
    """Those that hold games. If anything in a block obeys the scoring, all of it has to."""
    with_pigs = [part for part in parts if part.layout.having("pigs")]
    if not with_pigs:
        raise reading.error(parts[0].layout.block.place, Phrase("sheet.columns_missing"))
    layouts = [part.layout for part in with_pigs]
    sure = {name for layout in layouts for name in sure_players(layout)}
    order = _order_of_dates(layouts, reading)
    for part in with_pigs:
        layout = part.layout
        holds_scores = any(map(obeys, layout.results(layout.having("pigs"))))
        try:
            _read_part(part, sure, order)
            if not holds_scores:
                for game in part.games:
                    logs_of([game], part.reading)
        except LogError as error:
            part.error = error
            part.games = []
            if holds_scores:
                reading.adopt(part.reading)
                raise
    scored = [part for part in with_pigs if part.games]
    if not scored:
        reading.adopt(with_pigs[0].reading)
        raise _why_no_games(with_pigs[0], reading)
    return scored


def _read_part(part: Part, sure: set[str], order: Order | None) -> None:
    ask_about_columns(part.layout, sure, part.reading)
    lines = lines_of(part.layout, order, part.reading)
    part.lines = lines
    refuse_places(lines, part.reading)
    part.games = games_of(lines, _game_length(part.layout.block, part.reading), part.reading)
    leave_out_absent(part.games, lines, part.reading)
    part.totals = list(stated_totals(part.layout, lines))


def _why_no_games(part: Part, reading: Reading) -> LogError:
    layout = part.layout
    if layout.names_only_winners():
        return reading.error(layout.block.place, Phrase("sheet.winners_only"))
    return part.error or reading.error(layout.block.place, Phrase("sheet.empty"))


def _list_columns(parts: Sequence[Part], reading: Reading) -> None:
    """Each label once. A column that the user gave a role stays listed, so that the role can be changed."""
    chosen = [column for column in reading.columns if column.label in reading.choices.roles]
    columns: dict[str, Column] = {}
    for column in [*(column for part in parts for column in part.layout.columns()), *chosen]:
        columns.setdefault(column.label, column)
    reading.columns = list(columns.values())


def _check_roles(reading: Reading) -> None:
    labels = [column.label for column in reading.columns]
    has_all_sheets = all(reading.sheets.values())
    for label, role in reading.choices.roles.items():
        if role not in ROLES:
            raise LogError(reading.path, None, bad_choice("role", role, ", ".join(ROLES)).cause)
        if label not in labels and label not in reading.remembered.roles and has_all_sheets:
            raise LogError(reading.path, None, bad_choice("column", label, ", ".join(labels)).cause)


def _order_of_dates(layouts: Sequence[Layout], reading: Reading) -> Order | None:
    texts: set[str] = set()
    for layout in layouts:
        column = layout.first(*DATES)
        if column is not None and layout.roles[column] in ORDERS:
            return ORDERS[layout.roles[column]]
        texts.update(layout.heads)
        texts.update(row.cell(column) or row.headings.get("date", (0, ""))[1] for row in layout.block.rows)
    order = order_of(texts, korean=any(re.search("[가-힣]", text) for text in texts))
    if order is None and ask_which_is_the_month(layouts, reading):
        return "dmy"  # for now, to find the other questions
    return order


def _game_length(block: Block, reading: Reading) -> int:
    rules = {name: said for name, said in block.rows[0].headings.items() if name == "rules"}
    return read_options(header_of(Sheet(reading.path, rules), ()).rules).rounds or USUAL_ROUNDS
