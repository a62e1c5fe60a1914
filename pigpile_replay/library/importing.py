"""Bringing a scoresheet's or a table's games into a folder: first a plan to show, and then the writing."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..engine.events import GameStarted
from ..files import LogError
from ..language import Phrase, PigPileError, Speakable, choose_language
from ..log import Game
from ..log.outline import Outline, is_of_people, outline_of
from ..log.reader import game_of_ledger, is_log, parse
from ..sheets.choices import Choices
from ..sheets.tables.reading import Reading
from .admission import check_new_log
from .aliases import people_at, player_names, read_aliases
from .club import read_club
from .doubts import label_of, near_names, twin_doubt
from .folder import GameFolder
from .import_changes import Change, Decision, Undecided, account
from .import_writing import ImportWriter
from .listing import read_copies
from .pairing import Pair, Stored, pair_games
from .removing import removed_games
from .table_choices import read_as_chosen, remember_choices
from .table_corrections import TableCorrection
from .twins import find_twins


class ImportPlan:
    """What was read from a file, and what it changes. Printing it gives the same account as `pigpile import`."""

    def __init__(self, folder: GameFolder | None, data: bytes, path: Path, choices: Choices) -> None:
        self._folder = folder or GameFolder(Path())
        self._is_log = is_log(data, path)
        if self._is_log:
            self.reading = Reading(path)
            self.games = [parse(data, path)]
        else:
            self.reading = read_as_chosen(folder.folder if folder else None, data, path, choices)
            self.games = list(map(game_of_ledger, self.reading.games))
        self.changes = [_new(game) for game in self.games]
        self.notes = list(self.reading.notes)
        self._ids_in_use: set[str] = set()
        self._stamp: int | None = None
        self._writer: ImportWriter | None = None
        if folder and self.games:
            self._compare()

    @property
    def new(self) -> list[Game]:
        return [change.game for change in self.changes if change.decision == "add"]

    @property
    def corrected(self) -> list[Game]:
        """The file's games that correct stored ones, or would if that were accepted."""
        differing = (change for change in self.changes if change.status == "differs" or change.decision == "replace")
        return [change.game for change in differing if change.decision in (None, "replace")]

    def decide(self, decisions: Mapping[str, str]) -> None:
        """Game by game, under the ids that the file gives them. What is no choice for its game is passed over."""
        for change in self.changes:
            wanted = decisions.get(change.game.game_id)
            for choice in change.choices:
                if choice == wanted:
                    change.decision = choice

    def write(self, *, replace: bool = False, keep_both: bool = False) -> None:
        """The two flags decide every game that is still in question."""
        self._check(replace=replace, keep_both=keep_both)  # first, so that a refusal makes no folder
        with self._folder.changing():
            is_out_of_date = bool(self.games) and self._stamp != self._folder.stamp()
            if is_out_of_date:
                self._compare()
                self._check(replace=replace, keep_both=keep_both)
            for change in self.changes:
                change.decision = _decided(change, replace=replace, keep_both=keep_both)
            self._writer = ImportWriter(self._folder, self.reading.path.name, self._ids_in_use)
            self._writer.write(self.changes, is_log=self._is_log)
            remember_choices(self._folder.folder, self.reading)

    def undo(self) -> None:
        """Whatever has been edited since stays."""
        if self._writer:
            with self._folder.changing():
                self._writer.undo()

    def __repr__(self) -> str:
        lang = choose_language()
        lines = list(account(self.changes, self.reading.columns, lang))
        lines += [note.say(lang) for note in self.notes]
        return "\n".join(lines)

    def _check(self, *, replace: bool, keep_both: bool) -> None:
        if self.reading.problem:
            raise self.reading.problem
        undecided = [
            change for change in self.changes if _decided(change, replace=replace, keep_both=keep_both) is None
        ]
        if undecided:
            key = "library.cannot_replace" if replace else "library.needs_replace"
            raise LogError(self.reading.path, None, Phrase(key, n=len(undecided), games=Undecided(undecided)))

    def _compare(self) -> None:
        self._folder.check_not_moved()
        self._stamp = self._folder.stamp()
        aliases = read_aliases([self._folder.folder])
        stored = self._stored_games(aliases)
        outlines = [outline_of(game.ledger) for game in self.games]
        pairs = pair_games(outlines, stored, aliases, by_own_id=self._is_log)
        self.changes = [_change(game, pairs.get(index)) for index, game in enumerate(self.games)]
        coming = [change.game for change in self.changes if change.status in ("new", "differs")]
        for game in coming:
            try:
                check_new_log(self._folder.folder, game.header)
            except PigPileError as error:
                why = Phrase("library.in_game", game=label_of(game), why=error.cause)
                self.reading.problem = LogError(self.reading.path, None, why)
                self.changes = []
                return
        new = [
            outlines[index] for index, game in enumerate(self.games) if index not in pairs and is_of_people(game.header)
        ]
        given_up = self._given_up_recordings(stored, new, aliases)
        self.notes = [*self.reading.notes, *given_up, *self._near_names(coming, aliases)]

    def _stored_games(self, aliases: dict[str, str]) -> list[Stored]:
        """The folder's and the trash's games of people, oldest first; and any other that has an id of the file's."""
        ids = {game.game_id for game in self.games}
        listing = self._folder.listing()
        counted = (copies for copies in reversed(listing.games) if copies[0].game_id not in listing.came_back)
        listed = [(copies[0].started, copies) for copies in counted if copies[0].started]
        listed_ids = {header.game_id for header, _ in listed}
        removed = removed_games(self._folder)
        self._ids_in_use = listed_ids | {game.game_id for game in removed}

        def may_match(header: GameStarted) -> bool:
            return header.game_id in ids or is_of_people(header)

        stored = []
        for header, copies in listed:
            if may_match(header):
                with suppress(LogError):  # the list of games shows bad files
                    game = read_copies(copies)
                    stored.append(Stored(game, outline_of(game.ledger), removed=False))
        twins = find_twins((one.outline for one in stored), aliases, read_club([self._folder.folder]))
        counted_as = dict(twin.ids for twin in twins)
        for one in stored:
            one.counted_as = counted_as.get(one.game.game_id)
        for game in removed:
            if game.game_id not in listed_ids and may_match(game.header):
                stored.append(Stored(game, outline_of(game.ledger), removed=True))
        return stored

    def _given_up_recordings(
        self, stored: list[Stored], new: list[Outline], aliases: dict[str, str]
    ) -> list[Speakable]:
        """Those that would not count once the new games are in, since another game may be their result."""
        games = [one.outline for one in stored if not one.removed] + new
        if not any(game.is_cut_short for game in games):
            return []
        new_ids = {game.game_id for game in new}
        in_the_file = new_ids | {change.stored.game_id for change in self.changes if change.stored}
        twins = find_twins(games, aliases, read_club([self._folder.folder]))
        given_up = [twin for twin in twins if twin.given_up and new_ids.intersection(twin.ids)]
        return [twin_doubt(twin) for twin in given_up if not in_the_file.issuperset(twin.ids)]

    def _near_names(self, coming: list[Game], aliases: dict[str, str]) -> list[Speakable]:
        going = {change.stored.game_id for change in self.changes if change.stored and change.status == "differs"}
        headers = (copies[0].started for copies in self._folder.games(fresh=False))
        tables = [people_at(header) for header in headers if header and header.game_id not in going]
        tables += [people_at(game.header) for game in coming]
        names = player_names(tables, aliases)
        ours = {names[name] for game in coming for name in people_at(game.header)}
        doubts = near_names([[names[name] for name in table] for table in tables], read_club([self._folder.folder]))
        return [doubt for doubt in doubts if ours.intersection(doubt.keys)]


