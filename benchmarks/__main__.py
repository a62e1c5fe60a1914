"""`make bench`, or `make bench ARGS="engine viewer"` for some."""

import os
import platform
import sys
import tempfile
from importlib import import_module

from .measure import seconds
from .reporting import begin_part, outcome

PARTS = (
    "engine",
    "limits",
    "hindsight",
    "flip_odds",
    "app",
    "viewer",
    "kernel",
    "season",
    "intervals",
    "club",
    "site",
    "game_night",
    "coach_speed",
    "bots",
    "endgame",
    "coach_quality",
    "coach_lines",
    "deals",
    "habits",
    "improving",
)

unknown = set(sys.argv[1:]) - set(PARTS)
if unknown:
    sys.exit(f"There is no benchmark {', '.join(unknown)}. They are: {', '.join(PARTS)}.")
print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
with tempfile.TemporaryDirectory() as cache:
    os.environ.update(PIGPILE_CACHE=cache, PIGPILE_LANG="en", TQDM_DISABLE="1")
    for part in sys.argv[1:] or PARTS:
        begin_part(part)
        taken = seconds(import_module(f".{part}", __package__).main)
        print(f"  (That took {taken:.0f} s.)")
sys.exit(outcome())
