"""Removing and restoring games, with their copies; and keeping one of two that cannot both count."""

from contextlib import suppress
from pathlib import Path

from ..files import LogError
from ..files.disk import is_file
from ..log import Game
from ..log.copies import join_copies, take_in
from ..log.corrections import add_notes
from ..log.reader import read
from ..log.writer import writer_of
from . import trash
from .folder import GameFolder
from .headers import header_in
from .listing import Copies, join_listed, sound_copies


def remove_game(folder: GameFolder, game_id: str) -> None:
    """With all its copies."""
    with folder.changing():
        for header in folder.copies_of(game_id):
            trash.move_to_trash(header.path, whole_game=True)


def remove_copy(folder: GameFolder, log: Path) -> Path:
    """Just this file. Its game's other copies gain whatever it has that does not clash with them."""
    if not is_file(log):
        return trash.move_to_trash(log)  # which says what is wrong, before a folder is made for the lock
    with folder.changing():
        header = header_in(log)
        copies = folder.copies_of(header.game_id) if header else []
        others = [one for one in copies if not one.path.samefile(log)]
        if others:
            with suppress(LogError), writer_of(join_listed(others).main).changing() as ledger:  # unless they clash too
                take_in(ledger, [read(log)])
        return trash.move_to_trash(log, whole_game=not others)


def keep_copy(folder: GameFolder, file: str) -> None:
    """Settle a clash of copies. The others go to the trash, once this one has gained what does not clash."""
    with folder.changing():
        kept = folder.open(game_id="", file=file)
        others = [one for one in folder.copies_of(kept.game_id) if one.file != file]
        if others:
            with suppress(LogError), writer_of(kept).changing() as ledger:  # unless they are all damaged
                take_in(ledger, sound_copies(others))
        for header in others:
            trash.move_to_trash(header.path)


def copies_clash(copies: Copies) -> bool:
    if len(copies) < 2:
        return False
    try:
        return join_listed(copies).clash
    except LogError:
        return True


def remove_twin(folder: GameFolder, twin_id: str, kept_id: str) -> None:
    """The game that stays gains the other's notes."""
    with folder.changing():
        twin = folder.open(twin_id)
        with writer_of(folder.open(kept_id)).changing() as ledger:
            add_notes(ledger, twin.notes, twin.events)
        remove_game(folder, twin_id)


def restore_game(folder: GameFolder, game_id: str) -> list[Path]:
    """With all its copies. Gives their new places, which are none if the trash does not hold it."""
    headers = {path: header_in(path) for path in trash.trashed(folder.folder)}
    paths = [path for path, header in headers.items() if header and header.game_id == game_id]
    if not paths:
        return []
    with folder.changing():
        return list(map(trash.restore, paths))


def restore_file(folder: GameFolder, log: Path) -> Path:
    """By its place in the trash, or by its old one. If its game was gone altogether, its copies come back too."""
    path = trash.restore(log)
    with folder.changing():
        header = header_in(path)
        if header and len(folder.copies_of(header.game_id)) == 1:
            restore_game(folder, header.game_id)
        return path


def removed_games(folder: GameFolder) -> list[Game]:
    """The last to be removed first, each once. Damaged files are passed over."""
    by_id: dict[str, list[Game]] = {}
    for path in trash.trashed(folder.folder):
        with suppress(LogError):
            game = read(path)
            by_id.setdefault(game.game_id, []).append(game)
    games = []
    for copies in by_id.values():
        try:
            games.append(join_copies(copies).game)
        except LogError:
            games += copies
    return games
