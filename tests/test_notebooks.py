import os
import re
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from pigpile_replay.cli.servers import copy_starter
from tests.helpers import ROOT


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_is_committed_without_outputs_and_runs_without_a_warning(path, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    notebook = nbformat.read(path, as_version=4)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    copy_starter(tmp_path, ("notebooks", "logs"), "en")
    NotebookClient(notebook, timeout=900, resources={"metadata": {"path": tmp_path / "notebooks"}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    shown = [output.get("data", {}) for output in outputs]
    assert [data for data in shown if "object at 0x" in data.get("text/plain", "")] == []
    assert any("image/svg+xml" in data or "<img" in data.get("text/html", "") for data in shown)
    links = [link for cell in notebook.cells for link in re.findall(r"\]\(([^)]+)\)", cell.source)]
    assert [link for link in links if not (path.parent / link).exists()] == []
