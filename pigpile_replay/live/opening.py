"""Starting a log, or finding the one to resume."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from ..bots.simulation import seat_names
from ..engine.events import FORMAT, Event, GameStarted
from ..engine.options import read_options
from ..engine.players import name_key
from ..language import Phrase
from ..log import LogError, PathLike
from ..log.files import SUFFIX, as_path
from ..log.reader import read
from ..log.shelf import Spine, read_shelf
from ..log.writer import Writer, now, writer_of

MOST_UNFINISHED = 5
LOOK_THROUGH = 50  # the newest games of a folder


def destination(out: PathLike | None) -> Path:
    """A log's file, or a folder for it. The default is the logs folder, here or beside the notebooks folder."""
    if out is not None:
        return as_path(out)
    return Path("../logs") if Path.cwd().name == "notebooks" and not Path("logs").exists() else Path("logs")


def is_folder(out: Path) -> bool:
    return out.is_dir() or (not out.suffix and not out.exists())


def fresh_start(players: tuple[str, ...], **about: Any) -> GameStarted:
    """The first event of a game with people: a random id, and the time."""
    return GameStarted(seq=0, format=FORMAT, game_id=secrets.token_hex(8), players=players, started_at=now(), **about)


def start_log(out: Path | None, events: list[Event]) -> Writer:
    started = events[0]
    assert isinstance(started, GameStarted)
    if out is not None and is_folder(out):
        out = out / f"{datetime.now():%Y-%m-%d-%H%M}-{started.source}-{started.game_id[:6]}{SUFFIX}"
    writer = writer_of(out)
    writer.start(events)
    return writer


def resume_log(path: Path, source: str, players: int | Sequence[str] | None, rules: Mapping[str, Any] | None) -> Writer:
    """The writer of a log that is there already, if it is the game that was asked for."""
    writer = writer_of(path)
    started = writer.catch_up().started
    if started.source != source and (source == "played" or started.source is not None):
        raise LogError(path, None, Phrase(f"live.not_{source}"))
    if players is not None and [*map(name_key, seat_names(players))] != [*map(name_key, started.players)]:
        raise LogError(path, None, Phrase("live.other_players", players=", ".join(started.players)))
    if rules is not None and read_options(rules) != read_options(started.rules):
        raise LogError(path, None, Phrase("live.other_options"))
    return writer


def unfinished(folder: Path, source: str) -> list[Spine]:
    found = []
    for spine in [spine for spine in read_shelf(folder) if spine.source == source][:LOOK_THROUGH]:
        with suppress(LogError):  # the library lists bad files
            if not read(spine.path).finished:
                found.append(spine)
    return found[:MOST_UNFINISHED]
