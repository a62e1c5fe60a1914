"""One game's dashboard as a still form."""

from collections.abc import Iterator

from ...language import Language, say
from ...render.stills import as_text, table, tag
from ..charts.still import block_parts
from .dashboard_views import GameDashboard


def dashboard_parts(dashboard: GameDashboard, lang: Language, *, pictures: bool = True) -> Iterator[str]:
    title = dashboard.title
    if dashboard.simulated:
        title += f" ({say('ui.simulated', lang)})"
    yield tag("h3", title)
    scope = " · ".join(filter(None, [dashboard.club, dashboard.date]))
    if scope:
        yield tag("p", scope)
    yield f"<p>{tag('b', dashboard.result.text)}</p>"
    yield from _totals(dashboard)
    for line in dashboard.whole.story:
        yield f"<p>{tag('b', line.topic)} {as_text(line.text)}</p>"
    for note in dashboard.notes:
        yield tag("p", note)
    yield from block_parts(dashboard.blocks, pictures=pictures)
    yield from _counts(dashboard, lang)


def _totals(dashboard: GameDashboard) -> Iterator[str]:
    scored = [seat for seat in dashboard.seats if seat.pigs is not None]
    if scored:
        scored.sort(key=lambda seat: seat.pigs or 0, reverse=True)
        yield table([seat.name for seat in scored], [[str(seat.pigs) for seat in scored]])


def _counts(dashboard: GameDashboard, lang: Language) -> Iterator[str]:
    if not dashboard.whole.counts:
        return
    by_seat = zip(dashboard.seats, dashboard.whole.counts, strict=True)
    rows = [[seat.name, *(str(count.n) for count in counts)] for seat, counts in by_seat]
    yield tag("h4", dashboard.counts_title)
    yield table([say("charts.player", lang), *dashboard.count_heads], rows)
