"""`pigpile import`."""

from pathlib import Path

import click

from ..files import LogError
from ..files.disk import read_bytes
from ..language import Language, Phrase, say
from ..library import Library
from ..library.naming import means_a_file, warn_if_unlisted
from ..log.reader import parse_any
from .common import PATH, command, tell


@command(name="import")
@click.argument("sheet", type=PATH)
@click.option("--out", type=PATH, required=True, metavar="FILE", help="The log, or a folder for a table of scores.")
def import_sheet(sheet: Path, out: Path, lang: Language) -> None:
    """Turn a scoresheet (text, CSV, TSV or xlsx) into a log, or a club's table of scores into a folder of logs."""
    games = parse_any(read_bytes(sheet), sheet)
    if not means_a_file(out):
        Library(out).import_games(games)
        tell(say("cli.imported", lang, n=len(games), path=out))
    elif len(games) > 1:
        raise LogError(sheet, None, Phrase("sheet.many_games", n=len(games)))
    else:
        tell(say("cli.wrote", lang, path=games[0].save(out)))
        warn_if_unlisted(out)
