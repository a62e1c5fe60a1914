"""`Library`: what a club can do to its folder of games, from Python."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from ..files import LogError, PathLike
from ..files.disk import as_path, read_bytes, writing
from ..language import bad_choice
from ..library import library
from ..library.editing import RoundScores, edit_game
from ..library.folder import GameFolder
from ..library.importing import ImportPlan
from ..library.listing import read_copies
from ..library.naming import destination
from ..library.removing import removed_games
from ..library.totals import totals_game
from ..log import GameLike
from ..sheets.choices import Choices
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


class Library(library.Library):
    """A folder of games (default: logs), which need not exist yet.

    >>> club = pp.Library("club")
    >>> game = club.add_totals({"Ada": 11, "Ben": 10, "Cleo": 9}, date="2026-03-20")

    Wherever it takes a game, that can be a `Game`, its id or its file. Nothing that it does is beyond undoing.
    """

    def __init__(self, folder: PathLike | None = None) -> None:
        super().__init__(GameFolder(destination(folder)))

    @property
    def games(self) -> list[Game]:
        """Its games, newest first.

        >>> [game.pigs for game in club.games]
        [[11, 10, 9]]

        Each use reads every log, and leaves a bad one out in silence: `pigpile check` names those.
        """
        games = []
        for copies in self._games.games():
            with suppress(LogError):
                games.append(public_game(read_copies(copies)))
        return games

    @property
    def trash(self) -> list[Game]:
        """The removed games, the last to be removed first.

        >>> club.remove(game)
        >>> [game.pigs for game in club.trash]
        [[11, 10, 9]]

        Nothing empties it. Delete the folder `.trash` to be rid of them.
        """
        return [public_game(game) for game in removed_games(self._games)]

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
        named_sheets = (sheets,) if isinstance(sheets, str) else tuple(sheets)
        choices = Choices(roles=dict(columns), sheets=named_sheets, answers=dict(answers))
        plan = ImportPlan(self._games, read_bytes(as_path(path)), as_path(path), choices)
        if plan.reading.problem:
            raise plan.reading.problem
        if not dry_run:
            plan.write(replace=replace, keep_both=keep_both)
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
        if not isinstance(pigs, Mapping):
            raise bad_choice("pigs", pigs, "{'Ada': 11, 'Ben': 10, 'Cleo': 9}")
        events = totals_game(
            players=list(pigs), pigs=list(pigs.values()), rules={"rounds": rounds}, title=title, day=str(date or "")
        )
        return public_game(self._add(events, keep_both=keep_both))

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
        with self._games.changing():
            edited = edit_game(
                self._find(game),
                title=title,
                day=date,
                rename=rename,
                scores=scores,
                totals=totals,
                club_folder=self.folder,
            )
        return public_game(edited)

    def restore(self, game: GameLike) -> Game:
        """Bring a game back from the trash, with any copies of it.

        >>> club.remove(game)
        >>> club.restore(game).pigs
        [11, 10, 9]

        A game that is not in the trash raises `LogError`.
        """
        return public_game(self._bring_back(game))

    def season(self, name: str | None = None) -> "Season":
        """The folder as a `Season`: all of it, or a named one.

        >>> club.season().standings()["player"].to_list()
        ['Ada', 'Ben', 'Cleo']

        It holds the games of this moment. Ask again after a change.
        """
        from .season import load_all  # slow to import

        self._games.check_not_moved()
        with writing(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
        return load_all(self.folder).filter(season=name)
