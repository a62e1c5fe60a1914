"""Which of a block's rows are scores, which add up others, and which are remarks.

A row is a remark only if that is sure. One that obeys the scoring, or would but for a slip, is read or asked about.
"""

from collections import Counter
from typing import NamedTuple

from ...engine.positions.notation import plain
from ...language import Phrase
from ..dates import is_date
from ..listing import shortened
from ..words import read_count
from .labels import is_a_statistic, is_a_sum, is_absent, is_also_a_name, looks_like_a_number, meaning_of, round_number
from .layout import DATES, MARGINS, Layout
from .other_games import rows_of_other_games
from .reading import Reading
from .roles import find_roles
from .rows import Block, Row, RowKind, is_an_entry
from .scoring import USUAL_ROUNDS, could_be_mistyped, obeys

TOTAL_WITHIN = 4  # columns in which a row may be labelled Total


class _Label(NamedTuple):
    """The cell that says what a row is."""

    column: int
    text: str


def layout_of(block: Block, reading: Reading) -> Layout:
    """Set each row's kind, and find the columns' roles from the rows of scores alone.

    Each depends on the other, so the rows are first sorted by their labels alone, for a draft of the roles.
    """
    for row in block.rows:
        row.kind = _kind_by_label(row)
    draft = find_roles(block, reading.choices.roles)
    members = [row for row in block.rows if row.kind == "remark" and _has_a_name_like_a_label(row, draft)]
    if members:
        draft = _with_members(members, draft, reading)
    kinds = _RowSorter(draft, reading).kinds()
    if kinds == [row.kind for row in block.rows]:
        return draft
    for row, kind in zip(block.rows, kinds, strict=True):
        row.kind = kind
    return find_roles(block, reading.choices.roles)


def _has_a_name_like_a_label(row: Row, layout: Layout) -> bool:
    label = _first_cell(row)
    return layout.roles[label.column] == "name" and is_also_a_name(label.text)


def _with_members(rows: list[Row], draft: Layout, reading: Reading) -> Layout:
    """Rows of somebody called Won are scores if the games obey the scoring with them. Else they are asked about."""
    for row in rows:
        row.kind = "scores"
    layout = find_roles(draft.block, reading.choices.roles)
    with_them = layout.share_obeying(layout.having("pigs"))
    without_them = draft.share_obeying(draft.having("pigs"))
    if with_them >= max(0.5, without_them):
        return layout
    for row in rows:
        row.kind = "remark"
    return draft


def _first_cell(row: Row) -> _Label:
    return next(_Label(column, cell) for column, cell in enumerate(row.cells) if cell)


def _kind_by_label(row: Row) -> RowKind:
    if row.kind == "total" or any(map(is_a_sum, row.cells[:TOTAL_WITHIN])):
        return "total"
    return "remark" if _is_a_summary(_first_cell(row).text) else "scores"


def _is_a_summary(label: str) -> bool:
    return meaning_of(label) == "other" or is_a_statistic(label)


