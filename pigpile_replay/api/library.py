"""`Library`: what a club can do to its folder of games, from Python."""

from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from ..files import PathLike
from ..library import library
from ..library.club import Club, Order
from ..library.editing import RoundScores
from ..library.importing import ImportPlan
from ..log import GameLike
from .game import Game, public_game

if TYPE_CHECKING:
    from .season import Season


class ImportResult:
    """What was read from a file, and what it changes. Printing it gives the same account as `pigpile import`.

    >>> result = pp.Library("club").import_file("notebooks/sheets/scores.csv", dry_run=True)

    After a dry run it says what would change.
    """

    def __init__(self, plan: ImportPlan) -> None:
        self._plan = plan

    @property
    def new(self) -> list[Game]:
        """The file's games that the folder did not have.

        >>> len(result.new)
        2

        A game that waits in the trash is not new, and stays there.
        """
        return [public_game(game) for game in self._plan.new]

    @property
    def corrected(self) -> list[Game]:
        """The file's games that correct stored ones, or would with `replace=True`.

        >>> result.corrected
        []

        They are as the file has them, so their ids need not be those of the stored games.
        """
        return [public_game(game) for game in self._plan.corrected]

    def __repr__(self) -> str:
        return repr(self._plan)


class Library:
    """A folder of games (default: logs), which need not exist yet.

    >>> club = pp.Library("club")
    >>> game = club.add_totals({"Ada": 11, "Ben": 10, "Cleo": 9}, date="2026-03-20")

    Wherever it takes a game, that can be a `Game`, its id or its file. Nothing that it does is beyond undoing.
    """

    def __init__(self, folder: PathLike | None = None) -> None:
        self._library = library.Library(folder)

    @property
    def folder(self) -> Path:
        """Where the logs are.

        >>> club.folder.name
        'club'

        It stays the same folder when the working folder changes.
        """
        return self._library.folder

    @property
    def games(self) -> list[Game]:
        """Its games, newest first.

        >>> [game.pigs for game in club.games]
        [[11, 10, 9]]

        Each use reads every log, and leaves a bad one out in silence: `pigpile check` names those.
        """
        return [public_game(game) for game in self._library.games]

    @property
    def trash(self) -> list[Game]:
        """The removed games, the last to be removed first.

        >>> club.remove(game)
        >>> [game.pigs for game in club.trash]
        [[11, 10, 9]]

        Nothing empties it. Delete the folder `.trash` to be rid of them.
        """
        return [public_game(game) for game in self._library.trash]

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
    ) -> ImportResult:
        """Bring in a scoresheet or a table of scores, as `pigpile import` does.

        >>> len(club.import_file("notebooks/sheets/scores.csv").new)
        2

        If a game differs from the one that is stored, nothing is written until `replace` or `keep_both` decides.
        """
        plan = self._library.import_file(
            path, dry_run=dry_run, replace=replace, keep_both=keep_both, columns=columns, sheets=sheets, answers=answers
        )
        return ImportResult(plan)

    def add_totals(
        self,
        pigs: Mapping[str, int],
        *,
        date: str | date | None = None,
        title: str | None = None,
        rounds: int = 5,
        keep_both: bool = False,
    ) -> Game:
        """Add a game of which only the final totals are known. Without a date, it was played just now.

        >>> club.add_totals({"Ada": 8, "Ben": 12, "Cleo": 10}, title="The final").winners
        [1]

        If the folder has a game with the same day, players and totals, the two count once, with a warning.
        `keep_both=True` says that they are two games.
        """
        return public_game(self._library.add_totals(pigs, date=date, title=title, rounds=rounds, keep_both=keep_both))

    def keep_both(self, game: GameLike) -> None:
        """Say that a game which seems to have been entered twice is a game of its own. It then counts.

        >>> club.keep_both(game)

        It settles the twins that are there now, and not one that comes later.
        """
        self._library.keep_both(game)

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
        """Correct a game, and give it as it now is. `scores` is by round, as in `{2: {"Ada": 3, "Ben": 2}}`.

        >>> club.edit(game, title="The final", rename={"Ben": "Benno"}).players
        ['Ada', 'Benno', 'Cleo']

        The `Game` that was passed in stays as it was. The log keeps the old values too.
        """
        edited = self._library.edit(game, title=title, date=date, rename=rename, scores=scores, totals=totals)
        return public_game(edited)

    def remove(self, game: GameLike) -> None:
        """Move a game to the trash, with any copies of it.

        >>> club.remove(game)
        >>> club.games
        []

        Of copies that clash, only the given one goes.
        """
        self._library.remove(game)

    def restore(self, game: GameLike) -> Game:
        """Bring a game back from the trash, with any copies of it.

        >>> club.remove(game)
        >>> club.restore(game).pigs
        [11, 10, 9]

        A game that is not in the trash raises `LogError`.
        """
        return public_game(self._library.restore(game))

    def merge(self, name: str, into: str) -> None:
        """Count `name` as the player `into`, by a line in aliases.txt.

        >>> club.merge("Ben", into="Benno")
        >>> club.season().games["player"].to_list()
        ['Ada', 'Benno', 'Cleo']

        The logs stay as they are. Two people who have sat at one table cannot be merged.
        """
        self._library.merge(name, into)

    def separate(self, name: str) -> None:
        """Undo a merge: the name is a player of its own again.

        >>> club.merge("Ben", into="Benno")
        >>> club.separate("Ben")
        >>> club.season().games["player"].to_list()
        ['Ada', 'Ben', 'Cleo']

        Names that differ only by case or spacing are always one player.
        """
        self._library.separate(name)

    @property
    def club(self) -> Club:
        """The club's `name`, `order`, `min_games`, `guests`, `count_bots` and `seasons`.

        >>> club.club.order
        'wins'

        It cannot be assigned to: use `set_club`.
        """
        return self._library.club

    def set_club(
        self,
        *,
        name: str | None = None,
        order: Order | None = None,
        min_games: int | None = None,
        guests: Iterable[str] | None = None,
        count_bots: bool | None = None,
    ) -> None:
        """Change the club's settings. With `count_bots`, games with a bot at the table count in the standings.

        >>> club.set_club(name="Friday Hogs", guests=["Cleo"])
        >>> club.club.guests
        ('Cleo',)

        What is not given stays as it is, but `guests` takes the place of the whole list.
        """
        self._library.set_club(name=name, order=order, min_games=min_games, guests=guests, count_bots=count_bots)

    def add_season(self, name: str, since: str | date | None = None, until: str | date | None = None) -> None:
        """Name a stretch of days, both ends included.

        >>> club.add_season("Spring", "2026-03-01", "2026-05-31")
        >>> club.season("Spring")
        <Season of 1 games>

        It takes the place of a season of that name.
        """
        self._library.add_season(name, since, until)

    def remove_season(self, name: str) -> None:
        """Forget a named season.

        >>> club.add_season("Spring", "2026-03-01", "2026-05-31")
        >>> club.remove_season("Spring")
        >>> club.club.seasons
        ()

        Its games stay.
        """
        self._library.remove_season(name)

    def season(self, name: str | None = None) -> "Season":
        """The folder as a `Season`: all of it, or a named one.

        >>> club.season().standings()["player"].to_list()
        ['Ada', 'Ben', 'Cleo']

        It holds the games of this moment. Ask again after a change.
        """
        from .season import load_all  # slow to import

        self._library.make_folder()
        return load_all(self.folder).filter(season=name)

    def __repr__(self) -> str:
        return repr(self._library)
