"""Our widgets behave like any other in JupyterLab: in boxes, during Run All, after a reload and with a new kernel."""

import nbformat
from playwright.sync_api import expect

from pigpile_replay.hosts.resting import MOST_AWAKE
from tests.browser.screen import choose_language, click, expect_seq, in_menu, named
from tests.browser.waiting import COACHS_PATIENCE

MARKS = ".pp-plot-area svg .role-mark > *"
MAKERS = """import ipywidgets as w
game = pp.simulate(3, 1, rules={'rounds': 1})
board = lambda: pp.replay(game)
chart = lambda: pp.charts.show(pp.charts.race(game))"""
WIDTHS = """(output) => [output, ...output.querySelectorAll(".pp, .widget-slider")]
    .map((node) => node.getBoundingClientRect().width)"""
# A cell that runs until the test lets it end.
LONG_CELL = "import os, time\nopen('busy', 'w').close()\nwhile os.path.exists('busy'): time.sleep(0.1)"


def outputs(page):
    return page.locator(".jp-OutputArea-output")


def wait_for_kernel(page):
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'")


def test_a_board_or_a_chart_takes_the_room_that_a_box_has_for_it(lab, page):
    # Each box, and the widths of what is in it, given the width of the output.
    boxes = {
        "w.HBox([board(), chart()])": lambda whole: [whole / 2, whole / 2],
        "w.HBox([w.IntSlider(), board()])": lambda whole: [300, whole - 300],
        "w.HBox([w.VBox([w.IntSlider()]), w.VBox([chart()])])": lambda whole: [300, whole - 300],
        "w.HBox([board()], layout={'width': '500px'})": lambda whole: [500],
        "narrow = board()\nnarrow.layout.width = '400px'\nw.HBox([narrow, chart()])": lambda whole: [400, whole - 400],
        "w.VBox([board()], layout={'align_items': 'center'})": lambda whole: [whole],
        "w.GridBox([board(), w.Tab([chart()])], layout={'grid_template_columns': '2fr 1fr'})": lambda whole: [
            whole * 2 / 3,
            whole / 3 - 35,
        ],
        "w.HBox([w.Tab([board()]), w.Accordion([chart()], selected_index=0)])": lambda whole: [whole / 2 - 35] * 2,
    }
    lab.run(page, MAKERS, *boxes)
    expect(page.locator(".pp")).to_have_count(12)
    for one in page.locator(".pp-chart").all():
        expect(one.locator(MARKS).first).to_be_attached()
    for (box, expected), output in zip(boxes.items(), outputs(page).all(), strict=True):
        whole, *widths = output.evaluate(WIDTHS)
        assert all(abs(got - want) < 15 for got, want in zip(widths, expected(whole), strict=True)), (
            box,
            whole,
            widths,
        )


def test_our_chart_shrinks_to_a_phone_with_all_its_words_and_another_keeps_its_size(lab, page):
    page.set_viewport_size({"width": 390, "height": 844})
    theirs = "import altair as alt\npp.charts.show(alt.Chart(game.rounds, width=500).mark_bar().encode(x='pigs'))"
    lab.run(page, MAKERS, "pp.charts.pile_sizes(game)", theirs)
    expect(page.locator(".pp-plot-area svg")).to_have_count(2)
    beyond = page.locator(".pp-plot-area").evaluate_all("(all) => all.map((one) => one.scrollWidth - one.clientWidth)")
    assert beyond[0] <= 1 < 200 < beyond[1]
    words = lab.python(page, "print(*pp.charts.pile_sizes(game).title.subtitle)")
    expect(page.locator(".pp-sentence")).to_have_text(words)


