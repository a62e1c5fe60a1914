"""Which of a block's rows are scores, which add up others, and which are remarks.

A row is a remark only if that is sure. One that obeys the scoring, or would but for a slip, is read or asked about.
"""

from collections import Counter
from difflib import SequenceMatcher

from ...engine.positions.notation import plain
from ...language import Phrase
from ..dates import is_date
from ..listing import shortened
from ..words import read_count
from .blocks import Block, Row, RowKind
from .labels import (
    is_a_statistic,
    is_a_sum,
    is_absent,
    is_also_a_name,
    is_pig_pile,
    looks_like_a_number,
    meaning_of,
    round_number,
)
from .legal import USUAL_ROUNDS, could_be_mistyped, obeys
from .reading import Reading
from .roles import DATES, Layout

MARGIN = 4  # columns in which a row may be labelled Total
LIKE_OUR_GAME = 0.7  # how alike "Pig Plie" and "Pig Pile" are, at least


def layout_of(block: Block, reading: Reading) -> Layout:
    """Set each row's kind, and find the columns' roles from the rows of scores alone."""
    for row in block.rows:
        row.kind = _by_label(row)
    draft = Layout(block, reading.choices.roles)
    members = [row for row in block.rows if row.kind == "remark" and _is_named_like_a_label(row, draft)]
    if members:
        draft = _with_members(members, draft, reading)
    kinds = _RowSorter(draft, reading).kinds()
    if kinds == [row.kind for row in block.rows]:
        return draft
    for row, kind in zip(block.rows, kinds, strict=True):
        row.kind = kind
    return Layout(block, reading.choices.roles)


def _is_named_like_a_label(row: Row, layout: Layout) -> bool:
    column, label = _label(row)
    return layout.roles[column] == "name" and is_also_a_name(label)


def _with_members(rows: list[Row], draft: Layout, reading: Reading) -> Layout:
    """Rows of somebody called Won are scores if the games obey the scoring with them. Else they are asked about."""
    for row in rows:
        row.kind = "scores"
    layout = Layout(draft.block, reading.choices.roles)
    if layout.share_obeying(layout.having("pigs")) >= max(0.5, draft.share_obeying(draft.having("pigs"))):
        return layout
    for row in rows:
        row.kind = "remark"
    return draft


def _label(row: Row) -> tuple[int, str]:
    """The first cell that is filled, with its column."""
    return next((n, cell) for n, cell in enumerate(row.cells) if cell)


def _by_label(row: Row) -> RowKind:
    _, label = _label(row)
    if row.kind == "total" or any(map(is_a_sum, row.cells[:MARGIN])):
        return "total"
    return "remark" if _is_a_summary(label) else "scores"


def _is_a_summary(label: str) -> bool:
    return meaning_of(label) == "other" or is_a_statistic(label)


