"""What a club can do to its folder of games, whether on a screen or from Python."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path

from ..engine.events import Event, encode
from ..engine.players import player_key
from ..files import LogError, PathLike
from ..files.disk import as_path, is_file
from ..files.errors import warn_the_caller
from ..language import Phrase, PigPileError, bad_choice
from ..log import Game, GameLike
from ..log.outline import Outline, outline_of
from ..log.reader import parse, read
from ..sheets.dates import read_date
from .aliases import join_names, read_aliases, split_name, usual_key
from .club import Club, NamedSeason, Order, read_club
from .doubts import described, label_of
from .editing import read_log
from .folder import GameFolder
from .removing import copies_clash, remove_copy, remove_game, restore_file, restore_game
from .twins import Twin, tell_apart, twins_with


class Library:
    """Wherever it takes a game, that can be a `Game`, its id or its file.

    `pp.Library` extends it with the calls that give games. The examples here go on from that class's.
    """

    def __init__(self, games: GameFolder) -> None:
        self._games = games

    @property
    def folder(self) -> Path:
        """Where the logs are.

        >>> club.folder.name
        'club'

        It stays the same folder when the working folder changes.
        """
        return self._games.folder

    def keep_both(self, game: GameLike) -> None:
        """Say that a game which seems to have been entered twice is a game of its own. It then counts.

        >>> club.keep_both(game)

        It settles the twins that are there now, and not one that comes later.
        """
        tell_apart(self._games, [outline_of(self._find(game).ledger)])

    def remove(self, game: GameLike) -> None:
        """Move a game to the trash, with any copies of it.

        >>> club.remove(game)
        >>> club.games
        []

        Of copies that clash, only the given one goes.
        """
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

    def merge(self, name: str, into: str) -> None:
        """Count `name` as the player `into`, by a line in aliases.txt.

        >>> club.merge("Ben", into="Benno")
        >>> club.season().games["player"].to_list()
        ['Ada', 'Benno', 'Cleo']

        The logs stay as they are. Two people who have sat at one table cannot be merged.
        """
        for one in (name, into):
            if not isinstance(one, str) or not player_key(one):
                raise bad_choice("name", one, "str")
        with self._games.changing():
            aliases = read_aliases([self.folder])
            both = {usual_key(name, aliases), usual_key(into, aliases)}
            tables = self._games.players_by_game(aliases)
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
        """Undo a merge: the name is a player of its own again.

        >>> club.merge("Ben", into="Benno")
        >>> club.separate("Ben")
        >>> club.season().games["player"].to_list()
        ['Ada', 'Ben', 'Cleo']

        Names that differ only by case or spacing are always one player.
        """
        with self._games.changing():
            split_name(self.folder, name)

    @property
    def club(self) -> Club:
        """The club's `name`, `order`, `min_games`, `guests`, `count_bots` and `seasons`.

        >>> club.club.order
        'wins'

        It cannot be assigned to: use `set_club`.
        """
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
        """Change the club's settings. With `count_bots`, games with a bot at the table count in the standings.

        >>> club.set_club(name="Friday Hogs", guests=["Cleo"])
        >>> club.club.guests
        ('Cleo',)

        What is not given stays as it is, but `guests` takes the place of the whole list.
        """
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
        """Name a stretch of days, both ends included.

        >>> club.add_season("Spring", "2026-03-01", "2026-05-31")
        >>> club.season("Spring")
        <Season of 1 games>

        It takes the place of a season of that name.
        """
        first_day = read_date(str(since)) if since else None
        last_day = read_date(str(until)) if until else None
        season = NamedSeason(name=name, since=first_day, until=last_day)
        self._games.change_club(lambda club: club.with_season(season))

    def remove_season(self, name: str) -> None:
        """Forget a named season.

        >>> club.add_season("Spring", "2026-03-01", "2026-05-31")
        >>> club.remove_season("Spring")
        >>> club.club.seasons
        ()

        Its games stay.
        """
        self._games.change_club(lambda club: club.without_season(club.season(name).name))

    def __repr__(self) -> str:
        return f"<Library of {len(self._games.games())} games in {self.folder}>"

    def _add(self, events: list[Event], *, keep_both: bool) -> Game:
        """A twin of it gets a warning, unless the two are to be kept as two games."""
        outline = outline_of(parse(encode(events), Path()).ledger)
        self._games.refresh_if_small()  # so that a twin which another program has just added is seen
        twins = twins_with(self._games, outline)  # before the game is written, since damaged settings refuse it
        game = self._games.start_new(events).game()
        if twins and keep_both:
            tell_apart(self._games, [outline])
        elif twins:
            warn_the_caller(_twin_warning(twins[0], added=outline))
        return game

    def _bring_back(self, game: GameLike) -> Game:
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
