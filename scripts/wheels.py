"""Check that pip would compile nothing on any supported system: `make wheels`."""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path

from uv import find_uv_bin

PROJECT = Path(__file__).resolve().parent.parent / "pyproject.toml"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
SYSTEMS = {
    "Windows on x86-64": "x86_64-pc-windows-msvc",
    "macOS on Intel": "x86_64-apple-darwin",
    "macOS on Apple silicon": "aarch64-apple-darwin",
    "Linux on x86-64": "x86_64-manylinux_2_28",
    "Linux on Arm": "aarch64-manylinux_2_28",
}
OLDEST_MACOS = "12.0"
WHEELS_ONLY = "--only-binary=:all:"


def resolve(*arguments: str | Path, given: str = "") -> str:
    """A line of `name==version` for each package. `given` is what the file `-` holds."""
    command = [find_uv_bin(), "pip", "compile", "--quiet", "--no-header", "--no-annotate", "--system-certs", *arguments]
    env = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    return subprocess.run(command, input=given, env=env, capture_output=True, encoding="utf-8", check=True).stdout


def check(project: Path, platform: str, python: str) -> None:
    target = (f"--python-platform={platform}", f"--python-version={python}", f"--python={sys.executable}")
    # pip takes the newest version that is allowed, even if only an older one has a wheel. So choose first, then check.
    chosen = resolve(project, "--extra=build", *target)
    resolve("-", "--no-deps", WHEELS_ONLY, *target, given=chosen)


def main(project: Path) -> int:
    failed = False
    for (system, platform), python in product(SYSTEMS.items(), PYTHONS):
        try:
            check(project, platform, python)
        except subprocess.CalledProcessError as error:
            failed = True
            print(f"{system}, Python {python}: FAILED\n{error.stderr}", flush=True)
        else:
            print(f"{system}, Python {python}: every package has a wheel", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else PROJECT))