class _RowSorter:
    def __init__(self, layout: Layout, reading: Reading) -> None:
        self._layout = layout
        self._reading = reading
        self._rows = layout.block.rows
        self._pigs = layout.having("pigs")
        self._names = layout.having("name")
        self._dates = layout.first(*DATES)
        self._rounds = layout.first("round")
        self._players = {plain(layout.heads[n]) for n in self._pigs}
        self._sums = Counter[int]()  # of the rows of scores so far, by column
        self._rows_of_scores = 0
        # The last date and the last scores say where a row stands, without its line.
        self._day = ""
        self._above: list[str] = []
        self._last_scores: Row | None = None
        self._follows_scores = False  # with no blank row or summary between

    def kinds(self) -> list[RowKind]:
        if not self._pigs:
            return [row.kind for row in self._rows]
        kinds: list[RowKind] = []
        other_games = self._rows_of_other_games()
        for index, row in enumerate(self._rows):
            last = self._last_scores
            self._follows_scores = last is not None and last is self._rows[index - 1] and last.stretch == row.stretch
            kind: RowKind = "other_game" if index in other_games else self._kind(index, row)
            kinds.append(kind)
            if kind == "remark":
                self._reading.pass_over(row.place, row.cells)
            elif kind == "scores" and self._has_numbers(row):
                self._note_scores(row)
        if other_games:
            self._reading.notes.append(Phrase("sheet.other_games", n=len(other_games)))
        return kinds

    def _note_scores(self, row: Row) -> None:
        self._rows_of_scores += 1
        self._last_scores = row
        self._day = row.cell(self._dates) or self._day
        self._above = sorted(filter(None, (row.cell(n) for n in self._pigs)))
        for n in self._pigs:
            self._sums[n] += read_count(row.cell(n)) or 0

    def _kind(self, index: int, row: Row) -> RowKind:
        column, label = self._label(row)
        if row.kind == "total" or meaning_of(row.cell(self._rounds)) == "total" or is_a_sum(label):
            return "total"
        if column in self._names:
            return self._named_row(row, label)
        if not self._has_numbers(row):
            return self._row_without_numbers(index, row)
        if row.kind == "remark" or _is_a_summary(label):
            return self._statistic(row, column, label)
        if self._is_unlabelled_sum(row, column):
            return "total"
        if self._is_foreign(column, label):
            return self._foreign_row(index, row, column, label)
        return "scores"

    def _label(self, row: Row) -> tuple[int, str]:
        """Words in the date's or the round's column, wherever that stands, or else the first cell."""
        for column in (self._dates, self._rounds):
            if (
                row.kind == "scores"
                and column is not None
                and row.cell(column)
                and self._is_foreign(column, row.cell(column))
            ):
                return column, row.cell(column)
        return _label(row)

    def _named_row(self, row: Row, name: str) -> RowKind:
        if row.kind == "scores":
            return "scores"
        if meaning_of(name) == "total":
            return "total"
        cells = [cell for n in self._pigs if (cell := row.cell(n)) and not is_absent(cell)]
        if not cells or any(read_count(cell) is None for cell in cells):
            is_a_player = self._reading.answer_to("player", plain(name)) == "read"
        else:
            question = Phrase("sheet.row_player_or_not", name=shortened(name))
            is_a_player = self._reading.ask("player", plain(name), row.place, question, ["read", "skip"]) == "read"
        return "scores" if is_a_player else "remark"

    def _row_without_numbers(self, index: int, row: Row) -> RowKind:
        if row.kind == "remark":
            return "remark"
        if self._names:
            return "scores" if any(row.cell(n) for n in self._names) or self._marks_a_game(row) else "remark"
        words = [cell for n in self._pigs if (cell := row.cell(n)) and not is_absent(cell)]
        column, label = self._label(row)
        is_a_footer = self._is_foreign(column, label) and self._is_below_scores(index)
        if not is_a_footer and (len(words) > 1 or any(map(looks_like_a_number, words))):
            self._ask_about(row, "sheet.row_of_words", ["skip"])
        if not self._marks_a_game(row):
            return "remark"
        if words:
            self._reading.pass_over(row.place, row.cells)
        return "scores"  # its date or round goes for the rows under it

    def _statistic(self, row: Row, column: int, label: str) -> RowKind:
        """A row such as "Games played". In a column of free text, the label may be a note on a real round."""
        in_margin = column in (self._dates, self._rounds)
        is_plain_text = not in_margin and self._layout.roles[column] in ("skip", "game")
        could_be_real = is_plain_text and (self._obeys(row) or self._has_other_margin(row, column))
        if could_be_real and self._ask_about(row, "sheet.row_or_summary", ["read", "skip"]) == "read":
            return "scores"
        return "total" if meaning_of(label) == "total" and not could_be_real else "remark"

    def _foreign_row(self, index: int, row: Row, column: int, label: str) -> RowKind:
        """A row with words where the others have a date or a number."""
        in_margin = column in (self._dates, self._rounds)
        if in_margin and plain(label) in self._players and not self._obeys(row):
            return "remark"  # standings under the scores
        if self._rows_of_scores > 1 and self._is_the_sum(row) and not self._obeys(row):
            return "total"
        if not self._could_be_scores(row) and not self._scores_follow(index):
            return "remark"
        if in_margin and not self._obeys(row) and not self._names and self._is_below_scores(index):
            return "remark"
        if not in_margin:
            return "scores"
        self._ask_about(row, "sheet.row_no_date" if column == self._dates else "sheet.row_no_round", ["skip"])
        return "remark"

    def _is_foreign(self, column: int, label: str) -> bool:
        if any(letter.isdigit() for letter in label) or is_absent(label):
            return False
        if column in (self._dates, self._rounds):
            return True
        first = self._rows[0].cell(column)
        return column == 0 and column not in self._pigs and (not first or round_number(first) is not None)

    def _is_unlabelled_sum(self, row: Row, column: int) -> bool:
        """Of several games. One game's sum could be a line of running totals, which `games.py` tells apart."""
        if self._names or column not in self._pigs or self._rows_of_scores <= USUAL_ROUNDS:
            return False
        return self._is_the_sum(row)

    def _is_the_sum(self, row: Row) -> bool:
        return all((read_count(row.cell(n)) or 0) == self._sums[n] for n in self._pigs)

    def _is_below_scores(self, index: int) -> bool:
        """Whether the row is set apart from them, by a blank row or a summary."""
        return self._last_scores is not None and not self._follows_scores and not self._scores_follow(index)

    def _scores_follow(self, index: int) -> bool:
        row = self._rows[index]
        below = self._rows[index + 1 : index + 3]
        return any((one.page, one.stretch) == (row.page, row.stretch) and self._obeys(one) for one in below)

    def _marks_a_game(self, row: Row) -> bool:
        if self._names:
            return any(row.cell(n) for n in self._layout.having(*DATES, "round", "game", "table"))
        return is_date(row.cell(self._dates)) or round_number(row.cell(self._rounds)) is not None

    def _has_other_margin(self, row: Row, column: int) -> bool:
        return any(n != column and row.cell(n) for n in self._layout.having(*DATES, "round", "name"))

    def _has_numbers(self, row: Row) -> bool:
        return any(read_count(row.cell(n)) is not None for n in self._pigs)

    def _obeys(self, row: Row) -> bool:
        return obeys(row.counts(self._pigs))

    def _could_be_scores(self, row: Row) -> bool:
        return any(row.cell(n) for n in self._names) or could_be_mistyped(row.counts(self._pigs))

    def _ask_about(self, row: Row, key: str, answers: list[str]) -> str | None:
        cells = [cell for cell in row.cells if cell and not is_absent(cell)]
        about = (self._day, self._above, sorted(cells))
        return self._reading.ask("row", about, row.place, Phrase(key, text=shortened(", ".join(cells))), answers)

    def _rows_of_other_games(self) -> set[int]:
        """Where a column names the game that was played. A blank is the game above."""
        column = self._layout.titles
        if column is None:
            return set()
        others = set()
        title = ""
        for index, row in enumerate(self._rows):
            title = row.cell(column) or title
            if not is_pig_pile(title) and not self._is_ours_after_all(row, title):
                others.add(index)
        return others

    def _is_ours_after_all(self, row: Row, title: str) -> bool:
        is_alike = SequenceMatcher(None, plain(title[:20]), "pig pile").ratio() >= LIKE_OUR_GAME
        if row.kind == "scores" and (is_alike or self._obeys(row)):
            question = Phrase("sheet.other_game_or_not", name=shortened(title))
            self._reading.ask("game", plain(title), row.place, question, ["read", "skip"])
        return self._reading.answer_to("game", plain(title)) == "read"
