"""A list of moments from any games."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from ...engine.cards import format_cards
from ...language import LANGUAGES, Phrase, PigPileError, Text, in_every_language
from ...log import Game

if TYPE_CHECKING:
    import polars as pl

KEY = ("game_id", "seq")
LONGEST_CELL = 300


class Moments:
    """The rows of a frame with `game_id` and `seq`. `labels` has words for columns that are ours to name."""

    def __init__(self, frame: "pl.DataFrame", open_game: Callable[[str], Game], labels: Mapping[str, str] = {}) -> None:
        self.frame = frame
        self._open = open_game
        self._labels = labels

    def __len__(self) -> int:
        return len(self.frame)

    def moment(self, row: int) -> tuple[Game, int]:
        if not 0 <= row < len(self):
            raise PigPileError(Phrase("moments.no_such_row", row=row + 1, rows=len(self)))
        game_id, seq = self.frame.select(KEY).row(row)
        if game_id is None or seq is None:
            raise PigPileError(Phrase("moments.row_without_key", row=row + 1))
        game = self._open(str(game_id))
        try:
            return game, game.ledger.seq_in_force(seq)
        except PigPileError as error:
            raise PigPileError(Phrase("moments.bad_row", row=row + 1, problem=error.cause)) from None

    def every_moment(self) -> list[tuple[Game, int]]:
        """Each game is read once."""
        keeping = Moments(self.frame, cache(self._open))
        return [keeping.moment(row) for row in range(len(self))]

    def without_names(self, names: Collection[str]) -> "Moments":
        """With only the columns that cannot name anybody: numbers, cards, and fixed choices such as a verdict."""
        import polars as pl

        any_name = re.compile(rf"(?<![a-z])({'|'.join(map(re.escape, names))})(?![a-z])", re.IGNORECASE)
        kept = []
        for column, kind in self.frame.drop(KEY).schema.items():
            choices = kind.categories.to_list() if isinstance(kind, pl.Enum) else []
            is_plain = choices or kind.is_numeric() or kind in (pl.Boolean, pl.List(pl.Int8))
            if is_plain and not any(map(any_name.search, [column, *choices])):
                kept.append(column)
        return Moments(self.frame.select(*KEY, pl.selectors.by_name(kept)), self._open, self._labels)

    def columns(self, row: int) -> list[tuple[Text, str]]:
        import polars as pl

        frame = self.frame.drop(KEY)
        values = frame.row(row, named=True) if frame.width else {}
        cells = []
        for name, value in values.items():
            holds_cards = frame.schema[name] == pl.List(pl.Int8)
            cells.append((self._label(name), _cell(value, holds_cards=holds_cards)))
        return cells

    def _label(self, name: str) -> Text:
        if name in self._labels:
            return in_every_language(Phrase(self._labels[name]))
        return (name,) * len(LANGUAGES)


def has_moments(frame: "pl.DataFrame") -> bool:
    has_key = set(KEY) <= set(frame.columns)
    return has_key and (frame.schema["seq"].is_integer() or frame.is_empty())


def as_moments_frame(given: object) -> "pl.DataFrame":
    import polars as pl

    frame = given.collect() if isinstance(given, pl.LazyFrame) else given
    if not isinstance(frame, pl.DataFrame):
        raise PigPileError(Phrase("moments.not_a_frame", kind=type(given).__name__))
    if not has_moments(frame):
        raise PigPileError(Phrase("moments.no_key", columns=", ".join(frame.columns)[:200] or "–"))
    return frame


def _cell(value: Any, *, holds_cards: bool = False) -> str:
    if isinstance(value, list):
        text = format_cards(value) if holds_cards else ", ".join(map(_cell, value[:LONGEST_CELL]))
    elif isinstance(value, float):
        text = f"{value:.3g}" if abs(value) < 100 else f"{value:.1f}"
    else:
        text = "" if value is None else str(value).encode(errors="replace").decode()
    if len(text) > LONGEST_CELL:
        return text[:LONGEST_CELL] + "…"
    return text or "–"
