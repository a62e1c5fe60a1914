"""Vega's JavaScript, so that charts draw offline."""

from functools import cache

import vl_convert

from ..charts.output import VEGA_LITE
from ..log.cache import cache_folder, keep, recall


@cache
def vega_bundle() -> bytes:
    """Building it takes seconds, so it is kept in the cache folder."""
    path = cache_folder() / f"vega-{vl_convert.__version__}-{VEGA_LITE}.js"  # type: ignore[attr-defined]
    if kept := recall(path):
        return bytes(kept)
    bundle = vl_convert.javascript_bundle("globalThis.pigpileVega = vegaEmbed;", VEGA_LITE).encode()
    keep(path, bundle)
    return bundle
