"""`Library`: what a club can do to its folder of games, from Python."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from ..display import season_of
from ..engine.players import player_key
from ..files import LogError, PathLike
from ..files.disk import as_path, is_file, read_bytes, writing
from ..language import Phrase, PigPileError, bad_choice
from ..log import Game, GameLike
from ..log.reader import read
from ..sheets.choices import Choices
from ..sheets.dates import read_date
from . import trash
from .aliases import join_names, read_aliases, split_name
from .club import Club, NamedSeason, Order, read_club
from .doubts import label_of
from .editing import RoundScores, edit_game, read_log
from .folder import GameFolder, read_copies
from .importing import ImportPlan
from .naming import destination
from .totals import totals_game


class Library:
    """A folder of games (default: logs), which need not exist yet.

    >>> club = pp.Library("logs")
    >>> club.import_file("scores.csv")
    >>> club.edit(club.games[0], title="The final")

    Wherever it takes a game, that can be a `Game`, its id or its file. Nothing that it does is beyond undoing.
    """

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
        games = []
        for path in trash.trashed(self.folder):
            with suppress(LogError):
                games.append(read(path))
        return games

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
        choices = Choices(dict(columns), named_sheets, dict(answers))
        plan = ImportPlan(self._games, read_bytes(as_path(path)), as_path(path), choices)
        if dry_run:
            plan.check(replace=True, keep_both=False)
        else:
            plan.write(replace, keep_both)
        return plan

    def add_totals(
        self, pigs: Mapping[str, int], *, date: str | date | None = None, title: str | None = None, rounds: int = 5
    ) -> Game:
        """A game of which only the final totals are known. Without a date, it was played just now."""
        if not isinstance(pigs, Mapping):
            raise bad_choice("pigs", pigs, "{'Ada': 11, 'Ben': 10, 'Cleo': 9}")
        events = totals_game(list(pigs), list(pigs.values()), {"rounds": rounds}, title, str(date or ""))
        with self._games.changing():
            return self._games.start(events).game()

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
            return edit_game(self._find(game), title, date, rename, scores, totals)

    def remove(self, game: GameLike) -> None:
        """Move a game to the trash, with any copies of it."""
        game = self._find(game)
        with self._games.changing():
            for path in {game.file, *(header.path for header in self._games.copies_of(game.game_id))}:
                if path:
                    trash.move_to_trash(path)

    def restore(self, game: GameLike) -> Game:
        wanted = game.game_id if isinstance(game, Game) else game
        paths = [one.file for one in self.trash if one.game_id == wanted and one.file]
        if not paths and isinstance(game, Game):
            raise LogError(game.path or Path(game.game_id), None, Phrase("club.not_in_trash"))
        with self._games.changing():
            restored = [trash.restore(path) for path in paths or [self._path(wanted)]]
        return read(restored[0])

    def merge(self, name: str, into: str) -> None:
        """Count `name` as the player `into`, by a line in aliases.txt. The logs stay as they are."""
        aliases = read_aliases([self.folder])

        def usual(name: str) -> str:
            return player_key(aliases.get(player_key(name), name))

        tables = [first.started for first, *_ in self._games.games() if first.started]
        for one in (name, into):
            if not isinstance(one, str) or not player_key(one):
                raise bad_choice("name", one, "str")
        if usual(name) not in {usual(one) for table in tables for one in table.players}:
            raise PigPileError(Phrase("club.no_such_player", name=name[:60]))
        if usual(name) == usual(into):
            return
        for table in tables:
            if {usual(name), usual(into)} <= set(map(usual, table.players)):
                game = label_of(self._games.open(table.game_id))
                raise PigPileError(Phrase("club.played_together", one=name, other=into, game=game))
        with self._games.changing():
            join_names(self.folder, name, into)

    def separate(self, name: str) -> None:
        """Undo a merge: the name is a player of its own again."""
        with self._games.changing():
            split_name(self.folder, name)

    @property
    def club(self) -> Club:
        """The club's `name`, `order`, `min_games`, `guests` and `seasons`."""
        return read_club([self.folder])

    def set_club(
        self,
        *,
        name: str | None = None,
        order: Order | None = None,
        min_games: int | None = None,
        guests: Iterable[str] | None = None,
    ) -> None:
        """What is not given stays as it is."""
        given = {"name": name, "order": order, "min_games": min_games, "guests": guests}
        given["guests"] = [guests] if isinstance(guests, str) else guests
        self._games.change_club(
            lambda club: club.changed(**{key: one for key, one in given.items() if one is not None})
        )

    def add_season(self, name: str, since: str | date | None = None, until: str | date | None = None) -> None:
        """Name a stretch of days, both ends included. It takes the place of a season of that name."""
        season = NamedSeason(name, *(read_date(str(day)) if day else None for day in (since, until)))
        self._games.change_club(lambda club: club.with_season(season))

    def remove_season(self, name: str) -> None:
        """Its games stay."""
        self._games.change_club(lambda club: club.without_season(club.season(name).name))

    def season(self, name: str | None = None) -> Any:
        """The folder as a `Season`: all of it, or a named one."""
        with writing(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
        return season_of(self.folder).filter(season=name)

    def __repr__(self) -> str:
        return f"<Library of {len(self._games.games())} games in {self.folder}>"

    def _path(self, given: PathLike) -> Path:
        path = as_path(given)
        return (
            path if is_file(path) or (len(path.parts) > 1 and not is_file(self.folder / path)) else self.folder / path
        )

    def _find(self, game: GameLike) -> Game:
        if isinstance(game, Game):
            return read(game.file) if game.file else self._games.open(game.game_id)
        if isinstance(game, str) and self._games.copies_of(game):
            return self._games.open(game)
        return read_log(self._path(game))
