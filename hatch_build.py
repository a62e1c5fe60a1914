"""Bundles the browser code when the package is built. `make web` runs it too."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parent
WEB = ROOT / "pigpile_replay" / "web"
SCRIPTS = ("notebook", "server", "saved", "saved-charts", "vega")
PLAIN_SCRIPTS = ("saved", "saved-charts")  # a page on a disk can load no module
# Of two rules that weigh the same, the later wins. So what is shared comes first, and overrides come last.
SHEETS = (
    "styles/base.css",
    "shell/shell.css",
    "shell/menu.css",
    "table/table.css",
    "styles/shared.css",
    "styles/tiles.css",
    "board/board.css",
    "coach/coach.css",
    "debrief/debrief.css",
    "charts/charts.css",
    "board/dashboard/dashboard.css",
    "season/season.css",
    "season/explore.css",
    "season/habits.css",
    "site/site.css",
    "games/games.css",
    "club/club.css",
    "teach/teach.css",
    "teach/deal.css",
    "learn/learn.css",
    "live/live.css",
    "record/record.css",
    "night/night.css",
    "styles/short-windows.css",
    "styles/zoom.css",
)
# No saved page has these screens, and its size is limited.
LIVE_SHEETS = (
    "season/explore.css",
    "games/games.css",
    "club/club.css",
    "teach/teach.css",
    "teach/deal.css",
    "live/live.css",
    "record/record.css",
    "night/night.css",
)
# Nor has one without charts these.
CHART_SHEETS = (
    "charts/charts.css",
    "board/dashboard/dashboard.css",
    "season/season.css",
    "season/habits.css",
    "site/site.css",
)


LICENCE_FILE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
COMMENT_OR_INDENT = re.compile(rb"/\*.*?\*/|^ +", re.DOTALL | re.MULTILINE)  # every saved page carries the styles


def build() -> None:
    (WEB / "dist").mkdir(exist_ok=True)
    for name in SCRIPTS:
        bundle(name)
    join_styles("saved.css", [sheet for sheet in SHEETS if sheet not in LIVE_SHEETS + CHART_SHEETS])
    join_styles("saved-charts.css", [sheet for sheet in SHEETS if sheet not in LIVE_SHEETS])
    join_styles("style.css", SHEETS)


def join_styles(name: str, sheets: Sequence[str]) -> None:
    styles = [(WEB / "src" / sheet).read_bytes() for sheet in sheets]
    bare = COMMENT_OR_INDENT.sub(b"", with_media_queries(b"".join(styles)))
    (WEB / "dist" / name).write_bytes(bare)


def deno(*arguments: str) -> bytes:
    # Under pip's build isolation, deno.find_deno_bin() fails and PATH works.
    program = shutil.which("deno") or shutil.which("deno", path=Path(sys.executable).parent)
    if program is None:
        raise RuntimeError("Building needs Deno. pip brings it, unless --no-build-isolation is given.")
    # Deno ignores the system's certificates unless told, and a company's proxy needs them.
    env = {"DENO_TLS_CA_STORE": "mozilla,system", **os.environ, "DENO_NO_UPDATE_CHECK": "1"}
    return subprocess.check_output([program, *arguments], cwd=ROOT, env=env)


def bundle(name: str) -> None:
    """Write NAME.js, and beside it NAME.licences.txt for the packages that went into it."""
    entry = str(WEB / "src" / "entries" / f"{name}.ts")
    script = WEB / "dist" / f"{name}.js"
    form = "iife" if name in PLAIN_SCRIPTS else "esm"
    options = ["--quiet", "--minify", "--platform=browser", "--sourcemap=external", f"--format={form}"]
    deno("bundle", *options, f"--output={script}", entry)
    map_file = script.with_suffix(".js.map")
    source_map = json.loads(map_file.read_bytes())
    map_file.unlink()
    packages = json.loads(deno("info", "--quiet", "--json", entry))["npmPackages"]
    bundled = [packages[key] for key in sorted(set(bundled_packages(source_map, packages)))]
    script.with_suffix(".licences.txt").write_bytes(licence_notices(bundled).encode())


def bundled_packages(source_map: dict, packages: dict[str, dict]) -> Iterator[str]:
    """The keys of the packages that have code in a bundle. Many of their dependencies have none, such as yargs."""
    by_folder = {f"/{one['name']}/{one['version']}/": key for key, one in packages.items()}
    for path, code in zip(source_map["sources"], source_map["sourcesContent"], strict=True):
        for folder, key in by_folder.items():
            if folder in path:
                yield key
                yield from copied_in(path, code, packages[key], packages)


def copied_in(path: str, code: str, package: dict, packages: dict[str, dict]) -> Iterator[str]:
    """The dependencies that a package's own build has copied into this file of it."""
    for key in package["dependencies"]:
        name = packages[key]["name"]
        if f"/node_modules/{name}/" in path:  # its own source map says so
            yield key
            continue
        is_built_without_map = "/dist/" in path
        is_used = is_built_without_map and re.search(rf"\b{re.escape(name)}\b", code, re.IGNORECASE)
        is_imported = f'"{name}"' in code or f"'{name}'" in code
        if is_used and not is_imported:
            yield key
            yield from packages[key]["dependencies"]


def licence_notices(packages: list[dict]) -> str:
    """Each licence once, under the names of the packages that have it."""
    names_by_text: dict[str, list[str]] = {}
    for package in packages:
        files = sorted(file for file in Path(package["localPath"]).iterdir() if LICENCE_FILE.match(file.name))
        if not files:
            raise RuntimeError(f"{package['name']} is bundled, but has no licence file.")
        text = "\n\n".join(file.read_text("utf-8").strip() for file in files)
        names = names_by_text.setdefault(text, [])
        if package["name"] not in names:  # two versions of one package
            names.append(package["name"])
    return "".join(f"==== {', '.join(names)} ====\n\n{text}\n\n" for text, names in names_by_text.items())


def with_media_queries(css: bytes) -> bytes:
    """Safari 15 has no container queries. A page's container is about as wide as its window, so it asks that."""
    block = re.compile(rb"^@container (.*?^\})", re.DOTALL | re.MULTILINE)
    return block.sub(rb"\g<0>\n@supports not (container-type: inline-size) { @media \1 }", css)


class BundleHook(BuildHookInterface):
    def initialize(self, version, build_data):
        if not (ROOT / "PKG-INFO").exists():  # an sdist carries the bundles
            build()


if __name__ == "__main__":
    build()
