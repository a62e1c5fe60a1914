"""The charts of many games."""

from ...charting.season import from_layers as season
from ...stats import SeasonLike
from .offline import Chart, offline


def ratings(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's rating, with its uncertainty.

    >>> chart = pp.charts.ratings("logs")

    A rating does not follow a player who improves. Filter by `since` for that.
    """
    return offline(season.ratings(games, lang=lang))


def win_rates(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's win rate, against what chance would give.

    >>> chart = pp.charts.win_rates("logs")

    Chance depends on the sizes of the tables, so it differs from player to player.
    """
    return offline(season.win_rates(games, lang=lang))


def form(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """How each player has done over time.

    >>> chart = pp.charts.form("logs")

    Like every chart by player, it shows only the 12 who played most.
    """
    return offline(season.form(games, lang=lang))


def places(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """How often each player finished in each place.

    >>> chart = pp.charts.places("logs")

    Tied players share the better place, and an unfinished game has none.
    """
    return offline(season.places(games, lang=lang))


def head_to_head(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """How often each player finished ahead of each other one.

    >>> chart = pp.charts.head_to_head("logs")

    Only the games in which both sat count for a pair.
    """
    return offline(season.head_to_head(games, lang=lang))


def pile_spread(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """The sizes of the piles that were washed and picked up.

    >>> chart = pp.charts.pile_spread("logs")

    Games of scores alone have no piles, and add nothing.
    """
    return offline(season.pile_spread(games, lang=lang))


def pigs_by_pickups(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Pigs won in a round, by how often the player took the pile in it.

    >>> chart = pp.charts.pigs_by_pickups("logs")

    It shows what goes together, and not that a pickup costs that much.
    """
    return offline(season.pigs_by_pickups(games, lang=lang))


def pigs_by_seat(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Pigs won by seat, counted from the dealer.

    >>> chart = pp.charts.pigs_by_seat("logs")

    It leaves out imported scores and totals, whose seats are not known.
    """
    return offline(season.pigs_by_seat(games, lang=lang))


def pigs_by_face_up(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Pigs won with each card among the face-up cards.

    >>> chart = pp.charts.pigs_by_face_up("logs")

    Players choose those cards from their deal, so a good deal shows here as well as a good choice.
    """
    return offline(season.pigs_by_face_up(games, lang=lang))


def loss_per_decision(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """The expected pigs that each player lost a decision.

    >>> chart = pp.charts.loss_per_decision("logs")

    Only games that have been reviewed count, and it reviews none itself: call `season.review()` first.
    """
    return offline(season.loss_per_decision(games, lang=lang))


def luck(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's luck a round.

    >>> chart = pp.charts.luck("logs")

    Only games that have been reviewed count, and it reviews none itself: call `season.review()` first.
    """
    return offline(season.luck(games, lang=lang))
