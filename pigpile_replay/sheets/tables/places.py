"""Telling pigs from places. A game's places, 1, 2 and 3, are also what three players win in a round."""

from collections.abc import Sequence

from ...language import Phrase
from .labels import is_about_pigs
from .line import Line
from .parts import Part, pass_over
from .reading import Reading
from .scoring import USUAL_ROUNDS, obeys


def refuse_places(lines: Sequence[Line], reading: Reading) -> None:
    """With a fourth place, the numbers cannot be pigs, and there is nothing to ask."""
    if not _could_be_places(lines):
        return
    for line in lines:
        has_a_fourth_place = sorted(_numbers(line))[:4] == [1, 2, 3, 4]
        if has_a_fourth_place and not line.is_total and not obeys(_numbers(line)):
            raise reading.error(line.place, Phrase("sheet.places_only"))


def leave_out_places(parts: Sequence[Part], reading: Reading) -> None:
    """Ask about each part that may hold places, and pass over those that do."""
    for part in parts:
        if _is_in_doubt(part):
            place = part.games[0].place
            question = Phrase("sheet.places_or_pigs")
            if reading.ask("places", part.identity(), place, question, ["pigs", "places"]) == "places":
                pass_over(part, "sheet.block_passed", reading)
    if not any(part.games for part in parts):
        raise reading.error(parts[0].layout.block.place, Phrase("sheet.places_only"))


def _is_in_doubt(part: Part) -> bool:
    """Read as pigs, a table of places gives games that nearly all stop early."""
    layout = part.layout
    if all(is_about_pigs(layout.heads[column]) for column in layout.having("pigs")):
        return False
    if part.totals:  # nobody adds up places
        return False
    short_games = sum(len(game.scores) < USUAL_ROUNDS for game in part.games)
    return 2 * short_games > len(part.games) and _could_be_places(part.lines)


def _could_be_places(lines: Sequence[Line]) -> bool:
    """Whether no line is numbered as a round, and each is a ranking."""
    return all(line.round is None and _is_a_ranking(_numbers(line)) for line in lines if not line.is_total)


def _is_a_ranking(numbers: Sequence[int]) -> bool:
    """Players may share a place, as in 1, 1, 3 or 1, 1, 2."""
    return all(number <= position for position, number in enumerate(sorted(numbers), 1))


def _numbers(line: Line) -> list[int]:
    """Without zeros, which may stand for those who did not play."""
    return [score.pigs for score in line.scores if score.pigs]
