import os
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from pigpile_replay.cli.servers import copy_starter
from tests.helpers import ROOT


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_is_committed_without_outputs_and_runs(path, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    notebook = nbformat.read(path, as_version=4)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    copy_starter(tmp_path, ("notebooks", "logs"), "en")
    NotebookClient(notebook, timeout=900, resources={"metadata": {"path": tmp_path / "notebooks"}}).execute()
    last = [cell for cell in notebook.cells if cell.cell_type == "code"][-1]
    assert last.outputs[-1].output_type == "execute_result"
