"""What a game's board does for a game night: leading a replay, for phones to follow."""

from typing import Literal

from ...language import Phrase, PigPileError
from ...log import Game
from ...scenes.scenes import BoardPerspective
from ..app import App
from ..core.addresses import join_path
from ..core.messages import Request
from ..core.screen import bad_message
from .replay_leader import Place, ReplayLeader
from .table import NightTable
from .tables import NightTables
from .views import Leading


class Lead(Request, tag="lead"):
    on: bool


class LeadTo(Request, tag="lead_to"):
    """With `shares_view`, the phones see what the board does. Without, each sees what its own seat saw."""

    seq: int
    shares_view: bool
    news: Literal["moved", "still_here", "leaving"] = "moved"


def leading(app: App, part: str) -> Leading | None:
    """`part` names the game, as in its path."""
    nights = app.nights
    table = _led_table(nights, part)
    if table is None:
        return None
    return Leading(nights.invitation(join_path(table.file.code)), seated=bool(table.file.seats))


def lead(app: App, part: str, game: Game, perspective: BoardPerspective, request: Lead | LeadTo) -> None:
    nights = app.nights
    if nights.address is None:
        raise bad_message()
    if isinstance(request, LeadTo):
        table = _led_table(nights, part)
        if table:
            _report(table.leader, request, perspective)
    elif request.on:
        _start_leading(nights, part, game)
    else:
        _stop_leading(nights, part)


def _led_table(nights: NightTables, part: str) -> NightTable | None:
    table = nights.showing(part) if nights.address else None
    return table if table and table.file.leading else None


def _start_leading(nights: NightTables, part: str, game: Game) -> None:
    table = nights.replay_for(part)
    if table.file.seats and not game.finished:
        raise PigPileError(Phrase("night.lead_later"))
    is_led_already = _led_table(nights, part) is not None
    table.leader.move_to(table.leader.place if is_led_already else Place())
    with table.changing() as file:
        file.game = part
        file.leading = True


def _stop_leading(nights: NightTables, part: str) -> None:
    table = nights.showing(part)
    if table is None:
        return
    if table.file.seats:
        with table.changing() as file:
            file.leading = False
    else:
        nights.end(table)


def _report(leader: ReplayLeader, request: LeadTo, perspective: BoardPerspective) -> None:
    if request.news == "leaving":
        leader.leave()
    elif request.news == "still_here" and leader.is_here:
        leader.stay()  # with no move, or two boards that are open would pull the phones to and fro
    else:
        leader.move_to(Place(request.seq, shared=perspective if request.shares_view else None))
