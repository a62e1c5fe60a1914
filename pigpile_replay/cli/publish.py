"""`pigpile publish`."""

import sys
from pathlib import Path

import click

from ..language import Language, say
from .common import BAD_INPUT, PATH, asked_language, command, complain, tell
from .logs import logs_named
from .stats import tell_caveats


@command()
@click.argument("paths", nargs=-1, required=True, type=PATH)
@click.option("--out", required=True, type=PATH, metavar="DIR")
@click.option("--notes", is_flag=True)
@click.option("--anonymous", is_flag=True)
@click.option("--review", is_flag=True)
@click.option("--since", metavar="DATE")
@click.option("--until", metavar="DATE")
@click.option("--season", "named", metavar="NAME")
def publish(
    paths: tuple[Path, ...],
    out: Path,
    notes: bool,
    anonymous: bool,
    review: bool,
    since: str | None,
    until: str | None,
    named: str | None,
    lang: Language,
) -> None:
    from ..app.site import publishing
    from ..app.site.choosing import Wanted, finished_games, left_out
    from ..app.site.layout import FIRST_PAGE
    from ..files.disk import as_path
    from ..stats.filters import Filter
    from ..stats.loading import read_season, unreadable

    logs_named(paths)
    site = as_path(out)
    season = read_season(paths, Filter(since=since, until=until, season=named))
    tell_caveats(season, left_out(season), lang)
    if notes and anonymous:
        complain(say("site.no_notes_if_anonymous", lang))
    wanted = Wanted(notes=notes, anonymous=anonymous, review=review)
    changes = publishing.publish(season, site, wanted, asked_language(), tell=complain)
    tell(say("site.done", lang, n=len(finished_games(season)), path=site / FIRST_PAGE))
    tell(say("site.changes", lang, written=changes.written, unchanged=changes.unchanged, removed=changes.removed))
    if unreadable(season):
        complain(say("site.lacks_unreadable", lang, n=len(unreadable(season))))
        sys.exit(BAD_INPUT)