def test_what_a_cell_shows_first_needs_no_kernel_while_a_later_cell_runs(lab, page):
    calls = [
        "pp.charts.race(game)",
        "pp.dashboard(game)",
        "pp.dashboard([game])",
        "board()",
        "pp.review(game)",
        "pp.lessons()",
        "pp.play(3, [None, 'steady', 'steady'], 'run-all', seed=1)",
        "pp.record(list('ABC'), 'run-all')",
    ]
    page.clock.install()
    page.goto(f"{lab.url}/lab/workspaces/all/tree/{lab.write(MAKERS, *calls, LONG_CELL).name}?token={lab.token}")
    wait_for_kernel(page)
    # Some versions of JupyterLab send a widget's messages to a thread of the kernel that is not busy.
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.session.kernel.commsOverSubshells = 'disabled'")
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    try:
        expect(page.locator(".pp")).to_have_count(len(calls), timeout=COACHS_PATIENCE)
        for widget in page.locator(".pp").all()[:3]:
            expect(widget.locator(MARKS).first).to_be_attached()
        expect(page.locator("[data-name=lesson-2]")).to_be_visible()
        expect(page.locator("[data-name=key-10]")).to_be_visible()
        for _ in range(8):
            page.clock.fast_forward(4000)
            page.clock.run_for(300)
        expect(page.locator(".pp-offline")).to_have_count(0)
        click(page, "key-10")  # but an input that has to wait says so
        expect(page.locator(".pp-offline")).to_contain_text("kernel is busy")
    finally:
        (lab.folder / "busy").unlink(missing_ok=True)


def test_resting_widgets_work_after_a_reload(lab, page):
    crowd = f"for _ in range({MOST_AWAKE}): pp.editor()"
    lab.run(page, MAKERS, "charts = pp.dashboard(game)\ncharts", "viewer = board()\nviewer", crowd)
    expect(page.locator(MARKS).first).to_be_attached()
    lab.command(page, "docmanager:save")
    page.reload()
    charts, viewer = page.locator(".pp").first, page.locator(".pp").last
    expect(charts.locator(MARKS).first).to_be_attached()
    expect(page.locator(".pp")).to_have_count(2)
    lab.python(page, crowd)
    named(viewer, "eyes").select_option("onlooker")
    expect(named(viewer, "eyes")).to_have_value("onlooker")
    click(viewer, "first")
    expect(viewer.locator('.pp-card[data-zone^="h"]:not([data-face="0"])')).to_have_count(0)
    lab.python(page, f"{crowd}\nviewer.seq = 20")
    expect_seq(viewer, 20)
    assert lab.python(page, "print(viewer.eyes)") == "onlooker"
    choose_language(charts, "ko")
    expect(charts).to_contain_text("차례마다 본 피그 파일의 크기")
    # On a slow machine JupyterLab gives a model up before it has restored it, and our extension asks again.
    page.trouble[:] = [one for one in page.trouble if "widget model not found" not in one]


def test_a_saved_notebook_shows_its_still_forms_to_a_new_kernel(lab, page):
    cards = "pp.position('A 2 3 / 10 / 5; B 6 7 / 11 / 9; C 1 / 12 / W; pile 4')"
    calls = [f"pp.replay({cards}, seat='Ada', lang='ko')", "pp.dashboard([game])", "pp.lessons()", "w.IntSlider()"]
    notebook = lab.write(MAKERS, *calls)
    lab.open(page, notebook.name)
    expect(page.locator(".pp")).to_have_count(3)
    lab.command(page, "docmanager:save")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    picture = nbformat.read(notebook, 4).cells[2].outputs[0].data["image/svg+xml"]
    for address in ("notebooks", "lab/workspaces/again/tree"):
        page.goto(f"{lab.url}/{address}/{notebook.name}?token={lab.token}")
        board, season, lessons, slider = (outputs(page).nth(n) for n in range(4))
        expect(slider).to_contain_text("model not found")  # it is not ours
        expect(board).to_have_text("이 부분을 쓰려면 노트북을 실행해 주세요.")
        shown = board.locator("img").evaluate("(img) => fetch(img.src).then((got) => got.text())")
        assert shown == picture
        expect(season.locator("table").first).to_be_visible()
        expect(lessons.get_by_text("Run this notebook")).to_have_count(1)
    lab.run_all(page)
    expect(page.locator(".pp")).to_have_count(3)
    expect(page.locator(".pp-still")).to_have_count(0)
    forgive_jupyter(page)


