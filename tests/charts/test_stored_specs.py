"""A chart's drawing is cached on disk, so a new process need not build it."""

import altair as alt
import pytest

import pigpile_replay as pp
from pigpile_replay.charting import figure
from pigpile_replay.charting.season.sections import PICKUP_CHARTS, PIG_CHARTS, PILE_CHARTS
from pigpile_replay.charting.words import Words
from pigpile_replay.files import cache
from pigpile_replay.language import LANGUAGES
from tests.helpers import ROOT


@pytest.fixture
def specs(tmp_path, monkeypatch):
    """Gives the dashboard's specifications in both languages, as a new process would."""
    season = pp.load_all(ROOT / "logs")
    monkeypatch.setenv("PIGPILE_CACHE", str(tmp_path))
    charts = [*PILE_CHARTS, *PICKUP_CHARTS, *PIG_CHARTS]
    figures = [(chart(season, words), words) for chart in charts for words in map(Words, LANGUAGES)]

    def in_a_new_process():
        figure._spec.cache_clear()  # noqa: SLF001
        return [one.spec(words) for one, words in figures]

    return in_a_new_process


def test_a_new_process_takes_the_same_drawings_from_the_cache(specs, monkeypatch):
    built = specs()
    monkeypatch.delattr(alt, "NamedData")
    assert specs() == built


def test_other_code_draws_afresh(specs, monkeypatch, tmp_path):
    specs()
    stored = len(list((tmp_path / "specs").iterdir()))
    monkeypatch.setattr(cache, "code_version", lambda *folders: "newer")
    specs()
    assert len(list((tmp_path / "specs").iterdir())) == 2 * stored
