"""Whole games between bots."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from ..bots.chance import read_seed
from ..bots.dealer import play_out
from ..bots.policies import BOTS, bot_name
from ..engine.events import FORMAT, GameStarted, encode
from ..engine.options import full_rules
from ..log import Game
from .seating import Bots, find_bot, seat_bots, seat_names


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
    ledger.events[0] = ledger.header = replace(started, game_id=f"sim-{digest[:16]}")
    return Game(ledger, encode([ledger.header]) + moves)
