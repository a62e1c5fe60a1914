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
# The script and the styles are gzipped too, which leaves more of a page's size for the game.
_UNPACK = """<script type="module">
for (const [tag, more] of [["style", {}], ["script", { type: "module" }]]) {
  const bytes = Uint8Array.from(atob(document.getElementById(`pp-${tag}`).textContent), (c) => c.charCodeAt(0));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  document.head.append(Object.assign(document.createElement(tag), { ...more, textContent: text }));
}
</script>"""


def html_page(title: str, lang: str, body: str) -> bytes:
    """`body` is HTML; `title` is text."""
    return _page(title, lang, f"<style>{asset('style.css')}</style>\n", body)


def offline_page(title: str, lang: str | None, data: object) -> bytes:
    """One file that needs nothing else. The data is gzipped JSON in base 64: small, and no name can end the script."""
    parts = {
        "data": msgspec.json.encode(data),
        "style": asset("style.css").encode(),
        "script": asset("saved.js").encode(),
    }
    packed = "".join(
        f'<script type="text/plain" id="pp-{name}">{_packed(part)}</script>\n' for name, part in parts.items()
    )
    return _page(title, lang or "en", _OFFLINE, f"<main></main>\n{packed}{_UNPACK}")


def _page(title: str, lang: str, head: str, body: str) -> bytes:
    start = _HEAD.format(lang=lang, title=html.escape(title))
    return f'{start}{head}</head>\n<body class="pp-page">\n{body}\n</body>\n</html>\n'.encode()


def _packed(data: bytes) -> str:
    packed = bytearray(gzip.compress(data, mtime=0))
    packed[9] = 255  # the header's byte for the operating system, which Pythons fill differently
    return base64.b64encode(packed).decode()
