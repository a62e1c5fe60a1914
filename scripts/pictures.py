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
from .screen_tour import TOURS

SIZES = {
    "laptop": (1366, 650, 3),
    "tablet": (820, 1100, 5),
    "phone": (390, 700, 7),
}  # width, height, and a sheet's columns
# By the name in the docs: the screen, its language.
FOR_THE_DOCS = {
    "replay": ("board", "en"),
    "review": ("coach", "en"),
    "debrief": ("debrief", "en"),
    "game-dashboard": ("dashboard-board", "en"),
    "season": ("season", "en"),
    "standings": ("standings", "en"),
    "recorder": ("recorder", "en"),
    "lessons": ("learn", "en"),
    "lesson-ko": ("lesson", "ko"),
}
WHOLE_PAGE = ("debrief",)  # taller than a laptop's window
CHARTS_ARE_DRAWN = """() => [...document.querySelectorAll(".pp-plot-area")]
    .every((area) => !area.clientWidth || area.querySelector("svg"))"""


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
    # A cache of its own, since with every sample reviewed already the season's review has nothing to offer.
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as cache:
        browser = launch(playwright)
        for part, size, lang, theme in product(TOURS, SIZES, ("en", "ko"), ("light", "dark")):
            if not {part, size, lang, theme}.issuperset(only):
                continue
            width, height, columns = SIZES[size]
            with (
                tempfile.TemporaryDirectory() as home,
                RunningApp(Path(home), f"--theme={theme}", PIGPILE_CACHE=cache) as app,
            ):
                page = offline_page(browser, width, height, locale=lang, reduced_motion="reduce")
                pictures = {}
                for name in TOURS[part](page, app):
                    page.mouse.move(0, 0)
                    page.wait_for_function(CHARTS_ARE_DRAWN)
                    page.wait_for_timeout(500)
                    pictures[name] = page.screenshot(full_page=size == "laptop" and name in WHOLE_PAGE)
                page.context.close()
            contact_sheet(browser, pictures, width, columns, sheets / f"{part}-{size}-{lang}-{theme}.png")
            for name, (screen, language) in FOR_THE_DOCS.items():
                if (size, lang, theme) == ("laptop", language, "light") and screen in pictures:
                    (docs / f"{name}.png").write_bytes(pictures[screen])


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
