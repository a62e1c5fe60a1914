"""The notes on a game's board: writing one, and which of them this reader is shown."""

from collections.abc import Mapping
from typing import NamedTuple

from ...engine.events import Noted
from ...engine.history.ledger import Ledger
from ...language import Phrase, PigPileError
from ...log import Game
from ...log.input_ids import InputId
from ...log.notes import write_note
from ...log.writer import Writer
from ...scenes.scenes import BoardPerspective
from ..core.messages import Request
from ..core.once import change_once
from ..core.screen import Result
from .visibility import readable_notes, sees_all


class WriteNote(Request, tag="note"):
    on: int
    author: str
    text: str
    replaces: str  # the author's note that the page showed there


class _OwnNote(NamedTuple):
    perspective: str  # in which it was written
    seq: int


class NotesPanel:
    """The notes as one reader sees them now.

    In the query, `wrote=1_312-onlooker_315` names each note that this reader wrote, by the perspective and the
    note's own seq. `written` has more such names, which the page may not have put there yet, and `write` adds to it.
    `reveal=notes-1` asks for everybody's notes in that perspective.
    """

    def __init__(
        self,
        writer: Writer,
        *,
        perspective: BoardPerspective,
        query: Mapping[str, str],
        spoilers: bool,
        written: set[str],
    ) -> None:
        self._writer = writer
        self._perspective = perspective
        self._query = query
        self._spoilers = spoilers
        self._written = written

    def shown(self, game: Game) -> list[Noted]:
        perspective = self._perspective
        if self._query.get("reveal") == f"notes-{perspective}":
            return game.notes
        written_here = {
            note.seq for note in self._own_notes(game) if note.perspective == str(perspective) or sees_all(perspective)
        }
        return readable_notes(game, perspective, spoilers=self._spoilers, written_here=written_here)

    def wrote(self, game: Game) -> str:
        """What the page should keep as the query's `wrote`."""
        return "-".join(f"{note.perspective}_{note.seq}" for note in self._own_notes(game))

    def write(self, *, on: int, text: str, author: str, replaces: str | None, input_id: InputId | None) -> None:
        """A page, which says what it `replaces`, may not write over a note that is hidden from it."""

        def add_note(ledger: Ledger) -> Result:
            overwritten = {note.seq for note in ledger.notes if note.on == on and (note.author or "") == author}
            hidden = overwritten - {note.seq for note in self.shown(self._writer.game())}
            if hidden and replaces is not None:
                raise PigPileError(Phrase("log.note_hidden"))
            seq = ledger.next_seq
            write_note(ledger, on, text, author, replaces)
            self._remember(seq)  # before the pages are drawn again
            return Result(at=seq)

        self._remember(change_once(self._writer, input_id, add_note).at)  # also for a repeat

    def _remember(self, seq: int | None) -> None:
        self._written.add(f"{self._perspective}_{seq}")

    def _own_notes(self, game: Game) -> list[_OwnNote]:
        """Those that this reader wrote, and that still stand."""
        standing = {str(note.seq) for note in game.notes}
        notes = []
        for name in {*self._written, *self._query.get("wrote", "").split("-")}:
            perspective, _, seq = name.partition("_")
            if seq in standing:
                notes.append(_OwnNote(perspective, int(seq)))
        return sorted(notes)