def _new(game: Game) -> Change:
    return Change(game=game, status="new", choices=("add", "skip"), decision="add")


def _change(game: Game, pair: Pair | None) -> Change:
    if pair is None:
        return _new(game)
    relation = pair.relation
    stored = pair.stored.game
    change = Change(game=game, status="here", choices=("skip",), decision="skip", stored=stored)
    if pair.stored.removed:
        change.status = "removed"
        change.choices = ("skip", "restore")
    if relation is None:
        return change

    change.sure = relation.sure
    change.choices += ("add",)
    correction = TableCorrection(game, stored, relation)
    if relation.kind != "same":
        change.correction = correction
    if pair.stored.removed:
        change.decision = "skip" if relation.sure else None
    elif relation.kind != "same":
        change.status = "differs"
        change.outcome = correction.outcome()
        change.choices = ("replace", "keep", "add") if change.outcome else ("keep", "add")
        change.decision = None
    elif correction.only_says_more:
        change.outcome = correction.outcome()
        change.choices = ("skip", "replace", "add")
    return change


def _decided(change: Change, *, replace: bool, keep_both: bool) -> Decision | None:
    file_says_more = change.status == "here" and change.outcome is not None
    if replace and file_says_more:
        return "replace"
    if change.decision is not None:
        return change.decision
    if keep_both:
        return "add"
    if not replace:
        return None
    if change.status == "removed":
        return "skip"
    return "replace" if change.outcome else None
