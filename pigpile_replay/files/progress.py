"""A progress bar that shows only for slow work, and leaves nothing behind: not in a terminal, and not in a notebook."""

from typing import Any

from ..display import running_kernel, runs_unattended


class _CellLine:
    """One output of a cell, rewritten in place. The text of tqdm's own widget would stay in the saved notebook."""

    encoding = "utf-8"
    _output: Any = None

    def write(self, text: str) -> None:
        from IPython.display import DisplayHandle

        if self._output is None and text.strip():
            self._output = DisplayHandle()  # type: ignore[no-untyped-call]
            self._output.display({"text/plain": ""}, raw=True)
        if self._output:
            self._output.update({"text/plain": text.strip()}, raw=True)


def progress_bar(total: int, quietly: bool = False, **look: Any) -> Any:
    from tqdm import tqdm  # slow to import

    file: Any = _CellLine() if running_kernel() else None
    if quietly or runs_unattended():  # and otherwise TQDM_DISABLE decides
        look["disable"] = True
    return tqdm(total=total, delay=0.5, leave=False, unit="", file=file, **look)
