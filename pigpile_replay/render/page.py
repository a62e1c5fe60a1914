"""Whole HTML pages."""

import base64
import gzip
import hashlib
import html
from collections.abc import Iterable

import msgspec

from ..language import LANGUAGES, Language, say
from ..web.assets import BUILT, asset

# tests/web/oldest-browsers.test.ts holds the bundles and the styles to these.
OLDEST = msgspec.json.decode((BUILT.parent / "oldest-browsers.json").read_bytes(), type=dict[str, str])
_OLDEST_FOR_SAVED = OLDEST | {"safari": "16.4"}  # the first that can unpack gzip
_GZIP_SYSTEM_BYTE = 9
_UNKNOWN_SYSTEM = 255
# Any browser can parse these. They look for the newest things that a page cannot do without.
_IS_NEW_ENOUGH = 'window.CSS && CSS.supports("height", "1dvh") && [].findLast'
_CHECK = f'if ({_IS_NEW_ENOUGH}) document.documentElement.className = "pp-runs";'
_CHECK_FOR_SAVED = f"if (window.DecompressionStream) {_CHECK}"
CHECK_HASH = f"sha256-{base64.b64encode(hashlib.sha256(_CHECK.encode()).digest()).decode()}"  # for the server's policy
# What stands in for the page is shown unless the check has passed, so it needs neither a script nor new CSS.
_STAND_IN_STYLE = """<style>
.pp-runs #pp-stand-in { display: none; }
#pp-stand-in { max-width: 700px; margin: 0 auto; padding: 12px; background: #fff; color: #22201f; }
#pp-stand-in { font: 14px/1.35 system-ui, sans-serif; overflow-wrap: break-word; word-break: keep-all; }
#pp-stand-in aside { margin-bottom: 8px; padding: 8px 12px; border-left: 5px solid #a52a58; background: #fbe6ee; }
#pp-stand-in h3 { margin: 12px 0 8px; font-size: 1.1em; }
#pp-stand-in table { border-collapse: collapse; }
#pp-stand-in th, #pp-stand-in td { padding: 4px 8px; border-bottom: 1px solid #cfc8c3; text-align: left; }
</style>
"""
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
if (document.querySelector(".pp-runs")) {
  document.getElementById("pp-stand-in").remove();
  for (const [tag, more] of [["style", {}], ["script", { type: "module" }]]) {
    const bytes = Uint8Array.from(atob(document.getElementById(`pp-${tag}`).textContent), (c) => c.charCodeAt(0));
    const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
    document.head.append(Object.assign(document.createElement(tag), { ...more, textContent: text }));
  }
}
</script>"""


def html_page(title: str, lang: str, body: str) -> bytes:
    """`body` is HTML; `title` is text."""
    return _page(title, lang, f"<style>{asset('style.css')}</style>\n", body)


def app_page(boot: object, script: str) -> bytes:
    """The page that runs the script at the address `script`, or tells a browser that is too old what to do."""
    boot_json = msgspec.json.encode(boot).decode().replace("<", "\\u003c")
    head = f"<style>{asset('style.css')}</style>\n{_STAND_IN_STYLE}<script>{_CHECK}</script>\n"
    body = (
        f'<div id="pp-stand-in">{_notice("too_old", LANGUAGES, OLDEST)}</div>\n<main></main>\n'
        f'<script type="application/json" id="pp-boot">{boot_json}</script>\n'
        f'<script type="module" src="{script}"></script>'
    )
    return _page("Pig Pile", "en", head, body)


def offline_page(
    title: str, lang: Language | None, data: object, still: Iterable[str], *, holds_vega: bool = False
) -> bytes:
    """One file that needs nothing else. The data is gzipped JSON in base 64: small, and no name can end the script.

    `still` is the HTML to show where the script cannot run. `holds_vega` says that the data has Vega's code.
    """
    parts = {
        "data": msgspec.json.encode(data),
        "style": asset("saved.css").encode(),
        "script": asset("saved.js").encode(),
    }
    packed = "".join(
        f'<script type="text/plain" id="pp-{name}">{_packed(part)}</script>\n' for name, part in parts.items()
    )
    head = f"{_OFFLINE}{_STAND_IN_STYLE}<script>{_CHECK_FOR_SAVED}</script>\n"
    notice = _notice("preview", [lang] if lang else LANGUAGES, _OLDEST_FOR_SAVED)
    body = f'<div id="pp-stand-in">{notice}{"".join(still)}</div>\n<main></main>\n{packed}{_UNPACK}'
    return _page(title, lang or "en", head, body + _licences(holds_vega))


def _licences(holds_vega: bool) -> str:
    """As plain text, for anybody who opens the file."""
    notices = asset("saved.licences.txt")
    if holds_vega:
        notices += asset("vega.licences.txt")
    text = html.escape(f"This page holds code from the following packages.\n\n{notices}", quote=False)
    return f'\n<template id="pp-licences">\n{text}</template>'


def _notice(key: str, languages: Iterable[Language], oldest: dict[str, str]) -> str:
    notices = []
    for lang in languages:
        what = html.escape(say(f"browsers.{key}", lang))
        how = html.escape(say(f"browsers.{key}_how", lang, **oldest))
        notices.append(f'<aside lang="{lang}"><b>{what}</b> {how}</aside>')
    return "".join(notices)


def _page(title: str, lang: str, head: str, body: str) -> bytes:
    start = _HEAD.format(lang=lang, title=html.escape(title))
    return f'{start}{head}</head>\n<body class="pp-page">\n{body}\n</body>\n</html>\n'.encode()


def _packed(data: bytes) -> str:
    packed = bytearray(gzip.compress(data, mtime=0))
    packed[_GZIP_SYSTEM_BYTE] = _UNKNOWN_SYSTEM  # Pythons fill it differently
    return base64.b64encode(packed).decode()
