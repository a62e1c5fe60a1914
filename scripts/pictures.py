"""Screenshots of the real app: `make pictures`.

It takes the docs' pictures, and makes contact sheets of every screen in both languages and themes to look over.
"""

import base64
import sys
import tempfile
from itertools import product
from pathlib import Path

from playwright.sync_api import sync_playwright

from .app_driver import RunningApp
from .chromium import launch
from .lab_driver import offline_page

SIZES = {"laptop": (1366, 650, 3), "phone": (390, 700, 7)}  # width, height, and pictures in a row of the sheet
# By the name in the docs: the screen, its language.
FOR_THE_DOCS = {
    "replay": ("board", "en"),
    "review": ("coach", "en"),
    "season": ("season", "en"),
    "recorder": ("recorder", "en"),
    "lesson-ko": ("lesson", "ko"),
}


def every_screen(page, app):
    """Goes to each screen in turn, and yields its name."""

    def click(*names):
        for name in names:
            page.locator(f'[data-name="{name}"]').first.click()

    def go(address, ready):
        page.goto(app.link(address))
        page.locator(ready).first.wait_for(timeout=180_000)

    go("/", ".pp-game")
    yield "games"
    go("/season", '[data-chart="ratings"] svg')
    yield "season"
    click("onward")
    page.locator('[data-name="found"]').first.wait_for()
    yield "finder"
    click("onward")
    page.locator(".pp-columns").wait_for()
    yield "moments"
    go("/games/sample-1?seq=72", ".pp-card")
    yield "board"
    go("/games/sample-1?seq=72&panel=charts", "[data-chart] svg")
    yield "charts"
    go("/games/sample-1?panel=coach", ".pp-faults")
    click("fault_on", "fault_on")
    yield "coach"
    go("/games/sample-12?seq=130&panel=notes", ".pp-card")
    yield "hindsight"
    go("/learn", ".pp-tile")
    yield "learn"
    click("lesson-5", "page-2")
    yield "lesson"
    click("page-4", "hint", "take-pile")
    yield "exercise"
    go("/play", "[data-name=start]")
    click("add", "add")
    yield "set-up"
    click("start", "hint")
    page.locator(".pp-marked").first.wait_for(timeout=180_000)
    yield "play"
    go("/record", "[data-name=start]")
    for seat, name in enumerate(["철수", "영희", "민수"]):
        page.locator(f'[data-name="name-{seat}"]').fill(name)
    click("start", *(f"key-{card}" for card in (10, 11, 12, 9, 13, 12, 7, 9, 10)), "count-2", "key-3", "key-5")
    yield "recorder"
    click("key-2")
    yield "refusal"
    click("skip", "scores-only", "result-0", "result-2", "result-1")
    yield "scores"


def contact_sheet(browser, pictures: dict[str, bytes], width: int, columns: int, file: Path) -> None:
    page = browser.new_page(viewport={"width": columns * (width + 12), "height": 100})
    figures = (
        f'<div>{name}<br><img src="data:image/png;base64,{base64.b64encode(data).decode()}"></div>'
        for name, data in pictures.items()
    )
    style = "margin: 0; display: flex; flex-wrap: wrap; gap: 10px; background: #888; font: 20px sans-serif"
    page.set_content(f'<body style="{style}">{"".join(figures)}')
    page.screenshot(path=file, full_page=True)
    page.close()


def main(docs: Path, sheets: Path, only: list[str]) -> None:
    """`only` holds words that a sheet's name must have, such as phone and ko."""
    sheets.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for size, lang, theme in product(SIZES, ("en", "ko"), ("light", "dark")):
            if not {size, lang, theme}.issuperset(only):
                continue
            width, height, columns = SIZES[size]
            with tempfile.TemporaryDirectory() as home, RunningApp(Path(home), f"--theme={theme}") as app:
                page, pictures = offline_page(browser, width, height, locale=lang, reduced_motion="reduce"), {}
                for name in every_screen(page, app):
                    page.mouse.move(0, 0)
                    page.wait_for_timeout(500)
                    pictures[name] = page.screenshot()
                page.context.close()
            contact_sheet(browser, pictures, width, columns, sheets / f"{size}-{lang}-{theme}.png")
            for name, (screen, language) in FOR_THE_DOCS.items():
                if (size, lang, theme) == ("laptop", language, "light"):
                    (docs / f"{name}.png").write_bytes(pictures[screen])


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
