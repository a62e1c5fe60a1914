"""Appending a note to a log."""

from pathlib import Path

from ..engine.events import MAX_TEXT, Noted
from ..language import Phrase, PigPileError
from .game import Game
from .lines import encode
from .reader import parse
from .writer import now, writer_of


def add_note(game: Game, on: int, text: str, author: str | None = None) -> Game:
    """The game with the note, which is also appended to its file if it has one. Empty text removes a note."""
    if not (is_text(text) and is_text(author or "")):
        raise PigPileError(Phrase("log.bad_note", limit=MAX_TEXT))
    if game.path is None:
        note = Noted(seq=game._ledger.next_seq, time=now(), on=on, text=text, author=author or None)
        return parse(game._data.rstrip() + b"\n" + encode([note]), Path(game.game_id))
    writer = writer_of(game.path)
    with writer.changing(game.game_id) as ledger:
        ledger.append(Noted(seq=ledger.next_seq, on=on, text=text, author=author or None))
    return writer.game()


def is_text(text: object) -> bool:
    return isinstance(text, str) and len(text) <= MAX_TEXT and text.encode(errors="replace").decode() == text
