"""What needs JupyterLab and a kernel."""

from playwright.sync_api import expect

import pigpile_replay as pp
from tests.browser.screen import (
    cards_of,
    cards_shown,
    choose_language,
    click,
    downloaded,
    expect_games,
    expect_seq,
    in_menu,
    named,
    open_panel,
    seq_shown,
    serious_violations,
    set_filter,
)
from tests.browser.waiting import COACHS_PATIENCE, charts_drawn, expect_value, sent
from tests.helpers import HOSTILE, ROOT, TEACHING, game_of

SAMPLE = pp.load(ROOT / "logs" / "simulated-01.jsonl")
MARKS = ".pp-plot-area svg .role-mark > *"


def test_the_start_notebook_works_offline(lab, page):
    lab.open(page, "notebooks/en/start.ipynb")
    expect(page.locator(".pp-section")).to_have_text(["Games", "Learn", "Play", "Record", "Season"])
    expect(page.locator(".pp-chart")).to_have_count(1)
    charts_drawn(page)
    viewer = page.locator(".pp-board").first
    for _ in range(4):
        click(viewer, "forward")
    assert seq_shown(viewer) > 10
    assert cards_shown(viewer) == cards_of(SAMPLE.state_at(seq_shown(viewer)))
    for chart in page.locator(".pp-chart").all():
        expect(chart.locator(MARKS).first).to_be_attached()
    assert page.locator(".jp-toast-message").all_inner_texts() == []  # a notice would cover the widget's buttons


def test_a_widgets_traits_link_in_the_browser_inside_a_vbox(lab, page):
    cell = """import ipywidgets as w
viewer, slider, box = pp.replay('logs/simulated-01.jsonl'), w.IntSlider(max=900), w.Checkbox(True, description='All')
links = w.jslink((viewer, 'seq'), (slider, 'value')), w.jslink((viewer, 'spoilers'), (box, 'value'))
w.VBox([box, slider, viewer])"""
    lab.run(page, cell)
    click(page, "forward", "forward")
    expect(page.locator(".widget-readout")).to_have_text(str(seq_shown(page)))
    page.locator(".widget-readout").fill("300")
    page.keyboard.press("Enter")
    expect_seq(page, 300)
    page.get_by_label("All", exact=True).uncheck()
    expect(named(page, "no-spoilers")).to_be_checked()
    named(page, "eyes").select_option("2")
    choose_language(page, "ko")
    expect(named(page, "eyes")).to_have_value("2")
    expect_value(page, lambda: lab.python(page, "print(viewer.eyes, viewer.lang, viewer.seq)"), "2 ko 300")
    lab.python(page, "viewer.eyes = 'onlooker'")
    expect(named(page, "eyes")).to_have_value("onlooker")


def test_a_game_that_two_notebooks_record_loses_nothing_to_a_dead_kernel(lab, page):
    other = page.context.new_page()
    call = "pp.record(['A', 'B', 'C'], out='shared.jsonl')"
    other.trouble = page.trouble
    lab.run(page, call)
    lab.run(other, call)
    click(page, *(f"key-{card}" for card in (10, 11, 12, 9, 13, 12, 7, 9, 10, 3)))
    expect(other.locator(".pp-story")).to_contain_text("A plays a 3")
    click(other, "key-5")
    expect(page.locator(".pp-story")).to_contain_text("B plays a 5")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(page.locator(".pp-offline")).to_contain_text("kernel is busy or has stopped")
    click(page, "key-6", "key-7")
    lab.run_all(page)
    expect(other.locator(".pp-story")).to_contain_text("A plays a 7")
    assert pp.load(lab.folder / "shared.jsonl").state.pile == (3, 5, 6, 7)
    other.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")


def test_keys_move_only_their_own_viewer_while_the_kernel_is_busy(lab, page):
    lab.run(page, *["pp.replay('logs/simulated-01.jsonl')"] * 2)
    first, second = page.locator(".pp").first, page.locator(".pp").nth(1)
    expect_seq(second, 5)
    page.evaluate(
        "void jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({code: 'while True: pass'})"
    )
    for key in ("ArrowDown", "a", "b", "d", "d", "x", "End"):
        first.press(key)
    assert seq_shown(first) == SAMPLE.state.seq
    assert seq_shown(second) == 5
    assert page.locator(".jp-CodeCell").count() == 3
    lab.command(page, "notebook:interrupt-kernel")


