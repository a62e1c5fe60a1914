"""The board in real JupyterLab: a step and a jump with each side panel, and from the call to the screen."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import pigpile_replay as pp
from pigpile_replay.app.board.saved_page import replay_page
from scripts.chromium import launch
from scripts.lab_driver import offline_page, running_lab

from .measure import percentile
from .reporting import report, report_time

# From the start of a frame, through the key press, to the end of that frame's style, layout and paint.
PRESS = """async (keys) => {
    const viewer = [...document.querySelectorAll(".pp-board")].at(-1), times = [];
    viewer.scrollIntoView();
    for (const key of keys) {
        await new Promise((resolve) => setTimeout(resolve, 40));
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        const before = viewer.querySelector(".pp-table").dataset.seq;
        viewer.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await new Promise((resolve) => scheduler.postTask(resolve, { priority: "user-blocking" }));
        const taken = performance.now() - start;
        if (viewer.querySelector(".pp-table").dataset.seq !== before) times.push(taken);
    }
    if (times.length < 0.8 * keys.length) throw new Error("The keys did not move the table within their frame.");
    return times;
}"""
CALL = """async () => {
    const old = document.querySelector(".pp-board"), start = performance.now();
    jupyterapp.commands.execute("notebook:run-cell");
    do await new Promise(requestAnimationFrame);
    while (old.isConnected || !document.querySelector(".pp-board .pp-card"));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
}"""
PANELS = {"moves": ".pp-move", "charts": "[data-chart] svg", "coach": ".pp-luck"}
KEYS = {"step": ["Home", *["ArrowRight"] * 200], "jump": ["Home", "p", "w", "r", "End", "Home", "r"] * 20}
FRAME = 16.7  # ms
# The figures that miss it, with the slowest panel.
USUAL = {("step", "95th percentile"): 20, ("jump", "median"): 20, ("jump", "95th percentile"): 34}
BUSY = """void jupyterapp.shell.currentWidget.sessionContext.session.kernel
    .requestExecute({ code: "import time; time.sleep(600)" })"""
INTERRUPT = "jupyterapp.shell.currentWidget.sessionContext.session.kernel.interrupt()"


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        running_lab(Path(folder) / "work", Path(folder)) as lab,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for rounds in (5, 100):
            game = pp.simulate(4, 1, rules={"rounds": rounds, "pigs": 500 if rounds > 5 else 40})
            name = f"{game.state.round}-round game"
            page = offline_page(browser)
            lab.run(page, f"pp.replay({game.save(lab.folder / f'{rounds}.jsonl').name!r})")
            page.locator(".pp-card").first.wait_for()
            calls = [page.wait_for_timeout(1000) or page.evaluate(CALL) for _ in range(7)]
            if rounds == 5:
                report_time(f"{name}: from the call to the screen", statistics.median(calls), "ms", at_most=300)
            else:
                report(f"{name}: from the call to the screen", statistics.median(calls), "ms")
            for panel in PANELS if rounds == 5 else ["moves"]:
                presses(page, f"{name}, with the {panel}", panel)
            report(f"{name}: the exported page", len(replay_page(game)) / 1000, "KB", at_most=500)
            lab.close(page)


def presses(page, name, panel):
    page.locator(f'[data-name="tab-{panel}"]').click()
    page.locator(PANELS[panel]).first.wait_for(state="attached", timeout=180_000)
    page.wait_for_timeout(3000)  # the other charts are drawn after the first
    page.evaluate(BUSY)  # so that nothing can wait for the kernel
    for what, keys in KEYS.items():
        times = page.evaluate(PRESS, keys)
        for which, taken in {"median": statistics.median(times), "95th percentile": percentile(times, 0.95)}.items():
            report_time(f"{name}: a {what}, {which}", taken, "ms", at_most=FRAME, usual=USUAL.get((what, which)))
    page.evaluate(INTERRUPT)
