"""What users hold and call. It may import anything but the commands.

The layers below keep a game and a season as plain values. The classes here add frames and widgets to them, and every
public call gives these classes.
"""

from ..files.progress import show_progress_in
from ..hosts.kernel import progress_line

show_progress_in(progress_line)
