"""Leading a replay from a board, for phones to follow."""

from ..language import Phrase, PigPileError
from ..log import Game
from ..scenes.scenes import BoardPerspective
from .addresses import join_path
from .app import App
from .messages import Request
from .screen import nonsense
from .views import Leading


class Lead(Request, tag="lead"):
    on: bool


class LeadTo(Request, tag="lead_to"):
    """With `shares_view`, the phones see what the board does. Without, each sees what its own seat saw."""

    seq: int
    shares_view: bool


def leading(app: App, part: str) -> Leading | None:
    night = app.nights.of_game(part) if app.address else None
    if not night or not night.kept.leading:
        return None
    seated = bool(night.kept.seats)
    return Leading(app.invitation(join_path(night.kept.code)), seated)


def lead(app: App, part: str, game: Game, perspective: BoardPerspective, request: Lead | LeadTo) -> None:
    if app.address is None:
        raise nonsense()
    night, now = app.nights.of_game(part), leading(app, part)
    if isinstance(request, LeadTo):
        if night and now:
            night.led = (request.seq, perspective if request.shares_view else None)
            night.tell()
    elif request.on:
        if night and night.kept.seats and not game.finished:
            raise PigPileError(Phrase("night.lead_later"))
        night = night or app.nights.replay_for(part)
        night.led = night.led if now else (0, None)
        with night.changing() as kept:
            kept.game, kept.leading = part, True
    elif night and night.kept.seats:
        with night.changing() as kept:
            kept.leading = False
    elif night:
        app.nights.end(night)
