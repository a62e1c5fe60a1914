"""`pigpile lessons`, `make-lesson` and `puzzles`."""

from pathlib import Path

import click

from ..files.disk import write_export, write_once
from ..language import Language, say
from ..log import load
from .common import PATH, asked_language, command, tell


@command()
@click.argument("files", nargs=-1, type=PATH)
@click.option("--html", type=PATH, metavar="OUT")
@click.option("--card", type=PATH, metavar="OUT")
@click.option("--worksheet", type=PATH, metavar="OUT")
def lessons(
    files: tuple[Path, ...], html: Path | None, card: Path | None, worksheet: Path | None, lang: Language
) -> None:
    from ..app.learn.saved_page import card_page, lessons_page
    from ..learn.syllabus import course, read_lessons
    from ..render.worksheet import lessons_worksheet

    chosen = read_lessons(files) if files else course()
    if html:
        tell(say("cli.wrote", lang, path=write_export(html, lessons_page(chosen, page_language(lang)))))
    if card:
        tell(say("cli.wrote", lang, path=write_export(card, card_page(lang))))
    if worksheet:
        tell(say("cli.wrote", lang, path=write_export(worksheet, lessons_worksheet(chosen, lang))))
    if not (html or card or worksheet):
        for translations in chosen:
            lesson = translations[lang]
            tell(say("cli.lesson", lang, title=lesson.title, steps=len(lesson.steps), n=len(lesson.exercises)))


@command(name="make-lesson")
@click.argument("file", type=PATH)
@click.option("--from", "first", type=int, required=True, metavar="SEQ")
@click.option("--to", "last", type=int, required=True, metavar="SEQ")
@click.option("--out", type=PATH, required=True, metavar="NAME.lesson")
def make_lesson(file: Path, first: int, last: int, out: Path, lang: Language) -> None:
    from ..learn.from_game import lesson_text
    from ..learn.syllabus import parse_lesson

    data = lesson_text(load(file, lang=lang), first, last).encode()
    parse_lesson(data, out)  # never write what would not load
    tell(say("cli.wrote", lang, path=write_once(out, data)))


@command()
@click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]...")
@click.option("--html", type=PATH, metavar="OUT")
@click.option("--worksheet", type=PATH, metavar="OUT")
@click.option("--player", metavar="NAME")
@click.option("--most", type=int, default=30, show_default=True)
def puzzles(
    paths: tuple[Path, ...], html: Path | None, worksheet: Path | None, player: str | None, most: int, lang: Language
) -> None:
    from ..app.puzzle.saved_page import puzzles_page
    from ..puzzle.choosing import puzzles_of
    from ..puzzle.puzzle import DIFFICULTIES, THEMES, origin_of
    from ..render.worksheet import puzzles_worksheet

    found = puzzles_of(list(paths) or None, player, most)
    if html:
        tell(say("cli.wrote", lang, path=write_export(html, puzzles_page(found, page_language(lang)))))
    if worksheet:
        tell(say("cli.wrote", lang, path=write_export(worksheet, puzzles_worksheet(found, lang))))
    if not (html or worksheet):
        tell(origin_of(found, lang))
        for theme in THEMES:
            difficulties = [puzzle.difficulty for puzzle in found if puzzle.theme == theme]
            easy, medium, hard = map(difficulties.count, DIFFICULTIES)
            name = say(f"puzzle.theme_{theme}", lang)
            tell(say("puzzle.counts", lang, theme=name, easy=easy, medium=medium, hard=hard, n=len(difficulties)))


def page_language(lang: Language) -> Language | None:
    """Where none was asked for and the system's is English, a page speaks its reader's."""
    return lang if asked_language() or lang != "en" else None
