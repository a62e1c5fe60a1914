"""A season's dashboard, or a player's, as a saved screen."""

from collections.abc import Callable

from msgspec.structs import replace

from ...language import LANGUAGES, Language, say
from ...render.stills import tag
from ..charts.still import dashboard_parts
from ..charts.views import Dashboard, DashboardView, TableBlock, TableRow
from ..saved.screen import SavedAnswers, SavedScreen

Dashboards = dict[Language, Dashboard]


class SavedDashboards(SavedAnswers):
    dashboards: Dashboards
    spoilers: bool = True  # where the switch stands when the page opens


def saved_season(dashboard_in: Callable[[Language], Dashboard], lang: Language) -> SavedScreen:
    """For a file of its own, which leads nowhere else."""
    dashboards = {language: dashboard_in(language) for language in LANGUAGES}
    for dashboard in dashboards.values():
        _unlink(dashboard)
    return saved_dashboards(dashboards, lang)


def saved_dashboards(
    dashboards: Dashboards, lang: Language | None, *, path: str = "", pictures: bool = True
) -> SavedScreen:
    """`pictures` says whether the still form draws the charts, which takes seconds and a third of a megabyte."""
    first = dashboards[lang or "en"]
    return SavedScreen(
        title=first.title,
        view=DashboardView(charts=None),
        answers=SavedDashboards(dashboards),
        still=list(dashboard_parts(first, lang or "en", pictures=pictures)),
        lang=lang,
        has_charts=True,
        path=path,
    )


def behind_the_question(screen: SavedScreen) -> SavedScreen:
    """With no spoilers: the page asks before it shows the results, and its still form has none."""
    assert isinstance(screen.answers, SavedDashboards)
    still = [tag("p", say("ui.hidden", screen.lang or "en"))]
    return replace(screen, answers=replace(screen.answers, spoilers=False), still=still)


def table_rows(dashboard: Dashboard) -> list[TableRow]:
    return [row for block in dashboard.blocks if isinstance(block, TableBlock) for row in block.rows]


def _unlink(dashboard: Dashboard) -> None:
    for row in table_rows(dashboard):
        row.moment = None  # a simulated game's id can give its seed away
    habits = dashboard.habits
    if habits is None:
        return
    only_offers_a_review = habits.review and not habits.basis
    if only_offers_a_review:
        dashboard.habits = None
    for card in habits.cards:
        card.links = []
