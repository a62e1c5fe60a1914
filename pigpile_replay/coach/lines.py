"""Imagined lines of play, and the events that the engine makes of them. Importing this compiles nothing.

A line holds seats and no names, which may be corrected or left out.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from ..engine import Flip, Move, PickUp, Play, State
from ..engine import events as ev
from ..engine.cards import COPIES, FITTING, HOG_WILD
from ..engine.positions.notation import format_move, made_by, read_move
from ..engine.rules.apply import apply
from ..engine.rules.legal import list_moves
from ..engine.rules.make_event import due_event, move_event
from ..engine.rules.turns import TURN_EVENTS
from ..engine.table import Table, table_from
from ..scenes.captions import Deed, deed

OutcomeKind = Literal["takes", "goes_out", "goes_out_first"]


class Step(Struct, frozen=True, array_like=True):
    """One move of a line. `forced` and `known` hold whatever the hidden cards are, given the steps before."""

    seat: int
    move: str  # as a scoresheet writes it. A flip has its imagined card
    forced: bool  # it is the only move, or there is nothing but to take the pile. A flip is never forced
    known: bool  # it is a play of cards that the line's first player knows to be there
    deeds: tuple[Deed, ...]  # what the captions say of its events, but for draws and skips
    skipped: tuple[int, ...]  # seats
    turn: int | None = None  # the seat that moves next
    optional: bool = False  # a pickup under rules that allow one with a card that fits

    @property
    def takes(self) -> bool:
        return any(one.key.startswith("picked_up") for one in self.deeds)

    @property
    def washes(self) -> bool:
        return any(one.key.startswith("washed") for one in self.deeds)

    @property
    def reverses(self) -> bool:
        return any(one.key == "reversed" for one in self.deeds)

    @property
    def goes_out(self) -> bool:
        return any(one.key.startswith("went_out") for one in self.deeds)

    @property
    def is_eventful(self) -> bool:
        return bool(self.skipped) or self.reverses or self.washes or self.goes_out


class Outcome(Struct, frozen=True, array_like=True):
    """Something that happens to a seat before play has come back to the mover, or in the mover's turn then."""

    kind: OutcomeKind
    seat: int


class Line(Struct, frozen=True, array_like=True):
    """A move, and how play may go on from it."""

    steps: tuple[Step, ...]  # the move itself is the first
    outcome: Outcome | None = None  # in which it differs from the line that it is set against
    share: float = 0  # of deals in which the move leads to the outcome, by these steps or by others
    happens: bool = False  # the last step is the outcome. If not, the line shows how it is avoided

    @property
    def move(self) -> str:
        return self.steps[0].move

    @property
    def moves(self) -> list[tuple[int, str]]:
        return [(step.seat, step.move) for step in self.steps]

    @property
    def card_to_beat(self) -> int | None:
        """The number that the last step faces, if the step before left one on the pile."""
        if len(self.steps) < 2:
            return None
        before = self.steps[-2]
        if before.takes or before.washes:
            return None
        move = read_move(before.move)
        assert isinstance(move, Play | Flip)
        card = move.card if isinstance(move, Flip) else min(move.cards)  # a joined wild counts as its number
        return None if card == HOG_WILD else card

    def written(self, players: Sequence[str]) -> list[str]:
        """As a scoresheet has them."""
        return [f"{players[seat]}: {move}" for seat, move in self.moves]


class Explanation(Struct, frozen=True, array_like=True):
    """Why one move does better than another. With no telling difference, each line is its move alone."""

    better: Line
    worse: Line
    close: bool = False  # the moves are worth about the same

    @property
    def outcome(self) -> Outcome | None:
        return self.better.outcome


def make_line(view: State, moves: Iterable[tuple[int, Move]]) -> Line:
    """The line of these seats' moves, from the view of the first of them."""
    table = table_from(view)
    steps = []
    for seat, move in moves:
        forced = _is_forced(table, seat)
        known = _is_known(table, seat, move)
        deeds = []
        skipped = []
        for event in _happen(table, seat, move):
            done = deed(event, table)
            if isinstance(event, ev.Skipped):
                skipped.append(event.seat)
            elif done and not isinstance(event, ev.Drew):
                deeds.append(done)
        optional = isinstance(move, PickUp) and table.options.voluntary_pickup
        steps.append(Step(seat, format_move(move), forced, known, tuple(deeds), tuple(skipped), table.turn, optional))
    return Line(tuple(steps))


def imagine(view: State, line: Line) -> list[list[ev.Event]]:
    """Each step's events, from the view of the line's first player. Draws are unseen, and a round is not scored."""
    table = table_from(view)
    return [list(_happen(table, step.seat, read_move(step.move))) for step in line.steps]


def _happen(table: Table, seat: int, move: Move) -> Iterator[ev.Event]:
    """The move's events, each while the table is still as before it.

    They are not checked, since a move that was really made may be a pickup that overlooked a card.
    """
    event = move_event(table, made_by(table, seat, move), table.seq + 1)
    while True:
        yield event
        apply(table, event)
        if not table.due or not isinstance(table.due[0], TURN_EVENTS):
            return
        event = due_event(table, iter(()), table.seq + 1)


def _is_forced(table: Table, seat: int) -> bool:
    holding = table.holdings[seat]
    if table.choosing or holding.zone() == "slop":
        return False
    a_hidden_card_may_fit = any(table.counted[card] < COPIES[card] for card in FITTING[table.top])
    if holding.unseen and a_hidden_card_may_fit:
        return False
    moves = list_moves(table, seat)
    return len(moves) == 1 or all(isinstance(move, PickUp) for move in moves)


def _is_known(table: Table, seat: int, move: Move) -> bool:
    return isinstance(move, Play) and move in list_moves(table, seat)
