"""A site's list of games and its lists of moments, as plain data."""

from msgspec import Struct

from ...language import Text
from ..core.messages import View
from ..games.rows import GameRow


class SiteGame(Struct):
    row: GameRow
    name: Text | None  # such as "Game 3", for one that has no title and no date


class SiteGamesView(View, tag="site_games"):
    games: list[SiteGame]  # the latest first


class SiteMomentsView(View, tag="site_moments"):
    """The page that shows whichever list its address names."""


class SiteMoment(Struct, omit_defaults=True):
    game: str  # its path
    seq: int
    cells: list[Text]
    round: int | None = None
    reason: Text | None = None


class MomentList(Struct):
    """Some or all of the moments behind a mark, or of a habit."""

    title: Text
    conditions: Text
    count: Text  # such as "20 of 340 moments"
    how: Text  # how those were chosen, if some are left out
    heads: list[Text]
    moments: list[SiteMoment]


class PageMoments(Struct):
    """All the lists that one page leads to."""

    page: str  # its path
    title: Text
    games: dict[str, Text]  # their names, by path
    lists: dict[str, MomentList]  # by a mark's query, or by `habit=NAME`
