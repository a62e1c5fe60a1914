"""The kind of a loss: how the played move differs from the better one. Importing this compiles nothing."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations
from typing import Literal, NamedTuple, get_args

from ..engine import Choose, Move, PickUp, Play
from ..engine.cards import EWE_TURN, HOG_TIED, HOG_WASH, HOG_WILD
from ..engine.history.phases import phases_of
from ..engine.history.walk import walk
from ..engine.positions.notation import read_move
from ..engine.rules.consequences import is_wash, run_after
from ..engine.rules.turns import Phase
from ..log import Game
from .results import Decision

Habit = Literal[
    "face_up_choice",
    "spent_wild",
    "spent_eight",
    "kept_wild",
    "kept_eight",
    "too_high",
    "too_low",
    "too_many",
    "too_few",
    "skip_or_reverse",
    "missed_wash",
    "hasty_wash",
    "needless_pickup",
    "missed_pickup",
    "pickup_choice",
]
HABITS: tuple[Habit, ...] = get_args(Habit)


class Situation(NamedTuple):
    """All that a kind takes from the table."""

    phase: Phase
    top: int | None
    run: int
    numbers: frozenset[int]  # that can be played, other than 8s and wilds


class Sorted(NamedTuple):
    """A decision, by kind."""

    decision: Decision
    phase: Phase
    habit: Habit | None  # None where the played move won the race
    chances: frozenset[Habit]  # the kinds of loss that were possible

    @property
    def shown_habit(self) -> Habit | None:
        """Only a move that lost something is said to have a kind."""
        return self.habit if self.decision.loss > 0 else None


def sort_decisions(game: Game, decisions: Sequence[Decision]) -> list[Sorted]:
    """The race alone decides a kind, so the `measured` of one kind can be summed without bias."""
    phases = phases_of(game.events)
    piles = {step.event.seq: (step.table.top, step.table.run) for step in walk(game.events)}
    found = []
    for decision in decisions:
        moves = frozenset(estimate.move for estimate in decision.estimates)
        situation = Situation(phases[decision.seq], *piles[decision.seq], plain_numbers(map(_read, moves)))
        winner = _winner_of_the_race(decision)
        habit = kind_of(_read(decision.played.move), _read(winner), situation) if winner else None
        found.append(Sorted(decision, situation.phase, habit, _possible_kinds(moves, situation)))
    return found


def plain_numbers(moves: Iterable[Move]) -> frozenset[int]:
    return frozenset(_number(move) for move in moves if isinstance(move, Play)) - {HOG_WASH, HOG_WILD}


def kind_of(played: Move, better: Move, situation: Situation) -> Habit:
    """The first difference that applies. docs/habits.md lists them in this order."""
    if isinstance(played, Choose):
        return "face_up_choice"
    if isinstance(played, Play) and isinstance(better, Play):
        return _kind_of_play(played, better, situation)
    if isinstance(played, PickUp):
        return "pickup_choice" if isinstance(better, PickUp) else "needless_pickup"
    return "missed_pickup"


def _kind_of_play(played: Play, better: Play, situation: Situation) -> Habit:
    if played.cards.count(HOG_WILD) > better.cards.count(HOG_WILD):
        return "spent_wild"
    if played.cards.count(HOG_WASH) > better.cards.count(HOG_WASH):
        return "spent_eight"
    number = _number(played)
    if number == _number(better) and played.cards.count(number) < better.cards.count(number):
        return "too_few"
    if better.cards.count(HOG_WILD) > played.cards.count(HOG_WILD):
        return "kept_wild"
    if number == _number(better):
        return "too_many"
    if _number(better) == HOG_WASH:
        return "kept_eight"
    if _passes_over_several(played, better, situation):
        return "too_high"
    if _washes(played, situation) != _washes(better, situation):
        return "missed_wash" if _washes(better, situation) else "hasty_wash"
    if situation.phase == "late" and (_changes_who_plays(played, situation) or _changes_who_plays(better, situation)):
        return "skip_or_reverse"
    return "too_high" if number > _number(better) else "too_low"


def _number(play: Play) -> int:
    """A joined wild counts as the number that it is played with."""
    return min(play.cards)


def _passes_over_several(played: Play, better: Play, situation: Situation) -> bool:
    """Whoever plays high misses washes and skips on the way. A second lower number shows that height was the cause."""
    lower = {number for number in situation.numbers if number < _number(played)}
    return _number(better) in lower and len(lower) > 1 and not _washes(played, situation)


def _washes(play: Play, situation: Situation) -> bool:
    number = _number(play)
    return is_wash(number, run_after(number, len(play.cards), situation.top, situation.run))


def _changes_who_plays(play: Play, situation: Situation) -> bool:
    return _number(play) in (HOG_TIED, EWE_TURN) and not _washes(play, situation)


def _winner_of_the_race(decision: Decision) -> str | None:
    """None if that was the played move. A winner that then measured no better is listed second."""
    if decision.best.move != decision.played.move:
        return decision.best.move
    return decision.estimates[1].move if decision.measured else None


@lru_cache(maxsize=4096)
def _possible_kinds(moves: frozenset[str], situation: Situation) -> frozenset[Habit]:
    if situation.phase == "choosing":
        return frozenset(["face_up_choice"])
    pairs = permutations(map(_read, moves), 2)
    return frozenset(kind_of(played, better, situation) for played, better in pairs)


_read = lru_cache(maxsize=1024)(read_move)
