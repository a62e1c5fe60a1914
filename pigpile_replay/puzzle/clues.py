"""What sets a puzzle's answer apart, and the hint that says so. Importing this compiles nothing."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..coach.lines import Line, make_line
from ..engine import Flip, Move, Play, State, legal_moves
from ..engine.cards import Named
from ..engine.positions.notation import read_move
from ..language import Listed, Phrase, Speakable
from ..scenes.captions import Sentences

EffectKind = Literal["wash", "skip", "reverse"]


class _Effect(NamedTuple):
    kind: EffectKind
    skipped: frozenset[int] = frozenset()


def own_effect(view: State, move: Move) -> EffectKind | None:
    """What the move does at once, if no other legal move does the same."""
    effect = _effect(view, move)
    if not effect:
        return None
    alike = [other for other in legal_moves(view) if _effect(view, other) == effect]
    return effect.kind if len(alike) == 1 else None


def hint_for(view: State, line: Line) -> Speakable:
    """What is at stake, and a question whose only answer is the line's first move.

    It asks for the move's own effect, or else for the line's outcome. The finder has made sure that no other move
    comes near that outcome's share.
    """
    move = read_move(line.move)
    if isinstance(move, Flip):
        return Phrase("puzzle.hint_flip")
    names = [seat.name for seat in view.seats]
    effect = own_effect(view, move)
    parts = [_about_the_outcome("stake", line, names)] if line.outcome else []
    if effect:
        skipped = Listed(names[seat] for seat in dict.fromkeys(line.steps[0].skipped))
        parts.append(Phrase(f"puzzle.hint_{effect}", players=skipped))
    elif line.outcome:
        parts += [_about_the_outcome("hint", line, names), *_who_comes_between(line, names)]
    else:
        parts.append(_hint_at_the_cards_left(view, move))
    return Sentences(*parts)


def _effect(view: State, move: Move) -> _Effect | None:
    if not isinstance(move, Play):
        return None
    (step,) = make_line(view, [(view.next_seat, move)]).steps
    if step.washes:
        return _Effect("wash")
    if step.skipped:
        return _Effect("skip", frozenset(step.skipped))
    direction_matters = len(view.seats) - len(view.out) > 2
    reverses = any(deed.key == "reversed" for deed in step.deeds)
    return _Effect("reverse") if reverses and direction_matters else None


def _about_the_outcome(key: Literal["stake", "hint"], line: Line, names: Sequence[str]) -> Speakable:
    assert line.outcome
    whose = "own" if line.outcome.seat == line.steps[0].seat else "other"
    kind = "takes" if line.outcome.kind == "takes" else "goes_out"
    return Phrase(f"puzzle.{key}_{whose}_{kind}", player=names[line.outcome.seat])


def _who_comes_between(line: Line, names: Sequence[str]) -> list[Speakable]:
    """A card that is aimed at a later player must get past the one before."""
    assert line.outcome
    mover = line.steps[0].seat
    subject = line.outcome.seat
    between = [step.seat for step in line.steps[1:-1] if step.seat not in (mover, subject)]
    if not between or line.steps[-1].seat != subject:
        return []
    key = "puzzle.hint_before_own" if subject == mover else "puzzle.hint_before"
    return [Phrase(key, player=names[between[-1]], then=names[subject])]


def _hint_at_the_cards_left(view: State, move: Move) -> Phrase:
    assert isinstance(move, Play)  # a certain way out has no pickup
    own = view.seats[view.next_seat]
    left = list((Counter(own.hand or own.face_up) - Counter(move.cards)).elements())
    if not left:
        return Phrase("puzzle.hint_all_at_once")
    return Phrase("puzzle.hint_keep", cards=Named(*filter(None, left)))