def test_the_notebook_is_saved_by_its_key_while_a_viewer_has_the_focus(lab, page):
    notebook = lab.write("pp.replay('logs/simulated-01.jsonl')")
    lab.open(page, notebook.name)
    expect_seq(page, 5)
    with page.expect_response(
        lambda answer: answer.request.method == "PUT" and f"contents/{notebook.name}" in answer.url
    ):
        page.locator(".pp").press("Control+s")
    assert "image/svg+xml" in notebook.read_text("utf-8")


def test_jupyterlab_announces_no_update(lab, page):
    """It would on the lowest version allowed, which `make installs` tests."""
    assert page.request.get(f"{lab.url}/lab/api/update?token={lab.token}").json() == {"notification": None}


def test_a_slow_kernels_answers_never_pull_the_viewer_back(lab, page):
    lab.run(page, "viewer = pp.replay('logs/simulated-01.jsonl')\nviewer")
    expect_seq(page, 5)
    seen = page.evaluate(
        """async () => {
            const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel, seen = [];
            for (let n = 0; n < 60; n++) {
                if (n % 10 === 0) kernel.requestExecute({ code: "import time; time.sleep(0.3)" });
                document.querySelector("[data-name=forward]").click();
                await new Promise((resolve) => setTimeout(resolve, n % 10 ? 40 : 160));
                seen.push(Number(document.querySelector(".pp-table").dataset.seq));
            }
            return seen;
        }"""
    )
    assert seen == sorted(set(seen))
    expect_value(page, lambda: lab.python(page, "print(viewer.seq)"), str(seen[-1]))
    assert seq_shown(page) == seen[-1]


def test_a_followed_game_can_be_annotated_for_a_saved_page(lab, page):
    path = game_of(SAMPLE.events[:40]).save(lab.folder / "growing.jsonl")
    lab.run(page, "viewer = pp.replay('growing.jsonl', follow=True)\nviewer")
    expect_seq(page, 39)
    news = game_of(SAMPLE.events[:80]).data.removeprefix(path.read_bytes())
    with path.open("ab") as log:
        log.write(news)
    expect_seq(page, 79)
    click(page, "tab-notes")
    for text in ("first", HOSTILE):
        named(page, "note_here").fill(text)
        click(page, "note-save")
        expect(page.locator(".pp-note")).to_have_text(text)
        sent(page)  # or the next text would be typed as a change to the note before this one
    assert [(note.on, note.text) for note in pp.load(path).notes] == [(79, HOSTILE)]
    assert page.locator(".pp-track .pp-mark-note").get_attribute("d")
    click(page, "note-remove")
    expect(page.locator(".pp-note")).to_have_count(0)
    lab.python(page, "viewer.seq = 20")
    expect_seq(page, 20)
    open_panel(page, "share")
    assert 50_000 < len(downloaded(page, named(page, "save-page"))) < 500_000


def test_a_folders_list_leads_to_its_games_in_a_notebook(lab, page):
    SAMPLE.save(lab.folder / "shelf" / "one.jsonl")
    game_of(pp.simulate(3, 1).events[:9]).save(lab.folder / "shelf" / "two.jsonl")
    (lab.folder / "shelf" / "bad.jsonl").write_text("{}\n")
    lab.run(page, "pp.replay('shelf')")
    rows = page.locator(".pp-game-list li")
    expect(rows).to_contain_text(["민수", "bad.jsonl:1: ", "Unfinished"])
    named(page, "search").fill("영희")
    named(page, "no-spoilers").check()
    expect(rows).to_contain_text(["Result hidden"])
    expect(rows).to_have_count(1)
    click(page, "open-one.jsonl")
    expect(page.locator(".pp-move")).to_have_count(1)
    click(page, "go-back")
    expect(named(page, "search")).to_have_value("영희")
    click(page, "upload")
    named(page, "file").set_input_files(TEACHING)
    expect(page.locator(".pp-board .pp-seat")).to_have_count(3)
    assert serious_violations(page) == []


