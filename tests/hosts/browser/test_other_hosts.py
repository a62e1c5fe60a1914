"""Every widget in real marimo and in Notebook 7."""

import sys

from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.cli.servers import copy_starter
from scripts.app_driver import free_port
from scripts.lab_driver import serving
from tests.browser.screen import (
    choose_language,
    click,
    downloaded,
    expect_games,
    expect_seq,
    named,
    open_panel,
    press_card,
    set_filter,
)
from tests.browser.waiting import COACHS_PATIENCE, charts_drawn

IMPORTS = "import altair as alt\nseason = pp.load_all('logs')\nwashes = season.events.filter(type='washed').head(5)"
CALLS = {
    "home": "pp.home('logs')",
    "replay": "pp.replay('logs/simulated-01.jsonl', seq=120)",
    "charts": "pp.dashboard('logs/simulated-02.jsonl')",
    "season": "pp.dashboard(season)",
    "moments": "season.replay(washes)",
    "own": "pp.charts.show(alt.Chart(washes).mark_circle(size=99).encode(x='seq', y='pile_before'))",
    "review": "pp.review(pp.simulate(3, 4, 'random', {'rounds': 1}))",
    "lessons": "pp.lessons()",
    "play": "pp.play(pp.position('A 5 9; B 7 7; C 2 3; pile 4'), [None] * 3, out='elsewhere/play.jsonl')",
    "record": "pp.record(['A', 'B', 'C'], out='elsewhere/record.jsonl')",
    "ours": "pp.charts.show(pp.charts.win_rates(season))",
}


def use_every_widget(page, folder):
    expect(page.locator(".pp")).to_have_count(len(CALLS), timeout=COACHS_PATIENCE)
    widgets = dict(zip(CALLS, page.locator(".pp").all(), strict=True))
    home, replay, charts, season, moments, own, review, lessons, play, record, ours = widgets.values()
    washes = pp.load_all(folder / "logs").events.filter(type="washed")["seq"]

    click(home, "open-simulated-12.jsonl")
    expect(home.locator(".pp-seat").first).to_be_visible()
    expect_seq(replay, 120)
    click(replay, "first")
    page.keyboard.press("End")
    expect_seq(replay, pp.load(folder / "logs" / "simulated-01.jsonl").state.seq)
    choose_language(replay, "ko")
    named(replay, "eyes").select_option("1")
    expect(replay.locator('.pp-card[data-zone^="s"]:not([data-face="0"])')).to_have_count(0)
    open_panel(replay, "share")
    assert downloaded(page, named(replay, "save-page")).startswith(b"<!doctype html>")
    charts_drawn(charts)
    charts.locator('[data-chart="pile_sizes"] [aria-label*="What: Pickup"]').last.click(force=True)
    expect(charts.locator(".pp-caption")).to_contain_text("the pile")
    set_filter(season, "table_size", "3")
    expect_games(season, 3)
    charts_drawn(season)  # they would move the widgets below them
    click(moments, "moment-after")
    expect_seq(moments, washes[1])
    page.keyboard.press("m")
    expect_seq(moments, washes[2])
    own.locator(".mark-symbol path").nth(3).click()
    expect_seq(own, washes[3])
    expect(review.locator("[data-name=why]")).to_be_visible(timeout=COACHS_PATIENCE)
    click(lessons, "lesson-2", "next")
    expect(lessons.locator(".pp-card").first).to_be_visible()
    click(play, "uncover")
    press_card(play.locator('.pp-card[data-face="5"]'))
    click(play, "play-cards")
    expect(play.locator('.pp-card[data-zone="pile"]')).to_have_count(2)
    click(record, *(f"key-{card}" for card in (10, 11, 12, 9, 13, 12, 7, 9, 10, 3)))
    expect(record.locator(".pp-story")).to_contain_text("A plays a 3")
    assert [pp.load(folder / "elsewhere" / f"{name}.jsonl").state.pile for name in ("play", "record")] == [(4, 5), (3,)]
    expect(ours.locator(".mark-symbol path")).to_have_count(6)


def test_marimo(page, tmp_path, monkeypatch):
    copy_starter(tmp_path, ("logs",), "en")
    first = f"import pigpile_replay as pp\n{IMPORTS}\nreturn alt, pp, season, washes".replace("\n", "\n    ")
    shown = [*CALLS.values(), "pp.position('A 5; B 7; C 2')"]
    cells = [f"def _():\n    {first}", *(f"def _(alt, pp, season, washes):\n    {call}\n    return" for call in shown)]
    code = "import marimo\napp = marimo.App(width='full')\n" + "".join(f"\n@app.cell\n{cell}\n" for cell in cells)
    (tmp_path / "every.py").write_text(code + "\nif __name__ == '__main__':\n    app.run()\n")
    (tmp_path / ".marimo.toml").write_text('[display]\ntheme = "dark"\n')
    for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "marimo"))
    monkeypatch.setenv("MARIMO_SKIP_UPDATE_CHECK", "1")
    url = f"http://127.0.0.1:{(port := free_port())}"
    command = [sys.executable, "-m", "marimo", "run", "every.py", "--headless", "--host=127.0.0.1", f"--port={port}"]
    with serving(command, f"{url}/health", tmp_path):
        page.goto(url)
        use_every_widget(page, tmp_path)
        expect(page.locator(".pp").first).to_have_css("background-color", "rgb(17, 17, 17)")
        expect(page.get_by_text("Round 1 · Ada to move").last).to_be_attached()
        page.goto("about:blank")


def test_notebook_7(lab, page):
    page.goto(f"{lab.url}/notebooks/{lab.write(IMPORTS, *CALLS.values()).name}?token={lab.token}")
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'")
    assert page.evaluate("jupyterapp.name") == "Jupyter Notebook"
    lab.command(page, "notebook:run-all-cells")
    use_every_widget(page, lab.folder)
    # Notebook raises these by itself, even with no widget on the page.
    own = ("(reading 'schema')", "Command 'filebrowser:open-path' not registered")
    page.trouble[:] = [one for one in page.trouble if not (any(words in one for words in own) and "/notebook/" in one)]
