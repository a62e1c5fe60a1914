"""`pigpile import`."""

import re
from pathlib import Path

import click

from ..language import Language, Phrase, say
from ..log import Game, LogError
from ..log.files import SUFFIX, read_bytes
from ..log.game import check_free
from ..log.reader import parse_any
from .common import PATH, command, tell


@command(name="import")
@click.argument("sheet", type=PATH)
@click.option("--out", type=PATH, required=True, metavar="FILE", help="The log, or a folder for a table of scores.")
def import_sheet(sheet: Path, out: Path, lang: Language) -> None:
    """Turn a scoresheet (text, CSV, TSV or xlsx) into a log, or a club's table of scores into a folder of logs."""
    games = parse_any(read_bytes(sheet), sheet)
    if out.suffix.lower() == SUFFIX or (len(games) == 1 and out.suffix and not out.is_dir()):
        if len(games) > 1:
            raise LogError(sheet, None, Phrase("sheet.many_games", n=len(games)))
        tell(say("cli.wrote", lang, path=games[0].save(out)))
        return
    paths: dict[Path, Game] = {}
    for game in games:
        path = out / f"{_stem(game)}{SUFFIX}"
        paths[out / f"{game.game_id}{SUFFIX}" if path in paths else path] = game
    for path, game in paths.items():
        check_free(path, game._data)  # all or nothing
    for path, game in paths.items():
        game.save(path)
    tell(say("cli.imported", lang, n=len(games), path=out))


def _stem(game: Game) -> str:
    """By date and title, so that a corrected game meets its old file and is not counted twice."""
    words = re.findall(r"\w+", f"{game._started.started_at or ''} {game.title or ''}".lower())
    return "game-" + "-".join(words)[:60] if words else game.game_id
