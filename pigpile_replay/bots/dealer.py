"""Running a game: shuffling, appending what is due, and asking bots for their moves."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import cast

from msgspec.structs import replace

from ..engine import Move, RuleError, State
from ..engine.events import GameStarted, RoundStarted
from ..engine.history.ledger import Ledger
from ..engine.rules.legal import list_moves
from ..engine.rules.make_event import due_event, move_event
from ..engine.rules.turns import seat_to_act
from ..language import Phrase, PigPileError
from .chance import pick, undealt
from .policies import BOTS, Bot, Glance, bot_name, lowest

# Moves in a row with no wash, draw or table card used, after which bots are taken to be in a loop.
PATIENCE = 100
_BUILT_IN = tuple(BOTS.values())


class Dealer:
    """Decks follow from the seed and the round alone, so different bots can be given the same deals."""

    def __init__(self, ledger: Ledger, seed: object) -> None:
        self.ledger = ledger
        self._seed = seed
        self._deck: Iterator[int] = undealt(ledger.table, Random(f"{seed}:resume:{ledger.next_seq}"))
        self._rngs = [Random(f"{seed}:seat:{seat}") for seat in range(len(ledger.table.players))]
        self._progress = -1
        self._stuck = 0

    def settle(self, into_next_round: bool = True) -> None:
        """Append all that is due."""
        ledger = self.ledger
        table = self.ledger.table
        while table.due:
            starts_round = type(table.due[0]) is RoundStarted
            if starts_round and not into_next_round:
                return
            ledger.append(due_event(table, self._deck, ledger.next_seq))
            if starts_round:
                self._deck = undealt(table, Random(f"{self._seed}:round:{table.round}"))

    def make(self, move: Move, seat: int | None = None, stand_in: str | None = None) -> None:
        """`seat` overrules the move's own. `stand_in` names the bot that chose it for a person."""
        event = move_event(self.ledger.table, move, self.ledger.next_seq, seat)
        self.ledger.append(replace(event, stand_in=stand_in) if stand_in else event)

    def let_move(self, seat: int, bot: Bot, stand_in: str | None = None) -> None:
        table = self.ledger.table
        rng = self._rngs[seat]
        moves = list_moves(table, seat)
        glance = Glance(table.draw_pile, table.top, table.run)
        if self._in_a_loop(seat):
            # Chance breaks the pattern, and shedding steers even a bot that hoards towards the end.
            way_out = pick(moves, rng) if rng.random() < 0.3 else lowest(glance, moves, rng)
            self.make(way_out, seat, stand_in)
            return
        view = cast(State, glance) if bot in _BUILT_IN else table.to_state(seat)
        move = bot(view, moves, rng)
        try:
            self.make(move, seat, stand_in)
        except RuleError as error:
            raise PigPileError(Phrase("log.bad_bot_move", bot=bot_name(bot), why=error.cause)) from None

    def _in_a_loop(self, seat: int) -> bool:
        table = self.ledger.table
        progress = table.draw_pile - len(table.washed)
        # A move with an empty hand always uses up a table card.
        is_stuck = progress == self._progress and table.holdings[seat].hand
        self._stuck = self._stuck + 1 if is_stuck else 0
        self._progress = progress
        return self._stuck > PATIENCE


def play_out(started: GameStarted, bots: Sequence[Bot]) -> Ledger:
    """A whole game between bots, one for each seat."""
    ledger = Ledger(started)
    dealer = Dealer(ledger, started.seed)
    table = ledger.table
    dealer.settle()
    while table.phase != "ended":
        seat = seat_to_act(table)
        dealer.let_move(seat, bots[seat])
        dealer.settle()
    return ledger
