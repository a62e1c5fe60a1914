"""Text in the pictures that Python draws. A name stays text, and keeps to its room."""

from html import escape

from ..charts.safe_text import safe_text
from ..language.korean import width_of


def svg_text(
    words: str, x: int, y: int, size: int = 14, bold: bool = False, fill: str = "#fff", anchor: str = ""
) -> str:
    more = ' font-weight="700"' * bold + f' text-anchor="{anchor}"' * bool(anchor)
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill}"{more}>{escaped(words)}</text>'


def escaped(words: str) -> str:
    return escape(safe_text(words))


def shortened(words: str, room: int) -> str:
    for end, letter in enumerate(words):
        if (room := room - width_of(letter)) < 0:
            return words[: end - 1] + "…"
    return words


def wrapped(parts: list[str], between: str, room: int) -> list[str]:
    """As many whole parts to a line as fit."""
    lines: list[str] = []
    for part in parts:
        if lines and width_of(lines[-1] + between + part) <= room:
            lines[-1] += between + part
        else:
            lines.append(shortened(part, room))
    return lines
