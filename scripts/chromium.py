"""Find Chromium for the browser tests. Run as a script, it installs one where there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
HEADLESS_SHELL = "chromium-headless-shell"


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def first_program(*names: str | None) -> str | None:
    paths = [shutil.which(name) for name in names if name]
    return next(filter(None, paths), None)


def find_chromium() -> str | None:
    return first_program(os.environ.get("PIGPILE_CHROMIUM"), "chromium", "chromium-browser", "google-chrome", "chrome")


def launch(playwright):
    """With no Chromium on PATH, Playwright falls back on its own download."""
    return playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)


def launch_for_tests(playwright):
    """The headless shell draws pages as Chromium does, in half the time, since it has no windows of its own."""
    program = first_program(os.environ.get("PIGPILE_CHROMIUM"), HEADLESS_SHELL) or find_chromium()
    return playwright.chromium.launch(executable_path=program, args=FLAGS)


def has_korean_font() -> bool:
    return bool(shutil.which("fc-list") and subprocess.run(["fc-list", ":lang=ko"], capture_output=True).stdout)


def install() -> None:
    has_all = find_chromium() and shutil.which(HEADLESS_SHELL) and has_korean_font()
    can_install = is_root() and shutil.which("apt-get")
    if can_install and not has_all:
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], env=quiet)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium", "fonts-noto-cjk"], env=quiet)
        subprocess.run(["apt-get", "install", "-y", "-qq", HEADLESS_SHELL], env=quiet)  # older Debians lack it
    if find_chromium():
        return
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        downloaded = Path(playwright.chromium.executable_path).exists()
    if not downloaded and subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        sys.exit(
            "The browser tests need Chromium. Install it and a Korean font (on Debian: sudo apt-get install "
            "chromium fonts-noto-cjk), or set PIGPILE_CHROMIUM to the path of Chrome."
        )


if __name__ == "__main__":
    install()
