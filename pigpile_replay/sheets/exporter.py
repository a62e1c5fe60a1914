"""A game written back as a scoresheet."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from ..engine import Choose
from ..engine import events as ev
from ..engine.history.ledger import Ledger
from ..engine.history.results import has_totals_only
from ..engine.history.stand_ins import stand_in_of
from ..engine.history.walk import walk
from ..engine.options import changed_options
from ..engine.positions.notation import format_list, format_move, one_line
from ..engine.rules.fixes import Fix
from ..engine.rules.turns import move_in
from ..engine.table import Table
from ..files import LogError
from ..language import Phrase, PigPileError
from .dates import read_date
from .declarations import format_fix, format_pigs
from .importer import first_to_play
from .rows import STAND_IN_NOTE, Row

ENDINGS = (".txt", ".csv", ".tsv", ".xlsx")


def sheet_bytes(game: Ledger, path: Path) -> bytes:
    """In the form that the file's ending asks for."""
    ending = path.suffix.lower()
    if ending not in ENDINGS:
        raise LogError(path, None, Phrase("log.bad_ending", allowed=", ".join(ENDINGS)))
    if has_totals_only(game.events):
        raise LogError(path, None, Phrase("sheet.totals_need_a_log"))
    if any(map(_needs_a_log, game.events)):
        raise LogError(path, None, Phrase("sheet.needs_a_log"))
    rows = list(_rows(game))
    headings = _headings(game, rows)
    if ending == ".txt":
        return "".join(f"{line}\n" for line in [*headings, *map(_text_line, rows)]).encode()
    table = [[heading] for heading in headings]
    table.append(["round", "player", "move", "note"])
    table += map(_cells, rows)
    if ending == ".xlsx":
        return _workbook(table)
    return _delimited(table, delimiter="," if ending == ".csv" else "\t")


def _needs_a_log(event: ev.Event) -> bool:
    """Whether a scoresheet has no way to say it."""
    if isinstance(event, ev.GameStarted) and event.taken_up_at:
        return event.taken_up_at.round > 1 or any(event.taken_up_at.pigs)
    if isinstance(event, ev.PositionSet) and event.exact:
        return bool(event.exact.joined or event.exact.choosing)
    return False


def _headings(game: Ledger, rows: list[Row]) -> list[str]:
    headings = [f"Title: {one_line(game.header.title)}"] if game.header.title else []
    with suppress(PigPileError):  # a log's date may be any text
        headings.append(f"Date: {read_date(game.header.started_at or '')}")
    changed = changed_options(game.table.options)
    if changed:
        headings.append(f"Rules: {', '.join(changed)}")
    headings.append(f"Players: {format_list(game.header.players)}")
    first = first_to_play(rows)
    names = [one_line(name) for name in game.header.players]
    dealer = next((names[event.dealer] for event in game.events if isinstance(event, ev.RoundStarted)), names[0])
    implied_dealer = first.player if first else names[0]
    if dealer != implied_dealer:
        headings.append(f"Dealer: {dealer}")
    return headings


def _rows(game: Ledger) -> Iterator[Row]:
    notes: dict[int, list[str]] = {}  # by the seq that they are on
    for note in game.notes:
        text = f"{note.author}: {note.text}" if note.author else note.text
        notes.setdefault(note.on, []).append(one_line(text))
    for step in walk(game.events):
        yield from _rows_of_event(step.event, step.table, game.header.players)
        for text in notes.get(step.event.seq, ()):
            yield Row(note=text[: ev.MAX_TEXT - len("# ")])


def _rows_of_event(event: ev.Event, table: Table, players: Sequence[str]) -> list[Row]:
    """Empty for a consequence, which an import works out again."""
    move = move_in(event, table)
    if isinstance(event, ev.Dealt) and event.face_up:  # a quick start
        move = Choose(event.face_up)
    if move is not None:
        bot = stand_in_of(event)
        note = f"{STAND_IN_NOTE}{one_line(bot)}" if bot else ""
        return [Row(player=one_line(players[getattr(event, "seat", 0)]), move=format_move(move), note=note)]
    if isinstance(event, ev.RoundStarted):
        return [Row(round=event.round)]
    if isinstance(event, ev.RoundDeclared):
        return [Row(move=format_pigs(event.pigs, players))]
    if isinstance(event, ev.GameEnded) and event.reason == "stopped":
        return [Row(move="Stop")]
    if isinstance(event, ev.PositionSet):
        first, *others = format_fix(_whole(event), players)
        return [Row(move=first, note=one_line(event.why or "")), *(Row(move=line) for line in others)]
    return []


def _whole(event: ev.PositionSet) -> Fix:
    fix = Fix(turn=event.turn, direction=event.direction, pile=event.pile, draw_pile=event.draw_pile)
    for seat, cards in enumerate(event.seats):
        fix.hands[seat] = cards.hand
        fix.face_up[seat] = cards.face_up
        fix.slop[seat] = cards.slop
    return fix


def _text_line(row: Row) -> str:
    if row.round:
        said = f"Round {row.round}"
    elif row.player:
        said = f"{row.player}: {row.move}"
    else:
        said = row.move
    return f"{said}  # {row.note}".strip() if row.note else said


def _cells(row: Row) -> list[str]:
    # Without the #, a note that reads like cards would look like a move that spilled into its column.
    note = f"# {row.note}" if row.note else ""
    return [str(row.round or ""), row.player, row.move, note]


def _delimited(table: list[list[str]], delimiter: str) -> bytes:
    text = io.StringIO()
    # The apostrophe keeps a spreadsheet from running a name as a formula.
    csv.writer(text, delimiter=delimiter).writerows(
        [re.sub(r"^(?=[=+\-@])", "'", cell) for cell in row] for row in table
    )
    return text.getvalue().encode("utf-8-sig")


def _workbook(table: list[list[str]]) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2001, 1, 1)})  # so that the same game gives the same bytes
        sheet = book.add_worksheet()
        # As text, or Excel would turn "3 3" and the like into dates as they are typed.
        sheet.set_column(0, 3, 18, book.add_format({"num_format": "@"}))
        for number, row in enumerate(table):
            for column, cell in enumerate(row):
                if cell:
                    sheet.write_string(number, column, cell)
    return file.getvalue()
