"""The exercise that sets a puzzle: its question, its hints, and what is said and shown of each move."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from ..coach.line_scenes import imagined_lines
from ..coach.line_words import better_told, told
from ..coach.lines import Explanation, Line, make_line
from ..coach.results import Estimate
from ..engine import Flip, Move, State, seat_view
from ..engine.positions.notation import format_move, made_by, read_move
from ..engine.rules.decide import after_move
from ..engine.state_fields import player_names
from ..engine.table import table_from
from ..language import LANGUAGES, Language, Phrase, Speakable, say
from ..learn.answers import line_exercise, reason_for, with_praise, worth_against
from ..learn.examiner import Comment
from ..learn.exercises import Exercise, Feedback
from ..learn.stage import Stage, stage_at
from ..scenes.captions import MoveNamed, Sentences
from ..scenes.imagined import ImaginedLines, Role
from .clues import hint_for


def coached_exercise(state: State, estimates: Sequence[Estimate], wrong: Sequence[Line], lang: Language) -> Exercise:
    """One move is asked for: that of the first estimate."""
    view = seat_view(state, state.next_seat)
    names = player_names(view)
    best = estimates[0]
    why = best.why
    assert why
    point = Sentences(better_told(why, names), *_what_is_avoided(why, names))

    def comment(move: Move, right: bool) -> Feedback:
        if right:
            return replace(reason_for(best, names, lang), text=point.say(lang))
        line = next(one for one in wrong if one.move == format_move(move))
        estimate = next(one for one in estimates if one.move == line.move)
        feedback = _played_out(view, line, _what_is_wrong(line, names), lang)
        return replace(feedback, more=worth_against(estimate, best, lang))

    exercise = line_exercise(_stage(state), lang, [[read_move(best.move)]], iter([comment]), notes=True)
    return replace(
        exercise,
        ask=say("exercise.find_best", lang, player=names[view.next_seat]),
        hint=hint_for(view, why.better).say(lang),
        lines=imagined_lines(view, [("best", why.better), ("other", why.worse)], point, with_shares=False),
    )


def exact_exercise(state: State, line: Sequence[str], wrong: Sequence[Sequence[Line]], lang: Language) -> Exercise:
    """Each own move of a certain way out is asked for in turn."""
    turns = list(ways_out(state, line))
    comments: list[Comment] = [
        partial(_on_the_way_out, view, mishaps, lang) for (view, _), mishaps in zip(turns, wrong, strict=True)
    ]
    exercise = line_exercise(_stage(state), lang, [[read_move(move)] for move in line], iter(comments), notes=True)
    for part, (view, way_out), mishaps in zip(exercise.parts(), turns, wrong, strict=True):
        part.hint = hint_for(view, way_out).say(lang)
        if not isinstance(read_move(way_out.move), Flip):  # which is no choice, and its line would name the card
            part.lines = _lines_of_the_way_out(view, way_out, mishaps)
    answer = " → ".join(part.solution for part in exercise.parts())
    ask = say("puzzle.go_out", lang, player=player_names(state)[state.next_seat], n=len(turns))
    return replace(with_praise(exercise, say("puzzle.certain", lang, answer=answer)), ask=ask)


def ways_out(state: State, line: Sequence[str]) -> Iterator[tuple[State, Line]]:
    """The first mover's view before each of that seat's moves in the line, with the line from there on."""
    mover = state.next_seat
    states = []
    moves = []
    for move in map(read_move, line):
        states.append(state)
        moves.append((state.next_seat, move))
        state = after_move(state, made_by(table_from(state), state.next_seat, move))
    for place, before in enumerate(states):
        if before.next_seat == mover:
            view = seat_view(before, mover)
            yield view, make_line(view, moves[place:])


def _stage(state: State) -> Stage:
    """A pupil who rightly goes out second must see the pigs for that, and not a crown on somebody else."""
    return stage_at(state, ends_game=False)


def _lines_of_the_way_out(view: State, way_out: Line, mishaps: Sequence[Line]) -> ImaginedLines:
    """Beside it stands the mishap of the lowest other play, if there is one."""
    names = player_names(view)
    mover = names[view.next_seat]
    lines: list[tuple[Role, Line]] = [("best", way_out)]
    reasons = [Phrase("puzzle.way_out", move=MoveNamed(read_move(way_out.move)), player=mover)]
    if mishaps:
        mishap = mishaps[0]
        last = mishap.steps[-1]
        key = "puzzle.other_might_take" if last.takes else "puzzle.other_might_go_out"
        lines.append(("other", mishap))
        reasons.append(Phrase(key, move=MoveNamed(read_move(mishap.move)), player=names[last.seat]))
    return imagined_lines(view, lines, Sentences(*reasons), with_shares=False)


def _on_the_way_out(view: State, mishaps: Sequence[Line], lang: Language, move: Move, right: bool) -> Feedback:
    if right:
        return Feedback("")
    mishap = next((one for one in mishaps if one.move == format_move(move)), None)
    if not mishap:  # the pile was taken in the place of a flip
        return Feedback(say("puzzle.not_certain", lang))
    last = mishap.steps[-1]
    key = "puzzle.might_take" if last.takes else "puzzle.might_be_beaten"
    feedback = _played_out(view, mishap, Phrase(key, player=player_names(view)[last.seat]), lang)
    assert feedback.lines
    captions = [step.caption[LANGUAGES.index(lang)] for step in feedback.lines.lines[0].steps]
    return replace(feedback, text=say("puzzle.like_this", lang, danger=feedback.text, story=" ".join(captions)))


def _what_is_avoided(why: Explanation, names: Sequence[str]) -> list[Speakable]:
    """Where the point is what the other move leads to. Its share is over a half."""
    if why.better.happens or not why.outcome:
        return []
    move = MoveNamed(read_move(why.worse.move))
    return [Phrase(f"puzzle.avoided_{why.outcome.kind}", move=move, player=names[why.outcome.seat])]


def _what_is_wrong(line: Line, names: Sequence[str]) -> Speakable:
    if line.steps[0].takes:
        return Phrase("puzzle.no_need_to_take")
    if line.happens or not line.outcome:
        return told(line, names)
    # A line in which nothing bad happens does not show by itself why the move is wrong.
    kind = "takes" if line.outcome.kind == "takes" else "goes_out"
    return Sentences(told(line, names), Phrase(f"puzzle.missed_{kind}", player=names[line.outcome.seat]))


def _played_out(view: State, line: Line, reason: Speakable, lang: Language) -> Feedback:
    return Feedback(reason.say(lang), lines=imagined_lines(view, [("tried", line)], reason, with_shares=False))
