"""Carrying out what was decided for each game of an import, and undoing it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from ..engine.events import Noted, encode
from ..engine.history.ledger import Ledger
from ..files.disk import is_file, read_bytes
from ..files.stored import delete, store
from ..log import Game
from ..log.corrections import add_notes
from ..log.game import tidy
from ..log.outline import is_of_people, outline_of
from ..log.reader import parse
from ..log.writer import writer_of
from . import trash
from .admission import check_new_log, correcting
from .came_back import mark_removed
from .folder import GameFolder
from .import_changes import Change
from .naming import free_path, imported_names
from .removing import remove_game, restore_game
from .table_corrections import TableCorrection
from .twins import keep_apart_like, tell_apart


class ImportWriter:
    """Use it inside the folder's `changing`. Each game is written whole or not at all."""

    def __init__(self, folder: GameFolder, file_name: str, ids_in_use: set[str]) -> None:
        self._folder = folder
        self._file_name = file_name
        self._ids_in_use = ids_in_use
        self._added: list[Game] = []
        self._added_when_asked: set[str] = set()  # ids of games that were like stored ones
        self._undo_steps: list[Callable[[], object]] = []

    def write(self, changes: Sequence[Change], *, is_log: bool) -> None:
        for change in changes:
            if change.decision == "add":
                self._add(change)
            elif change.stored:
                self._change_stored(change, change.stored, is_log=is_log)
        self._tell_added_games_apart(changes)

    def undo(self) -> None:
        """Whatever has been changed since the import stays, if need be in the trash."""
        while self._undo_steps:
            self._undo_steps[-1]()
            self._undo_steps.pop()

    def _change_stored(self, change: Change, stored: Game, *, is_log: bool) -> None:
        outcome = change.outcome
        if change.decision == "restore":
            restore_game(self._folder, stored.game_id)
            self._undo_steps.append(partial(remove_game, self._folder, stored.game_id))
        elif change.decision == "replace" and outcome and outcome.game_id != stored.game_id:
            self._put_in_place_of(stored, outcome)
        elif change.decision in ("replace", "keep") and change.correction:
            self._correct(change, stored, change.correction)
        elif change.status == "here":
            self._take_what_is_new(change.game, stored, is_log=is_log)

    def _take_what_is_new(self, game: Game, stored: Game, *, is_log: bool) -> None:
        """A game that is here already gains the file's notes, and all that a copy of its own log adds."""
        if is_log and game.game_id == stored.game_id:
            self._folder.add(game, self._file_name)
        elif unknown_notes(game, stored.ledger):
            with writer_of(self._as_on_disk(stored)).changing() as ledger:
                add_notes(ledger, unknown_notes(game, ledger), game.events)

    def _tell_added_games_apart(self, changes: Sequence[Change]) -> None:
        """A game that was added beside one like it is another game, or it would have been left out."""
        added = [outline_of(game.ledger) for game in self._added if is_of_people(game.header)]
        in_the_table = {change.stored.game_id for change in changes if change.stored and change.decision != "add"}
        unasked = {outline.game_id for outline in added} - self._added_when_asked
        tell_apart(self._folder, added, in_one_table=in_the_table, unasked=unasked)

    def _add(self, change: Change) -> None:
        game = change.game = self._with_free_id(change.game)
        if change.status != "new":
            self._added_when_asked.add(game.game_id)
        path = self._folder.store(game, free_path(self._folder.folder, imported_names(game)))
        self._added.append(game)
        self._undo_steps.append(partial(self._take_away, game, path))

    def _correct(self, change: Change, stored: Game, correction: TableCorrection) -> None:
        writer = writer_of(self._as_on_disk(stored))
        with correcting(writer, self._folder.folder) as ledger:
            if change.decision == "keep":
                correction.decline(ledger)
            else:
                correction.apply(ledger)
                add_notes(ledger, unknown_notes(change.game, ledger), change.game.events)
        self._undo_steps.append(partial(self._take_back, correction, writer.game()))

    def _put_in_place_of(self, stored: Game, game: Game) -> None:
        """One rename swaps the two, so that a crash cannot leave both or neither."""
        check_new_log(self._folder.folder, game.header)
        path = self._as_on_disk(stored).file
        assert path
        for header in self._folder.copies_of(stored.game_id):
            if header.path != path:
                trash.move_to_trash(header.path)
        trash.copy_to_trash(path)
        game = self._with_free_id(game)
        keep_apart_like(self._folder, game.game_id, like=stored.game_id)
        store(path, tidy(game.data))
        mark_removed(path.parent, stored.header)
        self._undo_steps.append(partial(restore_game, self._folder, stored.game_id))
        self._undo_steps.append(partial(self._take_away, game, path))

    def _take_away(self, game: Game, path: Path) -> None:
        """A log is deleted only if nothing has been added to it, since the imported file still holds all of it."""
        if is_file(path) and read_bytes(path) == tidy(game.data):
            delete(path)
        else:
            remove_game(self._folder, game.game_id)

    def _take_back(self, correction: TableCorrection, after: Game) -> None:
        if self._folder.copies_of(after.game_id):  # or it has been removed since
            with writer_of(self._folder.open(after.game_id)).changing() as ledger:
                correction.undo(ledger, after)

    def _as_on_disk(self, stored: Game) -> Game:
        """With what its other copies add written into its file."""
        if stored.file and stored.data == read_bytes(stored.file):
            return stored
        return self._folder.open(stored.game_id)

    def _with_free_id(self, game: Game) -> Game:
        """An id follows from a game's content, so a game that has since been corrected or removed may have it."""
        if game.game_id in self._ids_in_use:
            ids = (f"{game.game_id}-{number}" for number in count(2))
            free_id = next(game_id for game_id in ids if game_id not in self._ids_in_use)
            first_line, *rest = game.ledger.lines
            header = replace(first_line, game_id=free_id)
            game = parse(encode([header, *rest]), Path(self._file_name))
        self._ids_in_use.add(game.game_id)
        return game


def unknown_notes(game: Game, ledger: Ledger) -> list[Noted]:
    """A note that was imported before, and has been changed or deleted here, does not come back."""
    written = [line.text for line in ledger.lines if isinstance(line, Noted)]
    return [note for note in game.notes if not any(note.text in text for text in written)]
