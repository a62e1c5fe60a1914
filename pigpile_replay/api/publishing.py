"""`publish`."""

from pathlib import Path

from ..app.site import publishing
from ..app.site.choosing import Wanted
from ..app.site.layout import FIRST_PAGE
from ..files import PathLike
from ..files.disk import as_path
from ..files.errors import warn_the_caller
from ..language import PigPileError, choose_language, say
from ..stats import Season, SeasonLike, as_season
from ..stats.loading import warn_of_problems


def publish(
    games: SeasonLike,
    out: PathLike,
    *,
    notes: bool = False,
    anonymous: bool = False,
    review: bool = False,
    lang: str | None = None,
) -> Path:
    """Write the finished games, the standings, the course and the puzzles as a site, and give its first page.

    >>> pp.publish("logs/simulated-02.jsonl", "site").name
    'index.html'

    It needs no server and no network. Publishing again rewrites only what changed, and never touches a file that it
    did not write. Notes are left out unless they are asked for, and always if the site is `anonymous`. With `review`,
    games that are not reviewed yet take seconds each. Without `lang`, each page speaks its reader's language.
    """
    language = choose_language(lang) if lang else None
    site = as_path(out)
    try:
        season = as_season(games, lang)
        if isinstance(games, Season):
            warn_of_problems(season, lang)
        publishing.publish(season, site, Wanted(notes=notes, anonymous=anonymous, review=review), language)
    except PigPileError as error:
        error.lang = language
        raise
    if notes and anonymous:
        warn_the_caller(say("site.no_notes_if_anonymous", choose_language(lang)))
    return site / FIRST_PAGE
