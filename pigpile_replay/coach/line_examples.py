"""The uncertain part of a line, told as an example. Importing this compiles nothing."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..language import Phrase, Speakable
from ..scenes.captions import Sentences
from .lines import Line, Outcome, Step
from .turn_words import Turn, later_turn, skips, turns_in

# The most in a sentence, so that it can be read aloud.
TURNS_A_SENTENCE = 2
CLAUSES_A_SENTENCE = 4


class _Told(NamedTuple):
    turn: Turn
    later: bool  # the turn before it is left out


def example(steps: Sequence[Step], line: Line, players: Sequence[str], told_before: Sequence[Step]) -> Speakable:
    """The line's last `steps`. Plain moves on the way are left to the board, and "later" stands for them."""
    if _go_the_same_way(steps[:-1], told_before[:-1]):
        return Phrase("line.same_way", story=_part(steps[-1:], line, players))
    sentences: list[Phrase] = []
    for first, *rest in _in_sentences(_worth_telling(steps, line)):
        story = _part(first.turn, line, players, later=first.later and not sentences)
        for one in rest:
            story = Phrase("line.and_also", first=story, last=_part(one.turn, line, players, later=one.later))
        goes_on = "line.later" if first.later else "line.after_that"
        sentences.append(Phrase(goes_on if sentences else "line.example", story=story))
    return Sentences(*sentences)


def _worth_telling(steps: Sequence[Step], line: Line) -> Iterator[_Told]:
    """The last two turns, the mover's own, the eventful ones, and pickups, which explain why a low card follows."""
    turns = turns_in(steps)
    later = False
    for place, turn in enumerate(turns):
        is_own = turn[0].seat == line.steps[0].seat
        matters = any(step.is_eventful or step.takes for step in turn)
        is_told = place >= len(turns) - 2 or is_own or matters
        if is_told:
            yield _Told(turn, later)
        later = not is_told


def _in_sentences(told: Iterable[_Told]) -> list[list[_Told]]:
    sentences: list[list[_Told]] = []
    for one in told:
        joined = [*sentences[-1], one] if sentences else []
        clauses = sum(len(step.deeds) + len(step.skipped) for part in joined for step in part.turn)
        if joined and len(joined) <= TURNS_A_SENTENCE and clauses <= CLAUSES_A_SENTENCE:
            sentences[-1] = joined
        else:
            sentences.append([one])
    return sentences


def _go_the_same_way(steps: Sequence[Step], others: Sequence[Step]) -> bool:
    """Whether telling them would repeat the others, but for the size of a pile. Plain steps are told again."""

    def gist(step: Step) -> tuple[object, ...]:
        return step.seat, step.move, step.skipped, [one.key for one in step.deeds]

    are_alike = [gist(step) for step in steps] == [gist(step) for step in others]
    return are_alike and len(steps) > 1 and any(step.is_eventful for step in steps)


def _part(turn: Turn, line: Line, players: Sequence[str], *, later: bool = False) -> Phrase:
    step = turn[-1]
    escapes = _escape(step, line)
    key = "line.part_later" if later else "line.part"
    part = Phrase(key, player=players[step.seat], does=later_turn(turn, line, also=escapes))
    ends_with_the_card = len(step.deeds) == 1 and not escapes  # or "so" would give the skip a wrong cause
    for skip in skips(step, players, "line.part_skipped"):
        part = Phrase("line.and_so" if ends_with_the_card else "line.and_also", first=part, last=skip)
    return part


def _escape(step: Step, line: Line) -> Phrase | None:
    """What the line's last step shows, where its own deeds do not say so."""
    outcome = line.outcome
    is_the_point = outcome is not None and step is line.steps[-1] and step.seat == outcome.seat
    if not is_the_point or step.takes or step.goes_out:
        return None
    if outcome != Outcome("takes", step.seat):
        return Phrase("line.stays_in")
    only_flips = [one.key for one in step.deeds] == ["flipped"]
    return Phrase("line.escapes") if only_flips else None
