"""`pp.replay`."""

import os

from ..log import GameLike
from ..log.files import as_path
from .library import Library
from .replay import Replay


def replay(
    game: GameLike,
    *,
    lang: str | None = None,
    seat: str | int | None = None,
    seq: int | None = None,
    spoilers: bool = True,
    follow: bool = False,
) -> Replay | Library:
    """Step through a game or a log. Given a folder, list its games to choose from.

    `seat` shows one player's view, `seq` is the event to start at, and `follow` keeps up with a growing log.
    """
    if isinstance(game, str | os.PathLike) and as_path(game).is_dir():
        return Library(as_path(game), lang, spoilers)
    return Replay(game, lang, seat, seq, spoilers, follow)
