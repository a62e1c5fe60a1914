"""The colours of players and cards, for the table, the charts and still pictures alike."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from zlib import crc32

from ..engine.cards import EWE_TURN, HOG_TIED, HOG_WASH, HOG_WILD
from ..engine.players import name_key
from ..files import LogError
from ..files.disk import SUFFIX, is_file
from ..library.aliases import player_names, read_aliases
from ..library.headers import header_in

# Okabe and Ito's colour-blind-safe set, with yellow and black swapped for two that show in both themes.
PALETTE: tuple[str, ...] = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#7A5AC8", "#8C8C8C")
SPARE_COLOURS = ("#8A5A2B", "#9BB515", "#C2185B", "#2F6B62")  # for the ninth to twelfth player
CARD_COLOURS = {
    1: "#fff08a", 2: "#ffbd73", 3: "#c3ec7e", 4: "#c42b1c", 5: "#9be6f7", 6: "#dcc2ff", 7: "#ff9f9a",
    8: "#0c63c7", 9: "#8ee8bf", 10: "#aec4ff", 11: "#1c2b3d", 12: "#ffd447", 13: "#7326c9",
}  # fmt: skip
DARK_CARDS = (HOG_TIED, HOG_WASH, EWE_TURN, HOG_WILD)
MOST_NEIGHBOURS = 500  # logs beside a game whose first lines are read to see who else plays there


def player_colours(*groups: Iterable[str]) -> dict[str, str]:
    """Each name gets its own colour unless another has taken it, earlier groups first. Past twelve, colours repeat."""
    colours: dict[str, str] = {}
    free: set[int] = set()
    palettes = cycle([PALETTE, SPARE_COLOURS])
    palette = PALETTE
    for names in groups:
        for name in sorted(set(names) - set(colours), key=name_key):
            free = free or set(range(len(palette := next(palettes))))
            own = crc32(name_key(name).encode())
            choice = min(free, key=lambda index: (index - own) % len(palette))
            free.remove(choice)
            colours[name] = palette[choice]
    return colours


def club_colours(tables: Sequence[tuple[Sequence[str], str | None]], aliases: dict[str, str]) -> dict[str, str]:
    """A colour under every spelling, given each game's players and source. Real people choose first."""
    names = player_names((players for players, _ in tables), aliases)
    real = {names[name] for players, source in tables if source not in ("simulated", "lesson") for name in players}
    colours = player_colours(real, names.values())
    return colours | {spelling: colours[name] for spelling, name in names.items()}


def table_colours(players: Sequence[str], log: Path | None = None) -> dict[str, str]:
    """The colours that these players have throughout their log's folder."""
    club: dict[str, str] = {}
    if log is not None:
        with suppress(OSError, LogError):  # colours are no reason to refuse a game
            beside = sorted(log.parent.glob(f"[!.]*{SUFFIX}"))[:MOST_NEIGHBOURS]
            starts = filter(None, map(header_in, filter(is_file, {log, *beside})))
            club = club_colours([(start.players, start.source) for start in starts], read_aliases([log.parent]))
    return distinct_colours(players, club)


def distinct_colours(players: Sequence[str], wanted: Mapping[str, str]) -> dict[str, str]:
    """The wanted colours, except that no two at one table or in one chart are alike."""
    wanted = {name: wanted.get(name, own) for name, own in player_colours(players).items()}
    colours: dict[str, str] = {}
    for name in players:
        taken = [*colours.values(), *map(wanted.get, players)]
        spare = [colour for colour in PALETTE + SPARE_COLOURS if colour not in taken]
        colours[name] = spare[0] if spare and wanted[name] in colours.values() else wanted[name]
    return colours
