"""One HTML file that needs nothing else."""

import base64
import gzip
import html
from collections.abc import Mapping

import msgspec

from .assets import script, style

# The policy is a second lock on "offline": whatever the data holds, the page can reach nothing.
_PAGE = """<!doctype html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src blob: data:; \
style-src 'unsafe-inline'; script-src 'unsafe-inline' 'unsafe-eval' blob:">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
body {{ margin: 0; }}
body.pp-dark {{ background: #111; }}
main {{ max-width: max(1100px, 150vh); margin: auto; }}
{style}</style>
</head>
<body>
<main></main>
<script>document.body.classList.toggle("pp-dark", matchMedia("(prefers-color-scheme: dark)").matches)</script>
<script type="text/plain" id="pp-data">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def page(entry: str, sheets: tuple[str, ...], title: str, values: Mapping[str, object]) -> bytes:
    """The values travel as gzipped JSON in base 64: small, and no name in them can end the script."""
    packed = bytearray(gzip.compress(msgspec.json.encode(values), mtime=0))
    packed[9] = 255  # the header's byte for the operating system, which Pythons fill differently
    return _PAGE.format(
        lang=values.get("lang") or "en",
        title=html.escape(title),
        style=style(*sheets),
        data=base64.b64encode(packed).decode(),
        script=script(entry),
    ).encode()
