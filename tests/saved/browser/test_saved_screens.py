"""A game's dashboard, a review and a list of moments, with no Python behind them."""

import shutil
import subprocess
import sys

import nbformat
import polars as pl
import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.app.board.dashboard import game_dashboard
from pigpile_replay.app.board.saved_page import game_for_site, replay_page
from pigpile_replay.app.saved.page import page_of
from pigpile_replay.app.saved.site import Site, shared_files
from scripts.lab_driver import offline_page
from tests.browser.screen import cards_of, cards_shown, click, expect_seq, named, serious_violations
from tests.helpers import ROOT

GAME = pp.load(ROOT / "logs" / "simulated-01.jsonl")
PICKUPS = [event.seq for event in GAME.events if event.type == "picked_up"]
TABLES = (["Ada", "Ben", "Cleo"], ["Cleo", "Dev", "Ada"], ["Eun", "Ben", "Dev"])
GAMES = [pp.simulate(players, seed, "steady", {"rounds": 1}) for seed, players in enumerate(TABLES, 31)]
FRAME = pl.DataFrame({"game_id": [game.game_id for game in GAMES], "seq": [20, 30, 40], "why": ["<b>a", "b", "c"]})


def opened(page, file, data, fragment=""):
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(data)
    page.goto(f"{file.as_uri()}{fragment}")


def cell(scope, name):
    return scope.locator(".pp-columns > div").filter(has=scope.get_by_text(name, exact=True)).locator("dd")


def choose_korean(scope):
    click(scope, "page-menu")
    click(scope, "lang-ko")


def test_a_mark_of_a_saved_dashboard_brings_up_the_board_in_either_language(page, tmp_path):
    page.goto(pp.dashboard(GAME, lang="en").save_html(tmp_path / "report.html").as_uri())
    page.locator('[data-chart="pile_sizes"] [aria-label*="What: Pickup"]').first.dispatch_event("click")
    expect_seq(page, PICKUPS[0])
    assert cards_shown(page) == cards_of(GAME.state_at(PICKUPS[0]))
    choose_korean(page)
    korean = game_dashboard(GAME, "ko")
    expect(page.locator(".pp-sentence")).to_have_text([block.sentence for block in korean.blocks])
    expect(page.locator(".pp-plot-area svg")).to_have_count(len(korean.blocks))
    click(page, "whole-board")
    click(page, "tab-charts")
    expect(page.locator(".pp-panel .pp-plot-area svg")).to_have_count(2)
    expect_seq(page, PICKUPS[0])


@pytest.mark.parametrize("choice", ["", "#lang=ko"])
def test_back_leads_from_a_saved_reports_board_to_its_dashboard_even_after_a_reload(page, tmp_path, choice):
    page.goto(pp.dashboard(GAMES[0]).save_html(tmp_path / "report.html").as_uri() + choice)
    click(page, "to-board")
    page.reload()
    expect(named(page, "tab-moves")).to_be_visible()
    page.go_back()
    expect(named(page, "to-board")).to_be_visible()


def test_with_no_spoilers_a_saved_pages_charts_wait_for_the_end(page, tmp_path):
    opened(page, tmp_path / "game.html", replay_page(GAMES[0], charts=True, spoilers=False), "#panel=charts")
    expect(named(page, "panel")).to_contain_text("the charts appear at the end")
    click(page, "to-dashboard")
    expect(page.locator(".pp-charts-note")).to_contain_text("the charts appear at the end")
    expect(page.locator('[data-name="result"], .pp-chart')).to_have_count(0)
    click(page, "to-board")
    click(page, "last")
    click(page, "tab-charts")
    expect(page.locator(".pp-plot-area svg")).to_have_count(2)


def test_a_season_that_is_saved_with_no_spoilers_asks_first(page, tmp_path):
    dashboard = pp.dashboard(GAMES, lang="en")
    dashboard.spoilers = False
    file = dashboard.save_html(tmp_path / "season.html")
    assert "<table" not in file.read_text("utf-8")
    page.goto(file.as_uri())
    click(page, "show-results")
    expect(page.locator(".pp-season")).to_contain_text("Cleo")


def test_a_page_without_charts_or_notes_offers_neither(page, tmp_path):
    opened(page, tmp_path / "game.html", replay_page(GAMES[0], notes=False), "#panel=dashboard&seq=20")
    expect_seq(page, 20)
    expect(named(page, "tab-moves")).to_be_visible()
    expect(named(page, "tab-charts")).to_have_count(0)
    expect(named(page, "tab-notes")).to_have_count(0)


def test_a_page_of_final_totals_without_notes_has_no_panel(page, tmp_path):
    game = pp.Library(tmp_path / "club").add_totals({"Ada": 11, "Ben": 10, "Cleo": 9})
    opened(page, tmp_path / "game.html", replay_page(game), "#panel=notes")
    expect(page.locator(".pp-board")).to_contain_text("Cleo")
    expect(named(page, "panel")).to_have_count(0)


