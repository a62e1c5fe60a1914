import json
import re
from collections import Counter

import altair as alt
import msgspec
import polars as pl
import pytest
from altair.utils.schemapi import debug_mode

import pigpile_replay as pp
from pigpile_replay.app.board.dashboard import game_dashboard
from pigpile_replay.app.board.saved_page import replay_page
from pigpile_replay.app.season.dashboard import season_dashboard
from pigpile_replay.charting.safe_text import PROTOTYPE_NAMES
from pigpile_replay.charting.still import still_chart
from pigpile_replay.language.printing import width_of
from tests.charts.games import SAMPLE, of_type, rows
from tests.helpers import HOSTILE

ONE_GAME = (
    "pile_sizes", "race", "pickups_by_player", "pickups_by_top_card", "washes_by_cause", "skips", "wilds_spent",
    "slop_flips", "pigs_by_round", "pig_totals",
)  # fmt: skip
SEASON = pp.load_all(SAMPLE)


@pytest.fixture(autouse=True)
def validate_whole_charts_only():
    with debug_mode(False):
        yield


def drawn(chart, tmp_path):
    return pp.charts.save(chart, tmp_path / "chart.svg").read_text(encoding="utf-8")


@pytest.mark.slow
def test_every_chart_draws_any_name(tmp_path):
    game = pp.simulate(["__proto__", "constructor", "a\x07", "a\x00"], 1, rules={"rounds": 2})
    season = pp.load_all(game)
    for name in ONE_GAME:
        chart = getattr(pp.charts, name)(season, lang="ko")
        assert re.search("[가-힣]", chart.title.text)
        # The page draws a chart as it is, without what `save` does for anybody's chart.
        spec = chart.to_dict(validate=False)
        assert not re.search(r'"__proto__"|"constructor"|\\u000', json.dumps(spec))
        svg = drawn(chart, tmp_path)
        shown = set(re.findall(r">([^<>]+?)\u200b?</text>", svg))
        assert {"__proto__", "constructor", "a&lt;U+0007&gt;", "a&lt;U+0000&gt;"} <= shown, name


def test_a_users_own_chart_saves_with_any_text(tmp_path):
    names = [*PROTOTYPE_NAMES, *(f"a{chr(code)}" for code in (*range(32), *range(127, 160), 0x2028, 0xFFFE, 0xFFFF))]
    frame = pl.DataFrame({"constructor": names * 2, "n": 1})
    bars = alt.Chart(frame, title="\x1b").mark_bar().encode(x="sum(n):Q", y="constructor:N", color="constructor:N")
    assert drawn(bars, tmp_path).count('aria-roledescription="bar"') == len(names)
    two = bars.transform_filter((alt.datum.constructor == "valueOf") | (alt.datum.constructor == "a\x01"))
    assert drawn(two, tmp_path).count('aria-roledescription="bar"') == 2


@pytest.mark.parametrize("name", ["🐷" * 30, "a" + "🐷" * 30, "Christopher Robin 🐷🐷🐷🐷🐷🐷", "\ue000" + "🇰🇷" * 15])
def test_a_label_with_emoji_is_shortened_between_whole_characters(name, tmp_path):
    chart = alt.Chart(pl.DataFrame({"player": [name, "Mina 🐽"]})).mark_bar().encode(y="player", x="count()")
    saved = pp.charts.save(chart.configure_axis(labelLimit=130), tmp_path / "chart.svg").read_text("utf-8")
    [shortened] = re.findall(r">([^<>]+)…</text>", saved)
    assert name.startswith(shortened)
    assert ">Mina 🐽</text>" in saved
    assert still_chart(chart.to_dict(), 100_000)[0] == "image/svg+xml"


def test_a_users_own_chart_saves_with_any_number_of_rows(tmp_path):
    chart = alt.Chart(pl.DataFrame({"n": [1] * 5001})).mark_bar().encode(x="sum(n):Q")
    assert "Sum of n: 5001" in drawn(chart, tmp_path)


def test_six_players_over_a_hundred_rounds():
    game = pp.simulate(6, 1, "lowest", {"rounds": 100, "pigs": 500})
    board = {block.name: block for block in game_dashboard(game, "en").blocks}
    assert {row["round"] for row in board["race"].datasets["ends"]} == set(range(1, game.state.round + 1))
    assert len(board["slop_flips"].datasets["flips"]) == len(of_type(game, "flipped"))
    assert "share a mark" in board["slop_flips"].small_print


def test_a_chart_of_ours_takes_more_rows_than_altair_does():
    with alt.data_transformers.enable("default", max_rows=100), pytest.MonkeyPatch.context() as patch:
        patch.setattr("pigpile_replay.charting.figure.MOST_FRAME_ROWS", 100)
        assert len(rows(pp.charts.race(SEASON))) > len(SEASON.turns) > 100


def test_a_chart_that_the_user_has_changed_saves_as_png_in_korean(tmp_path):
    chart = pp.charts.race(SEASON, lang="ko", round=1).properties(width=500, height=260, title="경주")
    assert pp.charts.save(chart, tmp_path / "돼지.png", theme="dark").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("draw", "field", "tallies"),
    [
        (pp.charts.pickups_by_top_card, "pickups", ["pickups"]),
        (pp.charts.washes_by_cause, "count", ["washes"]),
        (pp.charts.skips, "count", ["skips_given", "skips_suffered"]),
        (pp.charts.wilds_spent, "wilds", ["wilds"]),
    ],
)
def test_bars_add_up_to_the_frames(draw, field, tallies):
    counts = Counter()
    for row in rows(draw(SEASON, lang="en")):
        counts[row["player"]] += row.get(field, 0)
    assert counts == dict(SEASON.games.select("player", pl.sum_horizontal(tallies)).rows())


@pytest.mark.parametrize("name", ["pickups_by_top_card", "washes_by_cause", "skips", "wilds_spent"])
def test_a_bar_leads_to_its_players_move(name):
    bars = [row for row in rows(getattr(pp.charts, name)(SEASON, lang="en")) if "seq" in row]
    assert bars
    for bar in bars:
        frame, key = (SEASON.turns, "last_seq") if bar.get("what") == "Skips given" else (SEASON.events, "seq")
        assert frame.filter(pl.col(key) == bar["seq"])["player"].item() == bar["player"]


def test_what_reaches_the_browser_does_not_grow_with_the_games():
    games = [pp.simulate(4, seed, rules={"rounds": 1}) for seed in range(100)]
    few, many = (len(msgspec.json.encode(season_dashboard(pp.load_all(some), "en"))) for some in (games[:25], games))
    assert many < 1.5 * few  # only thin cells fill up


def test_a_name_cannot_end_the_reports_script():
    page = replay_page(
        pp.simulate([HOSTILE, "B", "C"], 1, rules={"rounds": 1}), lang="en", charts=True, opens_at="dashboard"
    )
    assert b"<img src=x" not in page
    assert b"&lt;/script&gt;" in page


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_words_under_a_title_fit_a_saved_picture(lang):
    lines = pp.charts.ratings(pp.simulate(3, 1), lang=lang).to_dict()["title"]["subtitle"]
    assert len(lines) > 1
    assert max(map(width_of, lines)) < 110
