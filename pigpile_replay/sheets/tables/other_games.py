"""The rows of games other than Pig Pile, where a column names the game that was played."""

from difflib import SequenceMatcher

from ...engine.positions.notation import plain
from ...language import Phrase
from ..listing import shortened
from .labels import is_pig_pile
from .layout import Layout
from .reading import Reading
from .rows import Row
from .scoring import obeys

LIKE_OUR_GAME = 0.7  # how alike "Pig Plie" and "Pig Pile" are, at least


def rows_of_other_games(layout: Layout, reading: Reading) -> set[int]:
    """By their index in the block. A blank title is the one above."""
    if layout.title_column is None:
        return set()
    others = set()
    title = ""
    for index, row in enumerate(layout.block.rows):
        title = row.cell(layout.title_column) or title
        if not is_pig_pile(title) and not _is_ours_after_all(row, title, layout, reading):
            others.add(index)
    return others


def _is_ours_after_all(row: Row, title: str, layout: Layout, reading: Reading) -> bool:
    is_spelt_alike = SequenceMatcher(None, plain(title[:20]), "pig pile").ratio() >= LIKE_OUR_GAME
    if row.kind == "scores" and (is_spelt_alike or obeys(row.counts(layout.having("pigs")))):
        question = Phrase("sheet.other_game_or_not", name=shortened(title))
        reading.ask("game", plain(title), row.place, question, ["read", "skip"])
    return reading.answer_to("game", plain(title)) == "read"
