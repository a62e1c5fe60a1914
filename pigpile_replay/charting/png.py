"""SVG to PNG, with no browser."""

from pathlib import Path

from ..files import LogError
from ..language import Phrase
from .fonts import has_glyph
from .text_runs import in_runs


def svg_as_png(svg: str, path: Path) -> bytes:
    """At twice its size. `path` is named if the picture cannot be drawn."""
    import vl_convert

    if any("가" <= letter <= "힣" for letter in svg) and not has_glyph("돼"):
        raise LogError(path, None, Phrase("log.no_korean_font"))
    return vl_convert.svg_to_png(in_runs(svg), scale=2)
