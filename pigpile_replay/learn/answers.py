"""Exercises whose answer is the coach's, or runs over several moves."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from ..coach.line_words import Explained
from ..coach.results import SLIP, Estimate
from ..engine import Flip, Move, State, seat_view
from ..engine.cards import format_cards, seen
from ..engine.positions.notation import format_move, made_by, move_key
from ..engine.positions.placing import unplaced_cards
from ..language import Language, Phrase, PigPileError, say
from .examiner import Comment, Examiner
from .exercises import Exercise, Feedback
from .stage import Stage

MOST_MOVES = 20  # in an answer, with the replies


@lru_cache(maxsize=256)
def coach_values(state: State, seat: int) -> list[Estimate]:
    """Each move's value. Cached, since a lesson is built in each language and again after every edit."""
    from ..coach.evaluate import values  # slow to import
    from ..coach.rollout_input import RolloutInput

    return values(RolloutInput(seat_view(state, seat), seat), seed=0)


def graded_exercise(
    stage: Stage, lang: Language, estimates: Sequence[Estimate], seat: int | None = None, otherwise: str | None = None
) -> Exercise:
    """Right is whatever the coach cannot tell from its best move, which is the first of the `estimates`."""
    examiner = Examiner(stage, lang, seat)
    best = estimates[0]
    by_move = {move_key(one.move): one for one in estimates}

    def estimate(move: Move) -> Estimate:
        return best if isinstance(move, Flip) else by_move[move_key(format_move(move))]

    def good(move: Move, _events: object) -> bool:
        return is_good_enough(estimate(move), best=best)

    def comment(move: Move, right: bool) -> Feedback:
        if right:
            return reason_for(estimate(move), examiner.table.players, lang)
        if otherwise:
            return Feedback(otherwise)
        return Feedback(say("exercise.not_the_best", lang), more=worth_against(estimate(move), best, lang))

    return _with_notes(examiner.move(good, comment), stage, lang)


def is_good_enough(move: Estimate, *, best: Estimate) -> bool:
    return best.value - move.value < SLIP / 2


def reason_for(good: Estimate, players: Sequence[str], lang: Language) -> Feedback:
    """Why a move is good, with its pigs and percentages kept apart."""
    why = Explained(good.why, players)
    more = say("exercise.worth", lang, value=good.value, figures=why.figures)
    return Feedback(why.sentence.say(lang), more=more.strip())


def worth_against(worse: Estimate, best: Estimate, lang: Language) -> str:
    return say("exercise.worth_less", lang, value=worse.value, best=best.value)


def line_exercise(
    stage: Stage, lang: Language, line: Sequence[Sequence[Move]], comments: Iterator[Comment], notes: bool = False
) -> Exercise:
    """An exercise of several moves, in which the others' moves are made for the pupil.

    `line` has the moves in order, each as a list of those that are equally right.
    `comments` has one for each of the pupil's turns.
    """
    branches_early = any(len(moves) > 1 for moves in line[:-1])
    if len(line) > MOST_MOVES or branches_early:
        raise PigPileError(Phrase("exercise.bad_line", limit=MOST_MOVES))
    stage = stage.copy(stage.draws)
    pupil = stage.mover
    exercises: list[Exercise] = []
    scenes_told = 0
    for moves in line:
        seat = stage.mover
        wanted = [made_by(stage.ledger.table, seat, move) for move in moves]
        for move in wanted:
            stage.outcome(move)  # an answer that breaks a rule is the lesson's mistake
        if seat == pupil:
            exercise = _one_of(stage, lang, wanted, next(comments))
            exercise.so_far = stage.story(scenes_told, lang) if exercises else ""
            exercises.append(_with_notes(exercise, stage, lang) if notes else exercise)
            scenes_told = len(stage.builder.scenes)
        stage.make(wanted[0], stage.draws)
        stage.draws = ()
    if seat != pupil:
        raise PigPileError(Phrase("exercise.line_ends_with_reply"))
    for exercise, following in pairwise(exercises):
        exercise.then = following
    return exercises[0]


def with_praise(exercise: Exercise, words: str) -> Exercise:
    """The exercise with these words after its last right move."""
    if exercise.then:
        return replace(exercise, then=with_praise(exercise.then, words))
    feedback = {key: replace(one, text=words) if one.right else one for key, one in exercise.feedback.items()}
    return replace(exercise, feedback=feedback)


def _one_of(stage: Stage, lang: Language, wanted: Sequence[Move], comment: Comment) -> Exercise:
    keys = [move_key(format_move(move)) for move in wanted]
    flip = wanted[0]
    if isinstance(flip, Flip) and flip.card and not stage.draws:
        stage = stage.copy((flip.card,))

    def is_wanted(move: Move, _events: object) -> bool:
        return move_key(format_move(move)) in keys

    return Examiner(stage, lang).move(is_wanted, comment)


def _with_notes(exercise: Exercise, stage: Stage, lang: Language) -> Exercise:
    """What the answer may rest on, in words: a small screen shows the others' hands only as counts."""
    view = seat_view(stage.ledger.table.to_state(), exercise.seat)
    notes = [
        say("exercise.known_hand", lang, player=seat.name, cards=format_cards(seat.hand))
        for number, seat in enumerate(view.seats)
        if number != exercise.seat and seen(seat.hand)
    ]
    can_be_counted = not view.draw_pile and None not in view.washed
    unseen = unplaced_cards(view) if can_be_counted else None
    if unseen:
        notes.append(say("exercise.unseen_cards", lang, cards=format_cards(unseen)))
    return replace(exercise, notes=notes)
