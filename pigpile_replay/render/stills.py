"""Still forms: the plain HTML or the picture that is shown where a screen's script cannot run.

A saved notebook shows one in a widget's place, and so does a saved page in an iPhone's preview of a file.
"""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape

from ..charting.safe_text import safe_text
from ..language import Language, say

Still = dict[str, str]  # by MIME type
SVG = "image/svg+xml"
LONGEST_TEXT = 300
MOST_ROWS = 60
MOST_BYTES_TWICE = 150_000  # of a picture that is given in both forms, so that an output stays under 500 KB


def html_still(parts: Iterable[str]) -> Still:
    """The classes keep a notebook from reading the dollar signs in a name as mathematics."""
    return {"text/html": f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'}


def svg_still(picture: str) -> Still:
    return {SVG: picture}


def for_any_reader(still: Still, words: str) -> Still:
    """Jupyter shows no SVG in a notebook that somebody else has sent, so a picture comes as HTML too."""
    picture = still.get(SVG)
    if picture is None:
        return still
    as_html = html_still([image(SVG, picture, words)])
    return {**still, **as_html} if len(picture.encode()) <= MOST_BYTES_TWICE else as_html


def needs_kernel(lang: Language) -> str:
    return tag("p", say("moments.needs_kernel", lang))


def still_of_hidden_results(lang: Language) -> Still:
    return html_still([tag("p", say("ui.hidden", lang))])


def image(mime_type: str, data: str, words: str) -> str:
    """An `img`, since GitHub and an untrusted notebook drop SVG that stands in the HTML itself.

    `data` is an SVG's text, or any other picture in base 64.
    """
    encoded = b64encode(data.encode()).decode() if mime_type == SVG else data
    source = f"data:{mime_type};base64,{encoded}"
    return f'<img src="{source}" alt="{as_text(words)}" style="max-width: 100%; height: auto">'


def table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [_table_row("th", heads)]
    lines += [_table_row("td", row) for row in rows[:MOST_ROWS]]
    if len(rows) > MOST_ROWS:
        lines.append(_table_row("td", ["…"]))
    whole = f'<table style="margin-left: 0; table-layout: auto">{"".join(lines)}</table>'
    return f'<div style="overflow-x: auto">{whole}</div>'


def item_list(name: str, items: Sequence[str]) -> str:
    """`name` is "ol" or "ul"."""
    listed = "".join(tag("li", item) for item in items[:MOST_ROWS])
    return f"<{name}>{listed}</{name}>"


def tag(name: str, words: str) -> str:
    return f"<{name}>{as_text(words)}</{name}>"


def as_text(words: str) -> str:
    if len(words) > LONGEST_TEXT:
        words = words[:LONGEST_TEXT] + "…"
    return escape(safe_text(words))


def _table_row(cell_tag: str, cells: Sequence[str]) -> str:
    if not cells:
        return ""
    return f"<tr>{''.join(tag(cell_tag, cell) for cell in cells)}</tr>"