def test_a_still_form_is_not_saved_once_its_widget_has_come_to_hide_more(lab, page):
    notebook = lab.write(MAKERS, "game", "pp.dashboard(game)", "board()", "pp.replay(game, seat=1)")
    lab.open(page, notebook.name)
    game_result = lab.python(page, "print(repr(game))")
    to_a_seat, to_no_spoilers, there_and_back, to_all = (outputs(page).nth(n) for n in range(4))
    for output, eyes in [(to_a_seat, "1"), (there_and_back, "1"), (to_all, "all")]:
        named(output, "eyes").select_option(eyes)
        expect(output.locator(f'[data-sight="{eyes} spoilers"]')).to_be_attached()
    in_menu(to_no_spoilers, "hide-results").click()
    expect(named(to_no_spoilers, "no-spoilers")).to_be_checked()
    lab.command(page, "docmanager:save")
    named(there_and_back, "eyes").select_option("all")
    expect(there_and_back.locator('[data-sight="all spoilers"]')).to_be_attached()
    lab.command(page, "docmanager:save")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    assert pictures_in(notebook) == [False, False, True, True]
    assert game_result not in notebook.read_text("utf-8")

    # As somebody else gets it. Jupyter does not trust a notebook that it has not signed, and draws it by itself.
    sent = nbformat.read(notebook, 4)
    sent.metadata.title = "Sent"
    nbformat.write(sent, notebook.with_stem("sent"))
    no_kernel = {"shouldStart": False, "canStart": False}
    for name in (notebook.name, "sent.ipynb"):
        page.goto(f"{lab.url}/lab/workspaces/no-kernel-{name[:4]}?token={lab.token}")
        page.wait_for_function("window.jupyterapp?.restored.then(() => true)")
        lab.command(page, "docmanager:open", path=name, kernelPreference=no_kernel)
        for covered in (to_a_seat, to_no_spoilers):
            expect(covered).to_have_text("Run this notebook to use this part.")
        expect(outputs(page).locator("img")).to_have_count(2)
    forgive_jupyter(page)


def test_hiding_cards_is_a_change_that_the_notebook_has_to_save(lab, page):
    notebook = lab.write(MAKERS, "board()", "pp.replay('logs/simulated-12.jsonl')")
    lab.open(page, notebook.name)
    expect(page.locator(".pp")).to_have_count(2)
    simulated, recorded = outputs(page).all()
    has_changes = "jupyterapp.shell.currentWidget.model.dirty"
    expect(named(recorded, "eyes")).to_have_value("hindsight")
    lab.command(page, "docmanager:save")
    assert not page.evaluate(has_changes)
    named(simulated, "no-spoilers").check()
    assert page.evaluate(has_changes)
    lab.command(page, "docmanager:save")
    assert pictures_in(notebook) == [False, True]

    named(recorded, "eyes").select_option("all")  # which leaves out the cards that were worked out
    expect(recorded.locator('[data-sight="all spoilers"]')).to_be_attached()
    lab.command(page, "docmanager:save")
    assert pictures_in(notebook) == [False, False]


def pictures_in(notebook):
    """For each output in the file, whether any of its forms has a picture."""
    return ["image/" in str(output.data) for cell in nbformat.read(notebook, 4).cells for output in cell.outputs]


def forgive_jupyter(page):
    """It logs these by itself: for a widget of an old kernel, for a notebook with none, and twice in Notebook 7."""
    own = ("widget model not found", "null (reading 'kernel')", "(reading 'schema')", "'filebrowser:open-path' not")
    page.trouble[:] = [one for one in page.trouble if not any(words in one for words in own)]
