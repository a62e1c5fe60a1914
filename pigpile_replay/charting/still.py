"""A chart as a picture of bounded size, for a notebook that is read without its kernel."""

import hashlib
import logging
import re
from base64 import b64encode
from typing import Any

import msgspec

from ..files import cache
from .safe_text import safe_spec
from .svg import chart_as_svg
from .themes import THEMES

MOST_KEPT = 300
# The reader's font may be wider than the one that measured the labels.
PADDING = {"left": 5, "top": 5, "right": 20, "bottom": 5}
_TAG = re.compile(r"<(path|g) [^>]*>")
_HOOKS = re.compile(r' (class|role|aria-hidden|aria-roledescription)="[^"]*"')
_PLACES = re.compile(r' (d|transform)="[^"]*"')
_TINY_DIGITS = re.compile(r"(?<=\d\.\d\d)\d+")
_FRACTION = re.compile(rb"(?<=:)-?\d+\.\d+(e-\d+)?(?=[,}])")  # as a value in JSON
_log = logging.getLogger("pigpile_replay")


def still_chart(spec: dict[str, Any], most_bytes: int) -> tuple[str, str] | None:
    """A MIME type, and SVG text or else a PNG in base 64. None if the chart cannot be drawn offline."""
    import vl_convert

    try:
        svg = _svg({"padding": PADDING} | safe_spec(spec), most_bytes)
        if len(svg.encode()) * 4 / 3 <= most_bytes:  # a page may hold it in base 64
            return "image/svg+xml", svg
        for scale in (1, 0.7, 0.5, 0.25, 0.1):
            png = b64encode(vl_convert.svg_to_png(svg, scale=scale)).decode()
            if len(png) <= most_bytes:
                return "image/png", png
    except (ValueError, RuntimeError):
        _log.info("A chart has no still form.", exc_info=True)
    return None


def _svg(spec: dict[str, Any], most_bytes: int) -> str:
    """Cached, since a dashboard's widget waits for these, and drawing them takes longer than all the rest of it."""
    import vl_convert

    given = msgspec.json.encode([spec, THEMES["light"], vl_convert.get_vegalite_versions()])
    key = _FRACTION.sub(_rounded, given)
    file = cache.cache_folder() / "stills" / hashlib.sha256(key).hexdigest()[:32]
    kept = cache.get(file)
    if kept:
        return str(kept, "utf-8")
    svg = _TAG.sub(_slimmed, chart_as_svg(spec, "light", allowed_base_urls=[]))
    if len(svg) <= most_bytes:
        cache.put(file, svg.encode())
        cache.keep_newest(file.parent, MOST_KEPT)
    return svg


def _slimmed(tag: re.Match[str]) -> str:
    """A picture needs no unseen marks for the pointer, no hooks for a page, and no thousandths of a pixel."""
    is_unseen = ' opacity="0"' in tag[0] or ' display="none"' in tag[0]
    if is_unseen and tag[0].endswith("/>"):
        return ""
    return _PLACES.sub(lambda places: _TINY_DIGITS.sub("", places[0]), _HOOKS.sub("", tag[0]))


def _rounded(fraction: re.Match[bytes]) -> bytes:
    """Sums that are taken in parallel differ in their last digits from one run to the next."""
    return b"%.10g" % round(float(fraction[0]), 12)
