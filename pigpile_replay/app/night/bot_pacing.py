"""What happens at a table by itself: the bots' moves and the next deal. No page is sure to be awake to ask for them."""

import logging
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from ...engine.history.ledger import Ledger
from ...language import Phrase, PigPileError
from ...live.match import Match
from ...log.writer import Writer
from ..core.runner import Runner, Timer
from .table_file import Pace, TableFile
from .taken_away import file_is_missing

SECONDS_BEFORE_A_MOVE: dict[Pace, float] = {"slow": 2.8, "usual": 1.4, "quick": 0.25}
PAUSES_BETWEEN_ROUNDS = 7
SECONDS_BEFORE_RETRY = 3
_log = logging.getLogger("pigpile_replay")


class _Plan(Struct):
    version: int  # of the game
    seconds: float
    problem: PigPileError | None  # each failure is a new one, and so gets a new timer


class BotPacer:
    """Paces one game. Any thread may use it. `changed` is called when `problem` has changed."""

    def __init__(
        self,
        writer: Writer,
        match: Match,
        runner: Runner,
        table_file: Callable[[], TableFile],
        changed: Callable[[], object],
    ) -> None:
        self.problem: PigPileError | None = None  # why a bot could not move
        self._writer = writer
        self._match = match
        self._runner = runner
        self._table_file = table_file
        self._changed = changed
        self._is_stopped = False
        self._plan: _Plan | None = None
        self._timer: Timer | None = None

    def plan(self) -> None:
        """Set the timer for whatever is to happen next, unless it is set."""
        with self._writer.reading() as ledger:  # which also guards the plan and its timer
            seconds = self._seconds_to_wait(ledger)
            plan = None if seconds is None else _Plan(ledger.version, seconds, self.problem)
            if plan == self._plan:
                return
            if self._timer:
                self._timer.cancel()
            self._plan = plan
            if plan:
                self._timer = self._runner.start_after(plan.seconds, partial(self._carry_out, plan), queue=self)

    def stop(self) -> None:
        self._is_stopped = True
        self.plan()

    def _seconds_to_wait(self, ledger: Ledger) -> float | None:
        """None if nothing is to happen."""
        table = ledger.table
        file = self._table_file()
        is_between_rounds = table.phase == "scored"
        is_a_bots_turn = self._match.bot_to_move(table, file.stand_ins) is not None
        if self._is_stopped or not (is_between_rounds or is_a_bots_turn):
            return None
        if self.problem:
            # Trying again is no use without the file. A page's next ping finds it back.
            return None if file_is_missing(self._writer) else SECONDS_BEFORE_RETRY
        if is_between_rounds:
            return PAUSES_BETWEEN_ROUNDS * SECONDS_BEFORE_A_MOVE[file.pace]
        return 0 if table.choosing else SECONDS_BEFORE_A_MOVE[file.pace]

    def _carry_out(self, plan: _Plan) -> None:
        problem = None
        try:
            self._match.warm_up()
            with self._writer.changing() as ledger:
                if ledger.version == plan.version:
                    self._go_on(ledger)
        except PigPileError as error:  # such as a full disk. The host's screen says so, and it is tried again
            problem = error
        except Exception:
            _log.exception("A bot's move failed.")
            problem = PigPileError(Phrase("ui.failed"))
        if problem or self.problem:
            self.problem = problem
            self._changed()

    def _go_on(self, ledger: Ledger) -> None:
        if ledger.table.phase == "scored":
            self._match.settle(ledger, into_next_round=True)
        else:
            self._match.let_bot_move(ledger, self._table_file().stand_ins)
