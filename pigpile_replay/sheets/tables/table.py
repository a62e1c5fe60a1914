"""Reading a table of scores, from its rows to its logs.

The scores are the part of the file that obeys the scoring. What surely is no score is passed over and listed. What
might be one, if only with a slip in it, is refused or asked about.
"""

import re
from collections.abc import Sequence

from ...engine.options import read_options
from ...files import LogError
from ...language import Phrase, bad_choice
from ..dates import Order, order_of
from ..first_line import first_line_of
from ..pages import Page
from ..questions import Place
from ..words import NO_HEADING, only_rules
from .absences import leave_out_absent
from .blocks import find_blocks
from .column_doubts import ask_about_columns, ask_which_is_the_month, sure_players
from .games import games_of
from .layout import DATES, ORDERS, Layout
from .lines import lines_of
from .logs import logs_of
from .parts import Part, pass_over_or_ask
from .places import leave_out_places, refuse_places
from .reading import ROLES, Column, Reading
from .repeats import leave_out_repeats
from .row_kinds import layout_of
from .rows import Block
from .scoring import USUAL_ROUNDS, obeys
from .totals import check_totals, stated_totals, sums_of
from .winners import check_winners, check_winners_of_total, names_only_winners


def read_pages(pages: Sequence[Page], reading: Reading) -> None:
    """Fill in the reading. It stays without games if the pages have no header with numbers under it."""
    parts = [_part_of(block, reading) for block in find_blocks(pages, reading)]
    if not parts:
        return
    _list_columns(parts, reading)
    _check_chosen_roles(reading)

    _read_parts(parts, reading)
    without_games = [part for part in parts if not part.games]
    leave_out_places(_with_games(parts), reading)
    leave_out_repeats(_with_games(parts), reading)

    scored = _with_games(parts)
    for part in scored:
        reading.adopt(part.reading)
        reading.score_rows.update(score.place for line in part.lines if not line.is_total for score in line.scores)
    sums = sums_of([game for part in scored for game in part.games])
    for part in without_games:
        pass_over_or_ask(part, sums, reading)
    _list_columns(scored, reading)
    _make_and_check_logs(scored, pages, reading)


def _part_of(block: Block, reading: Reading) -> Part:
    own_reading = reading.trial()
    return Part(layout_of(block, own_reading), own_reading)


def _with_games(parts: Sequence[Part]) -> list[Part]:
    return [part for part in parts if part.games]


def _read_parts(parts: Sequence[Part], reading: Reading) -> None:
    """Give each part its games or its error. If anything in a block obeys the scoring, all of it has to."""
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
            if not holds_scores:  # the engine says whether these are games after all, such as longer ones
                for game in part.games:
                    logs_of([game], part.reading)
        except LogError as error:
            part.error = error
            part.games = []
            if holds_scores:
                reading.adopt(part.reading)
                raise
    if not _with_games(with_pigs):
        first = with_pigs[0]
        reading.adopt(first.reading)
        raise _why_no_games(first, reading)


def _read_part(part: Part, sure: set[str], order: Order | None) -> None:
    layout = part.layout
    reading = part.reading
    ask_about_columns(layout, sure, reading)
    part.lines = lines_of(layout, order, reading)
    refuse_places(part.lines, reading)
    part.games = games_of(part.lines, _game_length(layout.block, reading), reading)
    leave_out_absent(part.games, part.lines, reading)
    part.totals = list(stated_totals(layout, part.lines))


def _why_no_games(part: Part, reading: Reading) -> LogError:
    place = part.layout.block.place
    if names_only_winners(part.layout):
        return reading.error(place, Phrase("sheet.winners_only"))
    return part.error or reading.error(place, Phrase("sheet.empty"))


def _make_and_check_logs(parts: Sequence[Part], pages: Sequence[Page], reading: Reading) -> None:
    sheet_numbers = {page.name: number for number, page in enumerate(pages)}

    def position(place: Place) -> tuple[int, int]:
        return sheet_numbers.get(place.sheet, 0), place.line or 0

    games = sorted((game for part in parts for game in part.games), key=lambda game: position(game.place))
    reading.games = logs_of(games, reading)  # before the totals, since an impossible round is the better message

    totals = [total for part in parts for total in part.totals]
    games_changed = check_totals(games, totals, position, reading)
    if games_changed:
        reading.games = logs_of(games, reading)

    for game in games:
        check_winners(game, reading)
    for part in parts:
        for line in part.lines:
            if line.is_total:
                check_winners_of_total(line, reading)


def _list_columns(parts: Sequence[Part], reading: Reading) -> None:
    """Each label once. A column that the user gave a role stays listed, so that the role can be changed."""
    found = [column for part in parts for column in part.layout.columns()]
    chosen = [column for column in reading.columns if column.label in reading.choices.roles]
    columns: dict[str, Column] = {}
    for column in found + chosen:
        columns.setdefault(column.label, column)
    reading.columns = list(columns.values())


def _check_chosen_roles(reading: Reading) -> None:
    labels = [column.label for column in reading.columns]
    has_all_sheets = all(reading.sheets.values())
    for label, role in reading.choices.roles.items():
        if role not in ROLES:
            raise LogError(reading.path, None, bad_choice("role", role, ", ".join(ROLES)).cause)
        is_chosen_just_now = label not in reading.remembered.roles
        if label not in labels and is_chosen_just_now and has_all_sheets:
            raise LogError(reading.path, None, bad_choice("column", label, ", ".join(labels)).cause)


def _order_of_dates(layouts: Sequence[Layout], reading: Reading) -> Order | None:
    """The user's choice, or else what the dates in the columns, the captions and the headers show."""
    texts: set[str] = set()
    for layout in layouts:
        column = layout.first(*DATES)
        if column is not None and layout.roles[column] in ORDERS:
            return ORDERS[layout.roles[column]]
        texts.update(layout.heads)
        for row in layout.block.rows:
            texts.add(row.cell(column) or row.headings.get("date", NO_HEADING).text)
    order = order_of(texts, korean=any(re.search("[가-힣]", text) for text in texts))
    if order is None and ask_which_is_the_month(layouts, reading):
        return "dmy"  # for now, to find the other questions
    return order


def _game_length(block: Block, reading: Reading) -> int:
    first_line = first_line_of(reading.path, only_rules(block.rows[0].headings), players=())
    return read_options(first_line.rules).rounds or USUAL_ROUNDS
