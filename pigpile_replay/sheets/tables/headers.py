"""Telling a header from a row of data."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from ..dates import is_date
from ..pages import trimmed
from .labels import is_a_decimal, is_a_number_word, meaning_of
from .rows import Block, numbers_in, words_in


def is_header(cells: list[str], below: Sequence[list[str]], block: Block | None, after_data: bool) -> bool:
    """`below` has the next rows, `block` is under the header before, and `after_data` says if its rows reach here."""
    if block and trimmed(cells) == block.header:
        return True
    words = words_in(cells)
    is_mostly_number_words = 2 * sum(map(is_a_number_word, words)) > len(words)
    if is_mostly_number_words:
        return False
    if numbers_in(cells):
        return _is_header_with_numbers(cells, block, after_data)

    meanings = [meaning_of(word) for word in words]
    if "name" in meanings and "pigs" in meanings:  # the first few scores under it may be blank
        return True
    has_known_words = any(meanings)
    near = below[:2] if has_known_words else below[:1]
    if len(words) < 2 or not any(map(numbers_in, near)):
        return False
    if block is None:
        return True
    is_a_footer = meaning_of(cells[0]) in ("other", "total") and cells[0] != block.header[0]
    if is_a_footer:
        return False
    if has_known_words:
        return True

    names = [word for word in words if not is_date(word) and not is_a_decimal(word)]
    if len(names) < 3:
        return False
    if any(map(meaning_of, block.header)):  # bare names seldom take over from a header with Date or Round in it
        is_set_apart = not after_data and not block.name_columns()
        return is_set_apart and len(names) == len(words)
    return True


def _is_header_with_numbers(cells: list[str], block: Block | None, after_data: bool) -> bool:
    """Such as "Name, 1, 2, 3", above a column for each round."""
    words = words_in(cells)
    numbers = numbers_in(cells)
    meanings = [meaning_of(word) for word in words]
    counts_up = len(numbers) >= 2 and numbers == list(range(1, len(numbers) + 1))
    words_suit = "name" in meanings or None not in meanings
    numbers_the_rounds = counts_up and words_suit
    cannot_be_pigs = len(numbers) > 3  # 1, 2, 3 is also a round

    if block is not None and "name" not in meanings:
        return numbers_the_rounds and cannot_be_pigs and not after_data
    if "round" in meanings and len(words) > 2:  # a player's name is a number
        return True
    return numbers_the_rounds and (cannot_be_pigs or bool(words))


def two_row_header(top: list[str], under: list[str]) -> list[str] | None:
    """Names in merged cells above the same few words for each, as one row. None if the rows are not of that kind."""
    if numbers_in(top) or numbers_in(under):
        return None
    if len(words_in(top)) < 3 or top == under:
        return None
    known_words = Counter(word for word in words_in(under) if meaning_of(word))
    if max(known_words.values(), default=0) < 3:
        return None
    merged = []
    name = ""
    for upper, lower in zip_longest(top, under, fillvalue=""):
        name = upper or name
        if upper and meaning_of(lower) != "total":
            merged.append(name)
        elif lower:
            merged.append(f"{name} {lower}".strip())
        else:
            merged.append("")
    return merged
