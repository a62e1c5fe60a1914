"""Taking a puzzle apart."""

import pigpile_replay as pp
from pigpile_replay.engine.positions.notation import read_move
from pigpile_replay.puzzle.setting import ways_out


def turns_of(puzzle):
    """The mover's view and the right move, for each move that is asked for."""
    return [(view, read_move(line.move)) for view, line in ways_out(pp.position(puzzle.position), puzzle.line)]


def lines_of(puzzle):
    """Every line that it can show, with the view from which that starts."""
    turns = turns_of(puzzle)
    lines = [(view, line) for (view, _), wrong in zip(turns, puzzle.wrong, strict=True) for line in wrong]
    if puzzle.estimates:
        why = puzzle.estimates[0].why
        ((view, _),) = turns
        lines += [(view, why.better), (view, why.worse)]
    else:
        lines += ways_out(pp.position(puzzle.position), puzzle.line)
    return lines


def wrong_moves(part):
    """The feedback on the moves that are legal and wrong."""
    return [one for one in part.feedback.values() if not one.right and one.rule is None]