class _RowSorter:
    """Goes down a block, and judges each row by its cells and by the scores above and below it."""

    def __init__(self, layout: Layout, reading: Reading) -> None:
        self._layout = layout
        self._reading = reading
        self._rows = layout.block.rows
        self._pigs = layout.having("pigs")
        self._names = layout.having("name")
        self._dates = layout.first(*DATES)
        self._rounds = layout.first("round")
        self._players = {plain(layout.heads[column]) for column in self._pigs}
        self._index = 0  # of the row that is being judged
        self._rows_of_scores = 0  # so far
        self._sums = Counter[int]()  # of those rows, by column
        self._last_scores: Row | None = None
        self._last_day = ""

    def kinds(self) -> list[RowKind]:
        if not self._pigs:
            return [row.kind for row in self._rows]
        kinds: list[RowKind] = []
        other_games = rows_of_other_games(self._layout, self._reading)
        for index, row in enumerate(self._rows):
            self._index = index
            kind: RowKind = "other_game" if index in other_games else self._kind(row)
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
        self._last_day = row.cell(self._dates) or self._last_day
        for column in self._pigs:
            self._sums[column] += row.count(column) or 0

    def _kind(self, row: Row) -> RowKind:
        label = self._label(row)
        has_total_for_round = meaning_of(row.cell(self._rounds)) == "total"
        if row.kind == "total" or has_total_for_round or is_a_sum(label.text):
            return "total"
        if label.column in self._names:
            return self._kind_with_name(row, label.text)
        if not self._has_numbers(row):
            return self._kind_without_numbers(row, label)
        if row.kind == "remark" or _is_a_summary(label.text):
            return self._kind_of_summary(row, label)
        if self._is_unlabelled_sum(row, label):
            return "total"
        if self._is_out_of_place(label):
            return self._kind_with_words_out_of_place(row, label)
        return "scores"

    def _label(self, row: Row) -> _Label:
        """Words in the date's or the round's column, wherever that stands, or else the first cell."""
        if row.kind == "scores":
            for column in (self._dates, self._rounds):
                if column is None or not row.cell(column):
                    continue
                label = _Label(column, row.cell(column))
                if self._is_out_of_place(label):
                    return label
        return _first_cell(row)

    def _kind_with_name(self, row: Row, name: str) -> RowKind:
        """For a row whose label stands among the names."""
        if row.kind == "scores":
            return "scores"
        if meaning_of(name) == "total":
            return "total"
        entries = row.entries(self._pigs)
        if entries and all(read_count(entry) is not None for entry in entries):
            question = Phrase("sheet.row_player_or_not", name=shortened(name))
            answer = self._reading.ask("player", plain(name), row.place, question, ["read", "skip"])
        else:
            answer = self._reading.answer_to("player", plain(name))
        return "scores" if answer == "read" else "remark"

    def _kind_without_numbers(self, row: Row, label: _Label) -> RowKind:
        """It counts as scores if it has a name, or a date or round that goes for the rows under it."""
        if row.kind == "remark":
            return "remark"
        if self._names:
            return "scores" if row.has_any(self._layout.having("name", *MARGINS)) else "remark"
        words = row.entries(self._pigs)
        is_a_footer = self._is_out_of_place(label) and self._is_below_scores()
        could_be_scores = len(words) > 1 or any(map(looks_like_a_number, words))
        if could_be_scores and not is_a_footer:
            self._ask_about(row, "sheet.row_of_words", ["skip"])
        has_margin = is_date(row.cell(self._dates)) or round_number(row.cell(self._rounds)) is not None
        if not has_margin:
            return "remark"
        if words:
            self._reading.pass_over(row.place, row.cells)
        return "scores"

    def _kind_of_summary(self, row: Row, label: _Label) -> RowKind:
        """For a row such as "Games played". In a column of free text, the label may be a note on a real round."""
        is_in_free_text = self._layout.roles[label.column] in ("skip", "game")
        has_margin = row.has_any(self._layout.having(*DATES, "round", "name"))
        if is_in_free_text and (has_margin or self._obeys(row)):
            answer = self._ask_about(row, "sheet.row_or_summary", ["read", "skip"])
            return "scores" if answer == "read" else "remark"
        return "total" if meaning_of(label.text) == "total" else "remark"

    def _kind_with_words_out_of_place(self, row: Row, label: _Label) -> RowKind:
        is_in_margin = label.column in (self._dates, self._rounds)
        is_impossible = not self._obeys(row)
        if is_impossible and is_in_margin and plain(label.text) in self._players:
            return "remark"  # standings under the scores
        if is_impossible and self._rows_of_scores > 1 and self._is_the_sum(row):
            return "total"
        could_be_scores = row.has_any(self._names) or could_be_mistyped(row.counts(self._pigs))
        if not could_be_scores and not self._scores_follow():
            return "remark"
        if not is_in_margin:
            return "scores"
        is_a_footer = is_impossible and not self._names and self._is_below_scores()
        if not is_a_footer:
            question = "sheet.row_no_date" if label.column == self._dates else "sheet.row_no_round"
            self._ask_about(row, question, ["skip"])
        return "remark"

    def _is_out_of_place(self, label: _Label) -> bool:
        """Whether it is words, where the other rows have a date, a number or nothing."""
        if any(map(str.isdigit, label.text)) or is_absent(label.text):
            return False
        if label.column in (self._dates, self._rounds):
            return True
        if label.column != 0 or label.column in self._pigs:
            return False
        in_first_row = self._rows[0].cell(label.column)
        return not in_first_row or round_number(in_first_row) is not None

    def _is_unlabelled_sum(self, row: Row, label: _Label) -> bool:
        """Of several games. One game's sum could be a line of running totals, which `grouping.py` tells apart."""
        starts_with_a_score = not self._names and label.column in self._pigs
        return starts_with_a_score and self._rows_of_scores > USUAL_ROUNDS and self._is_the_sum(row)

    def _is_the_sum(self, row: Row) -> bool:
        return all((row.count(column) or 0) == self._sums[column] for column in self._pigs)

    def _is_below_scores(self) -> bool:
        """Whether the row is set apart from the scores above, by a blank row or a summary, and none follow it."""
        last = self._last_scores
        if last is None:
            return False
        is_right_under = last is self._rows[self._index - 1] and last.stretch == self._rows[self._index].stretch
        return not is_right_under and not self._scores_follow()

    def _scores_follow(self) -> bool:
        row, *below = self._rows[self._index : self._index + 3]
        return any(one.is_in_stretch_of(row) and self._obeys(one) for one in below)

    def _has_numbers(self, row: Row) -> bool:
        return any(row.count(column) is not None for column in self._pigs)

    def _obeys(self, row: Row) -> bool:
        return obeys(row.counts(self._pigs))

    def _ask_about(self, row: Row, key: str, answers: list[str]) -> str | None:
        cells = [cell for cell in row.cells if is_an_entry(cell)]
        # The last date and the last scores say where a row stands, without its line.
        scores_above = []
        if self._last_scores:
            scores_above = sorted(filter(None, map(self._last_scores.cell, self._pigs)))
        about = (self._last_day, scores_above, sorted(cells))
        return self._reading.ask("row", about, row.place, Phrase(key, text=shortened(", ".join(cells))), answers)
