"""The pages of a site that are about its whole season, with the ways between them. Importing this loads Polars."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from urllib.parse import urlencode

import msgspec
from msgspec import Struct

from ...coach.habit_kinds import HABITS
from ...coach.habit_words import lesson_for
from ...language import LANGUAGES, Language, say
from ...render.stills import tag
from ...stats import Season, figures
from ..charts.still import labelled_title
from ..charts.views import Dashboard
from ..core.addresses import FINDER, game_path, player_path
from ..saved.screen import SavedAnswers, SavedScreen
from ..site.layout import FIRST_PAGE, GAMES_PAGE, MOMENTS_PAGE, moments_script
from .dashboard import season_dashboard
from .player_dashboard import player_dashboard, with_bot_games
from .saved_page import Dashboards, saved_dashboards, table_rows
from .site_games import saved_games
from .site_moments import game_names, habit_lists, mark_lists
from .site_views import MomentList, PageMoments, SiteMomentsView
from .standings import MOST_ROWS, rows_of_players


class SeasonPages(Struct):
    """By their files, from the site's top."""

    screens: dict[str, SavedScreen]
    scripts: dict[str, bytes]  # the moments that a page leads to, which are loaded only once they are wanted


def site_players(season: Season) -> list[str]:
    """Those who get a page, since the standings name them."""
    counted = season.for_standings
    return figures.regulars(counted, MOST_ROWS)["player"].to_list() if len(counted) else []


def season_pages(
    season: Season, *, player_files: Mapping[str, str], reviews: bool, lang: Language | None
) -> SeasonPages:
    """The games' ids go into the links, so they must be fit to publish.

    Without `reviews`, the pages have nothing that rests on the coach's stored reviews.
    """
    pages = SeasonPages({GAMES_PAGE: saved_games(season, lang), MOMENTS_PAGE: _moments_page(lang)}, scripts={})

    def add(file: str, path: str, counted: Season, dashboards: Dashboards, lists: dict[str, MomentList]) -> None:
        name = PurePosixPath(file).stem
        for language, dashboard in dashboards.items():
            # The club's own standings also count the rounds of an unfinished game.
            dashboard.scope += " · " + say("visit.site_finished_only", language)
            _link(dashboard, name, player_files)
        pages.screens[file] = saved_dashboards(dashboards, lang, path=path, pictures=False)
        lists = lists | mark_lists(counted, dashboards["en"])
        title = tuple(labelled_title(dashboards[language], language) for language in LANGUAGES)
        pages.scripts[moments_script(name)] = _script(name, PageMoments(path, title, game_names(counted), lists))

    standings = {language: season_dashboard(season, language, reviews=reviews) for language in LANGUAGES}
    add(FIRST_PAGE, "/season", season.for_standings, standings, {})
    for player, file in player_files.items():
        own = season.filter(player=player)
        counted = with_bot_games(own)
        dashboards = {language: player_dashboard(own, language, reviews=reviews) for language in LANGUAGES}
        add(file, player_path(player), counted, dashboards, habit_lists(counted, player) if reviews else {})
    return pages


def _link(dashboard: Dashboard, name: str, player_files: Mapping[str, str]) -> None:
    """Leads its names, records, marks and habits to pages of the site. `name` is that of its moments' script."""
    moments = f"{FINDER}?{urlencode({'of': name})}"
    dashboard.problems = []  # they name files
    dashboard.onward = ("", moments)
    for player, row in rows_of_players(dashboard):
        if player in player_files:
            row.address = player_path(player)
    for row in table_rows(dashboard):
        if row.moment:
            game_id, seq = row.moment
            row.address = f"{game_path('games', game_id)}?seq={seq}"
            row.moment = None
    cards = {card.name: card for card in dashboard.habits.cards} if dashboard.habits else {}
    for habit in filter(cards.__contains__, HABITS):
        # A drill is made when it is asked for, so a site has none.
        addresses = {"moments": f"{moments}&habit={habit}", "lesson": f"/learn?lesson={lesson_for(habit)}"}
        card = cards[habit]
        card.links = [(link, words, addresses[link]) for link, words, _ in card.links if link in addresses]


def _moments_page(lang: Language | None) -> SavedScreen:
    title = say("visit.site_moments", lang or "en")
    return SavedScreen(
        title=title, view=SiteMomentsView(), answers=SavedAnswers(), still=[tag("h3", title)], lang=lang, path=FINDER
    )


def _script(name: str, moments: PageMoments) -> bytes:
    """A page on a disk cannot fetch, but it can run a script."""
    return b"pigpileMoments.set(%s, %s);\n" % (msgspec.json.encode(name), msgspec.json.encode(moments))
