"""A dashboard as a saved page, which is called a report."""

from ...language import Language
from ..saved.page import page_of
from ..saved.screen import SavedAnswers, SavedScreen
from .still import dashboard_parts
from .views import Dashboard, DashboardView


def report_page(dashboard: Dashboard, lang: Language) -> bytes:
    screen = SavedScreen(
        title=dashboard.title,
        view=DashboardView(dashboard),
        answers=SavedAnswers(),
        still=list(dashboard_parts(dashboard, lang)),
        lang=lang,
        has_charts=True,
    )
    return page_of(screen)
