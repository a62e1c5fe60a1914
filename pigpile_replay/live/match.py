"""A game between people and bots, dealt here."""

from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager

from ..bots.dealer import Dealer
from ..engine.events import GameStarted
from ..engine.history.ledger import Ledger
from ..engine.rules.gestures import Gesture, move_meant
from ..engine.table import Table
from ..language import Phrase, PigPileError
from ..simulation.seating import check_bot, find_bot
from .starting import Seated, bot_names

STAND_IN = "steady"


class Match:
    """The dealer and the bots of one game. Each method appends to the ledger that a writer's `changing` gives."""

    def __init__(self, header: GameStarted, bots: Seated | None = None) -> None:
        """`bots` gives the functions behind the log's names, where they are not built in."""
        named = header.bots or (None,) * len(header.players)
        if bots is not None and bot_names(bots) != named:
            raise PigPileError(Phrase("live.other_bots", bots=list(named)))
        self._bots = [None if bot is None else check_bot(bot) for bot in bots or named]
        self._seed = header.seed
        self.people = [seat for seat, bot in enumerate(self._bots) if bot is None]
        self._dealer: Dealer | None = None
        self._dealt_up_to = -1

    def mover(self, table: Table) -> int | None:
        """Who must act. Bots choose their face-up cards first, so that people need not wait for them."""
        if table.choosing and not table.due:
            return min(table.choosing, key=lambda seat: seat in self.people)
        return table.turn

    def make(self, ledger: Ledger, seat: int, gesture: Gesture) -> None:
        with self._dealing(ledger) as dealer:
            dealer.make(move_meant(ledger.table, seat, gesture))

    def bot_to_move(self, table: Table, stand_ins: Container[int] = ()) -> int | None:
        """`stand_ins` are the people's seats that a bot plays for now."""
        for seat in _seats_to_move(table):
            if seat not in self.people or seat in stand_ins:
                return seat
        return None

    def let_bot_move(self, ledger: Ledger, stand_ins: Container[int] = ()) -> None:
        seat = self.bot_to_move(ledger.table, stand_ins)
        if seat is not None:
            stand_in = STAND_IN if seat in self.people else None
            with self._dealing(ledger) as dealer:
                dealer.let_move(seat, find_bot(self._bots[seat] or STAND_IN), stand_in)

    def warm_up(self) -> None:
        """The expert and the coach take seconds to compile, which must not happen while the log is locked."""
        if "expert" in self._bots or "coach" in self._bots:
            from ..coach.bot import warm_up  # slow to import

            warm_up(searches="coach" in self._bots)

    def resume(self, ledger: Ledger) -> None:
        """Append what is due when a game is opened: the first deal, or the draw that a crash cut off."""
        self.settle(ledger, into_next_round=ledger.table.phase == "not_started")

    def settle(self, ledger: Ledger, into_next_round: bool) -> None:
        """Append what is due."""
        with self._dealing(ledger) as dealer:
            dealer.settle(into_next_round)

    @contextmanager
    def _dealing(self, ledger: Ledger) -> Iterator[Dealer]:
        # After anybody else's change, our deck may hold cards that have been dealt.
        if not self._dealer or self._dealer.ledger != ledger or self._dealt_up_to != ledger.version:
            self._dealer = Dealer(ledger, self._seed)
        yield self._dealer
        self._dealer.settle(into_next_round=False)
        self._dealt_up_to = ledger.version


def _seats_to_move(table: Table) -> Sequence[int]:
    if table.due:
        return []
    if table.choosing:
        return list(table.choosing)
    return [] if table.turn is None else [table.turn]
