"""An exercise's answer in the lesson editor: the moves that it can go on with, and its name in words."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from ...engine import Move, PickUp, State, legal_moves
from ...engine.cards import Named
from ...engine.positions.notation import format_move, made_by, plain, read_move
from ...engine.positions.placing import conceivable_moves
from ...engine.positions.read_text import position
from ...engine.rules.decide import after_move
from ...engine.rules.turns import seat_to_act
from ...engine.table import table_from
from ...language import LANGUAGES, Phrase, PigPileError, Text, in_every_language
from ...learn.answers import MOST_MOVES
from ...learn.building import read_answer
from ...learn.exercises import Exercise
from ...scenes.captions import MoveNamed
from ..core.messages import Request
from .lesson_edits import Index


class NextMoves(Struct):
    player: str
    moves: list[tuple[str, Text]]  # as a lesson spells it, and in words
    pupil: bool  # whether it is the pupil's move, and not a reply


class ListMoves(Request, tag="next_moves"):
    REPLY = NextMoves
    exercise: Index
    line: Annotated[list[str], Meta(max_length=MOST_MOVES)]


def next_moves(exercise: Exercise, line: Sequence[str]) -> NextMoves:
    """What can follow these moves, which are spelled as in a lesson."""
    state = position(exercise.position, exercise.table.players)
    for spelled in line:
        move = made_by(table_from(state), seat_to_act(state), read_move(spelled))
        state = after_move(state, move)
    seat = seat_to_act(state)
    is_pupil = seat == exercise.seat
    is_over = bool(line) and state.turn is None
    moves = [] if is_over else _moves_in(state, is_pupil=is_pupil)
    named = [(format_move(move), _named(move)) for move in sorted(moves, key=_rising)]
    return NextMoves(player=state.seats[seat].name, moves=named, pupil=is_pupil)


def answer_named(answer: str) -> Text:
    """In words, from the way that a lesson spells it."""
    if plain(answer) in ("coach", "any"):
        return in_every_language(Phrase(f"teach.answer_{plain(answer)}"))
    try:
        steps = read_answer(answer)
    except PigPileError:  # a question, which the preview shows
        return tuple(answer for _ in LANGUAGES)
    return _joined(" → ", [_joined(" / ", [_named(move) for move in moves]) for moves in steps])


def _moves_in(state: State, is_pupil: bool) -> list[Move]:
    """The pupil's own cards are known, but not the others' cards or the Slop."""
    mover = state.seats[state.next_seat]
    if is_pupil and (mover.hand or mover.face_up):
        return legal_moves(state)
    return conceivable_moves(state)


def _joined(separator: str, texts: Sequence[Text]) -> Text:
    return tuple(separator.join(in_one_language) for in_one_language in zip(*texts, strict=True))


def _named(move: Move) -> Text:
    card = getattr(move, "card", None)
    return in_every_language(Phrase("exercise.flips", card=Named(card)) if card else MoveNamed(move))


def _rising(move: Move) -> tuple[bool, tuple[int, ...]]:
    """Low cards first, and pickups last."""
    return isinstance(move, PickUp), getattr(move, "cards", None) or (getattr(move, "card", 0),)
