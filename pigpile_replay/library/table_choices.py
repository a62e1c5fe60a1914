"""Reading a table as the user chose to have it read, and remembering that in the club's folder."""

import re
from functools import cache, partial
from itertools import islice
from pathlib import Path

import msgspec
from msgspec import Struct

from ..files.disk import is_file, read_bytes
from ..files.json_text import checked_format, decode_json
from ..files.stored import changing, store
from ..sheets import read_sheet
from ..sheets.cells import SheetFile
from ..sheets.choices import SHEET, Choices
from ..sheets.fingerprint import marks_of
from ..sheets.tables.reading import ROLES, Reading, Role

TABLES_FILE = "pigpile-tables.json"
FORMAT = 1
MARKS_KEPT = 150
SAME_TABLE = 2 / 3  # the share of a table's marks that a file must still have


class KnownTable(Struct):
    file: str  # its name when it was last imported
    marks: str  # of its first cells, with spaces between
    marks_without_dates: str
    roles: dict[str, Role] = {}
    answers: dict[str, str] = {}
    namesakes: dict[str, str] = {}


class KnownTables(Struct):
    format: int
    tables: list[KnownTable]


def read_as_chosen(folder: Path | None, data: bytes, path: Path, choices: Choices) -> Reading:
    """What was chosen when this table was last imported into the folder counts wherever `choices` is silent."""
    return read_sheet(data, path, choices, partial(_recall, folder) if folder else None)


def remember_choices(folder: Path, reading: Reading) -> None:
    """Call it once the table has been imported."""
    file = reading.file
    choices = reading.choices
    if file is None or choices == Choices():
        return
    # Only the sheets that are left out are kept, so a sheet that is added later is read.
    answers = {name: answer for name, answer in reading.remembered.answers.items() if not name.startswith(SHEET)}
    answers |= {question.name: question.chosen for question in reading.questions if question.chosen}
    answers |= {SHEET + name: "skip" for name, read in reading.sheets.items() if not read}
    labels = {column.label for column in reading.columns} | reading.remembered.roles.keys()
    table = KnownTable(
        file=file.path.name.encode(errors="replace").decode(),
        marks=" ".join(islice(marks_of(file, by_day=True, scores_in=reading), MARKS_KEPT)),
        marks_without_dates=" ".join(islice(marks_of(file, by_day=False, scores_in=reading), MARKS_KEPT)),
        roles={label: role for label in sorted(labels) for role in ROLES if choices.roles.get(label) == role},
        answers=answers,
        namesakes=choices.namesakes,
    )
    with changing(folder):
        tables = _read(folder / TABLES_FILE)
        old = _find(tables, file)
        has_choices = bool(table.roles or table.answers or table.namesakes)
        if old == table or (old is None and not has_choices):
            return
        others = [known for known in tables if known is not old]
        _write(folder, [*others, table])


def take_in_tables(folder: Path, copy: Path) -> None:
    """Add the choices in a second copy of the file. Where both have chosen, the folder's own choice stays."""
    tables = _read(folder / TABLES_FILE)
    for theirs in _read(copy):
        own = next((table for table in tables if _are_one_table(table, theirs)), None)
        if own is None:
            tables.append(theirs)
        else:
            own.roles = theirs.roles | own.roles
            own.answers = theirs.answers | own.answers
            own.namesakes = own.namesakes or theirs.namesakes
    _write(folder, tables)


def _are_one_table(one: KnownTable, other: KnownTable) -> bool:
    fewer, more = sorted((set(one.marks.split()), set(other.marks.split())), key=len)
    return len(fewer & more) >= SAME_TABLE * max(len(fewer), 1)


def _recall(folder: Path, file: SheetFile) -> Choices:
    table = _find(_read(folder / TABLES_FILE), file)
    if table is None:
        return Choices()
    return Choices(roles=dict(table.roles), answers=table.answers, namesakes=table.namesakes)


def _find(tables: list[KnownTable], file: SheetFile) -> KnownTable | None:
    """A table is known by its cells. Its file's name counts only where dates have been mended or written anew."""

    @cache
    def marks(by_day: bool) -> set[str]:
        return set(marks_of(file, by_day))

    def share(kept: str, by_day: bool) -> float:
        own = kept.split()
        return sum(mark in marks(by_day) for mark in own) / max(len(own), 1)

    def likeness(table: KnownTable) -> float:
        found = share(table.marks, by_day=True)
        if found < SAME_TABLE and _download_name(table.file) == _download_name(file.path.name):
            return share(table.marks_without_dates, by_day=False)
        return found

    best = max(reversed(tables), key=likeness, default=None)
    return best if best and likeness(best) >= SAME_TABLE else None


def _download_name(name: str) -> str:
    """The same for "scores.csv" and "scores (1).csv"."""
    return re.sub(r" ?\(\d+\)$", "", Path(name).stem).casefold()


def _write(folder: Path, tables: list[KnownTable]) -> None:
    encoded = msgspec.json.encode(KnownTables(format=FORMAT, tables=tables))
    store(folder / TABLES_FILE, msgspec.json.format(encoded) + b"\n")


def _read(path: Path) -> list[KnownTable]:
    if not is_file(path):
        return []
    data = read_bytes(path).removeprefix(b"\xef\xbb\xbf")
    checked_format(data, FORMAT, path, "sheet.choices_damaged")
    return decode_json(data, KnownTables, path, "sheet.choices_damaged").tables
