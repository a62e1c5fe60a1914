"""A game that somebody enters as its final totals."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from ..engine import events as ev
from ..engine.history.ledger import Ledger
from ..engine.history.results import add_totals, end_game
from ..engine.options import Options, full_rules, read_options, rules_for_rounds
from ..language import bad_choice
from ..log.corrections import Details
from ..log.writer import now
from .editing import on_day


def totals_game(
    players: Sequence[str],
    pigs: Sequence[int],
    rules: Mapping[str, Any],
    title: str | None,
    day: str,
    game_id: str = "",
) -> list[ev.Event]:
    """Raises RuleError if no game could end so. A longer game gets a pen to match, unless it has one of its own."""
    if any(type(won) is not int or won < 0 for won in pigs):
        raise bad_choice("pigs", list(pigs), "0, 1, 2, …")
    options = read_options(rules)
    longer = rules_for_rounds(options.rounds) if options.rounds and options.pigs == Options().pigs else {}
    today = Details("", now("microseconds"), (), [])  # games that a loop enters keep their order
    header = ev.GameStarted(
        seq=0,
        format=ev.TOTALS_FORMAT,
        game_id=game_id or secrets.token_hex(8),
        players=tuple(players),
        rules=full_rules({**rules, **longer}),
        totals_only=True,
        source="recorded",
        title=title or None,
        started_at=(on_day(today, day) if day.strip() else today).started_at,
    )
    ledger = Ledger(header)
    add_totals(ledger, tuple(pigs))
    end_game(ledger)
    return ledger.events
