"""What to tell somebody whose sheet has an impossible move."""

from collections.abc import Sequence

from ..engine import Choose, Move, RuleError
from ..engine import events as ev
from ..engine.cards import Named
from ..engine.rules.fixes import fix_that_allows
from ..engine.table import Table
from ..language import Phrase
from .declarations import format_fix, format_pigs


def impossible(error: RuleError, seat: int, move: Move, table: Table, since: Sequence[ev.Event]) -> Phrase:
    """`since` holds the events of the move before."""
    key = getattr(error.cause, "key", "").removeprefix("refusal.")
    slip = Phrase(
        f"sheet.slip_{_likely_slip(key, seat, since)}", player=table.players[seat], turn=table.players[table.next_seat]
    )
    fix = None if table.choosing or isinstance(move, Choose) else fix_that_allows(table, seat, move)
    lines: Phrase | str = "\n  ".join(format_fix(fix, table.players)) if fix else ""
    if fix and fix.pile is not None:  # a shorter pile would make the move legal, but would lose real cards
        lines = Phrase("sheet.allow_line")
    way_on = Phrase("sheet.way_on_fix", lines=lines, pigs=pigs_line(table)) if lines else way_on_pigs(table)
    top = Phrase("sheet.top", card=Named(table.top)) if table.top else Phrase("sheet.no_top")
    return Phrase("sheet.impossible", player=table.players[seat], top=top, reason=error.cause, slip=slip, way_on=way_on)


def pigs_line(table: Table) -> str:
    return format_pigs(["_"] * len(table.players), table.players)


def way_on_pigs(table: Table) -> Phrase:
    return Phrase("sheet.way_on_pigs", pigs=pigs_line(table))


def _likely_slip(key: str, seat: int, since: Sequence[ev.Event]) -> str:
    if key == "out_of_turn":
        if any(isinstance(event, ev.Skipped) and event.seat == seat for event in since):
            return "skip"
        return "reversal" if any(isinstance(event, ev.Reversed) for event in since) else "missing_line"
    slips = {
        "bonus_due": "bonus",
        "too_low": "pickup",
        "still_choosing": "up",
        "wrong_zone": "draw",
        "not_held": "draw",
    }
    return slips.get(key, "typing")
