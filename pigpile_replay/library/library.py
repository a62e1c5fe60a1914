"""What a club can do to its folder of games. The screens and `pp.Library` both do it through this."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path

from ..engine.events import encode
from ..engine.players import player_key
from ..files import LogError, PathLike
from ..files.disk import as_path, is_file, read_bytes, writing
from ..files.errors import warn_the_caller
from ..language import Phrase, PigPileError, bad_choice
from ..log import Game, GameLike
from ..log.outline import Outline, outline_of
from ..log.reader import parse, read
from ..sheets.choices import Choices
from ..sheets.dates import read_date
from .aliases import join_names, people_at, read_aliases, split_name, usual_key
from .club import Club, NamedSeason, Order, read_club
from .doubts import described, label_of
from .editing import RoundScores, edit_game, read_log
from .folder import GameFolder
from .importing import ImportPlan
from .listing import read_copies
from .naming import destination
from .removing import copies_clash, remove_copy, remove_game, removed_games, restore_file, restore_game
from .totals import totals_game
from .twins import Twin, tell_apart, twins_with


class Library:
    """Wherever it takes a game, that can be a `Game`, its id or its file. api/library.py documents each method."""

    def __init__(self, folder: PathLike | GameFolder | None = None) -> None:
        self._games = folder if isinstance(folder, GameFolder) else GameFolder(destination(folder))
        self.folder = self._games.folder

    @property
    def games(self) -> list[Game]:
        """Newest first. `pigpile check` names the files that are left out."""
        games = []
        for copies in self._games.games():
            with suppress(LogError):
                games.append(read_copies(copies))
        return games

    @property
    def trash(self) -> list[Game]:
        """The last to be removed first."""
        return removed_games(self._games)

    def import_file(
        self,
        path: PathLike,
        *,
        dry_run: bool = False,
        replace: bool = False,
        keep_both: bool = False,
        columns: Mapping[str, str] = {},
        sheets: Iterable[str] = (),
        answers: Mapping[str, str] = {},
    ) -> ImportPlan:
        """Bring in a scoresheet or a table of scores, as `pigpile import` does."""
        named_sheets = (sheets,) if isinstance(sheets, str) else tuple(sheets)
        choices = Choices(roles=dict(columns), sheets=named_sheets, answers=dict(answers))
        plan = ImportPlan(self._games, read_bytes(as_path(path)), as_path(path), choices)
        if plan.reading.problem:
            raise plan.reading.problem
        if not dry_run:
            plan.write(replace=replace, keep_both=keep_both)
        return plan

    def add_totals(
        self,
        pigs: Mapping[str, int],
        *,
        date: str | date | None = None,
        title: str | None = None,
        rounds: int = 5,
        keep_both: bool = False,
    ) -> Game:
        """A game of which only the final totals are known. Without a date, it was played just now.

        If the folder has a game with the same day, players and totals, the two count once, with a warning.
        `keep_both=True` says that they are two games.
        """
        if not isinstance(pigs, Mapping):
            raise bad_choice("pigs", pigs, "{'Ada': 11, 'Ben': 10, 'Cleo': 9}")
        events = totals_game(
            players=list(pigs), pigs=list(pigs.values()), rules={"rounds": rounds}, title=title, day=str(date or "")
        )
        outline = outline_of(parse(encode(events), Path()).ledger)
        self._games.refresh_if_small()  # so that a twin which another program has just added is seen
        twins = twins_with(self._games, outline)  # before the game is written, since damaged settings refuse it
        game = self._games.start_new(events).game()
        if twins and keep_both:
            tell_apart(self._games, [outline])
        elif twins:
            warn_the_caller(_twin_warning(twins[0], added=outline))
        return game

    def keep_both(self, game: GameLike) -> None:
        """Say that a game which seems to have been entered twice is a game of its own. It then counts."""
        tell_apart(self._games, [outline_of(self._find(game).ledger)])

    def edit(
        self,
        game: GameLike,
        *,
        title: str | None = None,
        date: str | date | None = None,
        rename: Mapping[str, str] = {},
        scores: Mapping[int, RoundScores] = {},
        totals: RoundScores | None = None,
    ) -> Game:
        """Correct a game. `scores` is by round, as in {2: {"Ada": 3, "Ben": 2}}. Gives the game as it now is."""
        with self._games.changing():
            return edit_game(
                self._find(game),
                title=title,
                day=date,
                rename=rename,
                scores=scores,
                totals=totals,
                club_folder=self.folder,
            )

    def remove(self, game: GameLike) -> None:
        """Move a game to the trash, with any copies of it. Of copies that clash, only the given one goes."""
        if isinstance(game, str) and self._games.copies_of(game):
            remove_game(self._games, game)
            return
        found = self._named(game)
        copies = self._games.copies_of(found.game_id)
        if found.file:
            is_listed = any(header.path.samefile(found.file) for header in copies)
            if copies_clash(copies) or not is_listed:
                remove_copy(self._games, found.file)
                return
        remove_game(self._games, found.game_id)

    def restore(self, game: GameLike) -> Game:
        """Bring a game back from the trash, with any copies of it."""
        if isinstance(game, Game):
            restored = restore_game(self._games, game.game_id)
            if not restored:
                raise LogError(game.path or Path(game.game_id), None, Phrase("library.not_in_trash"))
            return read(restored[0])
        if isinstance(game, str):  # an id, or else a file's name
            restored = restore_game(self._games, game)
            if restored:
                return read(restored[0])
        return read(restore_file(self._games, self._path(game)))

    def merge(self, name: str, into: str) -> None:
        """Count `name` as the player `into`, by a line in aliases.txt. The logs stay as they are."""
        for one in (name, into):
            if not isinstance(one, str) or not player_key(one):
                raise bad_choice("name", one, "str")
        with self._games.changing():
            aliases = read_aliases([self.folder])
            both = {usual_key(name, aliases), usual_key(into, aliases)}
            tables = self._players_by_game(aliases)
            if not any(usual_key(name, aliases) in players for players in tables.values()):
                raise PigPileError(Phrase("library.no_such_player", name=name[:60]))
            are_one_already = len(both) == 1
            if are_one_already:
                return
            for game_id, players in tables.items():
                if both <= players:
                    game = label_of(self._games.open(game_id))
                    raise PigPileError(Phrase("library.played_together", one=name, other=into, game=game))
            join_names(self.folder, name, into)

    def separate(self, name: str) -> None:
        """Undo a merge: the name is a player of its own again."""
        with self._games.changing():
            split_name(self.folder, name)

    @property
    def club(self) -> Club:
        """The club's `name`, `order`, `min_games`, `guests`, `count_bots` and `seasons`."""
        return read_club([self.folder])

    def set_club(
        self,
        *,
        name: str | None = None,
        order: Order | None = None,
        min_games: int | None = None,
        guests: Iterable[str] | None = None,
        count_bots: bool | None = None,
    ) -> None:
        """What is not given stays as it is. With `count_bots`, games with a bot at the table count in the standings."""
        given: dict[str, object] = {"name": name, "order": order, "min_games": min_games, "count_bots": count_bots}
        given["guests"] = [guests] if isinstance(guests, str) else guests
        changes = {key: value for key, value in given.items() if value is not None}

        def change(club: Club) -> Club:
            new = club.changed(**changes)
            if guests is None:
                return new
            # A player is a guest under the name that the standings show.
            aliases = read_aliases([self.folder])
            usual = [one if one in club.guests else aliases.get(player_key(one), one) for one in new.guests]
            return new.changed(guests=usual)

        self._games.change_club(change)

    def add_season(self, name: str, since: str | date | None = None, until: str | date | None = None) -> None:
        """Name a stretch of days, both ends included. It takes the place of a season of that name."""
        first_day = read_date(str(since)) if since else None
        last_day = read_date(str(until)) if until else None
        season = NamedSeason(name=name, since=first_day, until=last_day)
        self._games.change_club(lambda club: club.with_season(season))

    def remove_season(self, name: str) -> None:
        """Its games stay."""
        self._games.change_club(lambda club: club.without_season(club.season(name).name))

    def make_folder(self) -> None:
        """Unless it is there, or was there and has been moved away."""
        self._games.check_not_moved()
        with writing(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)

    def __repr__(self) -> str:
        return f"<Library of {len(self._games.games())} games in {self.folder}>"

    def _players_by_game(self, aliases: dict[str, str]) -> dict[str, set[str]]:
        """The keys of each game's people. In a folder that has no people at all, those of its bots."""
        headers = [copies[0].started for copies in self._games.games() if copies[0].started]
        has_people = any(map(people_at, headers))
        tables = {}
        for header in headers:
            names = people_at(header) if has_people else header.players
            tables[header.game_id] = {usual_key(name, aliases) for name in names}
        return tables

    def _path(self, given: PathLike) -> Path:
        """A path is taken from the working folder if it is there, and otherwise from the library's."""
        path = as_path(given)
        in_library = self.folder / path
        if is_file(path):
            return path
        is_bare_name = len(path.parts) <= 1
        return in_library if is_bare_name or is_file(in_library) else path

    def _named(self, game: GameLike) -> Game:
        """The very log that was given."""
        if isinstance(game, Game):
            return read(game.file) if game.file else self._games.open(game.game_id)
        if isinstance(game, str) and self._games.copies_of(game):
            return self._games.open(game)
        return read_log(self._path(game))

    def _find(self, game: GameLike) -> Game:
        """The game, with all that its other copies add unless they clash."""
        found = self._named(game)
        copies = self._games.copies_of(found.game_id)
        can_be_joined = len(copies) > 1 and not copies_clash(copies)
        return self._games.open(found.game_id) if can_be_joined else found


def _twin_warning(twin: Twin, *, added: Outline) -> str:
    key = "library.added_for_given_up" if twin.given_up else "library.added_twin"
    return str(PigPileError(Phrase(key, game=described(twin.other_than(added)))))
