"""A saved screen as HTML."""

import html

import msgspec
from msgspec.structs import asdict

from ...language import LANGUAGES
from ...render.page import CHECK, OLDEST, STAND_IN_STYLE, browser_notice, whole_page
from ...web.assets import Asset, saved_words
from .packing import licences, packed, packed_asset
from .screen import SavedScreen
from .site import SCRIPTS, STYLE, place_of, with_version

_OLDEST = OLDEST | {"safari": "16.4"}  # the first that can unpack gzip
_CHECK = f"<script>if (window.DecompressionStream) {CHECK}</script>\n"
# The policy is a second lock on "offline": whatever the data holds, the page can reach no other host.
_POLICY = """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src blob: data:; \
style-src 'unsafe-inline'{own}; script-src 'unsafe-inline' 'unsafe-eval' blob:{own}">
"""
_OWN_FILES = " 'self' file:"  # on a disk, not every browser counts the page's folder as 'self'
_UNPACK = """<script type="module">
if (document.querySelector(".pp-runs")) {
  for (const tag of ["style", "script"]) {
    const bytes = Uint8Array.from(atob(document.getElementById(`pp-${tag}`).textContent), (c) => c.charCodeAt(0));
    const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
    document.head.append(Object.assign(document.createElement(tag), { textContent: text }));
  }
}
</script>"""
# If a shared file is missing, as when one page is sent on alone, the still form comes back.
_ON_ERROR = "document.documentElement.className = ''"


def page_of(screen: SavedScreen, *, in_site: str | None = None) -> bytes:
    """One file that needs nothing else.

    With `in_site`, the page's own path from a site's top, such as "games/a.html", it needs that site's `shared_files`.
    """
    data: dict[str, object] = {"view": screen.view, "lang": screen.lang, "path": screen.path, "opening": screen.opening}
    data |= asdict(screen.answers)
    head, tail = _on_its_own(screen, data) if in_site is None else _in_site(in_site, data)
    notice = browser_notice("preview", [screen.lang] if screen.lang else LANGUAGES, _OLDEST)
    body = f'<div id="pp-stand-in">{notice}{"".join(screen.still)}</div>\n<main></main>\n{tail}'
    return whole_page(screen.title, screen.lang or "en", f"{head}{STAND_IN_STYLE}{_CHECK}", body)


def _on_its_own(screen: SavedScreen, data: dict[str, object]) -> tuple[str, str]:
    """The end of the head, and of the body."""
    script: Asset = "saved-charts.js" if screen.has_charts else "saved.js"
    parts = [
        _data(data | {"words": saved_words(script)}),
        _held("style", packed_asset("saved-charts.css" if screen.has_charts else "saved.css")),
        _held("script", packed_asset(script)),
    ]
    if screen.has_charts:
        parts.append(_held("vega", packed_asset("vega.js")))
    notices = html.escape(licences(has_charts=screen.has_charts), quote=False)
    return _POLICY.format(own=""), f'{"".join(parts)}{_UNPACK}\n<template id="pp-licences">\n{notices}</template>'


def _in_site(file: str, data: dict[str, object]) -> tuple[str, str]:
    place = place_of(file)
    head = f'{_POLICY.format(own=_OWN_FILES)}<link rel="stylesheet" href="{place.top}{with_version(STYLE)}">\n'
    sources = [f"{place.top}{with_version(script)}" for script in SCRIPTS]
    scripts = [f'<script charset="utf-8" src="{source}" onerror="{_ON_ERROR}"></script>' for source in sources]
    return head, _data(data | {"place": place}) + "\n".join(scripts)


def _data(data: dict[str, object]) -> str:
    return _held("data", packed(msgspec.json.encode(data)))


def _held(name: str, text: str) -> str:
    return f'<script type="text/plain" id="pp-{name}">{text}</script>\n'
