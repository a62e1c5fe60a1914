"""`pigpile lessons` and `make-lesson`."""

from pathlib import Path

import click

from ..files.disk import write_export, write_once
from ..language import Language, say
from ..log import load
from .common import PATH, asked_language, command, tell


@command()
@click.argument("files", nargs=-1, type=PATH)
@click.option("--html", type=PATH, metavar="OUT", help="Write the lessons as one page.")
@click.option("--card", type=PATH, metavar="OUT", help="Write the rules card, a page to print.")
def lessons(files: tuple[Path, ...], html: Path | None, card: Path | None, lang: Language) -> None:
    """Export the course, or the lesson FILES. With no option, check and list them."""
    from ..app.saved_pages import card_page, course_page
    from ..course.syllabus import course, read_lessons

    chosen = read_lessons(files) if files else course()
    if html:
        tell(say("cli.wrote", lang, path=write_export(html, course_page(chosen, asked_language()))))
    if card:
        tell(say("cli.wrote", lang, path=write_export(card, card_page(lang))))
    if not html and not card:
        for lesson in (translations[lang] for translations in chosen):
            tell(say("cli.lesson", lang, title=lesson.title, steps=len(lesson.steps), n=len(lesson.exercises)))


@command(name="make-lesson")
@click.argument("file", type=PATH)
@click.option("--from", "first", type=int, required=True, metavar="SEQ", help="The first event of the stretch.")
@click.option("--to", "last", type=int, required=True, metavar="SEQ", help="Its last event.")
@click.option("--out", type=PATH, required=True, metavar="NAME.lesson", help="The lesson file to write.")
def make_lesson(file: Path, first: int, last: int, out: Path, lang: Language) -> None:
    """Turn a stretch of a game, with its notes, into a lesson file."""
    from ..course.from_game import lesson_text
    from ..course.syllabus import parse_lesson

    data = lesson_text(load(file, lang=lang), first, last).encode()
    parse_lesson(data, out)  # never write what would not load
    tell(say("cli.wrote", lang, path=write_once(out, data)))
