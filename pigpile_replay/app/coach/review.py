"""A review as the board shows it."""

from collections.abc import Sequence

from ...coach.results import BLUNDER, Decision, Estimate, Explained, Review, key_moments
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
    own = [one for one in review.decisions if sees_all(perspective) or perspective == one.seat]
    shown = [one for one in own if perspective == "hindsight" or not one.worked_out]
    leading = {one.seq: n for seat in range(len(players)) for n, one in enumerate(key_moments(shown, seat), 1)}
    moves = [_graded(one, players, leading.get(one.seq, 0)) for one in shown]
    luck = review.splits if sees_all(perspective) else []
    withheld = len(own) - len(shown) if sees_all(perspective) else 0
    return ReviewView(moves, review.left_out, withheld, review.outlook, review.turning_points, luck)


def move_values(estimates: Sequence[Estimate], view: State, seat: int) -> MoveValues:
    """`estimates` has the best first."""
    why = Explained(estimates[0], [one.name for one in view.seats], seat)
    return MoveValues(seat, in_every_language(why), _alternatives(estimates), None in view.seats[seat].hand)


def _alternatives(estimates: Sequence[Estimate], played: Estimate | None = None) -> list[Alternative]:
    return [
        Alternative(in_every_language(one.named), one.value, one.error, one.takes, one == played) for one in estimates
    ]


def _graded(decision: Decision, players: Sequence[str], key: int) -> GradedMove:
    shown = list(dict.fromkeys([*decision.estimates[:MOST_ALTERNATIVES], decision.played]))
    return GradedMove(
        decision.seq,
        decision.seat,
        decision.loss,
        decision.error,
        decision.verdict,
        in_every_language(decision.why(players)),
        _alternatives(shown, decision.played),
        key,
        decision.worked_out,
        decision.verdict == "fine" and decision.loss >= BLUNDER,
    )
