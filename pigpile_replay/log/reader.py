"""Reading a log, and verifying every line of it."""

import os
from collections.abc import Iterator
from pathlib import Path

from ..engine.events import NEWEST_FORMAT, Event, GameStarted, encode
from ..engine.history.ledger import Ledger
from ..engine.rules.verify import Watch
from ..files import LogError
from ..files.disk import SUFFIX, PathLike, as_path, read_bytes
from ..files.errors import warn_the_caller
from ..files.limits import MAX_BYTES, MAX_LINE_BYTES, MAX_LINES, MAX_MEGABYTES
from ..language import Phrase, PigPileError, choose_language
from .game import BOM, Game
from .lines import decode, decode_all, is_whole_json

GameLike = Game | PathLike
_UTF16_OR_32_STARTS = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff", b"{\0", b"\0{")


def load(path: PathLike, *, lang: str | None = None) -> Game:
    """Read and verify a log or a scoresheet. Raises LogError; a torn last line gives a LogWarning."""
    lang = choose_language(lang) if lang else None
    try:
        game = read(as_path(path))
    except LogError as error:
        error.lang = lang
        raise
    if game.torn:
        warn_the_caller(game.torn.explain(lang))
    return game


def as_game(game: GameLike, lang: str | None = None) -> Game:
    if isinstance(game, Game):
        return game
    if not isinstance(game, str | os.PathLike):
        raise PigPileError(Phrase("log.not_a_game", value=repr(game)[:60]))
    return load(game, lang=lang)


def read(path: Path, watch: Watch | None = None) -> Game:
    """`watch` is shown each game event of a log as it is verified, even one that a later line takes back."""
    games = parse_any(read_bytes(path), path, on_disk=True, watch=watch)
    if len(games) > 1:
        raise LogError(path, None, Phrase("sheet.many_games", n=len(games)))
    return games[0]


def parse_any(data: bytes, path: Path, *, on_disk: bool = False, watch: Watch | None = None) -> list[Game]:
    """A log, or the games of a scoresheet or a table of scores."""
    if is_log(data, path):
        return [parse(data, path, on_disk=on_disk, watch=watch)]
    from ..sheets import read_sheet

    reading = read_sheet(data, path)
    if reading.problem:
        raise reading.problem
    return list(map(game_of_ledger, reading.games))


def is_log(data: bytes, path: Path) -> bool:
    """Known by its name or its first letters. An export from BG Stats is JSON too."""
    start = data[:4096].removeprefix(BOM).lstrip()
    is_export = b'"game_started"' not in start and b'"plays"' in data
    begins_like_a_log = start.startswith(b'{"') and not is_export
    return path.suffix.lower() == SUFFIX or begins_like_a_log


def game_of_ledger(ledger: Ledger) -> Game:
    return Game(ledger, encode(ledger.lines_from(0)))


def parse(data: bytes, path: Path, *, on_disk: bool = False, watch: Watch | None = None) -> Game:
    """Verify a log's bytes. `path` names them in errors."""
    _check_file(data, path)
    lines = data.removeprefix(BOM).splitlines()
    torn = None
    if _is_torn(data, lines):
        torn = LogError(path, len(lines), Phrase("log.torn"))
        torn_line = lines.pop()
        data = data.removesuffix(torn_line)
    ledger = _verified(lines, path, watch)
    return Game(ledger, data, path=path if on_disk else None, torn=torn)


def _verified(lines: list[bytes], path: Path, watch: Watch | None) -> Ledger:
    events = iter(decode_all(lines) or _decode_each(lines))
    ledger = None
    try:
        first = next(events, None)
        if first is not None:
            ledger = Ledger(first)
            for event in events:
                ledger.append(event, watch)
    except PigPileError as error:
        accepted = len(ledger.lines) if ledger else 0
        numbers = [number for number, line in enumerate(lines, start=1) if line.strip()]
        raise LogError(path, numbers[accepted], error.cause) from None
    if ledger is None:
        raise LogError(path, 1, Phrase("log.empty"))
    return ledger


def _decode_each(lines: list[bytes]) -> Iterator[Event]:
    """One line at a time, so that the first fault is the one reported. Blank lines are passed over."""
    format = NEWEST_FORMAT
    for line in lines:
        if not line.strip():
            continue
        event = decode(line, format)
        if isinstance(event, GameStarted):
            format = event.format
        yield event


def _check_file(data: bytes, path: Path) -> None:
    if len(data) > MAX_BYTES:
        raise LogError(path, 1, Phrase("log.too_big", limit=MAX_MEGABYTES))
    if len(data) > MAX_LINES and max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
        raise LogError(path, MAX_LINES + 1, Phrase("log.too_many_lines", limit=MAX_LINES))
    if data.startswith(_UTF16_OR_32_STARTS):
        raise LogError(path, 1, Phrase("log.utf16"))


def _is_torn(data: bytes, lines: list[bytes]) -> bool:
    if not lines or data.endswith((b"\n", b"\r")) or not lines[-1].strip():
        return False
    # With nothing before it, or past the limit, it is not what a crash leaves: report what is wrong with it.
    return len(lines) > 1 and len(lines[-1]) <= MAX_LINE_BYTES and not is_whole_json(lines[-1])
