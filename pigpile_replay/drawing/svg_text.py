"""Text in the pictures that Python draws. A name stays text, and keeps to its room."""

from html import escape

from ..language.printing import spelled_out, width_of


def svg_text(
    words: str, x: int, y: int, *, size: int = 14, bold: bool = False, fill: str = "#fff", anchor: str = ""
) -> str:
    attributes = f'x="{x}" y="{y}" font-size="{size}" fill="{fill}"'
    if bold:
        attributes += ' font-weight="700"'
    if anchor:
        attributes += f' text-anchor="{anchor}"'
    return f"<text {attributes}>{escaped(words)}</text>"


def escaped(words: str) -> str:
    return escape(spelled_out(words))


def shortened(words: str, room: int) -> str:
    """It never cuts through a flag, a joined emoji, or a letter and its accents."""
    from wcwidth import iter_graphemes  # slow to import

    if width_of(spelled_out(words)) <= room:
        return words
    kept = ""
    for cluster in iter_graphemes(words):
        if width_of(spelled_out(kept + cluster)) >= room:
            break
        kept += cluster
    return kept + "…"


def clipped(drawn: str, width: int, height: int) -> str:
    """Room is counted in average letters, and this keeps wide ones from covering what is beside them."""
    return f'<svg width="{width}" height="{height}" overflow="hidden">{drawn}</svg>'


def wrapped(parts: list[str], between: str, room: int) -> list[str]:
    """As many whole parts to a line as fit."""
    lines: list[str] = []
    for part in parts:
        if lines and width_of(spelled_out(lines[-1] + between + part)) <= room:
            lines[-1] += between + part
        else:
            lines.append(shortened(part, room))
    return lines
