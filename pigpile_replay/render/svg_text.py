"""Text in the pictures that Python draws. A name stays text, and keeps to its room."""

from html import escape

from ..charts.safe_text import safe_text


def svg_text(
    words: str, x: int, y: int, size: int = 14, bold: bool = False, fill: str = "#fff", anchor: str = ""
) -> str:
    more = ' font-weight="700"' * bold + f' text-anchor="{anchor}"' * bool(anchor)
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill}"{more}>{escaped(words)}</text>'


def escaped(words: str) -> str:
    return escape(safe_text(words))


def shortened(words: str, room: int) -> str:
    """It never cuts through a flag, a joined emoji, or a letter and its accents."""
    from wcwidth import iter_graphemes  # slow to import

    if _width(words) <= room:
        return words
    kept = ""
    for cluster in iter_graphemes(words):
        if _width(kept + cluster) >= room:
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
        if lines and _width(lines[-1] + between + part) <= room:
            lines[-1] += between + part
        else:
            lines.append(shortened(part, room))
    return lines


def _width(words: str) -> int:
    """In Latin letters, as it is drawn. A Korean letter or an emoji takes two."""
    from wcwidth import wcswidth

    return wcswidth(" ".join(safe_text(words).splitlines()).replace("\t", " "))
