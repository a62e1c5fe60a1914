"""Bringing a scoresheet's or a table's games into a folder: first a plan to show, and then the writing."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from ..engine.events import GameStarted
from ..engine.ledger import Ledger
from ..engine.results import IMPORTED, has_scores_only, scores_of
from ..files import LogError
from ..files.disk import read_bytes, writing
from ..language import Phrase, PigPileError, choose_language
from ..log import Game
from ..log.copies import copy_notes
from ..log.corrections import Details, correct, details_of, table_id
from ..log.reader import game_of_ledger, is_log, parse, read
from ..log.writer import writer_of
from ..sheets.choices import Choices
from ..sheets.tables.reading import Reading
from .aliases import player_names, read_aliases
from .club import read_club
from .doubts import Played, find_doubts, label_of
from .folder import GameFolder, read_copies
from .import_changes import Change, Corrections, account
from .matching import Facts, Matches
from .naming import free_path, imported_names
from .table_choices import read_as_chosen, remember_choices
from .trash import move_to_trash, restore, trashed


class ImportPlan:
    """What was read from a file, and what it changes. Printing it gives the same account as `pigpile import`."""

    def __init__(self, folder: GameFolder | None, data: bytes, path: Path, choices: Choices) -> None:
        self._folder = folder or GameFolder(Path())
        self.reading = (
            Reading(path)
            if is_log(data, path)
            else read_as_chosen(folder.folder if folder else None, data, path, choices)
        )
        self.games = [parse(data, path)] if is_log(data, path) else list(map(game_of_ledger, self.reading.games))
        self.changes = [] if folder else [Change(game, "new") for game in self.games]
        self.notes = list(self.reading.notes)
        if folder and self.games:
            self._compare()

    @property
    def new(self) -> list[Game]:
        return [change.game for change in self.changes if change.status == "new"]

    @property
    def corrected(self) -> list[Game]:
        return [change.game for change in self.changes if change.status == "corrects"]

    def check(self, replace: bool, keep_both: bool) -> None:
        """Refuse what could not be read, and corrections that have not been accepted."""
        if self.reading.problem:
            raise self.reading.problem
        if self.corrected and not (replace or keep_both):
            changes = [change for change in self.changes if change.status == "corrects"]
            raise LogError(
                self.reading.path, None, Phrase("club.needs_replace", n=len(changes), games=Corrections(changes))
            )

    def write(self, replace: bool = False, keep_both: bool = False) -> None:
        self.check(replace, keep_both)
        with self._folder.changing():
            for change in self.changes:
                if change.status == "corrects" and keep_both:
                    change.status, change.stored, change.details = "new", None, None
                self._write(change)
            remember_choices(self._folder.folder, self.reading)

    def undo(self) -> None:
        """A new log is deleted only if nothing has been added to it, since the file still holds all of it."""
        with self._folder.changing():
            for change in self.changes:
                if (path := change.written) and path.exists():
                    if read_bytes(path) == change.game.data:
                        with writing(path):
                            path.unlink()
                    else:
                        move_to_trash(path)
                if change.trashed:
                    restore(change.trashed)
                elif change.status == "corrects" and (old := change.stored):
                    with writer_of(old).changing() as ledger:
                        correct(ledger, details_of(old.ledger), table_id(old.ledger), old.events)

    def __repr__(self) -> str:
        lang = choose_language()
        return "\n".join([*account(self.changes, self.reading.columns, lang), *(note.say(lang) for note in self.notes)])

    def _compare(self) -> None:
        folder, days = self._folder.folder, {(game.header.started_at or "")[:10] for game in self.games}
        aliases, listed = read_aliases([folder]), self._folder.games()[::-1]
        stored, others, ids = [], [], {game.game_id for game in self.games}
        for copies in listed:
            if (started := copies[0].started) and (started.game_id in ids or _has_people(started)):
                with suppress(PigPileError):  # the list of games shows bad files
                    if started.game_id.startswith(IMPORTED) or started.game_id in ids:
                        stored.append(read_copies(copies))
                    elif copies[0].started_at[:10] in days:
                        others.append(read_copies(copies))
                    else:  # only its names matter
                        others.append(Game(Ledger(started), b""))
        matches, removed = Matches(self.games, stored, aliases), set(_removed_ids(folder))
        for n, game in enumerate(self.games):
            if n in matches.same:
                self.changes.append(Change(game, "here", matches.same[n].game))
            elif game.game_id in removed:
                self.changes.append(Change(game, "removed"))
            elif old := matches.corrected.get(n):
                self.changes.append(Change(game, "corrects", old.game, _as_corrected(old, matches.facts[n])))
            else:
                self.changes.append(Change(game, "new"))
        going = {id(change.stored) for change in self.changes if change.status == "corrects"}
        coming = [*self.new, *self.corrected]
        after = played([*(game for game in (*stored, *others) if id(game) not in going), *coming], aliases)
        ours = {key for game in after[len(after) - len(coming) :] for key in (game.game_id, *game.players)}
        self.notes += (doubt for doubt in find_doubts(after, read_club([folder])) if ours & set(doubt.keys))

    def _write(self, change: Change) -> None:
        game, stored = change.game, change.stored
        if stored and change.status == "here":
            if game.game_id == stored.game_id and (game.notes or not game.game_id.startswith(IMPORTED)):
                self._folder.add([game], self.reading.path.name)  # it may bring notes or moves
        elif stored and change.details:
            with writer_of(stored).changing() as ledger:
                correct(ledger, change.details, game.game_id, None if has_scores_only(game.events) else game.events)
                copy_notes(game, ledger)
        elif change.status in ("new", "corrects"):
            change.written = game.save(free_path(self._folder.folder, imported_names(game)))
            if stored and stored.file:
                change.trashed = move_to_trash(stored.file)


def _has_people(started: GameStarted) -> bool:
    return started.source != "simulated" and not started.forked_from


def played(games: Sequence[Game], aliases: dict[str, str]) -> list[Played]:
    names = player_names((game.players for game in games), aliases)
    return [
        Played(
            game.game_id,
            label_of(game),
            (game.header.started_at or "")[:10],
            tuple(names[name] for name in game.players),
            scores_of(game.events),
        )
        for game in games
    ]


def _removed_ids(folder: Path) -> Iterable[str]:
    for path in trashed(folder):
        with suppress(LogError):
            yield table_id(read(path).ledger)


def _as_corrected(old: Facts, new: Facts) -> Details | None:
    """The stored game keeps its seats, and whatever the table has not changed. None if its log cannot hold the rest."""
    stored, game = old.game, new.game
    if (len(old.names), stored.options, stored.totals_only) != (len(new.names), game.options, game.totals_only):
        return None
    now, was, said = details_of(stored.ledger), old.details, new.details
    spare = (seat for seat, name in enumerate(new.names) if name not in old.players)
    seats = [new.names.index(name) if name in new.players else next(spare, 0) for name in old.names]
    seats = seats if new.of_scores else list(range(len(seats)))
    details = Details(
        now.title if said.title in ("", was.title) else said.title,
        now.started_at if new.day in ("", old.day) else said.started_at,
        tuple(
            now.players[n] if old.names[n] == new.names[seat] else said.players[seat] for n, seat in enumerate(seats)
        ),
        [tuple(row[seat] for seat in seats) for row in said.scores],
    )
    try:
        correct(parse(stored.data, Path()).ledger, details, game.game_id, None if new.of_scores else game.events)
    except PigPileError:
        return None
    return details
