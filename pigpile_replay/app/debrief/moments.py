"""A graded move in a few cards and words. Its lines tell the rest."""

from collections.abc import Sequence

from ...coach.line_scenes import compared_moves
from ...coach.results import Decision
from ...engine import State
from ...language import Phrase, Speakable, in_every_language
from ...scenes.captions import Sentences
from .views import ToldMoment

PILE_SHOWN = 3
LEAST_GAIN = 0.05  # pigs


def told_moment(decision: Decision, view: State, names: Sequence[str], *, has_lines: bool) -> ToldMoment:
    """`decision` is a fault or a best move, and `view` is what its player knew."""
    why = decision.best.why
    assert why
    lines = [why.worse, why.better] if decision.is_fault else [why.better, why.worse]
    own = view.seats[decision.seat]
    reason: Speakable = decision.why(names)
    if why.outcome:
        is_own = why.outcome.seat == decision.seat
        reason = Phrase(
            "debrief.chance",
            player=names[why.outcome.seat],
            does=Phrase(f"line.does_{why.outcome.kind}"),
            when=Phrase("line.by_own_turn" if is_own else "line.before_turn", player=names[decision.seat]),
        )
    return ToldMoment(
        seq=decision.seq,
        title=in_every_language(Phrase("debrief.costliest" if decision.is_fault else "debrief.best")),
        worth=in_every_language(_worth(decision)),
        pile=view.pile[-PILE_SHOWN:],
        cards=list(own.hand or own.face_up),
        moves=compared_moves(decision),
        reason=in_every_language(reason),
        chances=[line.share for line in lines] if why.outcome else [],
        has_lines=has_lines,
    )


def _worth(decision: Decision) -> Speakable:
    if decision.is_fault:
        worth = Phrase("debrief.it_cost", round=decision.round, pigs=decision.loss)
    elif decision.gain >= LEAST_GAIN:
        worth = Phrase("debrief.it_gained", round=decision.round, pigs=decision.gain)
    else:
        worth = Phrase("debrief.none_better", round=decision.round)
    return Sentences(worth, Phrase("coach.worked_out_note")) if decision.worked_out else worth
