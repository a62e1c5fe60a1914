"""What the reader of a board may see. Every screen and saved page asks here."""

from collections.abc import Collection

from ...engine.events import Noted, RoundDeclared, RoundScored
from ...engine.hindsight.unseen_cards import has_unseen_cards
from ...engine.players import name_key
from ...log import Game
from ...scenes.scenes import BoardPerspective
from .views import Note

BY_NAME = "player:"  # `eyes=player:Ben` is Ben's view, wherever he sits


def perspectives(game: Game, *, spoilers: bool = True) -> list[BoardPerspective]:
    """Those on offer. Hindsight tells what will be played, so it is a spoiler."""
    offered: list[BoardPerspective] = ["all", "onlooker", *range(len(game.players))]
    return ["hindsight", *offered] if spoilers and has_unseen_cards(game.events) else offered


def usual_perspective(game: Game, *, spoilers: bool = True) -> BoardPerspective:
    """The one shown until the reader asks for another."""
    is_still_being_played = game.source == "played" and not game.finished
    if not spoilers or is_still_being_played:
        return "onlooker"
    scored = any(isinstance(event, RoundScored | RoundDeclared) for event in game.events)
    return "hindsight" if scored and has_unseen_cards(game.events) else "all"


def asked_perspective(game: Game, eyes: str, *, spoilers: bool) -> BoardPerspective:
    """The one for an address's `eyes`. A player or a seat that this table lacks must not uncover any hand."""
    if eyes.startswith(BY_NAME):
        names = [name_key(player) for player in game.players]
        wanted = name_key(eyes.removeprefix(BY_NAME))
        return names.index(wanted) if wanted in names else "onlooker"
    for offered in perspectives(game, spoilers=spoilers):
        if str(offered) == eyes:
            return offered
    return "onlooker" if eyes.isdecimal() else usual_perspective(game, spoilers=spoilers)


def eyes_in_other_games(game: Game, eyes: str) -> str:
    """A seat's number means somebody else in the next game, so it goes there as the player's name."""
    perspective = asked_perspective(game, eyes, spoilers=True)
    return BY_NAME + game.players[perspective] if isinstance(perspective, int) else eyes


def sees_all(perspective: BoardPerspective) -> bool:
    return perspective in ("all", "hindsight")


def readable_notes(
    game: Game, perspective: BoardPerspective, *, spoilers: bool, written_here: Collection[int] = ()
) -> list[Noted]:
    """A note may name any card or result. A view that hides some has only its player's notes, and its reader's.

    `written_here` has the seq of each note that the reader wrote in this view.
    """
    if sees_all(perspective) and spoilers:
        return game.notes
    player = name_key(game.players[perspective]) if isinstance(perspective, int) else None
    return [note for note in game.notes if note.seq in written_here or name_key(note.author or "") == player]


def note_view(note: Noted) -> Note:
    return Note(on=note.on, author=note.author or "", text=note.text)
