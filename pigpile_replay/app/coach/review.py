"""A review as the board shows it."""

from collections.abc import Container, Sequence

from ...coach.line_scenes import advice_lines, compared_moves
from ...coach.line_words import Explained
from ...coach.results import Decision, Estimate, Review, key_moments
from ...engine import State
from ...engine.state_fields import player_names
from ...language import Phrase, Speakable, in_every_language
from ...scenes.scenes import BoardPerspective
from ..board.visibility import sees_all
from .views import Alternative, GradedMove, MoveValues, ReviewView

MOST_ALTERNATIVES = 5


def shown_decisions(review: Review, perspective: BoardPerspective) -> list[Decision]:
    """One seat gets only its own decisions, since the others' rest on cards that it never saw.

    Those that rest on a worked-out hand are for hindsight alone.
    """
    own = [decision for decision in review.decisions if sees_all(perspective) or perspective == decision.seat]
    return [decision for decision in own if perspective == "hindsight" or not decision.worked_out]


def review_view(
    review: Review, players: Sequence[str], perspective: BoardPerspective, with_lines: Container[int] | None = None
) -> ReviewView:
    """`with_lines` has the seqs of the moves whose lines can be had, if that is not all of them."""
    shown = shown_decisions(review, perspective)
    key_places = {}  # by seq
    for seat in range(len(players)):
        for place, decision in enumerate(key_moments(shown, seat), start=1):
            key_places[decision.seq] = place
    moves = []
    for decision in shown:
        has_lines = with_lines is None or decision.seq in with_lines
        moves.append(_graded(decision, players, key=key_places.get(decision.seq, 0), has_lines=has_lines))
    return ReviewView(
        moves=moves,
        left_out=review.left_out,
        withheld=len(review.decisions) - len(shown) if sees_all(perspective) else 0,
        outlook=review.outlook,
        turning_points=review.turning_points,
        luck=review.splits if sees_all(perspective) else [],
    )


def move_values(estimates: Sequence[Estimate], view: State, seat: int) -> MoveValues:
    """`estimates` has the best first, and `view` is the seat's."""
    best = estimates[0]
    partly_known = None in view.seats[seat].hand
    reason: Speakable = Explained(best.why, player_names(view))
    if len(estimates) == 1 and not partly_known:
        reason = Phrase("coach.hint_only", move=best.named)
    return MoveValues(
        seat=seat,
        reason=in_every_language(reason),
        moves=[_alternative(estimate, played=False) for estimate in estimates],
        partly_known=partly_known,
        lines=advice_lines(view, best.why) if best.why else None,
    )


def _alternative(estimate: Estimate, *, played: bool) -> Alternative:
    return Alternative(
        name=in_every_language(estimate.named),
        pigs=estimate.value,
        error=estimate.error,
        takes=estimate.takes,
        played=played,
    )


def _graded(decision: Decision, players: Sequence[str], *, key: int, has_lines: bool) -> GradedMove:
    shown = dict.fromkeys([*decision.estimates[:MOST_ALTERNATIVES], decision.played])
    return GradedMove(
        seq=decision.seq,
        seat=decision.seat,
        loss=decision.loss,
        error=decision.error,
        verdict=decision.verdict,
        reason=in_every_language(decision.why(players)),
        compared=compared_moves(decision),
        has_lines=has_lines,
        alternatives=[_alternative(estimate, played=estimate == decision.played) for estimate in shown],
        key=key,
        worked_out=decision.worked_out,
        depends=decision.depends_on_the_table,
    )
