"""Picking one of a game's copies where they clash. Games and Club both offer it."""

from contextlib import suppress

from msgspec import Struct

from ..engine import events as ev
from ..files import LogError
from ..language import Phrase, Speakable, Text, in_every_language
from ..library.editing import differences
from ..library.folder import Copies
from ..log import Game
from ..log.corrections import before_corrections, details_of
from ..log.reader import read
from .addresses import game_path
from .messages import Request

MOST_CORRECTIONS = 100  # that are looked through


class KeepCopy(Request, tag="keep_copy"):
    """The game's other copies go to the trash."""

    file: str


class CopyView(Struct):
    file: str
    path: str
    game_id: str
    about: list[Text]  # what tells it from the others


def copies_to_pick(copies: Copies, spoilers: bool = True) -> list[CopyView]:
    """Damaged copies are left out."""
    views = []
    for header in sorted(copies, key=lambda header: header.file):
        with suppress(LogError):
            game = read(header.path)
            about = list(map(in_every_language, _about(game))) if spoilers else []
            views.append(CopyView(header.file, game_path("games", "", header.file), game.game_id, about))
    return views


def _about(game: Game) -> list[Speakable]:
    pigs = ", ".join(f"{name} {won}" for name, won in zip(game.players, game.pigs, strict=True))
    about: list[Speakable] = [Phrase("club.copy_pigs", pigs=pigs)]
    if moves := sum(isinstance(event, ev.Played | ev.Flipped | ev.PickedUp) for event in game.events):
        about.append(Phrase("club.copy_moves", n=moves, round=game.state.round))
    for _, first in before_corrections(game.ledger, MOST_CORRECTIONS)[:1]:
        about += differences(first, details_of(game.ledger), game.totals_only)
    return about
