"""`pigpile edit`, `remove` and `restore`."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

from ..engine.players import name_key
from ..language import Language, say
from ..library import GameFolder
from ..library.editing import RoundScores, differences, edit_game, read_log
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
    changes_a_detail = title is not None or day is not None
    if not (changes_a_detail or rename or score):
        raise click.UsageError(say("cli.nothing_to_change", lang))
    scores, totals = _scores_and_totals(score, lang)
    old = read_log(file)
    names = dict(_old_and_new(one, old.players) for one in pairs(rename, "--rename", lang))
    new = edit_game(old, title=title, day=day, rename=names, scores=scores, totals=totals)
    changes = differences(details_of(old.ledger), details_of(new.ledger), new.totals_only)
    in_words = "; ".join(change.say(lang) for change in changes)
    if in_words:
        tell(say("library.corrected", lang, path=file, changes=in_words))
    else:
        tell(say("library.no_change", lang))


def _scores_and_totals(given: Sequence[str], lang: Language) -> tuple[dict[int, RoundScores], RoundScores | None]:
    """From options such as "2=Ada 3, Ben 2" and "total=Ada 11"."""
    texts = dict(one.split("=", 1) for one in pairs(given, "--score", lang))
    if not all(re.fullmatch("[0-9]{1,3}|total", round) for round in texts):
        raise click.UsageError(say("cli.round_or_total", lang))
    scores = {round: dict(named_pigs(text)) for round, text in texts.items()}
    totals = scores.pop("total", None)
    return {int(round): pigs for round, pigs in scores.items()}, totals


def _old_and_new(text: str, players: Sequence[str]) -> tuple[str, str]:
    """A name may itself hold an equals sign, so the text is cut where a player's name ends."""
    keys = {name_key(player) for player in players}
    for at, letter in enumerate(text):
        if letter == "=" and name_key(text[:at]) in keys:
            return text[:at], text[at + 1 :]
    old, _, new = text.partition("=")
    return old, new


@command()
@click.argument("file", type=PATH)
def remove(file: Path, lang: Language) -> None:
    header = header_in(file)
    folder = GameFolder(file.parent)
    tell(say("library.removed", lang, path=remove_copy(folder, file), file=file))
    if header is None:
        return
    for copy in folder.copies_of(header.game_id):
        complain(say("library.copy_stays", lang, path=file.parent / copy.file))


@command()
@click.argument("file", type=PATH)
def restore(file: Path, lang: Language) -> None:
    tell(say("library.restored", lang, path=restore_file(GameFolder(home_folder(file)), file)))
