"""The Jupyter kernel that this process may be."""

import os
import sys
from typing import Any

from ..files.progress import Line


def running_kernel() -> Any:
    """Jupyter's kernel, or None. A process that has not imported IPython is no kernel, and need not wait for it."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return getattr(shell, "kernel", None)


def runs_unattended() -> bool:
    """Whether a program such as nbconvert runs this cell. Those forbid `input()`, as does Voilà, which has a reader."""
    request: dict[str, Any] = getattr(running_kernel(), "get_parent", dict)()
    forbids_input = request.get("content", {}).get("allow_stdin") is False
    return forbids_input and "VOILA_KERNEL_ID" not in os.environ


def progress_line() -> Line | None:
    """Where a progress bar goes: into the running cell, or with None to the terminal."""
    return _CellLine() if running_kernel() else None


class _CellLine:
    """One output of a cell, rewritten in place. The text of tqdm's own widget would stay in the saved notebook."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self._output: Any = None
        self._has_reader = not runs_unattended()

    def write(self, text: str) -> None:
        from IPython.display import DisplayHandle

        if self._output is None and self._has_reader and text.strip():
            self._output = DisplayHandle()  # type: ignore[no-untyped-call]
            self._output.display({"text/plain": ""}, raw=True)
        if self._output:
            self._output.update({"text/plain": text.strip()}, raw=True)
