"""What the pages of a site share. A page that is opened from a disk cannot fetch, so the data is in plain scripts."""

import hashlib
from collections.abc import Mapping
from functools import cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ...learn.syllabus import course
from ...web.assets import asset, saved_words
from .packing import licences, packed, packed_asset

SHARED = "assets"
STYLE = f"{SHARED}/style.css"
SCRIPTS = (f"{SHARED}/words.js", f"{SHARED}/page.js")  # in the order that they run
SITE = f"{SHARED}/site.js"
VEGA = f"{SHARED}/vega.js"
LESSONS = f"{SHARED}/lessons.js"  # for the "Why?" of every game


class Site(Struct, kw_only=True):
    """What every page knows of the site. It is stored once, so that a new game changes no other game's page."""

    files: dict[str, str]  # from the site's top, by the screen's path in the app
    versions: dict[str, str] = {}  # of the scripts that are loaded when they are wanted, by their files


class PlaceInSite(Struct):
    """What one page knows of where it is."""

    top: str  # the way to the site's top, such as "../"
    site: str  # from the site's top, as are the next
    vega: str
    lessons: str


def place_of(file: str) -> PlaceInSite:
    return PlaceInSite(top="../" * file.count("/"), site=SITE, vega=VEGA, lessons=LESSONS)


def shared_files(site: Site, scripts: Mapping[str, bytes] | None = None) -> dict[str, bytes]:
    """By their paths from the site's top. `scripts` are further ones that pages load when they want them."""
    lessons = {lesson["en"].id: lesson for lesson in course()}
    when_wanted = {
        VEGA: _setting("pigpileVega", packed_asset("vega.js")),
        LESSONS: _setting("pigpileLessons", packed(msgspec.json.encode(lessons))),
        **(scripts or {}),
    }
    versions = {file: _version(data) for file, data in when_wanted.items()}
    return {
        **_on_every_page(),
        **when_wanted,
        SITE: _setting("pigpileSite", replace(site, versions=versions)),
        f"{SHARED}/licences.txt": licences(has_charts=True).encode(),
    }


@cache
def with_version(file: str) -> str:
    """The address of the style or of one of `SCRIPTS`. A browser keeps a file by its address, even through a reload."""
    return f"{file}?v={_version(_on_every_page()[file])}"


def _on_every_page() -> dict[str, bytes]:
    words, page_script = SCRIPTS
    return {
        STYLE: asset("saved-charts.css").encode(),
        words: _setting("pigpileWords", saved_words("saved-charts.js")),
        page_script: asset("saved-charts.js").encode(),
    }


def _version(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:8]


def _setting(name: str, value: object) -> bytes:
    return b"globalThis.%s = %s;\n" % (name.encode(), msgspec.json.encode(value))
