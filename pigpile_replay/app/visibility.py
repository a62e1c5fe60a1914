"""What the reader of a board may see. Every screen and saved page asks here."""

from ..engine.events import RoundDeclared, RoundScored
from ..engine.hindsight import has_unseen_cards
from ..engine.players import name_key
from ..log import Game
from ..scenes.scenes import BoardPerspective
from .views import Note


def perspectives(game: Game, spoilers: bool = True) -> list[BoardPerspective]:
    """Those on offer. Hindsight tells what will be played, so it is a spoiler."""
    offered: list[BoardPerspective] = ["all", "onlooker", *range(len(game.players))]
    return ["hindsight", *offered] if spoilers and has_unseen_cards(game.events) else offered


def usual_perspective(game: Game, spoilers: bool = True) -> BoardPerspective:
    """The one shown until the reader asks for another."""
    if not spoilers or (game.source == "played" and not game.finished):
        return "onlooker"
    scored = any(isinstance(event, RoundScored | RoundDeclared) for event in game.events)
    return "hindsight" if scored and has_unseen_cards(game.events) else "all"


def sees_all(perspective: BoardPerspective) -> bool:
    return perspective in ("all", "hindsight")


def may_read(game: Game, perspective: BoardPerspective, author: str) -> bool:
    """A note may name any card, so a seat's view has only that player's own."""
    return not isinstance(perspective, int) or name_key(author) == name_key(game.players[perspective])


def notes_of(game: Game) -> list[Note]:
    return [Note(note.on, note.author or "", note.text) for note in game.notes]
