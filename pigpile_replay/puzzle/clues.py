"""What sets a puzzle's answer apart, and the hint that says so. Importing this compiles nothing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from ..coach.lines import Line, Step, make_line
from ..engine import Flip, Move, PickUp, Play, State, legal_moves
from ..engine.cards import Cards, Named
from ..engine.positions.notation import read_move
from ..engine.positions.placing import conceivable_moves
from ..engine.rules.decide import after_move
from ..engine.state_fields import player_names
from ..language import Listed, Phrase, Speakable
from ..scenes.captions import Sentences

EffectKind = Literal["wash", "skip", "reverse"]


class _Effect(NamedTuple):
    kind: EffectKind
    skipped: frozenset[int] = frozenset()


class _Clue(NamedTuple):
    """Something that is true of the answer, and the plays of which it is true."""

    words: Phrase
    fitting: set[Play]
    facts: int = 1  # how much it gives away


def own_effect(view: State, move: Move) -> EffectKind | None:
    """What the move does at once, if no other legal move does the same."""
    effect = _effect(view, move)
    if not effect:
        return None
    alike = [other for other in legal_moves(view) if _effect(view, other) == effect]
    return effect.kind if len(alike) == 1 else None


def hint_for(view: State, line: Line) -> Speakable:
    """What is at stake, and a question that the line's first move answers and no other play does."""
    answer = read_move(line.move)
    if isinstance(answer, Flip):
        return Phrase("puzzle.hint_flip")
    assert isinstance(answer, Play)  # no puzzle's answer is to take the pile
    plays = [move for move in legal_moves(view) if isinstance(move, Play)]
    question = _question(view, answer, plays) if len(plays) > 1 else Phrase("puzzle.hint_one_card")
    if not line.outcome:
        return question
    whose = "own" if line.outcome.seat == view.next_seat else "other"
    kind = "takes" if line.outcome.kind == "takes" else "goes_out"
    return Sentences(Phrase(f"puzzle.stake_{whose}_{kind}", player=player_names(view)[line.outcome.seat]), question)


def _question(view: State, answer: Play, plays: Sequence[Play]) -> Phrase:
    """It gives away as little as will do. Two clues always do, since the cards left and the count give the move."""
    clues = [clue for clue in _clues(view, answer, plays) if answer in clue.fitting]
    choices = [*combinations(clues, 1), *combinations(clues, 2)]
    telling = [one for one in choices if set.intersection(*(clue.fitting for clue in one)) == {answer}]
    first, *second = min(telling, key=lambda one: (sum(clue.facts for clue in one), -len(one)))
    does = Phrase("line.and", first=first.words, last=second[0].words) if second else first.words
    return Phrase("puzzle.hint_question", does=does)


def _clues(view: State, answer: Play, plays: Sequence[Play]) -> Iterator[_Clue]:
    """Those that say most about the move's point come first. Some may not be true of the answer."""
    effect = _effect(view, answer)
    if effect:
        skipped = Listed(player_names(view)[seat] for seat in sorted(effect.skipped))
        alike = {play for play in plays if _does(view, play, effect)}
        yield _Clue(Phrase(f"puzzle.clue_{effect.kind}", players=skipped), alike)
    after = {play: after_move(view, play) for play in plays}
    following = after[answer].turn
    if following not in (None, view.next_seat):
        yield from _clues_about_the_reply(view, answer, after)
    to_beat = after[answer].to_beat
    if to_beat and to_beat == max(state.to_beat or 0 for state in after.values()):
        yield _Clue(Phrase("puzzle.clue_highest"), {play for play in plays if after[play].to_beat == to_beat})
    yield from _clues_about_the_cards(view, answer, plays)


def _clues_about_the_reply(view: State, answer: Play, after: dict[Play, State]) -> Iterator[_Clue]:
    """What the player who follows the answer can do. A play fits unless the mover can be sure that it does not."""
    seat = after[answer].next_seat
    player = player_names(view)[seat]
    replies = {play: conceivable_moves(state) for play, state in after.items() if state.turn == seat}
    stuck = {play for play, moves in replies.items() if all(isinstance(move, PickUp) for move in moves)}
    yield _Clue(Phrase("puzzle.clue_stuck", player=player), stuck)
    holding = view.seats[seat]
    cards_are_known = bool(holding.hand or holding.face_up) and None not in holding.hand
    if not cards_are_known:
        return
    washed = {play for play, moves in replies.items() if any(_step(after[play], move).washes for move in moves)}
    yield _Clue(Phrase("puzzle.clue_no_wash", player=player), set(after) - washed)
    yield _Clue(Phrase("puzzle.clue_answered", player=player), set(replies) - stuck)


def _clues_about_the_cards(view: State, answer: Play, plays: Sequence[Play]) -> Iterator[_Clue]:
    count = len(answer.cards)
    as_many = {play for play in plays if len(play.cards) == count}
    if count == max(len(play.cards) for play in plays):
        yield _Clue(Phrase("puzzle.clue_most"), as_many)
    own = view.seats[view.next_seat]
    held = Counter(own.hand or own.face_up)
    left = sorted(filter(None, (held - Counter(answer.cards)).elements()))
    kinds = sorted(set(left))
    for size in range(1, len(kinds) + 1):
        for chosen in combinations(kinds, size):
            saved: Cards = tuple(card for card in left if card in chosen)
            saving = {play for play in plays if Counter(saved) + Counter(play.cards) <= held}
            yield _Clue(Phrase("puzzle.clue_keeps", cards=Named(*saved)), saving, facts=size)
    yield _Clue(Phrase("puzzle.clue_count", n=count), as_many)


def _step(view: State, move: Move) -> Step:
    (step,) = make_line(view, [(view.next_seat, move)]).steps
    return step


def _does(view: State, play: Play, effect: _Effect) -> bool:
    """Whatever else the play does."""
    step = _step(view, play)
    if effect.kind == "skip":
        return frozenset(step.skipped) == effect.skipped
    return step.washes if effect.kind == "wash" else step.reverses


def _effect(view: State, move: Move) -> _Effect | None:
    if not isinstance(move, Play):
        return None
    step = _step(view, move)
    if step.washes:
        return _Effect("wash")
    if step.skipped:
        return _Effect("skip", frozenset(step.skipped))
    direction_matters = len(view.seats) - len(view.out) > 2
    return _Effect("reverse") if step.reverses and direction_matters else None
