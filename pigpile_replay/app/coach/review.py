"""A review as the board shows it."""

from collections.abc import Sequence

from ...coach.line_words import Explained
from ...coach.results import Decision, Estimate, Review, key_moments
from ...engine import State
from ...language import in_every_language
from ...scenes.scenes import BoardPerspective
from ..board.visibility import sees_all
from .views import Alternative, GradedMove, MoveValues, ReviewView

MOST_ALTERNATIVES = 5


def review_view(review: Review, players: Sequence[str], perspective: BoardPerspective) -> ReviewView:
    """One seat gets only its own decisions, since the others' rest on cards that it never saw.

    Those that rest on a worked-out hand are for hindsight alone.
    """
    own = [decision for decision in review.decisions if sees_all(perspective) or perspective == decision.seat]
    shown = [decision for decision in own if perspective == "hindsight" or not decision.worked_out]
    key_places = {}  # by seq
    for seat in range(len(players)):
        for place, decision in enumerate(key_moments(shown, seat), start=1):
            key_places[decision.seq] = place
    return ReviewView(
        moves=[_graded(decision, players, key=key_places.get(decision.seq, 0)) for decision in shown],
        left_out=review.left_out,
        withheld=len(own) - len(shown) if sees_all(perspective) else 0,
        outlook=review.outlook,
        turning_points=review.turning_points,
        luck=review.splits if sees_all(perspective) else [],
    )


def move_values(estimates: Sequence[Estimate], view: State, seat: int) -> MoveValues:
    """`estimates` has the best first."""
    why = Explained(estimates[0].why, [one.name for one in view.seats])
    return MoveValues(
        seat=seat,
        reason=in_every_language(why),
        moves=[_alternative(estimate, played=False) for estimate in estimates],
        partly_known=None in view.seats[seat].hand,
    )


def _alternative(estimate: Estimate, *, played: bool) -> Alternative:
    return Alternative(
        name=in_every_language(estimate.named),
        pigs=estimate.value,
        error=estimate.error,
        takes=estimate.takes,
        played=played,
    )


def _graded(decision: Decision, players: Sequence[str], *, key: int) -> GradedMove:
    shown = dict.fromkeys([*decision.estimates[:MOST_ALTERNATIVES], decision.played])
    return GradedMove(
        seq=decision.seq,
        seat=decision.seat,
        loss=decision.loss,
        error=decision.error,
        verdict=decision.verdict,
        reason=in_every_language(decision.why(players)),
        alternatives=[_alternative(estimate, played=estimate == decision.played) for estimate in shown],
        key=key,
        worked_out=decision.worked_out,
        depends=decision.depends_on_the_table,
    )
