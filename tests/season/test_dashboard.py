"""What a season's screen holds, and in what order."""

import json
import os
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from html import escape
from random import Random

import pytest

import pigpile_replay as pp
from pigpile_replay.app.charts.still import dashboard_parts
from pigpile_replay.app.charts.views import ChartBlock, RemarkBlock, SectionBlock
from pigpile_replay.app.season.dashboard import season_dashboard
from pigpile_replay.charting import lazy_altair
from pigpile_replay.language import words
from pigpile_replay.stats.standings import standings
from scripts.made_up_club import random_games
from tests.helpers import ROOT, save_as
from tests.page import Page

SKILLS = {"Ada": 1.0, "Ben": 0.5, "Cleo": 0.0, "Dev": 0.0, "Eve": -0.5}


@pytest.fixture(scope="module")
def samples():
    return pp.load_all(ROOT / "logs")


@pytest.fixture(scope="module")
def dashboard(samples):
    return season_dashboard(samples, "en")


def names_of(dashboard, kind):
    return [block.name for block in dashboard.blocks if isinstance(block, kind)]


def view_at(folder, address):
    page = Page(folder, address)
    page.ask("charts")
    return page.view


def test_the_standings_lead_three_sections(dashboard):
    assert dashboard.blocks[0].name == "standings"
    assert names_of(dashboard, SectionBlock) == ["piles", "pickups", "pigs"]
    assert names_of(dashboard, RemarkBlock) == []


def test_only_head_to_head_and_the_face_up_cards_are_folded_away(dashboard):
    folded = [block.name for block in dashboard.blocks if isinstance(block, ChartBlock) and block.folded]
    assert folded == ["head_to_head", "pigs_by_face_up"]


def test_a_filter_that_matches_no_game_still_shows_in_its_menu():
    filters = view_at(ROOT / "logs", "/season?player=Ada&source=real")["filters"]
    [players] = [one for one in filters if one["name"] == "player"]
    assert [value for value, _ in players["choices"]] == ["", "Ada"]


def test_simulated_games_are_labelled_once(dashboard):
    assert dashboard.simulated
    assert not any("simulated" in note for note in dashboard.notes)


def test_a_mixed_season_counts_its_simulated_games_in_brief():
    games = [*random_games(Random(1), SKILLS, 2), pp.simulate(3, 1, rules={"rounds": 1})]
    mixed = season_dashboard(pp.load_all(games).filter(source="all"), "en")
    assert not mixed.simulated
    assert mixed.notes_in_brief == "1 simulated game"


def test_every_notice_has_a_brief_form():
    source = (ROOT / "pigpile_replay/stats/season.py").read_text("utf-8")
    counts = source[source.index("def notices") :].split("return")[0]
    brief = {key.removeprefix("brief_") for key in words("season", "en") if key.startswith("brief_")}
    assert brief == set(re.findall(r'^ +"(\w+)":', counts, re.MULTILINE))


def test_scores_alone_say_once_what_moves_would_add():
    scores = season_dashboard(pp.load_all(random_games(Random(1), SKILLS, 12)), "en")
    assert names_of(scores, SectionBlock) == ["pigs"]
    assert names_of(scores, RemarkBlock) == ["scores_only"]
    assert not any(block.folded for block in scores.blocks if isinstance(block, ChartBlock))


@pytest.mark.parametrize(("head", "name"), [("A round", "pigs_per_round"), ("Won", "win_rate"), ("Rating", "rating")])
def test_a_columns_intervals_share_one_scale(samples, dashboard, head, name):
    table = dashboard.blocks[0]
    standings = samples.standings()
    least = standings[f"{name}_low"].min()
    width = standings[f"{name}_high"].max() - least
    for row, standing in zip(table.rows, standings.to_dicts(), strict=True):
        drawn = row.intervals[table.heads.index(head)]
        figures = [least + place * width for place in (drawn.low, drawn.value, drawn.high)]
        expected = [standing[f"{name}_low"], standing[name], standing[f"{name}_high"]]
        assert figures == pytest.approx(expected, abs=width / 1000)


