import json
import re

import pytest

import pigpile_replay as pp
from pigpile_replay.app.dashboards import game_dashboard
from pigpile_replay.app.saved_pages import report_page
from pigpile_replay.charts import blocks
from tests.helpers import CASES, HOSTILE, ROOT, TEACHING

ONE_GAME = (pp.charts.pile_sizes, pp.charts.race, *blocks.GAME_CHARTS)
SAMPLES = sorted((ROOT / "logs").glob("simulated-*"))


def rows(chart):
    return [row for data in chart.to_dict()["datasets"].values() for row in data]


@pytest.mark.parametrize(
    ("path", "lang"), [(SAMPLES[0], "en"), (TEACHING, "ko"), (CASES / "valid" / "declared-and-stopped.jsonl", "en")]
)
def test_every_chart_is_valid_and_draws_for_one_game(path, lang, tmp_path):
    season = pp.load_all(path)
    for draw in ONE_GAME + blocks.SEASON_CHARTS:
        chart = draw(season, lang=lang)
        assert bool(re.search("[가-힣]", chart.title.text)) == (lang == "ko")
        assert "<svg" in pp.charts.save(chart, tmp_path / "chart.svg").read_text(encoding="utf-8")


def test_nothing_after_filtering_says_so():
    season = pp.load_all(SAMPLES).filter(player="Nobody")
    for draw in blocks.SEASON_CHARTS:
        assert rows(draw(season)) == [{"text": "Nothing to show here."}]


def test_the_pile_chart_marks_every_pickup():
    game = pp.load(SAMPLES[0])
    marked = {row["seq"] for row in rows(pp.charts.pile_sizes(game)) if row.get("washed") is False}
    assert marked == {event.seq for event in game.events if event.type == "picked_up"}


def test_what_reaches_the_browser_does_not_grow_with_the_games():
    games = [pp.simulate(4, seed, rules={"rounds": 1}) for seed in range(300)]
    few, many = (len(json.dumps(blocks.season_blocks(pp.load_all(some), "en"))) for some in (games[:30], games))
    assert many < 1.3 * few


def test_a_chart_saves_as_png_in_korean(tmp_path):
    chart = pp.charts.pigs_by_round(SAMPLES[0], lang="ko")
    assert pp.charts.save(chart, tmp_path / "돼지.png", theme="dark").read_bytes().startswith(b"\x89PNG")


def test_a_name_cannot_end_the_reports_script():
    page = report_page(game_dashboard(pp.simulate([HOSTILE, "B", "C"], 1), "en"), "en")
    assert b"<img" not in page
