"""Appending a note to a log."""

from ..engine.events import MAX_TEXT, Noted
from ..engine.history.ledger import Ledger
from ..language import Phrase, PigPileError


def write_note(ledger: Ledger, on: int, text: str, author: str | None = None, replaces: str | None = None) -> None:
    """Empty text removes the author's note.

    `replaces` is the note that the writer saw there. If somebody has changed it since, this one is refused.
    """
    if not (is_text(text) and is_text(author or "")):
        raise PigPileError(Phrase("log.bad_note", limit=MAX_TEXT))
    there = next((note.text for note in ledger.notes if (note.on, note.author or "") == (on, author or "")), "")
    was_changed_meanwhile = replaces is not None and there not in ("", replaces, text)
    if was_changed_meanwhile:
        raise PigPileError(Phrase("log.note_changed", text=there[:200]))
    ledger.add(Noted(seq=0, on=on, text=text, author=author or None))


def is_text(text: object) -> bool:
    """Whether a log can hold it: a string within the limit, with no lone surrogate."""
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        return False
    return text.encode(errors="replace").decode() == text
