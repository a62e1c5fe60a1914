"""A game night's table: one game at a time, and its seats' links."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from ...engine import events as ev
from ...engine.history.ledger import Ledger
from ...engine.players import tidy_name
from ...engine.rules.gestures import Gesture
from ...language import Phrase, PigPileError
from ...library.admission import correcting
from ...live.match import Match
from ...log.corrections import correct, details_of
from ...log.writer import Writer
from ...scenes.colours import table_colours
from ..core.memo import Memo
from ..core.once import change_once
from ..core.runner import Runner
from ..core.screen import Call, StaleInput
from .bot_pacing import BotPacer
from .replay_leader import ReplayLeader
from .table_file import SeatLink, TableFile, write_table
from .taken_away import is_taken_away


@dataclass(frozen=True)
class _OpenGame:
    name: str  # as the paths name it
    writer: Writer
    match: Match | None = None  # a replay that is only led has neither
    pacer: BotPacer | None = None


class NightTable:
    """Any thread may use it. `listeners` are told of every change, to the game or to the table."""

    def __init__(self, file: TableFile, games_folder: Path, open_game: Callable[[str], Writer], runner: Runner) -> None:
        self.file = file  # replaced whole at each change
        self.listeners: set[Callable[[], object]] = set()
        self.leader = ReplayLeader(runner, changed=self.tell)
        self.is_over = False  # its links open nothing any more
        self._games_folder = games_folder
        self._open_game = open_game
        self._runner = runner
        self._lock = threading.RLock()  # guards the replacing of `file` and of `_game`, as when two phones take a seat
        self._game: _OpenGame | None = None
        self._colours: Memo[dict[str, str]] = Memo()

    @property
    def writer(self) -> Writer:
        return self._current_game().writer

    @property
    def is_taken_away(self) -> bool:
        return is_taken_away(self.writer)

    @property
    def bots_problem(self) -> PigPileError | None:
        """Why a bot could not move."""
        pacer = self._current_game().pacer
        return pacer.problem if pacer else None

    def colours(self, players: tuple[str, ...]) -> dict[str, str]:
        """The same on every screen. It is a new object only after a change of names."""
        return self._colours.get(players, lambda: table_colours(players, self.writer.path))

    @contextmanager
    def changing(self) -> Iterator[TableFile]:
        """Gives a copy of `file` to change. The change takes effect once it is on disk."""
        with self._lock:
            file = deepcopy(self.file)
            yield file
            if file != self.file:
                write_table(self._games_folder, file)
                self.file = file
        self.tell()

    def take_seat(self, seat: int, name: str, page: str) -> SeatLink:
        """An empty `name` keeps the seat's. The same `page` may ask again."""
        with self.changing() as file:
            link = file.link_of(seat)
            if link.taken_by not in (None, page):
                raise PigPileError(Phrase("night.seat_taken"))
            if link.taken_by is None and tidy_name(name):
                self._rename(seat, tidy_name(name))
            link.taken_by = page
        return link

    def make_move(self, seat: int, gesture: Gesture, call: Call) -> None:
        game = self._current_game()

        def make(ledger: Ledger) -> None:
            assert game.match
            if call.at != last_seen(ledger, seat):
                raise StaleInput(Phrase("night.too_late"))
            game.match.make(ledger, seat, gesture)

        change_once(game.writer, call.input_id, make)

    def next_round(self) -> None:
        game = self._current_game()
        with game.writer.changing() as ledger:
            if game.match:
                game.match.settle(ledger, into_next_round=True)

    def tell(self) -> None:
        self.pace_bots()
        for listener in list(self.listeners):
            listener()

    def pace_bots(self) -> None:
        game = self._game
        if game and game.pacer:
            game.pacer.plan()

    def end(self) -> None:
        self.is_over = True
        with self._lock:
            self._leave_game()
        self.tell()

    def _rename(self, seat: int, name: str) -> None:
        with correcting(self.writer, self._games_folder) as ledger:
            names = list(ledger.header.players)
            names[seat] = name
            correct(ledger, replace(details_of(ledger), players=tuple(names)))

    def _current_game(self) -> _OpenGame:
        """It is opened when it is first needed, and after a rematch."""
        game = self._game
        if game and game.name == self.file.game:  # without the lock, since this is also asked while the log is locked
            return game
        with self._lock:
            if self._game is None or self._game.name != self.file.game:
                self._leave_game()
                self._game = self._open(self.file.game)
                self._game.writer.listeners.add(self.tell)
                self.pace_bots()
            return self._game

    def _open(self, name: str) -> _OpenGame:
        writer = self._open_game(name)
        if not self.file.seats:
            return _OpenGame(name, writer)
        match = Match(writer.game().header)
        writer.protect()
        with writer.changing() as ledger:
            match.resume(ledger)
        pacer = BotPacer(writer, match, self._runner, table_file=lambda: self.file, changed=self.tell)
        return _OpenGame(name, writer, match, pacer)

    def _leave_game(self) -> None:
        if self._game:
            self._game.writer.listeners.discard(self.tell)
            if self._game.pacer:
                self._game.pacer.stop()


def last_seen(ledger: Ledger, seat: int | None) -> int:
    """The seq of the last event that the seat can see. All choose at once, so another's choice must not outdate it."""

    def is_hidden(event: ev.Event) -> bool:
        return bool(ledger.table.choosing) and isinstance(event, ev.FaceUpChosen) and event.seat != seat

    return next(event.seq for event in reversed(ledger.events) if not is_hidden(event))
