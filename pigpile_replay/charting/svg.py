"""A chart's specification as SVG."""

import re
from typing import Any

import msgspec

from .themes import THEMES

TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")  # in UTF-16, as most emoji are
PRIVATE_USE = range(0xE000, 0xF900)


def chart_as_svg(spec: dict[str, Any], theme: str, **options: Any) -> str:
    """`options` go to vl-convert.

    Vega shortens a long label by trying cuts between UTF-16 units, and vl-convert fails on half an emoji. So while
    the chart is laid out, each such character is replaced by two unused ones, which together leave it room.
    """
    import vl_convert

    text = msgspec.json.encode(spec).decode()
    characters = sorted(set(TWO_UNITS.findall(text)))
    used = set(text)
    unused = [chr(code) for code in PRIVATE_USE if chr(code) not in used]
    filler = unused.pop()
    stand_ins = dict(zip(characters, unused, strict=False))
    replace = {character: stand_in + filler for character, stand_in in stand_ins.items()}
    put_back = {stand_in: character for character, stand_in in stand_ins.items()} | {filler: ""}
    replaced = msgspec.json.decode(text.translate(str.maketrans(replace)))
    svg = vl_convert.vegalite_to_svg(replaced, config=THEMES[theme], **options)
    return svg.translate(str.maketrans(put_back))
