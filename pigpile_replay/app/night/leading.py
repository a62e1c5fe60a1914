"""Leading a replay from a board, for phones to follow."""

from typing import Literal

from ...language import Phrase, PigPileError
from ...log import Game
from ...scenes.scenes import BoardPerspective
from ..app import App
from ..core.addresses import join_path
from ..core.messages import Request
from ..core.screen import nonsense
from .leader import Leader
from .views import Leading


class Lead(Request, tag="lead"):
    on: bool


class LeadTo(Request, tag="lead_to"):
    """With `shares_view`, the phones see what the board does. Without, each sees what its own seat saw."""

    seq: int
    shares_view: bool
    news: Literal["moved", "still_here", "leaving"] = "moved"


def leading(app: App, part: str) -> Leading | None:
    night = app.nights.showing(part) if app.address else None
    if not night or not night.kept.leading:
        return None
    seated = bool(night.kept.seats)
    return Leading(app.invitation(join_path(night.kept.code)), seated)


def lead(app: App, part: str, game: Game, perspective: BoardPerspective, request: Lead | LeadTo) -> None:
    if app.address is None:
        raise nonsense()
    night = app.nights.showing(part)
    now = leading(app, part)
    if isinstance(request, LeadTo):
        if night and now:
            _report(night.leader, request, perspective)
    elif request.on:
        if night and night.kept.seats and not game.finished:
            raise PigPileError(Phrase("night.lead_later"))
        night = night or app.nights.replay_for(part)
        place = night.leader.place if now else (0, None)
        night.leader.move_to(*place)
        with night.changing() as kept:
            kept.game = part
            kept.leading = True
    elif night and night.kept.seats:
        with night.changing() as kept:
            kept.leading = False
    elif night:
        app.nights.end(night)


def _report(leader: Leader, request: LeadTo, perspective: BoardPerspective) -> None:
    if request.news == "leaving":
        leader.leave()
    elif request.news == "still_here" and leader.is_here:
        leader.stay()  # with no move, or two boards that are open would pull the phones to and fro
    else:
        leader.move_to(request.seq, perspective if request.shares_view else None)
