"""Charts and dashboards as pictures and plain HTML."""

from collections.abc import Iterator, Sequence

from ...charting.still import still_chart
from ...language import Language, say
from ...render.stills import Still, as_text, html_still, image, needs_kernel, table, tag
from .views import ChartBlock, Dashboard, TableBlock

CHART_BYTES = 380_000  # for all of a screen's charts; the whole stays under 500 KB


def still_of_chart(spec: dict[str, object], lang: Language) -> Still:
    picture = still_chart(spec, CHART_BYTES)
    if picture is None:
        return html_still([needs_kernel(lang)])
    mime_type, data = picture
    return {mime_type: data}


def dashboard_parts(dashboard: Dashboard, lang: Language) -> Iterator[str]:
    title = dashboard.title
    if dashboard.simulated:
        title += f" ({say('ui.simulated', lang)})"
    yield tag("h3", title)
    if dashboard.scope:
        yield tag("p", dashboard.scope)
    problems_heading = dashboard.problems[:1]
    for note in [*dashboard.notes, *problems_heading]:
        yield tag("p", note)
    for line in dashboard.story:
        yield f"<p>{tag('b', line.label)} {as_text(line.value)}</p>"
    labels = [tile.label for tile in dashboard.tiles]
    values = [tile.value for tile in dashboard.tiles]
    yield table(labels, [values])
    yield from block_parts(dashboard.blocks)


def block_parts(blocks: Sequence[ChartBlock | TableBlock]) -> Iterator[str]:
    bytes_left = CHART_BYTES
    charts_left = sum(isinstance(block, ChartBlock) for block in blocks)
    for block in blocks:
        if isinstance(block, TableBlock):
            yield tag("h4", block.title)
            yield table(block.heads, [[" ".join(cell) for cell in row.cells] for row in block.rows])
            continue
        # The first are the largest, so each may take a double share of what is left.
        share = min(bytes_left, 2 * bytes_left // charts_left)
        charts_left -= 1
        yield tag("h4", block.title)
        yield tag("p", block.sentence)
        picture = block.spec and still_chart(block.spec | {"datasets": block.datasets}, share)
        if picture:
            mime_type, data = picture
            drawn = image(mime_type, data, block.title)
            bytes_left -= len(drawn)
            yield f"<p>{drawn}</p>"
        yield f"<p>{tag('small', block.small_print)}</p>"
