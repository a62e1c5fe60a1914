"""One game's sheet as rows, whether it was typed as text or as a table."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from ..engine import Choose
from ..engine.events import MAX_TEXT
from ..engine.players import check_players
from ..engine.positions.notation import plain, read_list, read_move, reads_as_move, split_speaker
from ..files import LogError
from ..language import Phrase, PigPileError
from .cells import HEADER_WITHIN, Grid, joined
from .headings import heading_in
from .questions import Place
from .tables.reading import Reading
from .words import DECLARATIONS, HEADINGS, meaning, read_round

STAND_IN_NOTE = "stand-in bot: "  # then its name, as the note on a move that a bot made for a person


class Row(Struct):
    line: int
    round: int | None = None
    player: str = ""
    move: str = ""  # or a declaration
    note: str = ""


class Sheet(Struct):
    path: Path
    headings: dict[str, tuple[int, str]] = {}  # each with its line
    players: list[str] = []
    rows: list[Row] = []


@contextmanager
def blaming(path: Path, line: int) -> Iterator[None]:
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
    for _, line in lines[:HEADER_WITHIN]:
        _, name, rest = split_speaker(line[:MAX_TEXT], ())
        kind = meaning(name, DECLARATIONS)
        move = _without_note(rest, ())[0]
        if (kind == "fix" and rest) or (kind == "pigs" and re.search(r"[^\d\s,] *\d", rest)):
            return True
        if name and reads_as_move(move) and isinstance(read_move(move), Choose):
            return True
    return False


def sheet_from_text(lines: list[tuple[int, str]], reading: Reading) -> Sheet:
    sheet = Sheet(reading.path)
    for number, line in lines:
        with blaming(sheet.path, number):
            _check_length(line)
            if line.strip() and (row := _text_row(sheet, number, line.strip(), reading)):
                sheet.rows.append(row)
    return sheet


def sheet_from_table(table: Grid, reading: Reading) -> Sheet:
    sheet = _headed_sheet(table, reading)
    _list_other_columns(table, reading)
    for number, cells in table.rows:
        round, player, move, note = (table.cell(cells, name) for name in ("round", "player", "move", "note"))
        with blaming(table.path, number):
            _check_length(move + note)
            after = cells[table.columns["move"] + 1 :][:1]
            spills = any(cells[len(table.header[1]) :]) or (note and after == [note] and reads_as_move(note))
            if table.commas and spills:
                raise PigPileError(Phrase("sheet.spilled"))
            if round.startswith("#"):
                continue
            if round and read_round(round) is None:
                raise PigPileError(Phrase("sheet.not_a_round", text=round[:40]))
        move, aside = _without_note(move, sheet.players)
        sheet.rows.append(
            Row(
                number, read_round(round), player, move, " ".join(filter(None, [aside, note.removeprefix("#").strip()]))
            )
        )
    return sheet


def _list_other_columns(table: Grid, reading: Reading) -> None:
    _, header = table.header
    others = [n for n, head in enumerate(header) if head and n not in table.columns.values()]
    filled = [header[n] for n in others if any(any(cells[n : n + 1]) for _, cells in table.rows)]
    if filled:
        reading.notes.append(Phrase("library.columns_passed", columns=", ".join(filled)))


def _headed_sheet(table: Grid, reading: Reading) -> Sheet:
    sheet = Sheet(table.path)
    for number, cells in table.above:
        with blaming(table.path, number):
            _check_length(joined(cells))
            _read_heading(sheet, number, joined(cells), reading)
    return sheet


def _text_row(sheet: Sheet, number: int, line: str, reading: Reading) -> Row | None:
    started = any(row.round or row.move for row in sheet.rows)
    seat, name, rest = split_speaker(line, sheet.players)
    move, note = _without_note(rest, ())
    if seat is not None and reads_as_move(move):  # first, since a player may be called Round or Pigs
        return Row(number, None, name, move, note)
    if not started and meaning(name, HEADINGS):
        _read_heading(sheet, number, line, reading)
        return None
    text, aside = _without_note(line, sheet.players)
    if not text:
        return Row(number, note=aside) if started else None
    if re.search("round|라운드", plain(text)) and (round := read_round(text)) is not None:
        return Row(number, round, note=aside)
    if declaration(text)[0]:
        return Row(number, move=text, note=aside)
    if name and (started or seat is not None or reads_as_move(move)):
        return Row(number, None, name, move, note)
    if started:
        raise PigPileError(Phrase("sheet.no_speaker", text=text[:40]))
    _read_heading(sheet, number, line, reading)
    return None


def _read_heading(sheet: Sheet, number: int, line: str, reading: Reading) -> None:
    found = heading_in(line, Place("", number), reading)
    if found is None:
        return
    heading, text = found
    if heading in sheet.headings:
        raise PigPileError(Phrase("sheet.heading_twice", word=split_speaker(line, ())[1] or line[:40]))
    if text:
        sheet.headings[heading] = (number, text)
    if text and heading == "players":
        sheet.players = read_list(text)
        check_players(sheet.players)


def _without_note(text: str, players: list[str] | tuple[()]) -> tuple[str, str]:
    masked = text
    for name in players:
        masked = masked.replace(name, "_" * len(name))
    mark = re.search("[#＃]", masked)
    return (text[: mark.start()].strip(), text[mark.end() :].strip()) if mark else (text, "")


def _check_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise PigPileError(Phrase("sheet.line_too_long", limit=MAX_TEXT))
