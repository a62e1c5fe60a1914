"""How much of the gap between two players was luck, and how much decisions."""

from collections.abc import Sequence

from ...coach.results import Review, Z
from ...engine.events import RoundDeclared
from ...engine.history.results import scored_rounds
from ...language import Phrase, Speakable, in_every_language
from ...log import Game
from ...scenes.captions import Sentences
from .views import Shares, Why

LEAST_GRADED = 0.5  # of the moves, for a cause to be named
EVEN = 0.25  # of the gap, which each cause must explain for the two to be called about equal
LEAST_MARGIN = 0.1  # pigs, which is as finely as the figures are shown


def rival_of(pigs: Sequence[int], seat: int) -> int | None:
    """The leader, or for a leader the best of those behind. None if all are level."""
    is_leader = pigs[seat] == max(pigs)
    others = [other for other in range(len(pigs)) if pigs[other] != pigs[seat]]
    if not others:
        return None
    if is_leader:
        return max(others, key=lambda other: pigs[other])
    return pigs.index(max(pigs))


def why_of(game: Game, review: Review, seat: int, names: Sequence[str]) -> Why:
    """`review` is whole. The answer rests on every player's moves."""
    if not review.splits[seat].rounds:
        return _no_answer("no_round")
    rival = rival_of(game.pigs, seat)
    if rival is None:
        return _no_answer("level")
    gap = game.pigs[seat] - game.pigs[rival]
    if gap != review.splits[seat].pigs - review.splits[rival].pigs:
        return _no_answer("head_start")
    decisions = round(review.splits[seat].decisions - review.splits[rival].decisions, 1)
    shares = Shares(luck=round(gap - decisions, 1), decisions=decisions)
    margin = _margin(game, review, {seat, rival})
    answer = _answer(shares, margin, graded=_share_graded(game, review, {seat, rival}))
    ahead = names[seat if gap > 0 else rival]
    behind = names[rival if gap > 0 else seat]
    side = "ahead" if gap > 0 else "behind"
    has_figures = answer != "too_little_graded"
    detail: Speakable = Phrase(f"debrief.gap_{side}", player=names[seat], rival=names[rival], n=abs(gap))
    if has_figures:  # the coach's table has figures of the same names, which are measured from the average
        detail = Sentences(detail, Phrase("debrief.compared", rival=names[rival]))
    return Why(
        answer=in_every_language(Phrase(f"debrief.{answer}", ahead=ahead, behind=behind)),
        detail=in_every_language(detail),
        shares=shares if has_figures else None,
        caution=in_every_language(Phrase("debrief.caution", margin=margin)) if has_figures else None,
    )


def _no_answer(reason: str) -> Why:
    return Why(in_every_language(Phrase("debrief.no_answer")), in_every_language(Phrase(f"debrief.{reason}")))


def _answer(shares: Shares, margin: float, *, graded: float) -> str:
    """A cause is named only if it is the larger one everywhere in the 95% interval.

    Moves that were not graded count as luck. So luck is blamed only if it would still lead had they gone like the rest.
    """
    if graded < LEAST_GRADED:
        return "too_little_graded"
    gap = round(shares.luck + shares.decisions)
    leaders_gain = shares.decisions if gap > 0 else -shares.decisions
    least = round(leaders_gain - margin, 1)
    most = round(leaders_gain + margin, 1)
    if least > abs(gap):
        return "decisions_despite"
    if least > abs(gap) / 2:
        return "mostly_decisions"
    if most < 0:
        return "luck_despite"
    if most / graded < abs(gap) / 2:
        return "mostly_luck"
    if least >= EVEN * abs(gap) and most / graded <= (1 - EVEN) * abs(gap):
        return "both"
    return "cannot_tell"


def _margin(game: Game, review: Review, seats: set[int]) -> float:
    """Half the 95% interval of the difference. The table's mean loss is in both players' figures, and cancels."""
    scored = scored_rounds(game.events)
    counted = [one for one in review.decisions if one.seat in seats and one.round in scored]
    variance = sum(one.measured_error**2 for one in counted)
    return max(LEAST_MARGIN, round(float(Z * variance**0.5), 1))


def _share_graded(game: Game, review: Review, seats: set[int]) -> float:
    """Roughly, of these players' choices. Unknown hands, rounds with only a result, and stand-ins each take some."""
    if not review.decisions:
        return 0
    known = len(review.decisions) / (len(review.decisions) + review.left_out)
    declared = sum(isinstance(event, RoundDeclared) for event in game.events)
    with_moves = 1 - declared / review.splits[0].rounds
    splits = [review.splits[seat] for seat in seats if review.splits[seat].stand_in_moves]
    own = min((split.graded / (split.graded + split.stand_in_moves) for split in splits), default=1)
    return known * with_moves * own