def test_the_still_form_has_the_screens_sections_and_sentences(dashboard):
    still = "".join(dashboard_parts(dashboard, "en"))
    wanted = []
    for block in dashboard.blocks:
        if isinstance(block, SectionBlock):
            wanted.append(f"<h3>{block.title}</h3>")
        if isinstance(block, ChartBlock):
            wanted.append(escape(block.sentence))
    assert re.search(".*".join(map(re.escape, wanted)), still)


def test_the_still_form_says_how_the_standings_are_ranked(dashboard):
    assert "Ranked by wins" in "".join(dashboard_parts(dashboard, "en"))


def test_another_filter_sends_no_specification():
    page = Page(ROOT / "logs", "/season")
    page.ask("charts")
    page.received.clear()
    page.go("/season?since=2026-01-10").ask("charts")
    sent = json.dumps(page.received)
    assert '"datasets"' in sent
    assert '"encoding"' not in sent


def test_a_players_games_without_a_title_or_a_day_are_numbered(tmp_path):
    for seed in (1, 2):
        pp.simulate(3, seed, rules={"rounds": 1}).save(tmp_path / f"{seed}.jsonl")
    blocks = view_at(tmp_path, "/season/player?player=Ada")["charts"]["blocks"]
    [games] = [block for block in blocks if block["name"] == "games"]
    assert [row["cells"][0] for row in games["rows"]] == [["Game 2"], ["Game 1"]]


def test_a_report_names_the_filters_that_the_screen_has_as_chips(samples):
    assert "Table size: 3" in "".join(dashboard_parts(season_dashboard(samples.filter(table_size=3), "en"), "en"))
    assert view_at(ROOT / "logs", "/season?table_size=3")["charts"]["filters_in_words"] == ""


def test_an_untitled_game_is_named_by_its_players_and_day(tmp_path):
    game = pp.simulate(["Ada", "Ben", "Cleo"], 1, rules={"rounds": 1})
    save_as(game, tmp_path / "00022-versus-sim-f9acaa1adc8c164e.jsonl", started_at="2026-03-06T19:00:00+09:00")
    records = view_at(tmp_path, "/season")["charts"]["blocks"][-1]
    assert {row["cells"][-1][0] for row in records["rows"]} == {"Ada, Ben, Cleo 2026-03-06"}


def test_the_moments_of_games_without_a_title_or_a_day_are_told_apart(tmp_path):
    for seed in (1, 2):
        pp.simulate(3, seed, rules={"rounds": 1}).save(tmp_path / f"{seed}.jsonl")
    rows = view_at(tmp_path, "/season/moments?what=game&who=Ada")["found"]["table"]["rows"]
    assert [row["cells"][0] for row in rows] == [["Game 1"], ["Game 2"]]


@pytest.mark.slow
def test_a_dashboard_that_has_been_drawn_before_needs_no_altair(tmp_path):
    code = f"import sys, pigpile_replay as pp; pp.dashboard({str(ROOT / 'logs')!r}); print('altair' in sys.modules)"
    env = os.environ | {"PIGPILE_CACHE": str(tmp_path)}
    loads_altair = [subprocess.check_output([sys.executable, "-c", code], env=env).strip() for _ in range(2)]
    assert loads_altair == [b"True", b"False"]


def test_looking_through_the_modules_does_not_import_altair(monkeypatch):
    monkeypatch.setattr(lazy_altair, "import_module", lambda name: pytest.fail(f"{name} was imported"))
    assert not hasattr(lazy_altair, "__path__")


def test_two_threads_that_want_the_standings_work_them_out_once(monkeypatch):
    whole = pp.load_all(ROOT / "logs")
    both_have_begun = threading.Barrier(2)
    calls = []

    def counted(*given):
        calls.append(given)
        with suppress(threading.BrokenBarrierError):
            both_have_begun.wait(timeout=0.3)
        return standings(*given)

    monkeypatch.setattr("pigpile_replay.stats.season.standings", counted)
    with ThreadPoolExecutor(2) as pool:
        # With an argument, since the cached property without one has a lock of its own before Python 3.12.
        list(pool.map(lambda order: whole.standings(order=order), ["wins", "wins"]))
    assert len(calls) == 1
