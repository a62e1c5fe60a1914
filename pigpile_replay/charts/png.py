"""SVG to PNG, with no browser."""

from pathlib import Path

from ..files import LogError
from ..language import Phrase


def svg_as_png(svg: str, path: Path) -> bytes:
    """At twice its size. `path` is named if the picture cannot be drawn."""
    import vl_convert

    if any("가" <= letter <= "힣" for letter in svg) and not _draws_korean():
        raise LogError(path, None, Phrase("log.no_korean_font"))
    return vl_convert.svg_to_png(svg, scale=2)


def _draws_korean() -> bool:
    """Without a font, two different syllables come out as the same box."""
    import vl_convert

    text = '<text y="20" font-family="sans-serif">{}</text>'
    picture = f'<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30">{text}</svg>'
    return vl_convert.svg_to_png(picture.format("돼")) != vl_convert.svg_to_png(picture.format("지"))
