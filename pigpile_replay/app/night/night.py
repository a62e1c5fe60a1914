"""A game night: one game, its seats' links, and the bots, which Python paces."""

import logging
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path

from msgspec.structs import replace

from ...engine import events as ev
from ...engine.history.ledger import Ledger
from ...engine.players import tidy_name
from ...engine.rules.gestures import Gesture
from ...language import Phrase, PigPileError
from ...library.aliases import check_different_people
from ...live.match import Match
from ...log.corrections import correct, details_of
from ...log.input_ids import InputId
from ...log.writer import Writer
from ...scenes.colours import table_colours
from .leader import Leader
from .night_file import NightFile, Pace, SeatLink, write_night

SECONDS: dict[Pace, float] = {"slow": 2.8, "usual": 1.4, "quick": 0.25}  # before a bot moves
BETWEEN_ROUNDS, BEFORE_RETRY = 7, 3  # in those pauses, and in seconds
_log = logging.getLogger("pigpile_replay")


class Night:
    """Any thread may use it. `listeners` are told of every change, to the game or to the table."""

    def __init__(self, kept: NightFile, folder: Path, games_folder: Path, open_game: Callable[[str], Writer]) -> None:
        self._games_folder = games_folder
        self.kept = kept
        self._folder = folder
        self._open_game = open_game
        self.listeners: set[Callable[[], object]] = set()
        self.leader = Leader(self.tell)
        self.problem: PigPileError | None = None  # why a bot could not move
        self.over = False  # its links open nothing any more
        self._lock = threading.RLock()
        self._game: tuple[str, Writer, Match | None] | None = None
        self._colours: tuple[object, dict[str, str]] = (None, {})
        self._timer: tuple[object, threading.Timer] | None = None

    @property
    def writer(self) -> Writer:
        return self._opened()[0]

    @property
    def stand_ins(self) -> list[int]:
        return [link.seat for link in self.kept.seats if link.stand_in]

    @property
    def is_taken_away(self) -> bool:
        """Whether its game is in the trash, or its folder has been moved. Nothing is played until it is back."""
        problem = self.writer.problem
        return problem is not None and says_taken_away(problem) and _is_missing(self.writer)

    def colours(self, players: tuple[str, ...]) -> dict[str, str]:
        """The same on every screen. It is a new object only after a change of names."""
        if self._colours[0] != players:
            self._colours = (players, table_colours(players, self.writer.path))
        return self._colours[1]

    @contextmanager
    def changing(self) -> Iterator[NightFile]:
        """The change takes effect once it is on disk."""
        with self._lock:
            yield (kept := deepcopy(self.kept))
            if kept != self.kept:
                write_night(self._folder, kept)
                self.kept = kept
        self.tell()

    def take_seat(self, seat: int, name: str, page: str) -> SeatLink:
        with self.changing() as kept:
            link = link_of(kept, seat)
            if link.taken_by not in (None, page):
                raise PigPileError(Phrase("night.seat_taken"))
            if link.taken_by is None and tidy_name(name):
                with self.writer.changing() as ledger:
                    players = (*ledger.header.players[:seat], tidy_name(name), *ledger.header.players[seat + 1 :])
                    check_different_people(self._games_folder, replace(ledger.header, players=players))
                    correct(ledger, replace(details_of(ledger), players=players))
            link.taken_by = page
        return link

    def make(self, seat: int, gesture: Gesture, input_id: InputId | None, at: int | None) -> bool:
        """False if the move was meant for a position that has passed."""
        writer, match = self._opened()
        assert match
        with writer.changing(input_id) as ledger:
            if input_id and writer.written_up_to(input_id) is not None:
                return True
            if at != last_seen(ledger, seat):
                return False
            match.make(ledger, seat, gesture)
        return True

    def next_round(self) -> None:
        writer, match = self._opened()
        with writer.changing() as ledger:
            if match:
                match.settle(ledger, into_next_round=True)

    def tell(self) -> None:
        self.pace_bots()
        for listener in list(self.listeners):
            listener()

    def pace_bots(self) -> None:
        """Set the timer for whatever is to happen by itself next, unless it is set."""
        if self._game is None or (match := self._game[2]) is None or self.over:
            return
        writer = self._game[1]
        pause = SECONDS[self.kept.pace]
        with writer.reading() as ledger:  # which also guards the timer
            table = ledger.table
            due = table.phase == "scored" or match.bot_to_move(table, self.stand_ins) is not None
            if self.problem and _is_missing(writer):  # trying again is no use. A page's next ping finds the file back
                due = False
            moment = (writer, ledger.version, pause, self.problem) if due else None
            if self._timer and self._timer[0] == moment:
                return
            self._stop_timer()
            if due:
                wait = pause * BETWEEN_ROUNDS if table.phase == "scored" else 0 if table.choosing else pause
                timer = threading.Timer(
                    BEFORE_RETRY if self.problem else wait, self._go_on, [writer, match, ledger.version]
                )
                self._timer = (moment, timer)
                timer.daemon = True
                timer.start()

    def end(self) -> None:
        self.over = True
        self._stop_timer()
        self.tell()

    def _go_on(self, writer: Writer, match: Match, version: int) -> None:
        try:
            match.warm_up()
            with writer.changing() as ledger:
                if ledger.version == version and ledger.table.phase == "scored":
                    match.settle(ledger, into_next_round=True)
                elif ledger.version == version:
                    match.let_bot_move(ledger, self.stand_ins)
            problem = None
        except Exception as error:  # such as a full disk. The host's screen says so, and it is tried again
            if not isinstance(error, PigPileError):
                _log.exception("A bot's move failed.")
            problem = error if isinstance(error, PigPileError) else PigPileError(Phrase("ui.failed"))
        if problem or self.problem:
            self.problem = problem
            self.tell()

    def _stop_timer(self) -> None:
        timer = self._timer
        if timer:
            timer[1].cancel()
            self._timer = None

    def _opened(self) -> tuple[Writer, Match | None]:
        game = self._game
        if game and game[0] == self.kept.game:
            return game[1:]
        with self._lock:
            if not self._game or self._game[0] != self.kept.game:
                if self._game:
                    self._game[1].listeners.discard(self.tell)
                writer = self._open_game(self.kept.game)
                match = None
                if self.kept.seats:
                    match = Match(writer.game().header)
                    writer.protect()
                    with writer.changing() as ledger:
                        match.settle(ledger, into_next_round=ledger.table.phase == "not_started")
                self._game = (self.kept.game, writer, match)
                writer.listeners.add(self.tell)
                self.pace_bots()
            return self._game[1:]


def says_taken_away(error: PigPileError) -> bool:
    cause = error.cause
    return isinstance(cause, Phrase) and cause.key in ("log.removed", "log.folder_moved", "log.not_in_folder")


def _is_missing(writer: Writer) -> bool:
    return writer.path is not None and not os.path.lexists(writer.path)


def link_of(kept: NightFile, seat: int) -> SeatLink:
    found = next((link for link in kept.seats if link.seat == seat), None)
    if found:
        return found
    raise PigPileError(Phrase("ui.bad_message"))


def last_seen(ledger: Ledger, seat: int | None) -> int:
    """The seq of the last event that the seat can see. All choose at once, so another's choice must not outdate it."""
    for event in reversed(ledger.events):
        if not (ledger.table.choosing and isinstance(event, ev.FaceUpChosen) and event.seat != seat):
            break
    return event.seq
