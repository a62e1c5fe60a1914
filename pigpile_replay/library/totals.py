"""A game that somebody enters as its final totals."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from ..engine import events as ev
from ..engine.history.ledger import Ledger
from ..engine.history.results import add_totals, end_game
from ..engine.options import Options, full_rules, read_options, rules_for_rounds
from ..language import Phrase, bad_choice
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
        raise bad_choice("pigs", list(pigs), Phrase("log.a_count"))
    options = read_options(rules)
    has_usual_pen = options.pigs == Options().pigs
    if options.rounds and has_usual_pen:
        rules = {**rules, **rules_for_rounds(options.rounds)}
    # To the microsecond, so that games which a loop enters keep their order.
    entered_at = now("microseconds")
    when = Details(title="", started_at=entered_at, players=(), scores=[])
    if day.strip():
        when = on_day(when, day)
    header = ev.GameStarted(
        seq=0,
        format=ev.TOTALS_FORMAT,
        game_id=game_id or secrets.token_hex(8),
        players=tuple(players),
        rules=full_rules(rules),
        totals_only=True,
        source="recorded",
        title=title or None,
        started_at=when.started_at,
    )
    ledger = Ledger(header)
    add_totals(ledger, tuple(pigs))
    end_game(ledger)
    first_line, *result = ledger.events
    return [first_line, *(replace(event, time=entered_at) for event in result)]
