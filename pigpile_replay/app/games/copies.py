"""Picking one of a game's copies where they clash. Games and Club both offer it."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec import Struct

from ...engine import events as ev
from ...files import LogError
from ...language import Phrase, Speakable, Text, in_every_language
from ...library.editing import differences
from ...library.listing import Copies
from ...log import Game
from ...log.copies import take_in
from ...log.corrections import before_corrections, details_of
from ...log.reader import game_of_ledger, parse, read
from ..core.addresses import game_path
from ..core.messages import Request

MOST_CORRECTIONS = 100  # that are looked through
MOST_TO_PICK = 10  # copies of one game, since each is compared with all the others


class KeepCopy(Request, tag="keep_copy"):
    """The game's other copies go to the trash."""

    file: str


class CopyView(Struct):
    file: str
    path: str
    game_id: str
    about: list[Text]  # what tells it from the others


def copies_to_pick(copies: Copies, *, spoilers: bool = True) -> list[CopyView]:
    """Each as it would be once it is kept. Damaged copies are left out."""
    games = {}
    for header in sorted(copies, key=lambda header: header.file):
        with suppress(LogError):
            games[header.file] = read(header.path)
    views = []
    for file, game in islice(games.items(), MOST_TO_PICK):
        about = _about(_once_kept(game, games.values())) if spoilers else []
        views.append(
            CopyView(
                file=file,
                path=game_path("games", "", file),
                game_id=game.game_id,
                about=[in_every_language(line) for line in about],
            )
        )
    return views


def _once_kept(game: Game, copies: Iterable[Game]) -> Game:
    """With what the others add to it where they do not clash."""
    ledger = parse(game.data, Path()).ledger
    take_in(ledger, [other for other in copies if other is not game])
    return game_of_ledger(ledger)


def _about(game: Game) -> list[Speakable]:
    pigs = ", ".join(f"{name} {won}" for name, won in zip(game.players, game.pigs, strict=True))
    about: list[Speakable] = [Phrase("library.copy_pigs", pigs=pigs)]
    moves = sum(isinstance(event, ev.Played | ev.Flipped | ev.PickedUp) for event in game.events)
    if moves:
        about.append(Phrase("library.copy_moves", n=moves, round=game.state.round))
    earlier = before_corrections(game.ledger, MOST_CORRECTIONS)
    if earlier:
        _, first = earlier[0]
        about += differences(first, details_of(game.ledger), game.totals_only)
    return about
