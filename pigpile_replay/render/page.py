"""Whole HTML pages."""

import base64
import hashlib
import html
from collections.abc import Iterable

import msgspec

from ..language import LANGUAGES, Language, say
from ..web.assets import BUILT, asset

# tests/web/oldest-browsers.test.ts holds the bundles and the styles to these.
OLDEST = msgspec.json.decode((BUILT.parent / "oldest-browsers.json").read_bytes(), type=dict[str, str])
# Any browser can parse these. They look for the newest things that a page cannot do without.
_IS_NEW_ENOUGH = 'window.CSS && CSS.supports("height", "1dvh") && [].findLast'
CHECK = f'if ({_IS_NEW_ENOUGH}) document.documentElement.className = "pp-runs";'
CHECK_HASH = f"sha256-{base64.b64encode(hashlib.sha256(CHECK.encode()).digest()).decode()}"  # for the server's policy
# What stands in for the page is shown unless the check has passed, so it needs neither a script nor new CSS.
STAND_IN_STYLE = """<style>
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


def html_page(title: str, lang: str, body: str) -> bytes:
    """`body` is HTML; `title` is text."""
    return whole_page(title, lang, f"<style>{asset('style.css')}</style>\n", body)


def app_page(boot: object, script: str) -> bytes:
    """The page that runs the script at the address `script`, or tells a browser that is too old what to do."""
    boot_json = msgspec.json.encode(boot).decode().replace("<", "\\u003c")
    head = f"<style>{asset('style.css')}</style>\n{STAND_IN_STYLE}<script>{CHECK}</script>\n"
    body = (
        f'<div id="pp-stand-in">{browser_notice("too_old", LANGUAGES, OLDEST)}</div>\n<main></main>\n'
        f'<script type="application/json" id="pp-boot">{boot_json}</script>\n'
        f'<script type="module" src="{script}"></script>'
    )
    return whole_page("Pig Pile", "en", head, body)


def browser_notice(key: str, languages: Iterable[Language], oldest: dict[str, str]) -> str:
    notices = []
    for lang in languages:
        what = html.escape(say(f"browsers.{key}", lang))
        how = html.escape(say(f"browsers.{key}_how", lang, **oldest))
        notices.append(f'<aside lang="{lang}"><b>{what}</b> {how}</aside>')
    return "".join(notices)


def whole_page(title: str, lang: str, head: str, body: str) -> bytes:
    start = _HEAD.format(lang=lang, title=html.escape(title))
    return f'{start}{head}</head>\n<body class="pp-page">\n{body}\n</body>\n</html>\n'.encode()
