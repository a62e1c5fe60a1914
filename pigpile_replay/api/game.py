"""`Game` and `load`."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from .. import log
from ..files import PathLike
from .recast import recast

if TYPE_CHECKING:
    import polars as pl

    from ..stats.schemas import Frame


class Game(log.Game):
    """One verified game, as `load` and `simulate` give it. In a notebook it shows as its board.

    >>> game = pp.load("logs/teaching-example.jsonl")
    >>> game
    <Game teaching-example: 철수 0, 영희 0, 민수 0, unfinished>

    It never changes. Load it again to see the moves and notes that have been added to its file since.
    """

    @cached_property
    def turns(self) -> "pl.DataFrame":
        """A row for each turn.

        >>> game.turns.select("player", "cards").row(0)
        ('철수', [3, 3])

        Bonus plays belong to their turn, and a skipped player has none.
        """
        return self.scan("turns").collect()

    @cached_property
    def rounds(self) -> "pl.DataFrame":
        """A row for each player in each round that has a result.

        >>> pp.load("logs/simulated-01.jsonl").rounds.height
        20

        A round that is still being played has no rows.
        """
        return self.scan("rounds").collect()

    @cached_property
    def positions(self) -> "pl.DataFrame":
        """A row for each move that a player makes.

        >>> game.positions.filter(seq=10).select("player", "to_beat", "move").row(0)
        ('영희', 3, '5')

        A row has the table just before its move, where `state_at` gives the one after.
        """
        return self.scan("positions").collect()

    def scan(self, frame: "Frame") -> "pl.LazyFrame":
        """Any of a season's frames, for this game alone.

        >>> game.scan("events").collect().height
        16

        This is the way to the events frame, since a game's `events` is a tuple.
        """
        from ..stats import as_season  # slow to import

        return as_season(self).scan(frame)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        from ..hosts.widget import ScreenWidget  # slow to import
        from .opening import open_board

        app, screen = open_board(self)
        data, metadata = ScreenWidget(app, screen, lang=None)._repr_mimebundle_(**options)
        return {**data, "text/plain": repr(self)}, metadata


def load(path: PathLike, *, lang: str | None = None) -> Game:
    """Read a log or a scoresheet, and verify every line of it against the rules.

    >>> pp.load("logs/teaching-example.jsonl").players
    ['철수', '영희', '민수']

    A bad file raises `LogError`. A torn last line, as a crash leaves, is left out with a `LogWarning`.
    """
    return public_game(log.load(path, lang=lang))


def public_game(game: log.Game) -> Game:
    return recast(game, Game)
