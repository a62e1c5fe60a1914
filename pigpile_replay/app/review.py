"""A review as the board shows it."""

from ..coach.results import Decision, Review, reason
from ..language import in_every_language
from ..scenes.scenes import BoardPerspective
from .views import Alternative, GradedMove, ReviewView
from .visibility import sees_all

MOST_ALTERNATIVES = 5


def review_view(review: Review, perspective: BoardPerspective) -> ReviewView:
    """One seat gets only its own decisions, since the others' rest on cards that it never saw."""
    moves = [_graded(one) for one in review.decisions if sees_all(perspective) or perspective == one.seat]
    luck = review.splits if sees_all(perspective) else []
    return ReviewView(moves, review.left_out, review.outlook, review.turning_points, luck)


def _graded(decision: Decision) -> GradedMove:
    shown = list(dict.fromkeys([*decision.estimates[:MOST_ALTERNATIVES], decision.played]))
    why = in_every_language(reason(decision.best, shown[1] if decision.verdict == "best" else decision.played))
    alternatives = [
        Alternative(in_every_language(one.named), one.value, one.error, one.takes, one == decision.played)
        for one in shown
    ]
    return GradedMove(decision.seq, decision.seat, decision.loss, decision.error, decision.verdict, why, alternatives)
