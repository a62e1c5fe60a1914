"""The charts of one game, or with `round=` of one of its rounds. Those of pickups and washes take many games too."""

from collections.abc import Callable

from ...charting.figure import Figure
from ...charting.game import counts, flips, pickups, pigs, pile
from ...charting.game import race as race_to_go_out
from ...charting.game.one_game import OneGame
from ...charting.season.pickups import pickup_rates, stopping_cards
from ...charting.season.piles import wash_rates
from ...charting.season.sections import SeasonChart
from ...charting.words import Words
from ...language import choose_language
from ...stats import SeasonLike, as_season
from .offline import Chart, offline


def pile_sizes(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """The pile's size turn by turn, with each wash and pickup marked, and where the draw pile ran out.

    >>> chart = pp.charts.pile_sizes("logs/simulated-01.jsonl", round=1)

    With more than ten rounds, it shows only each round's biggest pile. `round=` gives any one of them in full.
    """
    return _chart(pile.pile_sizes, game, lang=lang, round=round)


def race(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """The cards that each player has left, turn by turn.

    >>> chart = pp.charts.race("logs/simulated-01.jsonl", round=1)

    With more than ten rounds, it shows only the cards left at each round's end. `round=` gives any one in full.
    """
    return _chart(race_to_go_out.race, game, lang=lang, round=round)


def pickups_by_player(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """How many pickups each player made, and how big they were. For many games, the share of their turns with one.

    >>> chart = pp.charts.pickups_by_player("logs/simulated-01.jsonl", round=1)
    >>> rates = pp.charts.pickups_by_player("logs")

    A round of scores alone has no moves, and adds nothing.
    """
    return _counts_or_rates(pickups.pickups_by_player, pickup_rates, game, lang=lang, round=round)


def pickups_by_top_card(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """Pickups by the card that lay on top. For many games, the share of turns on each card with a pickup.

    >>> chart = pp.charts.pickups_by_top_card("logs/simulated-01.jsonl", round=1)
    >>> rates = pp.charts.pickups_by_top_card("logs")

    It counts pickups, and not the cards that were picked up.
    """
    return _counts_or_rates(pickups.pickups_by_top_card, stopping_cards, game, lang=lang, round=round)


def washes_by_cause(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """Each player's washes by an 8 and by three alike. For many games, the share of their turns with each.

    >>> chart = pp.charts.washes_by_cause("logs/simulated-01.jsonl", round=1)
    >>> rates = pp.charts.washes_by_cause("logs")

    A wash counts for the player who caused it, whoever laid the other cards.
    """
    return _counts_or_rates(counts.washes_by_cause, wash_rates, game, lang=lang, round=round)


def skips(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """The skips that each player gave and suffered.

    >>> chart = pp.charts.skips("logs/simulated-01.jsonl", round=1)

    A round of scores alone has no moves, and adds nothing.
    """
    return _chart(counts.skips, game, lang=lang, round=round)


def wilds_spent(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """The Hog Wilds that each player played.

    >>> chart = pp.charts.wilds_spent("logs/simulated-01.jsonl", round=1)

    A Hog Wild that stays in a hand does not count.
    """
    return _chart(counts.wilds_spent, game, lang=lang, round=round)


def slop_flips(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """Each Slop flip, by its chance to fit and whether it did.

    >>> chart = pp.charts.slop_flips("logs/simulated-01.jsonl", round=1)

    The chance is by what the table had seen. It is drawn at the nearest 5%, or with many flips at the nearest 10%.
    """
    return _chart(flips.slop_flips, game, lang=lang, round=round)


def pigs_by_round(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """The pigs that each player won in each round.

    >>> chart = pp.charts.pigs_by_round("logs/simulated-01.jsonl", round=1)

    A game of final totals has no rounds, so its chart is empty.
    """
    return _chart(pigs.pigs_by_round, game, lang=lang, round=round)


def pig_totals(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """Each player's running total of pigs.

    >>> chart = pp.charts.pig_totals("logs/simulated-01.jsonl", round=1)

    With just one round it is a bar chart, and no line.
    """
    return _chart(pigs.pig_totals, game, lang=lang, round=round)


def _counts_or_rates(
    counts_of: Callable[[OneGame], Figure],
    rates_of: SeasonChart,
    games: SeasonLike,
    *,
    lang: str | None,
    round: int | None,
) -> Chart:
    """A round belongs to one game, so with `round` many games are refused."""
    season = as_season(games, lang).for_standings
    if len(season) == 1 or round is not None:
        return _chart(counts_of, season, lang=lang, round=round)
    words = Words(choose_language(lang))
    return offline(rates_of(season, words).chart(words))


def _chart(figure_of: Callable[[OneGame], Figure], game: SeasonLike, *, lang: str | None, round: int | None) -> Chart:
    words = Words(choose_language(lang))
    season = as_season(game, lang).for_standings
    if len(season) == 1 and not season.seats["chosen"].all():  # one player's turns alone would give a false pile
        season = as_season(next(iter(season)), lang)
    return offline(figure_of(OneGame(season, words, round)).chart(words))
