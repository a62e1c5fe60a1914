"""`pigpile import`."""

from pathlib import Path

import click

from ..files import LogError
from ..files.disk import read_bytes
from ..language import Language, Phrase, say
from ..library import GameFolder
from ..library.admission import check_new_log
from ..library.import_changes import account, columns_in_words
from ..library.importing import ImportPlan
from ..library.naming import log_named_by
from ..log.game import check_free, tidy
from ..sheets.choices import Choices
from .common import PATH, command, complain, pairs, tell


@command(name="import")
@click.argument("sheet", type=PATH)
@click.option("--out", type=PATH, required=True, metavar="FILE")
@click.option("--dry-run", is_flag=True)
@click.option("--replace", is_flag=True)
@click.option("--keep-both", is_flag=True)
@click.option("--column", multiple=True, metavar="NAME=ROLE")
@click.option("--sheet", "sheets", multiple=True, metavar="NAME")
@click.option("--answer", multiple=True, metavar="QUESTION=ANSWER")
def import_sheet(
    sheet: Path,
    out: Path,
    dry_run: bool,
    replace: bool,
    keep_both: bool,
    column: tuple[str, ...],
    sheets: tuple[str, ...],
    answer: tuple[str, ...],
    lang: Language,
) -> None:
    if replace and keep_both:
        raise click.UsageError(say("cli.not_both", lang, one="--replace", other="--keep-both"))
    choices = Choices(
        roles=_by_name(column, "--column", lang), sheets=sheets, answers=_by_name(answer, "--answer", lang)
    )
    log = log_named_by(out)
    plan = ImportPlan(None if log else GameFolder(out), read_bytes(sheet), sheet, choices)
    problem = plan.reading.problem
    if problem:
        for line in columns_in_words(plan.reading.columns, lang):
            tell(line)
        for note in plan.reading.notes:
            tell(note.say(lang))
        raise problem
    if log:
        if len(plan.games) > 1:
            raise LogError(sheet, None, Phrase("sheet.many_games", n=len(plan.games)))
        check_new_log(log.parent, plan.games[0].header, log)
        check_free(log, tidy(plan.games[0].data))
    for line in account(plan.changes, plan.reading.columns, lang):
        tell(line)
    for note in plan.notes:
        complain(note.say(lang))
    if dry_run:
        tell(say("library.dry_run", lang))
    elif log:
        tell(say("cli.wrote", lang, path=plan.games[0].save(log)))
    else:
        plan.write(replace=replace, keep_both=keep_both)
        tell(say("cli.imported", lang, n=len(plan.new) + len(plan.corrected), path=out))


def _by_name(given: tuple[str, ...], option: str, lang: Language) -> dict[str, str]:
    """A name may itself hold an equals sign."""
    parts = (one.rpartition("=") for one in pairs(given, option, lang))
    return {name: value for name, _, value in parts}
