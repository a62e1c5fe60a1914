"""A row that is neither a header nor data: a title, a date, "Game 2", or a heading such as `Rules:`."""

import re

from msgspec import Struct

from ...engine.events import MAX_TEXT
from ...engine.positions.notation import split_speaker
from ..dates import is_date
from ..headings import bears_on_games, heading_in
from ..pages import joined
from ..questions import Place
from ..words import HEADINGS, Heading, Headings, meaning
from .labels import game_in
from .reading import Reading
from .rows import Block, numbers_in


class Surroundings(Struct):
    """What stands around a row."""

    block: Block | None  # under the last header above it
    after_data: bool  # that block's rows reach down to it
    has_scores_below: bool
    split_at_spaces: bool


def read_caption(cells: list[str], line: int, sheet: str, around: Surroundings, reading: Reading) -> Headings | None:
    """What the caption says about the rows under it, which may be nothing. None if the row is no caption."""
    filled = [cell for cell in cells if cell]
    if len(numbers_in(filled)) >= 3:
        return None
    if around.block and len(filled) > 2 and not around.split_at_spaces:
        return None

    text = (" ".join(filled) if around.split_at_spaces else joined(filled))[:MAX_TEXT]
    is_one_text = len(filled) == 1 or around.split_at_spaces
    if is_one_text and is_date(text):
        return {"date": Heading(line, text)}
    game = game_in(text)
    if game:
        return {"game": Heading(line, game)}

    place = Place(sheet, line)
    if _has_form_of_heading(filled, text, around):
        if not _counts_as_heading(filled, text, around):
            return None
        with reading.blaming(place):
            found = heading_in(text, place, reading, above_scores=True)
        if found is None:
            return {}
        name, value = found
        return {name: Heading(line, value)} if value else {}

    if len(filled) > 1 or _could_be_data(cells, text, around):
        return None
    if not text.startswith("sep="):
        reading.pass_over(place, filled)
    return {}


def _known_heading(text: str) -> str | None:
    _, word, _ = split_speaker(text, ())
    return meaning(word, HEADINGS)


def _has_form_of_heading(filled: list[str], text: str, around: Surroundings) -> bool:
    """It has a colon, or is a word with a date beside it."""
    if re.search("[:：]", filled[0]):
        return True
    if _known_heading(text) == "date" and is_date(filled[-1]):
        return True
    is_above_table = not around.block and not around.has_scores_below
    return is_above_table and len(filled) == 2 and is_date(filled[1])


def _counts_as_heading(filled: list[str], text: str, around: Surroundings) -> bool:
    """A colon may also stand in a time, a note or a header."""
    if _known_heading(text):
        return True
    if around.block:
        return len(filled) <= 2 and not is_date(filled[0]) and bears_on_games(text)
    could_be_header = len(filled) > 2 and around.has_scores_below
    return not could_be_header


def _could_be_data(cells: list[str], text: str, around: Surroundings) -> bool:
    """For a row with one cell filled, which may be a name with a blank score."""
    if around.block is None:
        return False
    if not re.search(r"\s", text):
        return True
    column = next(column for column, cell in enumerate(cells) if cell)
    return around.after_data and column in around.block.name_columns()
