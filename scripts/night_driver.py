"""Finish a game night's game at once, for the browser tests and the pictures."""

from pathlib import Path

import pigpile_replay as pp
from pigpile_replay.bots.dealer import Dealer
from pigpile_replay.bots.policies import lowest
from pigpile_replay.engine.rules.turns import seat_to_act
from pigpile_replay.live.match import STAND_IN
from pigpile_replay.log.writer import writer_of


def play_to_the_end(log: Path, away: tuple[int, ...] = ()) -> None:
    """Append every move, as another program would. Those of the seats in `away` are a stand-in's."""
    with writer_of(pp.load(log)).changing() as ledger:
        dealer = Dealer(ledger, ledger.header.seed)
        dealer.settle()
        while ledger.table.phase != "ended":
            seat = seat_to_act(ledger.table)
            dealer.let_move(seat, lowest, STAND_IN if seat in away else None)
            dealer.settle()
