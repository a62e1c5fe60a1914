"""Whole HTML pages."""

import base64
import gzip
import html

import msgspec

from .assets import asset

_HEAD = """<!doctype html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>\
<text y='8' font-size='8'>🐷</text></svg>">
<title>{title}</title>
"""
# The policy is a second lock on "offline": whatever the data holds, the page can reach nothing.
_OFFLINE = """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src blob: data:; \
style-src 'unsafe-inline'; script-src 'unsafe-inline' 'unsafe-eval' blob:">
"""
# The script is gzipped too, which halves it and leaves more of a page's size for the game.
_UNPACK = """<script type="module">
const bytes = Uint8Array.from(atob(document.getElementById("pp-script").textContent), (c) => c.charCodeAt(0));
const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
document.body.append(Object.assign(document.createElement("script"), { type: "module", text }));
</script>"""


def html_page(title: str, lang: str, body: str, head: str = "") -> bytes:
    """`body` and `head` are HTML; `title` is text."""
    start = _HEAD.format(lang=lang, title=html.escape(title)) + head
    start += f"<style>{asset('style.css')}</style>\n</head>\n"
    return f'{start}<body class="pp-page">\n{body}\n</body>\n</html>\n'.encode()


def offline_page(title: str, lang: str | None, data: object) -> bytes:
    """One file that needs nothing else. The data is gzipped JSON in base 64: small, and no name can end the script."""
    body = (
        f'<main></main>\n<script type="text/plain" id="pp-data">{_packed(msgspec.json.encode(data))}</script>\n'
        f'<script type="text/plain" id="pp-script">{_packed(asset("saved.js").encode())}</script>\n{_UNPACK}'
    )
    return html_page(title, lang or "en", body, _OFFLINE)


def _packed(data: bytes) -> str:
    packed = bytearray(gzip.compress(data, mtime=0))
    packed[9] = 255  # the header's byte for the operating system, which Pythons fill differently
    return base64.b64encode(packed).decode()
