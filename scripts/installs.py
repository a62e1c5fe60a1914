"""Install for real, outside the checkout, and run the main job in a browser: `make installs`."""

import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from .chromium import launch
from .lab_driver import offline_page, running_app, running_lab

ROOT = Path(__file__).resolve().parent.parent


def build_wheel(folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def install(python: str, folder: Path, *what: object) -> str:
    subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
    own = folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    subprocess.run([own, "-m", "pip", "install", "-q", "--disable-pip-version-check", *map(str, what)], check=True)
    return str(own)


def replay_and_chart(page) -> None:
    viewer = page.locator(".pp-viewer").first
    for _ in range(2):
        viewer.locator('[data-name="forward"]').click()
    expect(viewer.locator(".pp-caption")).to_contain_text("plays")
    for tab in page.locator('[data-name="go-dashboard"]').all():
        tab.click()
    page.locator('[data-chart="race"] svg .mark-line').first.wait_for(state="attached")
    assert page.trouble == [], page.trouble
    page.context.close()


def main_job(python: str, folder: Path) -> None:
    with sync_playwright() as playwright:
        browser = launch(playwright)
        with running_lab(folder / "lab", folder, python) as lab:
            lab.open(page := offline_page(browser), "notebooks/start.ipynb")
            replay_and_chart(page)
        with running_app(folder / "app", folder, python) as address:
            (page := offline_page(browser)).goto(address)
            page.locator('[data-name="open-simulated-10.jsonl"]').click()
            replay_and_chart(page)


def main(pythons: list[str]) -> None:
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as scratch:
        wheel = build_wheel(Path(scratch))
        for python in pythons:
            for source in (wheel, f"git+{ROOT.as_uri()}"):
                with tempfile.TemporaryDirectory() as folder:
                    os.environ["PIGPILE_CACHE"] = f"{folder}/cache"
                    main_job(install(python, Path(folder), source), Path(folder))
                print(f"{python}: lab and app work from {source}", flush=True)
        needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
        lowest = install(pythons[0], Path(scratch), f"{wheel}[test]", *(need.replace(">=", "==") for need in needs))
        subprocess.run([lowest, "-m", "pytest", "-q"], cwd=ROOT, check=True)
        print(f"{pythons[0]}: the tests pass on the lowest versions allowed")


if __name__ == "__main__":
    main(sys.argv[1:])
