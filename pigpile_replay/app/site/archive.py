"""A site as one zip, made a little at a time, so that a page can show how far it is and stop it."""

import io
from collections.abc import Generator, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import localtime
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ...language import Phrase, Speakable
from ...stats import Season
from .choosing import Wanted, check_has_games
from .layout import GAMES
from .pages import site_files
from .public_copy import public_copy
from .written import LIST_FILE, Written, digest_of

ANYBODY_READS = 0o100644 << 16  # a plain file, as a zip spells its mode. A web host must be able to read it


class Progress(NamedTuple):
    words: Speakable
    done: int = 0
    total: int = 0  # 0 while it is not known


def zip_in_steps(season: Season, wanted: Wanted) -> Generator[Progress, None, bytes]:
    """Unpacked, it is the folder that publishing writes, and can be published into again."""
    check_has_games(season)
    if wanted.review:
        yield from _reviewing(season)
    yield Progress(Phrase("site.preparing"))
    buffer = io.BytesIO()
    with TemporaryDirectory(prefix="pigpile-") as logs, ZipFile(buffer, "w") as archive:
        copy = public_copy(season, wanted, Path(logs), letters_before={})
        written = Written(files={}, letters=copy.letters)
        games = len(copy.logs)
        done = 0
        for file, data in site_files(copy, wanted, lang=None):
            _add(archive, file, data)
            written.files[file] = [digest_of(data)]
            done += file.startswith(f"{GAMES}/")
            key = "site.making_games" if done < games else "site.making_the_rest"
            yield Progress(Phrase(key, done=done, n=games), done, total=games + 1)  # the other pages count as one
        _add(archive, LIST_FILE, written.encoded())
    return buffer.getvalue()


def _reviewing(season: Season) -> Iterator[Progress]:
    from ...coach.season_reviewing import SeasonReviewer  # slow to import

    reviewer = SeasonReviewer(season)
    while reviewer.games_left:
        words = Phrase("site.reviewing", left=reviewer.time_left())
        yield Progress(words, reviewer.games - reviewer.games_left, reviewer.games)
        reviewer.work()


def _add(archive: ZipFile, file: str, data: bytes) -> None:
    entry = ZipInfo(file, date_time=localtime()[:6])
    entry.external_attr = ANYBODY_READS
    archive.writestr(entry, data, ZIP_DEFLATED)
