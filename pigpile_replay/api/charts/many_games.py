"""The charts of many games."""

from ...charting.season import form as form_chart
from ...charting.season import head_to_head as head_to_head_chart
from ...charting.season import loss_over_time as loss_over_time_chart
from ...charting.season import pigs_by_face_up as pigs_by_face_up_chart
from ...charting.season import pigs_by_pickups as pigs_by_pickups_chart
from ...charting.season import pigs_by_seat as pigs_by_seat_chart
from ...charting.season import piles, reviewed, strength
from ...charting.season import places as places_chart
from ...charting.season.sections import SeasonChart
from ...charting.words import Words
from ...language import choose_language
from ...stats import SeasonLike, as_season
from ...stats.season import games_of_player
from .offline import Chart, offline


def ratings(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's rating, with its uncertainty.

    >>> chart = pp.charts.ratings("logs")

    A rating does not follow a player who improves. Filter by `since` for that.
    """
    return _drawn(strength.ratings, games, lang)


def win_rates(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's win rate, against what chance would give.

    >>> chart = pp.charts.win_rates("logs")

    Chance depends on the sizes of the tables, so it differs from player to player.
    """
    return _drawn(strength.win_rates, games, lang)


def form(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """How each player has done over time, as a strip for each.

    >>> chart = pp.charts.form("logs")

    A point is a stretch of games, and takes ten rounds. Like every chart by player, it shows the 12 who played most.
    """
    return _drawn(form_chart.form, games, lang)


def places(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """How often each player finished in each place.

    >>> chart = pp.charts.places("logs")

    Tied players share the better place, and an unfinished game has none.
    """
    return _drawn(places_chart.places, games, lang)


def head_to_head(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """How often each player finished ahead of each other one.

    >>> chart = pp.charts.head_to_head("logs")

    Only the games in which both sat count for a pair. In a tie neither is ahead.
    """
    return _drawn(head_to_head_chart.head_to_head, games, lang)


def pile_spread(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """The share of piles that were washed, and that were picked up, at each size.

    >>> chart = pp.charts.pile_spread("logs")

    Games of scores alone have no piles, and add nothing.
    """
    return _drawn(piles.pile_spread, games, lang)


def pigs_by_pickups(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Pigs won in a round, by how often the player took the pile in it.

    >>> chart = pp.charts.pigs_by_pickups("logs")

    It shows what goes together, and not that a pickup costs that much.
    """
    return _drawn(pigs_by_pickups_chart.pigs_by_pickups, games, lang)


def pigs_by_seat(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Pigs won by seat, counted from the dealer.

    >>> chart = pp.charts.pigs_by_seat("logs")

    It leaves out imported scores and totals, whose seats are not known.
    """
    return _drawn(pigs_by_seat_chart.pigs_by_seat, games, lang)


def pigs_by_face_up(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Pigs won with each card among the face-up cards.

    >>> chart = pp.charts.pigs_by_face_up("logs")

    Players choose those cards from their deal, so a good deal shows here as well as a good choice.
    """
    return _drawn(pigs_by_face_up_chart.pigs_by_face_up, games, lang)


def loss_per_decision(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """The expected pigs that each player lost a decision.

    >>> chart = pp.charts.loss_per_decision("logs")

    Only games that have been reviewed count, and it reviews none itself: call `season.review()` first.
    """
    return _drawn(reviewed.loss_per_decision, games, lang)


def loss_over_time(games: SeasonLike, *, player: str, lang: str | None = None) -> Chart:
    """What one player's decisions cost a round, game by game, and whether that has changed.

    >>> chart = pp.charts.loss_over_time("logs", player="영희")

    As on the player's page, games against bots count. It reviews none itself: call `season.review()` first.
    """
    words = Words(choose_language(lang))
    season = games_of_player(as_season(games, lang), player)
    return offline(loss_over_time_chart.loss_over_time(season, words).chart(words))


def luck(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's luck a round.

    >>> chart = pp.charts.luck("logs")

    Only games that have been reviewed count, and it reviews none itself: call `season.review()` first.
    """
    return _drawn(reviewed.luck, games, lang)


def _drawn(chart: SeasonChart, games: SeasonLike, lang: str | None) -> Chart:
    words = Words(choose_language(lang))
    season = as_season(games, lang).for_standings
    return offline(chart(season, words).chart(words))
