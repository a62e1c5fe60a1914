"""Take the docs' screenshots from the real app: `make pictures`."""

import os
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from .chromium import launch
from .lab_driver import offline_page, running_app


def take_pictures(page, folder: Path) -> None:
    def named(name):
        return page.locator(f'[data-name="{name}"]:visible').last

    def click(*names):
        for name in names:
            named(name).click()
            page.wait_for_timeout(300)

    def save(name, selector, **options):
        page.mouse.move(0, 0)
        page.wait_for_timeout(2000)
        (page.locator(selector).last if selector else page).screenshot(path=folder / f"{name}.png", **options)

    click("go-season")
    page.locator('[data-chart="form"] svg').wait_for()
    save("season", None, clip={"x": 0, "y": 0, "width": 1180, "height": 860})
    click("go-games", "page-on", "open-simulated-01.jsonl")
    named("slider").fill("72")
    save("replay", ".pp-viewer")
    click("go-review")
    page.locator(".pp-splits table").wait_for(timeout=120_000)
    click("fault_on", "fault_on")
    save("review", ".pp-viewer")
    click("go-record")
    for seat, name in enumerate(["철수", "영희", "민수"]):
        named(f"name-{seat}").fill(name)
    click("start", *(f"key-{card}" for card in (10, 11, 12, 9, 13, 12, 7, 9, 10)), "count-2", "key-3", "key-5")
    save("recorder", ".pp-live")
    named("lang").select_option("ko")
    click("go-learn", "lesson-5", "page-2")
    save("lesson-ko", ".pp-lesson")


def main(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["PIGPILE_DATA"] = home
        with running_app(Path(home) / "work", Path(home)) as address:
            page = offline_page(launch(playwright), 1180, 1300)
            page.goto(address)
            take_pictures(page, folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
