"""What a saved page carries travels gzipped in base 64. That is small, and no name can end its element."""

import base64
import zlib
from functools import cache

from ...web.assets import Asset, asset

_GZIP_SYSTEM_BYTE = 9
_UNKNOWN_SYSTEM = 255
_AS_GZIP = 31
_SHORT_BLOCKS = 6  # each block has codes of its own, which suits data that comes a column at a time


def packed(data: bytes) -> str:
    packer = zlib.compressobj(zlib.Z_BEST_COMPRESSION, wbits=_AS_GZIP, memLevel=_SHORT_BLOCKS)
    zipped = bytearray(packer.compress(data) + packer.flush())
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
