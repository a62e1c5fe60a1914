"""The licence notices of the code that is bundled. tests/hosts/browser/test_wheel.py looks in the wheel."""

import html
import json
import re

import altair
import pytest

import pigpile_replay as pp
from pigpile_replay.web.assets import BUILT, asset
from tests.helpers import ROOT, run

GAME = ROOT / "logs" / "simulated-01.jsonl"
OF_EVERY_PAGE = {"preact", "unicode-segmenter"}
IMPORTED_BY_VEGA = {"vega", "vega-lite", "vega-embed", "vega-scenegraph", "d3-scale", "d3-delaunay", "topojson-client"}
COPIED_INTO_OTHERS = {"semver", "fast-json-patch", "delaunator", "robust-predicates"}
ONLY_INSTALLED = {"yargs", "commander", "iconv-lite", "rw", "vega-typings", "@types/estree"}


def packages_in(notices):
    return {name for names in re.findall("^==== (.*) ====$", notices, re.MULTILINE) for name in names.split(", ")}


def notices_of(bundle):
    return (BUILT / f"{bundle}.licences.txt").read_text("utf-8")


def notices_in(page):
    return html.unescape(re.search('<template id="pp-licences">(.*)</template>', page, re.DOTALL)[1])


@pytest.mark.parametrize("bundle", ["notebook", "server", "saved", "saved-charts"])
def test_our_own_bundles_name_the_packages_that_they_hold(bundle):
    assert packages_in(notices_of(bundle)) == OF_EVERY_PAGE


def test_vegas_notices_name_what_it_pulls_in():
    assert packages_in(notices_of("vega")) >= IMPORTED_BY_VEGA | COPIED_INTO_OTHERS


def test_vegas_notices_leave_out_what_is_installed_but_not_bundled():
    assert packages_in(notices_of("vega")) & ONLY_INSTALLED == set()


def test_a_notice_is_the_licences_own_text():
    assert "Jason Miller" in notices_of("saved")
    assert "The above copyright notice and this permission notice shall be included" in notices_of("saved")
    assert "University of Washington Interactive Data Lab" in notices_of("vega")


def test_the_bundled_vega_lite_is_the_pinned_one():
    pinned = json.loads((ROOT / "deno.json").read_bytes())["imports"]["vega-lite"].split("@")[1]
    assert f'="{pinned}"' in asset("vega.js")  # as its `version`
    assert pinned.split(".")[0] == altair.VEGALITE_VERSION.split(".")[0]


@pytest.mark.parametrize(
    "command", [("export", GAME, "--html"), ("lessons", "--html"), ("lessons", "--card"), ("puzzles", "--html")]
)
def test_a_page_without_charts_carries_only_its_own_notices(command, tmp_path):
    run(*command, tmp_path / "page.html")
    notices = notices_in((tmp_path / "page.html").read_text("utf-8"))
    assert notices_of("saved") in notices
    assert packages_in(notices) == OF_EVERY_PAGE


def test_a_report_carries_vegas_notices_too(tmp_path):
    run("stats", GAME, "--out", tmp_path / "page.html")
    notices = notices_in((tmp_path / "page.html").read_text("utf-8"))
    assert notices_of("saved") in notices
    assert notices_of("vega") in notices


def test_a_notebooks_embed_carries_the_notices():
    notices = notices_in(html.unescape(pp.replay(GAME).embed()._repr_html_()))
    assert notices_of("saved") in notices
    assert packages_in(notices) == OF_EVERY_PAGE
