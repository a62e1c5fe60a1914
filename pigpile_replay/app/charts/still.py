"""Charts and dashboards as pictures and plain HTML."""

from collections.abc import Iterator, Sequence

from ...charting.still import still_chart
from ...language import Language, say
from ...render.stills import Still, html_still, image, needs_kernel, table, tag
from ..season.habit_views import Habits
from .views import Block, ChartBlock, Dashboard, RemarkBlock, SectionBlock, TableBlock

CHART_BYTES = 380_000  # for all of a screen's charts; the whole stays under 500 KB


def still_of_chart(spec: dict[str, object], lang: Language) -> Still:
    picture = still_chart(spec, CHART_BYTES)
    if picture is None:
        return html_still([needs_kernel(lang)])
    mime_type, data = picture
    return {mime_type: data}


def dashboard_parts(dashboard: Dashboard, lang: Language, *, pictures: bool = True) -> Iterator[str]:
    """Without `pictures`, a chart is its title and its sentence."""
    yield tag("h3", labelled_title(dashboard, lang))
    yield tag("p", " · ".join(filter(None, [dashboard.scope, dashboard.filters_in_words])))
    problems_heading = dashboard.problems[:1]
    for note in [*dashboard.notes, *problems_heading]:
        yield tag("p", note)
    if dashboard.habits:
        yield from _habit_parts(dashboard.habits)
    if dashboard.tiles:
        yield table([tile.label for tile in dashboard.tiles], [[tile.value for tile in dashboard.tiles]])
    yield from block_parts(dashboard.blocks, pictures=pictures)


def labelled_title(dashboard: Dashboard, lang: Language) -> str:
    """For where no tag says that the games are simulated."""
    return f"{dashboard.title} ({say('ui.simulated', lang)})" if dashboard.simulated else dashboard.title


def _habit_parts(habits: Habits) -> Iterator[str]:
    yield tag("h4", habits.title)
    yield tag("p", " ".join(filter(None, [habits.basis, habits.remark])))
    for card in habits.cards:
        yield tag("h5", f"{card.kicker}: {card.title}")
        figures = " · ".join(filter(None, [f"{card.cost} {card.unit}", card.usual, card.trend_in_words]))
        example = " · ".join(f"{group.label}: {group.in_words}" for group in card.example)
        for line in filter(None, [card.sentence, figures, example, card.advice]):
            yield tag("p", line)


def block_parts(blocks: Sequence[Block], *, pictures: bool = True) -> Iterator[str]:
    bytes_left = CHART_BYTES
    charts_left = sum(isinstance(block, ChartBlock) for block in blocks)
    least_bytes = CHART_BYTES // max(1, 2 * charts_left)  # half an even share is kept back for every chart
    for block in blocks:
        match block:
            case SectionBlock():
                yield tag("h3", block.title)
            case RemarkBlock():
                yield tag("p", block.text)
            case TableBlock():
                yield tag("h4", block.title)
                yield table(block.heads, [[" ".join(cell) for cell in row.cells] for row in block.rows])
                if block.how:
                    yield _small_print(block.how)
            case ChartBlock() if not pictures:
                yield tag("h4", block.title)
                yield tag("p", block.sentence)
            case ChartBlock():
                # The first and the wide are the largest, so each may take several shares of what is left.
                shares = 3 if block.wide else 2
                free_bytes = bytes_left - (charts_left - 1) * least_bytes
                picture = _picture(block, most_bytes=min(free_bytes, shares * bytes_left // charts_left))
                charts_left -= 1
                bytes_left -= len(picture)
                yield tag("h4", block.title)
                yield tag("p", block.sentence)
                yield picture
                yield _small_print(block.small_print)


def _small_print(text: str) -> str:
    return f"<p>{tag('small', text)}</p>"


def _picture(block: ChartBlock, *, most_bytes: int) -> str:
    """Empty if there is nothing to draw, or no room."""
    picture = block.spec and still_chart(block.spec | {"datasets": block.datasets}, most_bytes)
    if not picture:
        return ""
    mime_type, data = picture
    return f"<p>{image(mime_type, data, block.title)}</p>"
