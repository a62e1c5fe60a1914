"""One game's sheet as rows, whether it was typed as text or as a table."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from ..engine import Choose
from ..engine.events import MAX_TEXT
from ..engine.players import check_players
from ..engine.positions.notation import plain, read_list, read_move, reads_as_move, split_speaker
from ..files import LogError
from ..language import Phrase, PigPileError
from .headings import heading_in
from .move_table import MoveTable
from .pages import HEADER_WITHIN, joined
from .questions import Place
from .tables.layout import column_labels
from .tables.reading import Reading
from .words import DECLARATIONS, HEADINGS, Heading, Headings, meaning, read_round

STAND_IN_NOTE = "stand-in bot: "  # then its name, as the note on a move that a bot made for a person


class Row(Struct):
    line: int = 0  # none yet in a sheet that is being written
    round: int | None = None
    player: str = ""
    move: str = ""  # or a declaration
    note: str = ""


class Sheet(Struct):
    path: Path
    headings: Headings = {}
    players: list[str] = []
    rows: list[Row] = []


@contextmanager
def blaming(path: Path, line: int) -> Iterator[None]:
    """Give this line to any error that names no file yet."""
    try:
        yield
    except LogError:
        raise
    except PigPileError as error:
        raise LogError(path, line, error.cause) from None


def declaration(text: str) -> tuple[str | None, str]:
    """Which of Pigs, Fix and Stop the text is, and what follows the colon."""
    _, word, rest = split_speaker(text, ())
    return meaning(word or rest, DECLARATIONS), rest if word else ""


def is_text_form(lines: list[tuple[int, str]]) -> bool:
    """Whether a line lays face-up cards or declares something, as every game in the text form does near its start."""
    return any(_is_only_in_text_form(line) for _, line in lines[:HEADER_WITHIN])


def _is_only_in_text_form(line: str) -> bool:
    _, name, rest = split_speaker(line[:MAX_TEXT], ())
    kind = meaning(name, DECLARATIONS)
    if kind == "fix" and rest:
        return True
    has_name_before_number = re.search(r"[^\d\s,] *\d", rest) is not None
    if kind == "pigs" and has_name_before_number:
        return True
    move, _ = _split_off_note(rest)
    return bool(name) and reads_as_move(move) and isinstance(read_move(move), Choose)


def sheet_from_text(lines: list[tuple[int, str]], reading: Reading) -> Sheet:
    sheet = Sheet(reading.path)
    for number, line in lines:
        with blaming(sheet.path, number):
            _check_length(line)
            row = _text_row(sheet, number, line.strip(), reading) if line.strip() else None
        if row:
            sheet.rows.append(row)
    return sheet


def sheet_from_table(table: MoveTable, reading: Reading) -> Sheet:
    sheet = Sheet(table.path)
    for number, cells in table.above:
        with blaming(table.path, number):
            _check_length(joined(cells))
            _read_heading(sheet, number, joined(cells), reading)
    _list_other_columns(table, reading)
    for number, cells in table.rows:
        with blaming(table.path, number):
            row = _table_row(table, number, cells, sheet.players)
        if row:
            sheet.rows.append(row)
    return sheet


def _table_row(table: MoveTable, number: int, cells: list[str], players: Sequence[str]) -> Row | None:
    """None for a comment."""
    round = table.cell(cells, "round")
    move = table.cell(cells, "move")
    note = table.cell(cells, "note")
    _check_length(move + note)
    if table.has_commas and _has_spilled(table, cells):
        raise PigPileError(Phrase("sheet.spilled"))
    if round.startswith("#"):
        return None
    if round and read_round(round) is None:
        raise PigPileError(Phrase("sheet.not_a_round", text=round[:40]))
    move, note_on_move = _split_off_note(move, players)
    notes = filter(None, [note_on_move, note.removeprefix("#").strip()])
    return Row(number, round=read_round(round), player=table.cell(cells, "player"), move=move, note=" ".join(notes))


def _has_spilled(table: MoveTable, cells: list[str]) -> bool:
    """Whether a move such as 3,3 stands without quotes, so that it has run into the next cell."""
    if any(cells[len(table.header) :]):
        return True
    note = table.cell(cells, "note")
    note_follows_move = table.columns.get("note") == table.columns["move"] + 1
    return note_follows_move and bool(note) and reads_as_move(note)


def _list_other_columns(table: MoveTable, reading: Reading) -> None:
    filled = {column for row in table.rows for column, cell in enumerate(row.cells) if cell}
    others = sorted(filled - set(table.columns.values()))
    if others:
        unheaded = [""] * (others[-1] + 1 - len(table.header))
        labels = column_labels([*table.header, *unheaded])
        reading.notes.append(Phrase("library.columns_passed", columns=", ".join(labels[column] for column in others)))


def _text_row(sheet: Sheet, number: int, line: str, reading: Reading) -> Row | None:
    """None for a line above the game, such as a heading."""
    has_started = any(row.round or row.move for row in sheet.rows)
    seat, name, rest = split_speaker(line, sheet.players)
    move, note = _split_off_note(rest)
    as_a_move = Row(number, player=name, move=move, note=note)
    is_a_player = seat is not None
    if is_a_player and reads_as_move(move):  # first, since a player may be called Round or Pigs
        return as_a_move
    if not has_started and meaning(name, HEADINGS):
        _read_heading(sheet, number, line, reading)
        return None

    text, note = _split_off_note(line, sheet.players)
    if not text:
        return Row(number, note=note) if has_started else None
    round = read_round(text)
    if round is not None and re.search("round|라운드", plain(text)):
        return Row(number, round=round, note=note)
    kind, _ = declaration(text)
    if kind:
        return Row(number, move=text, note=note)

    is_meant_as_move = has_started or is_a_player or reads_as_move(move)
    if name and is_meant_as_move:
        return as_a_move
    if has_started:
        raise PigPileError(Phrase("sheet.no_speaker", text=text[:40]))
    _read_heading(sheet, number, line, reading)
    return None


def _read_heading(sheet: Sheet, number: int, line: str, reading: Reading) -> None:
    found = heading_in(line, Place("", number), reading)
    if found is None:
        return
    heading, text = found
    if heading in sheet.headings:
        _, word, _ = split_speaker(line, ())
        raise PigPileError(Phrase("sheet.heading_twice", word=word or line[:40]))
    if text:
        sheet.headings[heading] = Heading(number, text)
    if text and heading == "players":
        sheet.players = read_list(text)
        check_players(sheet.players)


def _split_off_note(text: str, players: Sequence[str] = ()) -> tuple[str, str]:
    """What stands before and after the first # that is not in a player's name."""
    masked = text
    for name in players:
        masked = masked.replace(name, "_" * len(name))
    mark = re.search("[#＃]", masked)
    if mark is None:
        return text, ""
    return text[: mark.start()].strip(), text[mark.end() :].strip()


def _check_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise PigPileError(Phrase("sheet.line_too_long", limit=MAX_TEXT))
