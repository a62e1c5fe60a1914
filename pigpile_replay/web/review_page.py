"""A review as plain data for the viewer, in a widget or a saved page."""

from typing import Any

from ..coach.results import Decision, Review, reason
from ..engine import Viewer
from ..scenes.captions import spoken
from .replay_page import AddOn

SHEETS = ("review",)
WORDS = ("coach",)
MOST_ALTERNATIVES = 5


def pack_review(review: Review, viewer: Viewer = "all") -> dict[str, Any]:
    """One seat's page gets only its own decisions, since the others' rest on cards that it never saw."""
    decisions = [one for one in review.decisions if viewer in ("all", one.seat)]
    return {
        "decisions": [_decision(one) for one in decisions],
        "left_out": review.left_out,
        "outlook": review.outlook,
        "turning": review.turning_points,
        "splits": review.splits if viewer == "all" else [],
    }


def review_add_on(review: Review, viewer: Viewer) -> AddOn:
    return AddOn("review-page", SHEETS, WORDS, {"_review": pack_review(review, viewer)})


def _decision(decision: Decision) -> dict[str, Any]:
    shown = list(dict.fromkeys([*decision.estimates[:MOST_ALTERNATIVES], decision.played]))
    other = shown[1] if decision.verdict == "best" else decision.played
    return decision.to_dict() | {
        "reason": spoken(reason(decision.best, other)),
        "moves": [(spoken(one.named), one.value, one.error, one.takes, one == decision.played) for one in shown],
    }
