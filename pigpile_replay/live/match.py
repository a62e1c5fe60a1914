"""A game between people and bots, dealt here."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import replace

from ..bots import Bot
from ..bots.chance import undealt
from ..bots.dealer import Dealer
from ..bots.policies import bot_name, find_bot
from ..bots.simulation import read_seed, seat_names
from ..engine import events as ev
from ..engine.cards import MaybeSeen
from ..engine.fixes import Fix, declare
from ..engine.gestures import Gesture, move_meant
from ..engine.options import full_rules
from ..engine.table import Table
from ..language import Phrase, PigPileError
from ..log import Game
from ..log.writer import Writer
from .opening import fresh_start, start_log

Seated = Sequence[str | Bot | None]


class Match:
    def __init__(self, writer: Writer, bots: Seated | None = None) -> None:
        """`bots` gives the functions behind the log's names, where they are not built in."""
        self.writer, self.started = writer, writer.ledger.started
        named = self.started.bots or [None] * len(self.started.players)
        if bots is not None and _names(bots) != tuple(named):
            raise PigPileError(Phrase("live.other_bots", bots=list(named)))
        self.bots = [None if bot is None else find_bot(bot) for bot in bots or named]
        self.people = [seat for seat, bot in enumerate(self.bots) if bot is None]
        self._dealer: tuple[Dealer, int] | None = None
        self.next_round()  # whatever was due when it was left

    @property
    def table(self) -> Table:
        return self.writer.ledger.table

    @property
    def mover(self) -> int | None:
        """Who must act. Bots choose their face-up cards first, so that people need not wait for them."""
        table = self.table
        if table.choosing and not table.due:
            return min(table.choosing, key=lambda seat: seat in self.people)
        return table.turn

    def make(self, seat: int, gesture: Gesture) -> None:
        self._change(lambda dealer: dealer.make(move_meant(dealer.ledger.table, seat, gesture)))

    def let_bot_move(self) -> None:
        if (seat := self.mover) is not None and (bot := self.bots[seat]) is not None:
            self._change(lambda dealer: dealer.let_move(seat, bot))

    def next_round(self) -> None:
        self._change(Dealer.settle)

    def _change(self, change: Callable[[Dealer], None]) -> None:
        with self.writer.changing(self.started.game_id) as ledger:
            # After anybody else's change, our deck may hold cards that have been dealt.
            if self._dealer is None or (self._dealer[0].ledger, self._dealer[1]) != (ledger, ledger.next_seq):
                self._dealer = (Dealer(ledger, self.started.seed), 0)
            dealer = self._dealer[0]
            change(dealer)
            dealer.settle(into_next_round=False)
            self._dealer = (dealer, ledger.next_seq)


def new_match(
    players: int | Sequence[str],
    bots: Seated | None,
    rules: Mapping[str, Any] | None,
    seed: int | None,
    out: Path | None,
    **about: object,
) -> Match:
    names = seat_names(players)
    seated = [None] * len(names) if bots is None else bots
    if isinstance(seated, str) or not isinstance(seated, Sequence) or len(seated) != len(names):
        raise PigPileError(Phrase("live.bot_count", n=len(names)))
    about = {"source": "played", "rules": full_rules(rules), "seed": read_seed(seed), "bots": _names(seated), **about}
    for bot in filter(None, seated):
        find_bot(bot)
    return Match(start_log(out, [fresh_start(names, **about)]), seated)


def fork(game: Game, seq: int, seat: int, out: Path | None) -> Match:
    """The game up to `seq` as a new log, to play on from there as `seat` against bots."""
    table, seq = game._ledger.table_at(seq), game._ledger.seq_in_force(seq)
    if table.phase == "ended":
        raise PigPileError(Phrase("refusal.game_over"))
    bots = tuple(None if other == seat else "steady" for other in range(len(game.players)))
    about = {
        "source": "played",
        "rules": game._started.rules,
        "title": game.title,
        "seed": read_seed(None),
        "bots": bots,
    }
    events: list[ev.Event] = [fresh_start(tuple(game.players), forked_from=ev.Fork(game.game_id, seq), **about)]
    events += [event for event in game.events[1:] if event.seq <= seq]
    if any(holding.unseen or None in holding.slop.values() for holding in table.holdings) and table.phase == "in_round":
        if table.turn is None:
            raise PigPileError(Phrase("live.fork_at_a_turn"))
        events.append(_with_cards_for_the_unseen(table))
    return Match(start_log(out, [replace(event, seq=n) for n, event in enumerate(events)]))


def _with_cards_for_the_unseen(table: Table) -> ev.PositionSet:
    deck, seats = undealt(table, Random()), table.freeze().seats

    def filled(cards: MaybeSeen) -> MaybeSeen:
        return tuple(card or next(deck) for card in cards)

    hands = {n: filled(seat.hand) for n, seat in enumerate(seats)}
    return declare(table, Fix(hands=hands, slop={n: filled(seat.slop) for n, seat in enumerate(seats)}), 0)


def _names(bots: Seated) -> tuple[str | None, ...]:
    return tuple(None if bot is None else bot_name(bot) for bot in bots)
