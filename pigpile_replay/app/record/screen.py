"""The recorder: a real table's game, entered card by card or round by round."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ...engine import events as ev
from ...engine.cards import DECK, TABLE_CARDS, format_cards
from ...engine.history.ledger import Ledger
from ...engine.players import check_seat
from ...engine.positions.notation import read_cards
from ...engine.rules.fixes import Fix
from ...files import LogError
from ...language import Phrase, PigPileError, Text, in_every_language
from ...library.doubts import described, twin_doubt
from ...library.twins import twins_with
from ...live import recording
from ...live.keypad import Keypad, keypad
from ...live.starting import check_resumable
from ...log.outline import outline_of
from ...log.writer import Writer
from ...scenes.slips import entry_name
from ..app import App
from ..core.messages import Request
from ..core.screen import Call, Result, bad_message
from ..debrief.game_end import DebriefRequest
from ..live.screen import LiveScreen, LiveView

Count = Annotated[int, Meta(ge=0, le=len(DECK))]


class Mover(Struct):
    """Where an entry went, so that the page can list it."""

    round: int
    seat: int | None  # None for what is no player's move


class Enter(Request, tag="enter"):
    """Cards that were laid, played or flipped. With `take`, the face-up cards that went with the pile."""

    REPLY = Mover
    cards: ev.Cards
    take: bool = False
    anyway: bool = False


class WouldAllow(Request, tag="would_allow"):
    """Asks what `anyway` would do to the player's cards. The reply is None if it leaves them alone."""

    REPLY = Text | None
    cards: ev.Cards
    take: bool = False


class Correct(Request, tag="fix"):
    turn: Count | None = None
    direction: Literal[1, -1] | None = None
    pile: ev.Text | None = None
    draw_pile: Count | None = None
    hands: tuple[Count, ...] = ()


class ForgotDraw(Request, tag="forgot"):
    seat: int


class RoundResult(Request, tag="result"):
    first: int
    second: int
    most: list[int]


class FirstDealer(Request, tag="dealer"):
    seat: Count


class Undo(Request, tag="undo"):
    pass


class TakeBack(Request, tag="take_back"):
    """Undo all that came after this version of the game. The page then sends its entries again, with one changed."""

    to: int


class Stop(Request, tag="stop"):
    pass


class RecordView(LiveView, tag="record"):
    keypad: Keypad | None
    round: int
    first_dealer: int | None  # while it can still be changed
    undoes: Text | None  # what Undo would take back
    wild_joins: bool
    scores_only: bool
    scores: list[tuple[int, ...]]
    pile: str
    twin: Text | None  # says which game of the folder this finished one seems to be


class RecordScreen(LiveScreen):
    """The query has `scores`, which is 1 to enter results only."""

    REQUESTS = (
        Enter | WouldAllow | Correct | ForgotDraw | RoundResult | FirstDealer | Undo | TakeBack | Stop | DebriefRequest
    )

    def __init__(self, app: App, path: str, writer: Writer) -> None:
        check_resumable(writer.game(), "recorded")
        if writer.game().totals_only:
            raise PigPileError(Phrase("library.give_totals"))
        super().__init__(app, path, writer)
        self._library = app.library
        with writer.changing() as ledger:
            recording.settle(ledger)
            self._scores_so_far = recording.enters_scores(ledger.events)

    def view(self) -> RecordView:
        twin = self._twin()  # before the log is locked, since it reads the folder
        with self.writer.reading() as ledger:
            table = ledger.table
            events = ledger.events
            last = recording.last_entry(ledger)
            has_entries = len(events) != 2  # the header, and the start of the first round
            return RecordView(
                **self.live_fields(ledger, "onlooker"),
                keypad=keypad(table, recording.laying_seat(table)) if table.phase == "in_round" else None,
                round=table.round,
                first_dealer=None if has_entries else table.dealer,
                undoes=None if last is None else in_every_language(entry_name(events[last], table.players)),
                wild_joins=table.options.wild_joins,
                scores_only=self._enters_scores(),
                scores=[event.pigs for event in events if isinstance(event, ev.RoundScored | ev.RoundDeclared)],
                pile=format_cards(table.pile),
                twin=twin,
            )

    def _enters_scores(self) -> bool:
        if "scores" in self.query:
            return self.query["scores"] == "1"
        return self._scores_so_far

    def _twin(self) -> Text | None:
        game = self.writer.game()
        if not game.finished or not self._library.copies_of(game.game_id):
            return None
        outline = outline_of(game.ledger)
        try:
            twins = twins_with(self._library, outline)
        except LogError:  # the standings say what is wrong with the club's files
            return None
        if not twins:
            return None
        twin = twins[0]
        if twin.given_up:
            return in_every_language(twin_doubt(twin))
        return in_every_language(Phrase("library.recorded_twin", game=described(twin.other_than(outline))))

    def handle(self, request: Request, call: Call) -> Result:
        if isinstance(request, DebriefRequest):
            return self.end.handle(request)
        if isinstance(request, WouldAllow):
            with self.writer.reading() as ledger:
                changed = recording.cards_changed_by_allowing(ledger.table, request.cards, take=request.take)
            return Result(reply=in_every_language(changed) if changed else None)
        return self.change(call, lambda ledger: _apply(request, ledger))


def _apply(request: Request, ledger: Ledger) -> Result:
    recording.settle(ledger)
    mover = Mover(round=ledger.table.round, seat=None)
    match request:
        case Enter():
            laying = recording.laying_seat(ledger.table)
            if laying is not None and not request.take and len(request.cards) < TABLE_CARDS:
                return Result(at=ledger.version, outcome="more")
            mover.seat = ledger.table.next_seat if laying is None else laying
            recording.enter(ledger, request.cards, take=request.take, anyway=request.anyway)
        case Correct():
            recording.fix(ledger, _fix(request, ledger))
        case ForgotDraw():
            check_seat(ledger.header.players, request.seat)
            recording.forgot_to_draw(ledger, request.seat)
        case RoundResult():
            recording.declare_result(ledger, request.first, request.second, request.most)
        case FirstDealer():
            recording.choose_dealer(ledger, request.seat)
        case Undo():
            recording.undo(ledger)
        case TakeBack():
            recording.take_back(ledger, request.to)
        case Stop():
            recording.stop(ledger)
    recording.settle(ledger)
    return Result(reply=mover, at=ledger.version)


def _fix(request: Correct, ledger: Ledger) -> Fix:
    seats = ledger.table.to_state().seats
    if len(request.hands) not in (0, len(seats)):
        raise bad_message()
    hands: dict[int, tuple[int | None, ...]] = {
        seat: (None,) * count for seat, count in enumerate(request.hands) if count != len(seats[seat].hand)
    }
    pile = None if request.pile is None else read_cards(request.pile)
    return Fix(turn=request.turn, direction=request.direction, pile=pile, draw_pile=request.draw_pile, hands=hands)
