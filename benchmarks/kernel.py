"""A real kernel's memory, when one cell is run again and again."""

from pathlib import Path

import psutil
from jupyter_client.manager import start_new_kernel

from .reporting import report, report_memory

LOGS = Path(__file__).parent.parent / "logs"
FIRST_RUNS = 20
RUNS = 200
# Each cell, and the most kilobytes that a further run of it may keep.
CELLS = {
    "a replay": (f"pp.replay({str(LOGS / 'simulated-01.jsonl')!r})", 200),
    "a game's dashboard": (f"pp.dashboard({str(LOGS / 'simulated-01.jsonl')!r})", 400),
    "a season's dashboard": (f"pp.dashboard({str(LOGS)!r})", 200),
}


def main():
    for name, (cell, most) in CELLS.items():
        megabytes = after_each_run(cell)
        report(f"{name}: the kernel after one run", megabytes[0], "MB")
        report(f"{name}: the kernel after {RUNS} runs", megabytes[-1], "MB")
        kept = 1024 * (megabytes[-1] - megabytes[FIRST_RUNS - 1]) / (RUNS - FIRST_RUNS)
        report_memory(f"{name}: kept by each run after the first {FIRST_RUNS}", kept, "KB", at_most=most)


def after_each_run(cell):
    manager, client = start_new_kernel()
    try:
        process = psutil.Process(manager.provisioner.pid)
        megabytes = []
        run(client, "import pigpile_replay as pp")
        for _ in range(RUNS):
            run(client, cell)
            megabytes.append(process.memory_info().rss / 2**20)
        return megabytes
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def run(client, code):
    """As JupyterLab does: with `input()` allowed, or a widget would give only its still form."""
    reply = client.execute_interactive(code, allow_stdin=True, output_hook=lambda message: None)["content"]
    if reply["status"] != "ok":
        raise RuntimeError("\n".join(reply["traceback"]))
