"""Whole games between bots."""

import hashlib
import json
import secrets
from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any

from msgspec.structs import replace

from ..engine.events import FORMAT, GameStarted
from ..engine.options import full_rules
from ..engine.players import check_players, check_table_size
from ..language import Phrase, PigPileError
from ..log import Game
from ..log.ledger import Ledger
from ..log.lines import encode
from .dealer import Dealer
from .policies import BOTS, Bot, bot_name, find_bot

NAMES = ("Ada", "Ben", "Cleo", "Dan", "Eve", "Finn")
Bots = str | Bot | Sequence[str | Bot]


def simulate(
    players: int | Sequence[str] = 4,
    seed: int | None = None,
    bots: Bots | None = None,
    rules: Mapping[str, Any] | None = None,
) -> Game:
    """A game between bots (`steady` unless others are given). The same arguments give the same log."""
    names = seat_names(players)
    seated = seat_bots("steady" if bots is None else bots, len(names))
    seed = read_seed(seed)
    started = GameStarted(
        seq=0,
        format=FORMAT,
        game_id="",
        players=names,
        rules=full_rules(rules),
        source="simulated",
        seed=seed,
        bots=tuple(map(bot_name, seated)),
    )
    ledger = play_out(started, [find_bot(bot) for bot in seated])
    arguments = json.dumps([names, seed, started.bots, started.rules], sort_keys=True).encode()
    moves = encode(ledger.events[1:])
    # Two functions can share a name, so their play has to tell their games apart.
    own_bots = any(not isinstance(bot, str) and BOTS.get(bot_name(bot)) is not bot for bot in seated)
    digest = hashlib.sha256(arguments + (moves if own_bots else b"")).hexdigest()
    ledger.events[0] = ledger.started = replace(started, game_id=f"sim-{digest[:16]}")
    return Game(ledger, encode([ledger.started]) + moves)


def play_out(started: GameStarted, bots: Sequence[Bot]) -> Ledger:
    ledger = Ledger(started)
    dealer, table = Dealer(ledger, started.seed), ledger.table
    dealer.settle()
    while table.phase != "ended":
        seat = table.choosing[0] if table.choosing else table.next_seat
        dealer.let_move(seat, bots[seat])
        dealer.settle()
    return ledger


def seat_names(players: int | Sequence[str]) -> tuple[str, ...]:
    if isinstance(players, Integral):
        check_table_size(int(players))
        return NAMES[: int(players)]
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise PigPileError(Phrase("log.bad_players", players=repr(players)[:60]))
    check_players(players)
    return tuple(players)


def seat_bots(bots: Bots, size: int) -> list[str | Bot]:
    seated = list(bots) if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]
    if len(seated) not in (1, size):
        raise PigPileError(Phrase("log.bot_count", n=size))
    for bot in seated:
        find_bot(bot)
    return seated * (size // len(seated))


def read_seed(seed: int | None) -> int:
    if seed is None:
        return secrets.randbits(48)
    if isinstance(seed, bool) or not isinstance(seed, Integral) or abs(int(seed)) >= 2**63:
        raise PigPileError(Phrase("log.bad_seed", seed=repr(seed)[:60]))
    return int(seed)


def series_seed(seed: int, number: int) -> int:
    """The seed of a series' game. The first has the series' own; neighbouring series share no game."""
    return int.from_bytes(hashlib.sha256(f"{seed}:{number}".encode()).digest()[:6]) if number else seed
