"""The cells of an xlsx file, as text."""

import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from ..files import LogError
from ..files.limits import MAX_SHEET_COLUMNS, MAX_SHEET_MEGABYTES, MAX_SHEET_ROWS, MAX_UNPACKED_MEGABYTES
from ..language import Phrase
from .pages import Cells, Page

_ROW_TAG = re.compile(rb'<(?:\w+:)?row\b(?:[^>]{0,200}?\br="(\d{1,9})")?')  # with its number, if it has one


def read_workbook(data: bytes, path: Path) -> list[Page]:
    import openpyxl

    try:
        _check_size(data, path)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which we do not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            pages = []
            for sheet in book.worksheets:
                sheet.reset_dimensions()
                rows = islice(sheet.iter_rows(values_only=True), MAX_SHEET_ROWS)
                pages.append(Page(sheet.title, list(_as_text(rows))))
        return pages
    except LogError:
        raise
    except Exception:  # a damaged workbook can fail anywhere in the zip and XML readers
        raise LogError(path, None, Phrase("sheet.not_a_workbook")) from None


def _check_size(data: bytes, path: Path) -> None:
    if len(data) > MAX_SHEET_MEGABYTES * 2**20:
        raise LogError(path, None, Phrase("log.text_too_big", limit=MAX_SHEET_MEGABYTES))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
            raise LogError(path, None, Phrase("sheet.unpacks_too_big", limit=MAX_UNPACKED_MEGABYTES))
        sheets = [archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/")]
    if sum(map(_count_rows, sheets)) > MAX_SHEET_ROWS:
        raise LogError(path, None, Phrase("sheet.too_many_rows", limit=MAX_SHEET_ROWS))


def _count_rows(xml: bytes) -> int:
    """Empty rows are not in the XML, but the last row's number counts them."""
    numbers = _ROW_TAG.findall(xml)
    if not numbers:
        return 0
    return max(len(numbers), int(numbers[-1] or 0))


def _as_text(rows: Iterable[Sequence[object]]) -> Iterator[Cells]:
    """It ends with the first row that is too wide, since such a sheet is either refused or not used."""
    for line, values in enumerate(rows, 1):
        row = Cells(line, _texts(values))
        yield row
        if row.is_too_wide:
            return


def _texts(row: Sequence[object]) -> list[str]:
    kept = list(row[:MAX_SHEET_COLUMNS])
    # A colour in column XFD gives a row 16,000 empty cells. Counting them is far quicker than looking at each.
    if len(row) - row.count(None) > len(kept) - kept.count(None):
        past_limit = dict.fromkeys(row[MAX_SHEET_COLUMNS:])
        kept += islice(filter(_text, past_limit), 1)
    width = max((number for number, value in enumerate(kept, 1) if value is not None), default=0)
    return [_text(value) for value in kept[:width]]


def _text(value: object) -> str:
    if value is None:
        return ""
    text = str(value).removesuffix(" 00:00:00")  # a spreadsheet keeps a date as its midnight
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").strip()
