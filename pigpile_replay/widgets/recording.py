"""`pp.record`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta

from ..bots.simulation import seat_names
from ..engine import events as ev
from ..engine.cards import DECK, spell
from ..engine.fixes import Fix
from ..engine.options import full_rules
from ..engine.players import check_seat
from ..language import Phrase, PigPileError
from ..live.keypad import keypad
from ..live.opening import destination, fresh_start, is_folder, resume_log, start_log
from ..live.recording import Recording
from ..log import PathLike
from ..log.notation import read_cards
from ..log.writer import Writer
from .live_table import Act, LiveTable, NewGame, OpenStudy, Sitting
from .setting_up import SetUp, Start

Count = Annotated[int, Meta(ge=0, le=len(DECK))]


class Enter(Act, tag="enter"):
    cards: ev.Cards
    take: bool = False
    anyway: bool = False


class Correct(Act, tag="fix"):
    turn: Count | None = None
    direction: Literal[1, -1] | None = None
    pile: ev.Text | None = None
    draw_pile: Count | None = None
    hands: tuple[Count, ...] = ()


class Forgot(Act, tag="forgot"):
    seat: int


class Result(Act, tag="result"):
    first: int
    second: int
    most: list[int]


class FirstDealer(Act, tag="dealer"):
    seat: int


class Undo(Act, tag="undo"):
    pass


class Stop(Act, tag="stop"):
    pass


class RecordTable(LiveTable):
    ENTRY = "record-widget"
    REQUESTS = Enter | Correct | Forgot | Result | FirstDealer | Undo | Stop | OpenStudy | NewGame

    def __init__(self, writer: Writer, lang: str, scores_only: bool | None) -> None:
        self._recording = Recording(writer)
        kinds = {type(event) for event in writer.ledger.events}
        so_far = ev.RoundDeclared in kinds and ev.Dealt not in kinds
        self._scores_only = so_far if scores_only is None else scores_only
        super().__init__(writer, lang)

    def _status(self) -> dict[str, Any]:
        recording, events = self._recording, self._writer.ledger.events
        table = recording.table
        return {
            "keypad": keypad(table, recording.laying) if table.phase == "in_round" else None,
            "round": table.round,
            "dealer": table.dealer if len(events) == 2 else None,
            "undo": recording.undo_to() is not None,
            "scores_only": self._scores_only,
            "scores": [event.pigs for event in events if isinstance(event, ev.RoundScored | ev.RoundDeclared)],
            "pile": spell(table.pile),
            "again": True,
        }

    def _act(self, request: Act) -> None:
        recording = self._recording
        match request:
            case Enter():
                recording.enter(request.cards, request.take, request.anyway)
            case Correct():
                recording.fix(self._fix(request))
            case Forgot():
                check_seat(recording.started.players, request.seat)
                recording.forgot_to_draw(request.seat)
            case Result():
                recording.declare_result(request.first, request.second, request.most)
            case FirstDealer():
                recording.choose_dealer(request.seat)
            case Undo():
                recording.undo()
            case Stop():
                recording.stop()

    def _fix(self, request: Correct) -> Fix:
        seats = self._recording.table.freeze().seats
        if len(request.hands) not in (0, len(seats)):
            raise PigPileError(Phrase("ui.bad_message"))
        hands = {n: (None,) * count for n, count in enumerate(request.hands) if count != len(seats[n].hand)}
        pile = None if request.pile is None else read_cards(request.pile)
        return Fix(request.turn, request.direction, pile, request.draw_pile, dict(hands))


class Recorder(Sitting):
    def _begin(self, writer: Writer, scores_only: bool | None) -> "Recorder":
        self._sit(RecordTable(writer, self.lang, scores_only))
        return self

    def _set_up(self, out: Path, rules: Mapping[str, Any] | None = None, scores_only: bool = False) -> None:
        def start(form: Start) -> None:
            self._begin(_new_log(form.players, form.rules, form.title or None, out), form.scores_only)

        def resume(path: Path) -> None:
            self._begin(resume_log(path, "recorded", None, None), None)

        form = SetUp("recorded", out, self.lang, start, resume, rules=full_rules(rules), scores_only=scores_only)
        self._show_only(form)


def record(
    players: Sequence[str] | None = None,
    out: PathLike | None = None,
    *,
    rules: Mapping[str, Any] | None = None,
    scores_only: bool | None = None,
    lang: str | None = None,
) -> Recorder:
    """Record a real game as an onlooker. Without `players`, a form asks.

    `out` is the log, which is resumed if it exists, or a folder for a new one (default: logs).
    """
    path = destination(out)
    recorder = Recorder(lang, path if is_folder(path) else path.parent)
    if path.is_file():
        return recorder._begin(resume_log(path, "recorded", players, rules), scores_only)
    if players is None:
        recorder._set_up(path, rules, bool(scores_only))
        return recorder
    return recorder._begin(_new_log(players, rules, None, path), scores_only)


def _new_log(players: Sequence[str], rules: Mapping[str, Any] | None, title: str | None, out: Path) -> Writer:
    return start_log(out, [fresh_start(seat_names(players), source="recorded", rules=full_rules(rules), title=title)])
