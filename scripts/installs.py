"""Install for real, outside the checkout, and run the main job in a browser: `make installs`."""

import os
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from playwright.sync_api import sync_playwright

from .app_driver import RunningApp
from .chromium import launch
from .lab_driver import offline_page, running_lab
from .main_job import main_job
from .wheels import PROJECT, WHEELS_ONLY, resolve

ROOT = Path(__file__).resolve().parent.parent


def build_wheel(folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def install(python: str, folder: Path, *what: object) -> str:
    subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
    own = folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    subprocess.run([own, "-m", "pip", "install", "-q", "--disable-pip-version-check", *map(str, what)], check=True)
    return str(own)


def lowest_versions(python: str) -> list[str]:
    """Of each dependency with a floor, the lowest version that has a wheel for this Python."""
    needs = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["dependencies"]
    with_floor = {need.partition(">=")[0] for need in needs if re.match(r"[\w-]+>=", need)}
    pins = resolve(PROJECT, "--resolution=lowest-direct", WHEELS_ONLY, f"--python={python}").split()
    return [pin for pin in pins if pin.partition("==")[0] in with_floor]


def run_both_hosts(python: str, folder: Path, browser) -> None:
    """JupyterLab and the app, as installed for this Python, in a browser that can reach nothing else."""
    with running_lab(folder / "lab", folder, python) as lab:
        in_lab = offline_page(browser)
        lab.open(in_lab, "notebooks/en/start.ipynb")
        main_job(in_lab.locator(".pp").first, lab.folder / "logs")
        trouble = list(in_lab.trouble)
        lab.close(in_lab)
    with RunningApp(folder / "app", python=python) as app:
        in_app = offline_page(browser)
        in_app.goto(app.link())
        main_job(in_app, app.logs)
        in_app.context.close()
    assert trouble + in_app.trouble == [], trouble + in_app.trouble


def main(pythons: list[str]) -> None:
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as scratch:
        wheel = build_wheel(Path(scratch))
        for python in pythons:
            for source in (wheel, f"git+{ROOT.as_uri()}"):
                with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
                    os.environ["PIGPILE_CACHE"] = f"{folder}/cache"
                    run_both_hosts(install(python, Path(folder), source), Path(folder), launch(playwright))
                print(f"{python}: lab and app work from {source}", flush=True)
        pins = lowest_versions(pythons[0])
        print(f"{pythons[0]}: the lowest versions allowed are {' '.join(pins)}", flush=True)
        lowest = install(pythons[0], Path(scratch), f"{wheel}[build,test]", *pins)
        subprocess.run([lowest, "-m", "pytest", "-q", "-n2"], cwd=ROOT, check=True)
        print(f"{pythons[0]}: the tests pass on the lowest versions allowed")


if __name__ == "__main__":
    main(sys.argv[1:])
