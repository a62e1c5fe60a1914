"""Frames to CSV, Parquet and xlsx. Whatever a name looks like, a spreadsheet gets it as text."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

import polars as pl
import polars.selectors as cs

from ..files import LogError, PathLike
from ..files.disk import as_path, replacing
from ..language import Phrase

SHEET_ROWS = 1_048_575  # Excel's limit, less the header
ENDINGS = (".csv", ".parquet", ".xlsx")


def export_frames(frames: Mapping[str, pl.LazyFrame], path: PathLike) -> list[Path]:
    path = as_path(path)
    ending = path.suffix.lower()
    if ending not in ENDINGS:
        raise LogError(path, None, Phrase("log.bad_ending", allowed=", ".join(ENDINGS)))
    if ending == ".xlsx":
        _write_workbook(frames, path)
        return [path]
    written = []
    for name, frame in frames.items():
        file = path.with_stem(f"{path.stem}-{name}") if len(frames) > 1 else path
        written.append(file)
        with replacing(file) as draft:
            try:
                if ending == ".csv":
                    for_csv(frame).sink_csv(draft, include_bom=True)  # without it, Excel garbles Korean
                else:
                    frame.sink_parquet(draft)
            except pl.exceptions.PolarsError as error:  # how Polars reports a full disk
                raise OSError(str(error).splitlines()[0]) from None
    return written


def for_csv(frame: pl.LazyFrame) -> pl.LazyFrame:
    """CSV has no types, so text that Excel would run as a formula gets a leading apostrophe."""
    return _flat(frame).with_columns(cs.string().str.replace(r"^(\s*[=+\-@＝＋－＠]|[\t\r])", "'${1}"))


def _flat(frame: pl.LazyFrame) -> pl.LazyFrame:
    cards = cs.list().list.eval(pl.element().cast(pl.String).fill_null("?")).list.join(" ")
    return frame.with_columns(cards, (cs.enum() | cs.categorical()).cast(pl.String))


def _write_workbook(frames: Mapping[str, pl.LazyFrame], path: Path) -> None:
    import xlsxwriter
    from xlsxwriter.exceptions import FileCreateError

    for name, frame in frames.items():
        rows = frame.select(pl.len()).collect().item()
        if rows > SHEET_ROWS:
            raise LogError(path, None, Phrase("log.too_many_rows", frame=name, n=rows))
    with replacing(path) as draft, ExitStack() as row_files:
        book = xlsxwriter.Workbook(draft, {"constant_memory": True, "default_date_format": "yyyy-mm-dd"})
        for name, frame in frames.items():
            table = _flat(frame).collect()
            sheet = book.add_worksheet(name)
            # On a full disk XlsxWriter leaves this file open, and Python would later print a traceback for it.
            row_files.callback(sheet.row_data_fh.close)
            # The default would take "=1+1" and "{=1+1}" for formulas.
            sheet.add_write_handler(
                str, lambda sheet, row, column, text, *look: sheet.write_string(row, column, text, *look)
            )
            sheet.set_column(0, table.width - 1, 16)
            sheet.freeze_panes(1, 0)
            sheet.write_row(0, 0, table.columns, book.add_format({"bold": True}))
            for number, row in enumerate(table.iter_rows(), start=1):
                sheet.write_row(number, 0, row)
        try:
            book.close()
        except FileCreateError as error:
            raise OSError(str(error)) from None
