"""What a log must pass to enter a club's folder, and to get other names there."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..engine.events import GameStarted
from ..engine.history.ledger import Ledger
from ..engine.players import check_players
from ..files.disk import check_log_name
from ..language import Phrase, PigPileError
from ..log.input_ids import InputId
from ..log.writer import Writer
from .aliases import people_at, player_names, read_aliases


def check_new_log(club_folder: Path, header: GameStarted, file: Path | None = None) -> None:
    """Refuse a log that no list would find, or that no standings could count.

    `GameFolder` asks this before it writes any log. Ask it earlier only to show the refusal in a preview.
    """
    if file is not None:
        check_log_name(file)
    _check_different_people(club_folder, header)


@contextmanager
def correcting(writer: Writer, club_folder: Path, input_id: InputId | None = None) -> Iterator[Ledger]:
    """Like `writer.changing`, for a change that may rename players. Nothing is written if the names are refused."""
    with writer.changing(input_id) as ledger:
        names_before = ledger.header.players
        yield ledger
        if ledger.header.players != names_before:
            _check_different_people(club_folder, ledger.header)


def _check_different_people(club_folder: Path, header: GameStarted) -> None:
    """Refuse a table with two names of one person."""
    check_players(header.players)
    people = people_at(header)
    if not people:
        return
    player_of = player_names([people], read_aliases([club_folder]))
    first_spellings: dict[str, str] = {}
    for name in people:
        player = player_of[name]
        first_spelling = first_spellings.setdefault(player, name)
        if first_spelling != name:
            raise PigPileError(Phrase("library.one_person", one=first_spelling, other=name, player=player))
