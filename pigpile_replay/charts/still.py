"""A chart as a picture of bounded size, for a notebook that is read without its kernel."""

import logging
import threading
from base64 import b64encode
from functools import cache
from typing import Any

from .safe_text import safe_spec
from .themes import THEMES

_log = logging.getLogger("pigpile_replay")


def still_chart(spec: dict[str, Any], most_bytes: int) -> tuple[str, str] | None:
    """A MIME type, and SVG text or else a PNG in base 64. None if the chart cannot be drawn offline."""
    import vl_convert

    try:
        svg = _svg(safe_spec(spec))
        if len(svg.encode()) * 4 / 3 <= most_bytes:  # a page may hold it in base 64
            return "image/svg+xml", svg
        for scale in (1, 0.7, 0.5, 0.25, 0.1):
            if len(png := b64encode(vl_convert.svg_to_png(svg, scale=scale)).decode()) <= most_bytes:
                return "image/png", png
    except (ValueError, RuntimeError):
        _log.info("A chart has no still form.", exc_info=True)
    return None


@cache
def warm_up() -> None:
    """Start the converter on the other core while the frames load. Its first chart takes most of a second."""
    threading.Thread(target=_svg, args=[{"mark": "point", "data": {"values": [{}]}}]).start()


def _svg(spec: dict[str, Any]) -> str:
    import vl_convert

    return vl_convert.vegalite_to_svg(spec, config=THEMES["light"], allowed_base_urls=[])
