"""Bundles the browser code when the package is built. `make web` runs it too."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parent
WEB = ROOT / "pigpile_replay" / "web"
SCRIPTS = ("notebook", "server", "saved", "vega")
SHEETS = (
    "base", "shell", "table", "board", "coach", "dashboard", "manage", "teach", "learn", "live", "night",
    "short-windows",
)  # fmt: skip


def build() -> None:
    # Under pip's build isolation, deno.find_deno_bin() fails and PATH works.
    deno = shutil.which("deno") or shutil.which("deno", path=Path(sys.executable).parent)
    if deno is None:
        raise RuntimeError("Building needs Deno. pip brings it, unless --no-build-isolation is given.")
    # Deno ignores the system's certificates unless told, and a company's proxy needs them.
    env = {"DENO_TLS_CA_STORE": "mozilla,system", **os.environ, "DENO_NO_UPDATE_CHECK": "1"}
    (WEB / "dist").mkdir(exist_ok=True)
    for name in SCRIPTS:
        entry, out = WEB / "src" / "entries" / f"{name}.ts", WEB / "dist" / f"{name}.js"
        command = [deno, "bundle", "--quiet", "--minify", "--platform=browser", f"--output={out}", str(entry)]
        subprocess.run(command, cwd=ROOT, env=env, check=True)
    styles = [(WEB / "src" / "styles" / f"{name}.css").read_bytes() for name in SHEETS]
    (WEB / "dist" / "style.css").write_bytes(with_media_queries(b"".join(styles)))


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
