"""What the pages of a site share. A page that is opened from a disk cannot fetch, so the data is in plain scripts."""

import msgspec
from msgspec import Struct

from ...learn.syllabus import course
from ...web.assets import asset, saved_words
from .packing import licences, packed, packed_asset

SHARED = "assets"
STYLE = f"{SHARED}/style.css"
SCRIPTS = (f"{SHARED}/words.js", f"{SHARED}/site.js", f"{SHARED}/page.js")  # in the order that they run
VEGA = f"{SHARED}/vega.js"
LESSONS = f"{SHARED}/lessons.js"  # for the "Why?" of every game


class Site(Struct, kw_only=True):
    """What every page knows of the site. It is stored once, so that a new game changes no other game's page."""

    files: dict[str, str]  # from the site's top, by the screen's path in the app


class PlaceInSite(Struct):
    """What one page knows of where it is."""

    top: str  # the way to the site's top, such as "../"
    vega: str  # from the site's top, as is the next
    lessons: str


def place_of(file: str) -> PlaceInSite:
    return PlaceInSite(top="../" * file.count("/"), vega=VEGA, lessons=LESSONS)


def shared_files(site: Site) -> dict[str, bytes]:
    """By their paths from the site's top."""
    words, site_script, page_script = SCRIPTS
    lessons = {lesson["en"].id: lesson for lesson in course()}
    return {
        STYLE: asset("saved-charts.css").encode(),
        words: _setting("pigpileWords", saved_words("saved-charts.js")),
        site_script: _setting("pigpileSite", site),
        page_script: asset("saved-charts.js").encode(),
        VEGA: _setting("pigpileVega", packed_asset("vega.js")),
        LESSONS: _setting("pigpileLessons", packed(msgspec.json.encode(lessons))),
        f"{SHARED}/licences.txt": licences(has_charts=True).encode(),
    }


def _setting(name: str, value: object) -> bytes:
    return b"globalThis.%s = %s;\n" % (name.encode(), msgspec.json.encode(value))
