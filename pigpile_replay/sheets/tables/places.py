"""Telling pigs from places. A game's places, 1, 2 and 3, are also what three players win in a round."""

from collections.abc import Sequence

from ...language import Phrase
from .labels import is_about_pigs
from .line import Line, ScoredGame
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
    rankings = list(filter(_is_only_rankings, parts))
    whole = [part for part in rankings if not _has_mostly_short_games(part)]
    for part in filter(_has_mostly_short_games, rankings):
        _ask([part], part.identity(), reading)
    # Five rows for three players are the usual game too, so any other game in the file speaks for pigs.
    if whole and len(rankings) == len(parts) and all(_may_be_five_games(game) for part in whole for game in part.games):
        _ask(whole, "whole games", reading)
    if not any(part.games for part in parts):
        raise reading.error(parts[0].layout.block.place, Phrase("sheet.places_only"))


def _ask(parts: Sequence[Part], about: object, reading: Reading) -> None:
    question = Phrase("sheet.places_or_pigs")
    if reading.ask("places", about, parts[0].games[0].place, question, ["pigs", "places"]) == "places":
        for part in parts:
            pass_over(part, "sheet.block_passed", reading)


def _is_only_rankings(part: Part) -> bool:
    layout = part.layout
    if all(is_about_pigs(layout.heads[column]) for column in layout.having("pigs")):
        return False
    if part.totals:  # nobody adds up places
        return False
    return _could_be_places(part.lines)


def _has_mostly_short_games(part: Part) -> bool:
    """As a table of places has when it is read as pigs, unless its nights have five games each."""
    return 2 * sum(len(game.scores) < USUAL_ROUNDS for game in part.games) > len(part.games)


def _may_be_five_games(game: ScoredGame) -> bool:
    """A game's number on its rows shows that they are rounds. A marked winner is checked against the pigs later."""
    everybody_has_a_place = all(all(row) for row in game.scores)
    return everybody_has_a_place and not game.label and not game.winner_marks


def _could_be_places(lines: Sequence[Line]) -> bool:
    """Whether no line is numbered as a round, and each is a ranking."""
    return all(line.round is None and _is_a_ranking(_numbers(line)) for line in lines if not line.is_total)


def _is_a_ranking(numbers: Sequence[int]) -> bool:
    """Players may share a place, as in 1, 1, 3 or 1, 1, 2."""
    return all(number <= position for position, number in enumerate(sorted(numbers), 1))


def _numbers(line: Line) -> list[int]:
    """Without zeros, which may stand for those who did not play."""
    return [score.pigs for score in line.scores if score.pigs]
