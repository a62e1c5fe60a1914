"""What a saved page carries travels gzipped in base 64. That is small, and no name can end its element."""

import base64
import gzip
from functools import cache

from ...web.assets import Asset, asset

_GZIP_SYSTEM_BYTE = 9
_UNKNOWN_SYSTEM = 255


def packed(data: bytes) -> str:
    zipped = bytearray(gzip.compress(data, mtime=0))
    zipped[_GZIP_SYSTEM_BYTE] = _UNKNOWN_SYSTEM  # Pythons fill it differently
    return base64.b64encode(zipped).decode()


@cache
def packed_asset(name: Asset) -> str:
    return packed(asset(name).encode())


def licences(*, has_charts: bool) -> str:
    """The notices that must go with the code, as plain text."""
    notices = asset("saved.licences.txt")
    if has_charts:
        notices = asset("saved-charts.licences.txt") + asset("vega.licences.txt")
    return f"This page holds code from the following packages.\n\n{notices}"
