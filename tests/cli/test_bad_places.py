"""Folders that cannot be entered, links that lead round in a circle, and disks that are full."""

import ctypes
import json
import os
import resource
import shutil
import subprocess
import sys

import pytest

from tests.helpers import ROOT, TEACHING

# Each line is run as a command and each call in Python, in one process, since starting one for each is slow.
TRY_ALL = """
import contextlib, io, json, sys, warnings
import pigpile_replay as pp
from pigpile_replay.cli import pigpile

warnings.simplefilter("ignore")
for line in json.loads(sys.argv[1]):
    said = io.StringIO()
    try:
        with contextlib.redirect_stderr(said), contextlib.redirect_stdout(io.StringIO()):
            eval(line) if line.startswith("pp.") else pigpile(line.split())
    except pp.PigPileError as error:
        print("refused", line, sep=": ")
    except SystemExit as exit:
        print("refused" if exit.code == 1 and said.getvalue() else exit.code, line, sep=": ")
    except BaseException as error:
        print(repr(error), line, sep=": ")
    else:
        print("accepted", line, sep=": ")
"""
EXPORTS = [
    "export game.jsonl --html {}.html",
    "export game.jsonl --sheet {}.xlsx",
    "lessons --card {}.html",
    "simulate --out {}",
    *(f"stats game.jsonl --out {{}}.{ending}" for ending in ("csv", "parquet", "xlsx", "html")),
    "pp.load('game.jsonl').save('{}.jsonl')",
    "pp.charts.save(pp.charts.race('game.jsonl'), '{}.svg')",
    *(f"pp.load_all('game.jsonl').export('{{}}.{ending}')" for ending in ("csv", "parquet", "xlsx")),
]
READS = ["check {}", "show {}", "stats {}", "lessons {}", "import {} --out new", "import sheet.txt --out {}"]
CALLS = ["load", "load_all", "replay", "dashboard", "review", "lessons", "home"]
TABLES = ["pp.record(list('ABC'), '{}')", "pp.play(3, out='{}.jsonl')"]


def not_refused(lines, folder, before):
    (
        shutil.copy(TEACHING, folder / "game.jsonl"),
        shutil.copy(ROOT / "notebooks/sheets/filled.txt", folder / "sheet.txt"),
    )
    command = [sys.executable, "-c", TRY_ALL, json.dumps(lines)]
    said = subprocess.run(command, cwd=folder, preexec_fn=before, capture_output=True, text=True)
    assert len(said.stdout.splitlines()) == len(lines), said.stderr
    assert "Traceback" not in said.stderr, said.stderr
    return [line for line in said.stdout.splitlines() if not line.startswith("refused")]


def obey_permissions():
    if os.geteuid() == 0:  # root is let in anywhere, unless it gives up these two capabilities
        drop_capability, override, search = 24, 1, 2
        for capability in (override, search):
            assert ctypes.CDLL(None).prctl(drop_capability, capability, 0, 0, 0) == 0


@pytest.mark.slow
def test_a_place_that_cannot_be_entered_is_refused_in_words(tmp_path):
    (tmp_path / "locked").mkdir(mode=0)
    (tmp_path / "loop").symlink_to("loop")
    forms = [*EXPORTS, *READS, *TABLES, *(f"pp.{call}('{{}}')" for call in CALLS)]
    lines = [form.format(place) for form in forms for place in ("locked/inside", "loop/inside")]
    lines += [
        form.format(place) for form in ("check {}", "stats {}", "lessons {}", "app {}") for place in ("locked", "loop")
    ]
    try:
        assert not_refused(lines, tmp_path, obey_permissions) == []
    finally:
        (tmp_path / "locked").chmod(0o700)


@pytest.mark.slow
def test_a_full_disk_is_refused_with_no_part_of_a_file_left(tmp_path):
    def full():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    assert not_refused([form.format("out/full") for form in EXPORTS], tmp_path, full) == []
    assert [path for path in (tmp_path / "out").rglob("*") if path.is_file()] == []


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_printing_to_a_full_disk_is_refused_in_words():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        said = subprocess.run(
            [sys.executable, "-m", "pigpile_replay", "show", TEACHING], stdout=full, stderr=subprocess.PIPE
        )
    assert said.returncode == 1
    assert b"No space left" in said.stderr
    assert b"Traceback" not in said.stderr
