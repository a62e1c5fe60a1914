"""Every public chart stands beside any other."""

import html
import re

import pytest
from altair.utils.schemapi import debug_mode

import pigpile_replay as pp
from tests.charts.games import SAMPLE
from tests.helpers import ROOT

CHARTS = [name for name in pp.charts.__all__ if name not in ("save", "show")]
OF_ONE_GAME = [name for name in CHARTS if getattr(pp.charts, name).__module__.endswith("one_game")]
GAME = pp.load_all(SAMPLE)
SEASON = pp.load_all(ROOT / "logs", source="simulated")


def chart_called(name):
    if name == "insights":
        return pp.charts.insights(SEASON, "pickup_rate", ["player", "phase"], lang="en")
    if name == "loss_over_time":
        return pp.charts.loss_over_time(SEASON, player="영희", lang="en")
    return getattr(pp.charts, name)(GAME if name in OF_ONE_GAME else SEASON, lang="en")


@pytest.mark.slow
@pytest.mark.parametrize("name", CHARTS)
def test_a_chart_is_shown_beside_another(name, monkeypatch):
    monkeypatch.setattr("pigpile_replay.app.charts.still.CHART_BYTES", 10**7)  # or a big picture would be a PNG
    with debug_mode(False):
        left = chart_called(name)
        right = pp.charts.pig_totals(GAME, lang="en", round=1)
        picture = pp.charts.show(left | right).still()["image/svg+xml"]
    titles = [left.title.text, right.title.text]
    drawn = re.findall(r"Title text '(.+?)'\"", html.unescape(picture))
    assert drawn == titles


def test_grouped_bars_keep_their_thickness_beside_other_groups(tmp_path):
    def thicknesses(chart):
        svg = pp.charts.save(chart, tmp_path / "chart.svg").read_text(encoding="utf-8")
        return set(re.findall(r'aria-roledescription="bar" d="M[^h]+h[^v]+v([\d.]+)', svg))

    by_phase = pp.charts.insights(SEASON, "pickup_rate", ["player", "phase"])
    by_zone = pp.charts.insights(SEASON, "pickup_rate", ["player", "zone"])
    alone = thicknesses(by_phase) | thicknesses(by_zone)
    assert len(alone) == 2
    assert thicknesses(by_phase | by_zone) == alone
