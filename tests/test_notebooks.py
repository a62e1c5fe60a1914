import os
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from pigpile_replay.cli.servers import copy_starter
from tests.helpers import ROOT

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
every_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


@every_notebook
def test_a_notebook_is_committed_without_outputs(path):
    cells = nbformat.read(path, as_version=4).cells
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)


@pytest.mark.slow
@every_notebook
def test_a_notebook_runs_without_a_warning(path, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    notebook = nbformat.read(path, as_version=4)
    copy_starter(tmp_path, ("notebooks", "logs"), "en")
    NotebookClient(notebook, timeout=900, resources={"metadata": {"path": tmp_path / "notebooks"}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    shown = [output.get("data", {}) for output in outputs]
    assert [data for data in shown if "object at 0x" in data.get("text/plain", "")] == []
    assert any("image/svg+xml" in data or "<img" in data.get("text/html", "") for data in shown)