def test_a_games_charts_stay_in_step_with_their_notebook(lab, page):
    lab.run(page, "viewer = pp.dashboard('logs/simulated-01.jsonl')\nviewer")
    charts_drawn(page)
    chart = page.locator('[data-chart="pile_sizes"]')
    chart.locator('[aria-label*="What: Pickup"]').last.click(force=True)
    expect(page.locator(".pp-caption")).to_contain_text("the pile")
    assert SAMPLE.events[seq_shown(page)].type == "picked_up"
    choose_language(page, "ko")
    expect(chart).to_contain_text("차례마다 본 피그 파일의 크기")
    lab.set_theme(page, "dark")
    expect(chart.locator("svg").first).to_have_css("background-color", "rgb(17, 17, 17)")
    lab.set_theme(page, "light")
    assert downloaded(page, in_menu(page, "save-pile_sizes-png")).startswith(b"\x89PNG")


def test_a_filtered_season_leads_to_a_records_moment(lab, page):
    lab.run(page, "board = pp.dashboard('logs')\nboard")
    expect_games(page, 12)
    set_filter(page, "table_size", "3")
    expect_games(page, 3)
    set_filter(page, "player", "Ben")
    expect(page.locator('[data-table="standings"] tbody tr')).to_have_count(1)
    named(page, "record").first.click()
    expect(page.locator(".pp-caption")).to_contain_text("Ben")
    expect_value(page, lambda: lab.python(page, "print(board.game.events[board.seq].type)"), "picked_up")
    assert serious_violations(page) == []
    click(page, "go-back")
    named(page, "filter-options").select_option(index=1)
    expect(page.locator(".pp-season")).to_contain_text("No games match")


def test_on_a_phone_the_standings_are_not_cut_off(lab, page):
    page.set_viewport_size({"width": 390, "height": 844})
    lab.run(page, "pp.dashboard('logs')")
    expect(page.locator('[data-table="standings"] .pp-interval').first).to_be_in_viewport(ratio=1)


def test_after_a_reload_the_arrow_leads_back_to_the_season_as_it_was_left(lab, page):
    lab.run(page, "pp.dashboard('logs')")
    set_filter(page, "table_size", "3")
    expect_games(page, 3)
    click(page, "onward")
    page.locator(".pp-explore").wait_for()
    lab.command(page, "docmanager:save")
    page.reload()
    click(page, "go-back")
    expect(page.locator('[data-table="standings"]')).to_be_visible()
    expect_games(page, 3)
    expect(named(page, "go-back")).to_have_count(0)


def test_a_saved_report_draws_a_hostile_name_as_text(page, tmp_path):
    season = pp.load_all([pp.simulate([HOSTILE, "B", "C"], seed, rules={"rounds": 1}) for seed in range(3)])
    page.goto(pp.dashboard(season).save_html(tmp_path / "report.html").as_uri())
    charts_drawn(page)
    page.locator('[data-chart="places"] .role-mark path').first.hover(force=True)
    expect(page.locator('[data-chart="head_to_head"]').locator(MARKS).first).to_be_attached()
    expect(page.locator('[data-table="standings"]')).to_contain_text(HOSTILE)
    assert page.evaluate("window.hacked") is None
    assert page.locator("img").count() == 0


def test_a_review_leads_from_its_faults_to_another_try(lab, page):
    pp.simulate(3, 4, "random", {"rounds": 1}).save(lab.folder / "coached" / "game.jsonl")
    lab.run(page, "pp.review('coached/game.jsonl')")
    click(page, "to-board")
    expect(page.locator(".pp-luck tbody tr")).to_have_count(3, timeout=COACHS_PATIENCE)
    click(page, "fault_on", "fault_on", "fault_on", "fault_on")
    expect(page.locator(".pp-decision .pp-slip, .pp-decision .pp-blunder").first).to_be_visible()
    before = seq_shown(page)
    page.locator(".pp-outlook .pp-track").click()
    assert seq_shown(page) != before
    assert serious_violations(page) == []
    click(page, "again-0")
    expect(page.locator(".pp-speech")).to_contain_text("Find a better move", timeout=COACHS_PATIENCE)
    click(page, "menu", "what-if")
    expect(page.locator(".pp-live .pp-prompt")).to_contain_text("Your turn")
    assert len(list((lab.folder / "coached").glob("*.jsonl"))) == 1
    click(page, "go-back")
    open_panel(page, "share")
    file = lab.folder / "reviewed.html"
    file.write_bytes(downloaded(page, named(page, "save-page")))
    saved = page.context.new_page()
    saved.goto(f"{file.as_uri()}#panel=coach")
    expect(saved.locator(".pp-luck tbody tr")).to_have_count(3)
    expect(saved.locator(".pp-outlook .pp-legend")).to_contain_text("%")
    expect(saved.locator(".pp-key-moment")).to_have_count(4)
