"""A site's list of games. Importing this loads Polars."""

from collections.abc import Iterator, Sequence

import polars as pl

from ...language import Language, say
from ...render.stills import table, tag
from ...stats import Season
from ..core.addresses import game_path
from ..games.rows import GameRow
from ..saved.screen import SavedAnswers, SavedScreen
from .site_moments import game_names
from .site_views import SiteGame, SiteGamesView


def saved_games(season: Season, lang: Language | None) -> SavedScreen:
    """Every game that was loaded, whether or not the standings count it."""
    names = game_names(season.for_standings)
    seats = season.roster.seats.hstack(season.roster.results.select("pigs", "place"))
    games = []
    for table_seats in reversed(seats.partition_by("order")):
        row = _row(table_seats)
        games.append(SiteGame(row, name=None if row.title or row.date else names.get(row.path)))
    return SavedScreen(
        title=say("visit.site_games", lang or "en"),
        view=SiteGamesView(games),
        answers=SavedAnswers(),
        still=list(_still(games, lang or "en")),
        lang=lang,
        path="/games",
    )


def _row(seats: pl.DataFrame) -> GameRow:
    game = seats.row(0, named=True)
    return GameRow(
        file=game["game_id"],
        path=game_path("games", game["game_id"]),
        title=game["title"] or "",
        date=str(game["date"] or ""),
        source=game["source"],
        players=tuple(seats["player"]),
        winners=seats.filter(place=1)["player"].to_list(),
        most_pigs=max(seats["pigs"]),
        is_fork=game["fork"],
    )


def _still(games: Sequence[SiteGame], lang: Language) -> Iterator[str]:
    rows = []
    for game in games:
        row = game.row
        source = say(f"ui.{row.source}", lang) if row.source else ""
        result = say("games.won_by", lang, names=", ".join(row.winners), n=row.most_pigs)
        rows.append([" · ".join(filter(None, [row.date, row.title, source])), ", ".join(row.players), result])
    yield tag("h3", say("visit.site_games", lang))
    yield table([], rows)
