"""The colour that each player has throughout a folder of games."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..drawing.colours import distinct_colours, player_colours
from ..files import LogError
from ..files.disk import SUFFIX, is_file
from ..library.aliases import player_names, read_aliases
from ..library.headers import header_in

MOST_NEIGHBOURS = 500  # logs beside a game whose first lines are read to see who else plays there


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
