"""Holding the winners that a table names, ticks or stars against its scores."""

import re
from collections.abc import Mapping, Sequence
from datetime import date

from ...engine.positions.notation import plain
from ...language import Phrase
from ..listing import shortened
from ..questions import Place
from ..words import read_count
from .labels import is_a_tie, is_winner
from .layout import Layout
from .line import Line, ScoredGame
from .reading import Reading
from .scoring import could_be_mistyped

PigsByName = Mapping[str, int]


def check_winners(game: ScoredGame, reading: Reading) -> None:
    """Ask if a mark is for somebody who won neither its round nor the game, and did not lead at that point."""
    final = _pigs_in(game, game.scores)
    # Those who share a win may be marked in different rows.
    if _agrees([name for mark in game.winner_marks for name in mark.names], final):
        return
    for mark in game.winner_marks:
        in_round = _pigs_in(game, [game.scores[mark.row]])
        so_far = _pigs_in(game, game.scores[: mark.row + 1])
        if not any(_agrees(mark.names, pigs) for pigs in (in_round, so_far, final)):
            _ask(mark.names, final, mark.place, day=game.day, reading=reading)
            return


def check_winners_of_total(line: Line, reading: Reading) -> None:
    """For a line that adds up others."""
    if line.winners() and not _agrees(line.winners(), line.pigs_by_name()):
        _ask(line.winners(), line.pigs_by_name(), line.place, day=None, reading=reading)


def names_only_winners(layout: Layout) -> bool:
    """Whether a column names each winner, and no column of pigs is theirs."""
    columns = [column for column, head in enumerate(layout.heads) if is_winner(head)]
    winners = {plain(name) for column in columns for name in layout.values[column]}
    has_names = any(read_count(name) is None for name in winners)
    players = {plain(name) for name in layout.players().values()}
    if not has_names or layout.having("name") or winners & players:
        return False
    return len(winners) > 1 or not any(map(could_be_mistyped, layout.results(layout.having("pigs"))))


def _pigs_in(game: ScoredGame, rows: Sequence[Sequence[int]]) -> PigsByName:
    return {name: sum(row[seat] for row in rows) for seat, name in enumerate(game.players)}


def _leaders(pigs: PigsByName) -> list[str]:
    most = max(pigs.values())
    return [name for name, won in pigs.items() if won == most]


def _agrees(cells: Sequence[str], pigs: PigsByName) -> bool:
    leaders = set(_leaders(pigs))
    named: set[str] = set()
    for cell in cells:
        players = _players_in(cell, list(pigs))
        if players:
            named |= players
        elif is_a_tie(cell) and len(leaders) > 1:
            named |= leaders
        else:
            return False
    return named == leaders


def _players_in(cell: str, players: Sequence[str]) -> set[str]:
    """Those in "Wren" or "Wren & Otis", or the only one whose name begins as the cell does."""
    rest = plain(cell)
    found = set()
    for name in sorted(players, key=len, reverse=True):  # "Mary Ann" before "Ann"
        as_a_word = rf"(?<!\w){re.escape(plain(name))}(?:[와과]|이?랑)?(?!\w)"
        rest, times = re.subn(as_a_word, " ", rest)
        if times:
            found.add(name)
    if found:
        return found
    beginning_so = {name for name in players if plain(name).startswith(rest.rstrip("."))}
    return beginning_so if len(beginning_so) == 1 else set()


def _ask(names: Sequence[str], pigs: PigsByName, place: Place, day: date | None, reading: Reading) -> None:
    about = (str(day or ""), sorted(map(plain, names)), sorted((plain(name), won) for name, won in pigs.items()))
    question = Phrase(
        "sheet.other_winner",
        day=f"{day}: " if day else "",
        said=shortened(", ".join(names)),
        leaders=", ".join(f"{name} {pigs[name]}" for name in _leaders(pigs)),
    )
    reading.ask("winner", about, place, question, ["scores"])
