"""The games that pages have open: those of the library, and those that only a path leads to."""

from collections.abc import Sequence
from pathlib import Path

from ...engine.events import Event
from ...files.disk import is_file
from ...learn.guided import is_guided_file, open_guided
from ...library import GameFolder
from ...live.starting import Seated
from ...log.writer import Writer, start_log, writer_of
from ..core.addresses import Section, game_path, has_own_path, read_game
from ..core.recent import Recent

MOST_HELD_GAMES = 50


class OpenGames:
    def __init__(self, library: GameFolder) -> None:
        self._library = library
        self.own_bots: dict[str, Seated] = {}  # by game id: a notebook's functions, which a log can only name
        self._held: Recent[str, Writer] = Recent(MOST_HELD_GAMES)
        self._fork_folders: dict[str, GameFolder] = {}  # by game id: where a fork is to go

    def writer(self, part: str) -> Writer:
        """The game that this part of a path names."""
        game_id, file = read_game(part)
        writer = self._unlisted(game_id) if file is None else None
        if writer is None:
            writer = writer_of(self._library.open(game_id, file))
        writer.catch_up()
        return writer

    def hold(self, section: Section, writer: Writer) -> str:
        """Give a path to a game that the library may not list, such as one in memory."""
        game_id = writer.game_id if has_own_path(writer.game_id) else writer.game().fingerprint
        self._held.put(game_id, writer)
        return game_path(section, game_id)

    def hold_fork(self, events: Sequence[Event], beside: Path | None) -> Writer:
        """A fork stays in memory until `save_if_fork`. It is then saved beside its game."""
        writer = start_log(None, events)
        held = self._held.get(writer.game_id)
        if held:  # the page has repeated itself
            return held
        if beside and not is_guided_file(beside):
            self._fork_folders[writer.game_id] = GameFolder(beside.parent)
        else:
            self._fork_folders[writer.game_id] = self._library
        self.hold("play", writer)
        return writer

    def save_if_fork(self, writer: Writer) -> None:
        """Give a fork its file, unless it has one."""
        folder = self._fork_folders.get(writer.game_id)
        if folder and writer.path is None:
            folder.save(writer)

    def _unlisted(self, game_id: str) -> Writer | None:
        """A game that is held, or a guided one, unless its file has gone."""
        writer = self._held.get(game_id) or open_guided(game_id)
        if writer and writer.path and not is_file(writer.path):
            return None
        return writer
