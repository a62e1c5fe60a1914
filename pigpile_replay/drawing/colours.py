"""The colours of players and cards, for the table, the charts and still pictures alike."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from zlib import crc32

from ..language.names import name_key

# The first six are Okabe and Ito's. The others show in both themes, and are as far from the rest as those six are from
# each other, with any kind of colour blindness. None is grey, which in a chart stands for nobody in particular.
PALETTE: tuple[str, ...] = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#9664FA", "#965409")
SPARE_COLOURS = ("#A00A5A", "#96BE78", "#463CC8", "#644682")  # for the ninth to twelfth player
CARD_COLOURS = {
    1: "#fff08a", 2: "#ffbd73", 3: "#c3ec7e", 4: "#c42b1c", 5: "#9be6f7", 6: "#dcc2ff", 7: "#ff9f9a",
    8: "#0c63c7", 9: "#8ee8bf", 10: "#aec4ff", 11: "#1c2b3d", 12: "#ffd447", 13: "#7326c9",
}  # fmt: skip
DARK_CARDS = (4, 8, 11, 13)  # their numbers are written in white


def player_colours(*groups: Iterable[str]) -> dict[str, str]:
    """Each name gets its own colour unless another has taken it, earlier groups first. Past twelve, colours repeat."""
    colours: dict[str, str] = {}
    free: set[int] = set()
    palettes = cycle([PALETTE, SPARE_COLOURS])
    palette = PALETTE
    for names in groups:
        for name in sorted(set(names) - set(colours), key=name_key):
            if not free:
                palette = next(palettes)
                free = set(range(len(palette)))
            own = crc32(name_key(name).encode())
            choice = min(free, key=lambda index: (index - own) % len(palette))
            free.remove(choice)
            colours[name] = palette[choice]
    return colours


def distinct_colours(players: Sequence[str], wanted: Mapping[str, str]) -> dict[str, str]:
    """The wanted colours, except that no two at one table or in one chart are alike."""
    wanted = {name: wanted.get(name, own) for name, own in player_colours(players).items()}
    colours: dict[str, str] = {}
    for name in players:
        taken = [*colours.values(), *map(wanted.get, players)]
        spare = [colour for colour in PALETTE + SPARE_COLOURS if colour not in taken]
        is_taken = wanted[name] in colours.values()
        colours[name] = spare[0] if is_taken and spare else wanted[name]
    return colours
