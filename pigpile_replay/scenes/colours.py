"""A player's colour, for the table and the charts alike."""

from collections.abc import Iterable
from zlib import crc32

from ..engine.players import name_key

# Okabe and Ito's colour-blind-safe set, with yellow and black swapped for two that show in both themes.
PALETTE = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#7A5AC8", "#8C8C8C")


def player_colours(names: Iterable[str]) -> dict[str, str]:
    """Each name gets its own colour unless another has taken it. Past eight players, colours repeat."""
    colours: dict[str, str] = {}
    free: set[int] = set()
    for name in sorted(set(names), key=name_key):
        free = free or set(range(len(PALETTE)))
        own = crc32(name_key(name).encode())
        choice = min(free, key=lambda index: (index - own) % len(PALETTE))
        free.remove(choice)
        colours[name] = PALETTE[choice]
    return colours
