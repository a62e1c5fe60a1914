"""Playing here. The page is sent one seat's view, or an onlooker's, and never more."""

from contextlib import suppress
from typing import Literal

from msgspec import Struct

from ...engine import Perspective
from ...engine.history.ledger import Ledger
from ...engine.rules.gestures import Gesture
from ...engine.rules.legal import playable
from ...engine.table import Table
from ...language import Text, in_every_language
from ...learn.guided import is_guided_file
from ...live.match import Match
from ...live.starting import check_resumable
from ...log.writer import Writer
from ...scenes.imagined import ComparedMove, ImaginedLines, compared_move
from ..app import App
from ..core.messages import Request, SlowRequest
from ..core.screen import Call, Result, StaleInput, bad_message
from ..debrief.game_end import DebriefRequest
from ..live.screen import LiveScreen, LiveView

Waiting = Literal["bot", "cover", "move"]
Guide = Literal["guide_choose", "guide_flip", "guide_fits", "guide_take", "guide_take_face_up"]


class MakeMove(Request, tag="move"):
    gesture: Gesture


class Advance(SlowRequest, tag="advance"):
    """Let the bot whose turn it is move. The page asks, so that it sets the pace."""


class NextRound(Request, tag="next_round"):
    pass


class Uncover(Request, tag="uncover"):
    seat: int


class Advice(Struct):
    text: Text
    move: ComparedMove  # to draw on the cards
    lines: ImaginedLines | None


class Hint(SlowRequest, tag="hint"):
    REPLY = Advice


class PlayView(LiveView, tag="play"):
    mover: int | None
    waiting: Waiting | None
    choosing: bool
    guided: bool
    is_fork: bool
    guide: Guide | None


class PlayScreen(LiveScreen):
    """With several people at one screen, a cover hides the hand between turns."""

    REQUESTS = MakeMove | Advance | NextRound | Uncover | Hint | DebriefRequest

    def __init__(self, app: App, path: str, writer: Writer) -> None:
        self._app = app
        game = writer.game()
        self._guided = is_guided_file(writer.path)
        if not self._guided:
            check_resumable(game, "played")
        self._match = Match(game.header, app.games.own_bots.get(game.game_id))
        self._uncovered: int | None = None
        super().__init__(app, path, writer)
        with writer.changing() as ledger:
            self._match.resume(ledger)

    def view(self) -> PlayView:
        with self.writer.reading() as ledger:
            table = ledger.table
            mover = self._match.mover(ledger.table)
            perspective = self._perspective(table)
            waiting = self._waiting_for(mover, perspective)
            fields = self.live_fields(ledger, perspective)
            if self._guided:  # its file is in no list of games, so the name is of no use
                fields["file"].name = None
            return PlayView(
                **fields,
                mover=mover,
                waiting=waiting,
                choosing=bool(table.choosing),
                guided=self._guided,
                is_fork=ledger.header.forked_from is not None,
                guide=_guide(table) if self._guided and waiting == "move" else None,
            )

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case MakeMove():
                result = self.change(call, lambda ledger: self._make(ledger, request.gesture))
                self._app.games.save_if_fork(self.writer)
                return result
            case NextRound():
                with suppress(StaleInput):  # another page has dealt it
                    return self.change(call, lambda ledger: self._match.settle(ledger, into_next_round=True))
            case Advance():
                self._match.warm_up()
                with suppress(StaleInput):  # another page has asked first
                    return self.change(call, self._match.let_bot_move)
            case Uncover():
                self._uncovered = request.seat if request.seat in self._match.people else None
            case Hint():
                return Result(self._hint())
            case _ if isinstance(request, DebriefRequest):
                return self.end.handle(request)
        return None

    def _waiting_for(self, mover: int | None, perspective: Perspective) -> Waiting | None:
        if mover is None:
            return None
        if mover == perspective:
            return "move"
        return "cover" if mover in self._match.people else "bot"

    def _perspective(self, table: Table) -> Perspective:
        people = self._match.people
        if len(people) == 1:
            return people[0]
        if self._uncovered != self._match.mover(table):
            self._uncovered = None
        return "onlooker" if self._uncovered is None else self._uncovered

    def _make(self, ledger: Ledger, gesture: Gesture) -> None:
        # The cover is not asked for: after a restart it is down again, and the move was made for this very position.
        seat = self._match.mover(ledger.table)
        if seat is None or seat not in self._match.people:
            raise bad_message()
        self._match.make(ledger, seat, gesture)

    def _hint(self) -> Advice:
        game = self.writer.game()
        table = game.ledger.table
        seat = self._match.mover(table)
        if seat is None or seat != self._perspective(table):
            raise bad_message()
        from ...coach.hints import hint  # slow to import

        found = hint(game, seat)
        return Advice(in_every_language(found.words), compared_move("best", found.move, seat), found.lines)


def _guide(table: Table) -> Guide:
    """What to tell a beginner whose move it is."""
    if table.choosing:
        return "guide_choose"
    zone = table.holdings[table.next_seat].zone()
    if zone == "slop":
        return "guide_flip"
    if playable(table):
        return "guide_fits"
    return "guide_take" if zone == "hand" else "guide_take_face_up"
