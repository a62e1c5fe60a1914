"""Cutting an SVG's texts into runs that one font can draw.

vl-convert looks for a second font only if that joins no letters. So beside other letters, a flag, a joined emoji or
Arabic comes out as boxes, which overlap what follows. It draws each `tspan` that has its own `y` afresh, from where
the last one ended. A `tspan` with its own font is no way out: that can fail, and then so does every later picture.
"""

import re
import unicodedata
from html import escape, unescape
from itertools import groupby

from wcwidth import iter_graphemes

from ..language.direction import END_ISOLATE, ISOLATE, LEFT_TO_RIGHT, RIGHT_TO_LEFT, starts_from_right
from .fonts import is_emoji, with_missing_emoji_spelled

_TEXT = re.compile(r"<text\b([^>]*)>([^<]+)</text>")
_FONT = re.compile(r' font-[a-z]+="[^"]*"')
_PIECES = re.compile(f"[{ISOLATE}{END_ISOLATE}{LEFT_TO_RIGHT}]")
_USUAL_SCRIPTS = ("LATIN", "HANGUL", "CJK")
_USUAL = "usual"
_EMOJI = "emoji"
_SPACE = "\xa0"  # an ordinary one at the edge of a run could be dropped
_SHARE_BEFORE_ANCHOR = {"middle": 0.5, "end": 1.0}


def in_runs(svg: str) -> str:
    """A text of Latin and Korean letters alone stays as it is."""
    return _TEXT.sub(_text_in_runs, svg)


def runs_of(words: str) -> list[str]:
    """From left to right, as they are drawn."""
    runs: list[str] = []
    for piece in filter(None, _PIECES.split(words)):
        own = _runs_as_read(piece)
        runs += reversed(own) if starts_from_right(piece) else own
    return runs


def _runs_as_read(piece: str) -> list[str]:
    runs: list[str] = []
    last_script = _EMOJI
    gap = ""
    for word in _words(piece):
        if word.isspace():
            gap = word
            continue
        script = _script_of(word) or (_USUAL if last_script == _EMOJI else last_script)
        if script == last_script and script != _EMOJI:
            runs[-1] += gap + word
        else:
            runs += [_SPACE, word] if gap else [word]
        last_script = script
        gap = ""
    return [*runs, _SPACE] if gap else runs


def _words(piece: str) -> list[str]:
    """Words, the spaces between them, and each emoji by itself."""
    words: list[str] = []
    for (are_emoji, _), group in groupby(iter_graphemes(piece), lambda one: (is_emoji(one), one.isspace())):
        clusters = list(group)
        words += clusters if are_emoji else ["".join(clusters)]
    return words


def _script_of(word: str) -> str | None:
    """None for a number or a sign, which any font has."""
    if is_emoji(word):
        return _EMOJI
    first_letter = next(filter(str.isalpha, word), None)
    if first_letter is None:
        return None
    script = unicodedata.name(first_letter, "").partition(" ")[0]
    return _USUAL if script in _USUAL_SCRIPTS else script


def _text_in_runs(found: re.Match[str]) -> str:
    attributes = found[1]
    words = with_missing_emoji_spelled(unescape(found[2]))
    if not _PIECES.search(words) and all(_script_of(word) in (None, _USUAL) for word in _words(words)):
        return f"<text{attributes}>{escape(words)}</text>"
    runs = runs_of(words)
    anchor = _attribute(attributes, "text-anchor")
    share = _SHARE_BEFORE_ANCHOR.get(anchor)
    if share:  # each run would be anchored by itself
        shift = share * _width(runs, attributes)
        attributes = attributes.replace(f'text-anchor="{anchor}"', f'text-anchor="start" dx="{-shift}"')
    return f"<text{attributes}>{_spans(runs, _attribute(attributes, 'y') or '0')}</text>"


def _spans(runs: list[str], y: str) -> str:
    # Without the mark, a sign at the end of a run from the right would be put at its other end.
    marked = (run + RIGHT_TO_LEFT if starts_from_right(run) else run for run in runs)
    return "".join(f'<tspan y="{y}">{escape(run)}</tspan>' for run in marked)


def _width(runs: list[str], attributes: str) -> int:
    """A picture that is given no size takes that of what it shows."""
    import vl_convert

    text = f"<text{''.join(_FONT.findall(attributes))}>{_spans(runs, '50')}</text>"
    png = vl_convert.svg_to_png(f'<svg xmlns="http://www.w3.org/2000/svg">{text}</svg>')
    return int.from_bytes(png[16:20])  # where a PNG's header has its width


def _attribute(attributes: str, name: str) -> str:
    found = re.search(f' {name}="([^"]*)"', attributes)
    return found[1] if found else ""
