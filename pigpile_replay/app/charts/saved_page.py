"""A dashboard as a saved page, which is called a report."""

from ...language import Language
from ...render.saved_page import SavedAnswers, saved_page
from ...web.assets import asset
from .still import dashboard_parts
from .views import Dashboard, DashboardView


class SavedReport(SavedAnswers):
    vega: str  # the script that draws the charts


def report_page(dashboard: Dashboard, lang: Language) -> bytes:
    return saved_page(
        title=dashboard.title,
        view=DashboardView(dashboard),
        answers=SavedReport(vega=asset("vega.js")),
        still=dashboard_parts(dashboard, lang),
        lang=lang,
        holds_vega=True,
    )
