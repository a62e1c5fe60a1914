"""One game as a row of the list of games, or of the trash."""

from pathlib import Path

from msgspec import Struct

from ...engine.events import Source
from ...files import LogError
from ...language import Phrase, Text, in_every_language
from ...library import GameHeader
from ...library.listing import Copies, header_of, join_listed
from ..core.addresses import Section, game_path, has_own_path, in_section
from .copies import CopyView, copies_to_pick

LIVE_SECTIONS: dict[str, Section] = {"played": "play", "recorded": "record"}  # by source: where a game goes on


class GameRow(Struct, omit_defaults=True):
    file: str
    path: str = ""
    title: str = ""
    date: str = ""
    source: Source | None = None
    players: tuple[str, ...] = ()
    winners: list[str] = []
    most_pigs: int = 0
    round: int = 0
    is_fork: bool = False
    carry_on: str | None = None  # the path at which an unfinished game goes on
    other_files: list[tuple[str, str]] = []  # the name and path of each further log with this id
    to_pick: list[CopyView] = []  # its copies, if they clash
    is_twin: bool = False  # it seems to have been entered twice, and the other one counts
    came_back: bool = False  # it was removed, and does not count
    error: Text | None = None


def path_of(header: GameHeader) -> str:
    """By its id where that will do."""
    game_id = header.started.game_id if header.started else ""
    return game_path("games", game_id, None if has_own_path(game_id) else header.file)


def game_row(copies: Copies, *, compares_copies: bool = True) -> GameRow:
    """With `compares_copies`, copies that clash are told apart by their results."""
    try:
        joined = join_listed(copies)
    except LogError as error:
        return _unreadable_row(copies, error, compares_copies=compares_copies)
    game = joined.game
    header = header_of(game, copies)
    row = GameRow(
        file=header.file,
        path=path_of(header),
        title=game.title or "",
        date=header.started_at[:10],
        source=game.header.source,
        players=game.header.players,
        winners=[game.players[seat] for seat in game.winners],
        most_pigs=max(game.pigs),
        round=game.state.round,
        is_fork=game.header.forked_from is not None,
    )
    if not row.title and not row.date:  # only its file's name tells it from others
        row.title = header.title.split("/")[-1]
    section = LIVE_SECTIONS.get(game.source or "")
    if section and not game.finished:
        row.carry_on = in_section(section, row.path)
    if joined.clash:
        row.to_pick = copies_to_pick(copies, spoilers=compares_copies)
    else:
        row.other_files = _links([copy for copy in copies if copy is not header])
    return row


def _unreadable_row(copies: Copies, error: LogError, *, compares_copies: bool) -> GameRow:
    file = next((copy.file for copy in copies if copy.path == error.path), copies[0].file)
    to_pick = copies_to_pick(copies, spoilers=compares_copies)
    if to_pick:
        return GameRow(file, error=in_every_language(Phrase("library.other_moves")), to_pick=to_pick)
    problem = in_every_language(LogError(Path(file), error.line, error.cause))
    return GameRow(file, error=problem, other_files=_links(copies) if len(copies) > 1 else [])


def _links(copies: Copies) -> list[tuple[str, str]]:
    return [(copy.file, game_path("games", "", copy.file)) for copy in copies]
