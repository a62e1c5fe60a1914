"""Every file of a site, made from the public copy alone."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path

from ...files.workers import in_batches
from ...language import Language
from ...learn.syllabus import course
from ...log.reader import read
from ...puzzle.puzzle import shipped_puzzles
from ..board.saved_page import game_for_site
from ..core.addresses import game_path
from ..learn.saved_page import saved_lessons
from ..puzzle.saved_page import saved_puzzles
from ..saved.page import page_of
from ..saved.screen import SavedScreen
from ..saved.site import Site, shared_files
from ..season.site_pages import season_pages, site_players
from .choosing import Wanted
from .layout import LEARN, PUZZLES, game_file, player_file
from .public_copy import PublicCopy

File = tuple[str, bytes]  # its path from the site's top, and its contents
GAMES_A_BATCH = 8  # a club of up to two batches is not worth starting workers for


def site_files(copy: PublicCopy, wanted: Wanted, lang: Language | None) -> Iterator[File]:
    make = partial(_game_pages, colours=copy.season.roster.colours, reviews=wanted.review, lang=lang)
    batches = in_batches(make, list(copy.logs.values()), GAMES_A_BATCH)
    yield from next(batches)
    yield from _other_files(copy, wanted, lang)  # now, while the workers have games to go on with
    for batch in batches:
        yield from batch


def _other_files(copy: PublicCopy, wanted: Wanted, lang: Language | None) -> Iterator[File]:
    season = copy.season
    player_files = {name: player_file(name) for name in site_players(season)}
    of_season = season_pages(season, player_files=player_files, reviews=wanted.review, lang=lang)
    screens = of_season.screens | _course_and_puzzles(lang)
    for file, screen in screens.items():
        yield file, page_of(screen, in_site=file)

    files = {game_path("games", game_id): game_file(game_id) for game_id in copy.logs}
    files |= {screen.path: file for file, screen in screens.items()}
    yield from shared_files(Site(files=files), of_season.scripts).items()


def _game_pages(
    logs: Sequence[Path], *, colours: Mapping[str, str], reviews: bool, lang: Language | None
) -> list[File]:
    pages = []
    for game in map(read, logs):
        review = None
        if reviews:
            from ...coach.reviewing import Reviewer  # slow to import

            review = Reviewer(game).finish(quietly=True)
        file = game_file(game.game_id)
        path = game_path("games", game.game_id)
        # The copy has notes only if they are wanted.
        screen = game_for_site(game, path=path, lang=lang, notes=True, colours=colours, review=review)
        pages.append((file, page_of(screen, in_site=file)))
    return pages


@cache
def _course_and_puzzles(lang: Language | None) -> dict[str, SavedScreen]:
    """Only what the package ships: a club's own lessons and puzzles may come from games that the site leaves out."""
    return {LEARN: saved_lessons(course(), lang), PUZZLES: saved_puzzles(shipped_puzzles(), lang)}