def test_a_sites_game_loads_vega_and_the_lessons_only_when_they_are_wanted(page, tmp_path):
    for name, data in shared_files(Site(files={})).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    loaded = []
    page.on("request", lambda request: loaded.append(request.url.rpartition("/")[2].partition("?")[0]))
    data = page_of(game_for_site(GAME, path="/games/a"), in_site="games/a.html")
    opened(page, tmp_path / "games" / "a.html", data, f"#panel=why&seq={PICKUPS[0]}")
    expect_seq(page, PICKUPS[0])
    assert {"page.js", "vega.js", "lessons.js"} & set(loaded) == {"page.js"}
    click(page, "tab-charts")
    expect(page.locator(".pp-plot-area svg")).to_have_count(2)
    page.evaluate("location.hash = 'lesson=goal'")
    expect(page.get_by_role("heading", name="The goal and the parts")).to_be_visible()
    assert {"vega.js", "lessons.js"} <= set(loaded)


def test_a_sites_page_that_is_sent_on_alone_shows_its_still_form(browser, tmp_path):
    page = offline_page(browser)
    opened(page, tmp_path / "a.html", page_of(game_for_site(GAME, path="/games/a"), in_site="games/a.html"))
    expect(page.get_by_text(game_dashboard(GAME, "en").result.text)).to_be_visible()
    page.context.close()


@pytest.fixture(scope="module")
def moments(tmp_path_factory):
    file = tmp_path_factory.mktemp("moments") / "moments.html"
    return pp.load_all(GAMES).replay(FRAME, lang="en").save_html(file).as_uri()


def test_a_link_to_a_saved_moment_opens_that_row(page, moments):
    page.goto(f"{moments}#moment=99")
    expect(cell(page, "why")).to_have_text("<b>a")
    click(page, "moment-after")
    expect_seq(page, 30)
    click(page, "page-menu")
    click(page, "panel-share")
    address = named(page, "link").input_value()
    page.goto("about:blank")
    page.goto(address)
    expect(page.locator(".pp-title")).to_have_text("Cleo, Dev, Ada")
    expect_seq(page, 30)
    assert serious_violations(page) == []


def test_a_players_view_follows_them_through_a_saved_list(page, moments):
    page.goto(moments)
    named(page, "eyes").select_option("0")
    expect(page.locator(".pp-columns")).to_have_count(0)
    for eyes in ("2", "onlooker"):
        click(page, "moment-after")
        expect(named(page, "eyes")).to_have_value(eyes)


def test_on_a_phone_a_list_leaves_the_menu_in_view(phones, moments):
    phone = phones(moments)
    for name in ("page-menu", "moment-after", "forward"):
        expect(named(phone, name)).to_be_in_viewport(ratio=1)
    choose_korean(phone)
    expect(named(phone, "tab-moments")).to_have_text("장면")


def test_a_converted_notebook_steps_through_moments_of_several_games_with_their_verdicts(browser, tmp_path):
    for game in GAMES:
        game.save(tmp_path / "logs" / f"{game.game_id}.jsonl")
    season = pp.load_all(tmp_path / "logs")
    worst = season.review().sort("loss", "seq", descending=True).group_by("game_id", maintain_order=True).head(2)
    worst.select("game_id", "seq", "verdict", "reason").write_parquet(tmp_path / "worst.parquet")
    cells = [
        "import polars as pl, pigpile_replay as pp\nseason = pp.load_all('logs')",
        "season.replay(pl.read_parquet('worst.parquet')).embed()",
        "season.replay(season.turns.filter(pl.col('picked_up') > 99)).embed()",
        f"pp.review('logs/{GAMES[0].game_id}.jsonl').embed()",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code) for code in cells])
    nbformat.write(notebook, tmp_path / "study.ipynb")
    command = [sys.executable, "-m", "nbconvert", "--to", "html", "--execute", tmp_path / "study.ipynb"]
    subprocess.run(command, check=True, capture_output=True)
    games = {game.game_id: game for game in GAMES}
    shutil.rmtree(tmp_path / "logs")

    page = offline_page(browser)
    page.goto((tmp_path / "study.html").as_uri())
    study, empty, review = (page.locator("iframe").nth(n).content_frame for n in range(3))
    assert (len(worst), worst["game_id"].n_unique()) == (6, 3)
    for number, row in enumerate(worst.iter_rows(named=True)):
        if number:
            click(study, "moment-after")
        game = games[row["game_id"]]
        expect(study.locator(".pp-title")).to_have_text(", ".join(game.players))
        expect_seq(study, row["seq"])
        expect(cell(study, "verdict")).to_have_text(row["verdict"])
        expect(cell(study, "reason")).to_contain_text(row["reason"][:100])
        assert cards_shown(study) == cards_of(game.state_at(row["seq"]))
    expect(named(study, "moment-after")).to_be_disabled()
    expect(named(empty, "no-moments")).to_have_text("This list has no moments.")
    expect(review.locator(".pp-debrief")).to_be_visible()
    click(review, "to-board")
    click(review, "last")
    expect_seq(review, GAMES[0].events[-1].seq)
    # nbconvert's own page asks for MathJax and the like, and does without them.
    assert [one for one in page.trouble if "outside request" not in one and "net::ERR_" not in one] == []
    page.context.close()
