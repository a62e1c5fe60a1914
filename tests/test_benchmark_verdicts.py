"""A benchmark fails for a regression, and for nothing else. No test here depends on how long anything takes."""

import ast
from pathlib import Path

import pytest

from benchmarks import reporting
from benchmarks.game_night import report_log
from benchmarks.reporting import report, report_memory, report_ratio, report_share, report_time


@pytest.fixture
def verdict(monkeypatch, capsys):
    monkeypatch.setattr(reporting, "MISSED", [])
    monkeypatch.setattr(reporting, "FAILED", [])
    monkeypatch.setattr(reporting, "SLOWNESS_SEEN", [])

    def of(reporter, *figure, slowness=1, **target):
        monkeypatch.setattr(reporting, "slowness", lambda: slowness)
        reporting.FAILED.clear()
        reporter("figure", *figure, **target)
        line = capsys.readouterr().out
        (word,) = (word for word in ("met", "missed", "FAILED") if word in line.split())
        assert bool(reporting.outcome()) == (word == "FAILED")
        capsys.readouterr()
        return word

    return of


@pytest.mark.parametrize(
    ("reporter", "figure", "target", "expected"),
    [
        (report, [0], {"at_most": 0}, "met"),
        (report, [1], {"at_most": 0}, "FAILED"),
        (report, [92], {"at_least": 93, "at_most": 97, "noise": 1.4}, "missed"),
        (report, [99], {"at_least": 93, "at_most": 97, "noise": 1.4}, "FAILED"),
        (report, [1.51], {"at_least": 1.6, "usual": 1.52, "noise": 0.02}, "missed"),
        (report, [1.48], {"at_least": 1.6, "usual": 1.52, "noise": 0.02}, "FAILED"),
        (report_time, [49, "ms"], {"at_most": 50}, "met"),
        (report_time, [59, "ms"], {"at_most": 50}, "missed"),
        (report_time, [120, "ms"], {"at_most": 50}, "FAILED"),
        (report_time, [120, "ms"], {"at_most": 50, "slowness": 2}, "missed"),
        (report_time, [160, "ms"], {"at_most": 50, "slowness": 2}, "FAILED"),
        (report_time, [40, "ms"], {"at_most": 16.7, "usual": 34}, "missed"),
        (report_ratio, [13.7], {"at_most": 13}, "missed"),
        (report_ratio, [30], {"at_most": 13, "slowness": 9}, "FAILED"),
        (report_ratio, [2.8], {"at_least": 3}, "missed"),
        (report_ratio, [2], {"at_least": 3}, "FAILED"),
        (report_memory, [330, "MB"], {"at_most": 300}, "missed"),
        (report_memory, [400, "MB"], {"at_most": 300, "usual": 325}, "FAILED"),
        (report_share, [[True] * 88 + [False] * 12], {"at_least": 90}, "missed"),
        (report_share, [[True] * 880 + [False] * 120], {"at_least": 90}, "FAILED"),
    ],
)
def test_a_figure_fails_only_beyond_its_noise(verdict, reporter, figure, target, expected):
    assert verdict(reporter, *figure, **target) == expected


def test_a_slow_spell_counts_for_the_rest_of_its_part_and_no_longer(verdict):
    assert verdict(report_time, 120, "ms", at_most=50, slowness=2) == "missed"
    assert verdict(report_time, 120, "ms", at_most=50, slowness=1) == "missed"
    reporting.begin_part("next")
    assert verdict(report_time, 120, "ms", at_most=50, slowness=1) == "FAILED"


def test_no_time_is_held_to_a_bare_target():
    files = Path(reporting.__file__).parent.glob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]
    calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "report"]
    timed = [call for call in calls if ast.unparse(call.args[-1]) in ("'s'", "'ms'")]
    assert timed
    assert [ast.unparse(call) for call in timed if call.keywords] == []


@pytest.mark.parametrize(("said", "fails"), [("", False), ("Background work failed.\nKeyError: 7\n", True)])
def test_a_game_night_fails_for_what_the_app_logged_and_shows_it(said, fails, monkeypatch, capsys):
    monkeypatch.setattr(reporting, "FAILED", [])
    report_log(said)
    assert bool(reporting.FAILED) == fails
    assert capsys.readouterr().out.partition("\n")[2] == said
