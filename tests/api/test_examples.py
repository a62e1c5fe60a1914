"""Every public name has a docstring with an example, and the example runs.

A member's example goes on from its class's, in a folder that has the sample games and sheets.
"""

import doctest
import inspect
import shutil

import altair as alt
import polars as pl
import pytest

import pigpile_replay as pp
from tests.api.members import CLASSES, MEMBERS, NAMES
from tests.helpers import ROOT


def docstrings():
    """By name: the docstring whose example comes first, and the one to check."""
    found = {name: ("", value.__doc__) for name, value in NAMES.items()}
    found |= {cls.__name__: ("", cls.__doc__) for cls in CLASSES}
    seen = set()
    for (cls, name), function in MEMBERS.items():
        if function not in seen:  # an inherited one is run with the first class that has it
            seen.add(function)
            found[f"{cls.__name__}.{name}"] = (cls.__doc__, function.__doc__)
    return found


DOCSTRINGS = docstrings()


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    shutil.copytree(ROOT / "logs", folder / "logs")
    shutil.copytree(ROOT / "notebooks" / "sheets", folder / "notebooks" / "sheets")
    return folder


@pytest.fixture
def _among_the_samples(samples, monkeypatch):
    """The examples share one folder, so that its frames are built once. What one writes is undone after it."""
    before = {path: path.read_bytes() for path in samples.rglob("*") if path.is_file()}
    monkeypatch.chdir(samples)
    yield
    for path in [path for path in samples.rglob("*") if path.is_file()]:
        if path not in before:
            path.unlink()
        elif path.read_bytes() != before[path]:
            path.write_bytes(before[path])


def test_the_documented_members_are_found():
    assert {"Game.state_at", "Season.replay", "Library.merge", "State.to_beat", "WithBoard.embed"} <= set(DOCSTRINGS)


@pytest.mark.parametrize("name", DOCSTRINGS)
@pytest.mark.usefixtures("_among_the_samples")
def test_a_public_name_has_an_example_that_runs(name):
    first, own = DOCSTRINGS[name]
    assert ">>> " in (own or ""), "its docstring has no example"
    text = f"{inspect.cleandoc(first)}\n\n{inspect.cleandoc(own)}"
    examples = doctest.DocTestParser().get_doctest(text, {"pp": pp, "pl": pl, "alt": alt}, name, None, 0)
    report = []
    result = doctest.DocTestRunner(verbose=False).run(examples, out=report.append)
    assert not result.failed, "".join(report)
