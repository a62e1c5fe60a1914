"""`pigpile edit`, `remove` and `restore`."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

from ..engine.players import name_key
from ..language import Language, say
from ..library import GameFolder
from ..library.editing import differences, edit_game, read_log
from ..library.headers import header_in
from ..library.removing import remove_copy, restore_file
from ..library.trash import home_folder
from ..log.corrections import details_of
from ..sheets.declarations import named_pigs
from .common import PATH, command, complain, pairs, tell


@command()
@click.argument("file", type=PATH)
@click.option("--title")
@click.option("--date", "day", metavar="DATE")
@click.option("--rename", multiple=True, metavar="OLD=NEW")
@click.option("--score", multiple=True, metavar="ROUND=PIGS")
def edit(
    file: Path, title: str | None, day: str | None, rename: tuple[str, ...], score: tuple[str, ...], lang: Language
) -> None:
    if title is None and day is None and not rename and not score:
        raise click.UsageError(say("cli.nothing_to_change", lang))
    given = dict(one.split("=", 1) for one in pairs(score, "--score", lang))
    if not all(re.fullmatch("[0-9]{1,3}|total", round) for round in given):
        raise click.UsageError(say("cli.round_or_total", lang))
    scores = {round: dict(named_pigs(pigs)) for round, pigs in given.items()}
    totals = scores.pop("total", None)
    old = read_log(file)
    names = dict(_old_and_new(one, old.players) for one in pairs(rename, "--rename", lang))
    game = edit_game(old, title, day, names, {int(round): pigs for round, pigs in scores.items()}, totals)
    changes = [one.say(lang) for one in differences(details_of(old.ledger), details_of(game.ledger), game.totals_only)]
    tell(
        say("library.corrected", lang, path=file, changes="; ".join(changes))
        if changes
        else say("library.no_change", lang)
    )


def _old_and_new(text: str, players: Sequence[str]) -> tuple[str, str]:
    """A name may itself hold an equals sign."""
    cuts = [(text[:at], text[at + 1 :]) for at, letter in enumerate(text) if letter == "="]
    return next((cut for cut in cuts if name_key(cut[0]) in map(name_key, players)), cuts[0])


@command()
@click.argument("file", type=PATH)
def remove(file: Path, lang: Language) -> None:
    header = header_in(file)
    folder = GameFolder(file.parent)
    tell(say("library.removed", lang, path=remove_copy(folder, file), file=file))
    for copy in folder.copies_of(header.game_id) if header else ():
        complain(say("library.copy_stays", lang, path=file.parent / copy.file))


@command()
@click.argument("file", type=PATH)
def restore(file: Path, lang: Language) -> None:
    tell(say("library.restored", lang, path=restore_file(GameFolder(home_folder(file)), file)))
