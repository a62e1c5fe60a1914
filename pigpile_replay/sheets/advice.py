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
    refusal = getattr(error.cause, "key", "").removeprefix("refusal.")
    player = table.players[seat]
    slip = Phrase(
        f"sheet.slip_{_likely_slip(refusal, seat, since)}", player=player, turn=table.players[table.next_seat]
    )
    top = Phrase("sheet.top", card=Named(table.top)) if table.top else Phrase("sheet.no_top")
    way_on = _way_on(table, seat, move)
    return Phrase("sheet.impossible", player=player, top=top, reason=error.cause, slip=slip, way_on=way_on)


def _way_on(table: Table, seat: int, move: Move) -> Phrase:
    """The lines that would let the game go on."""
    if table.choosing or isinstance(move, Choose):
        return way_on_pigs(table)
    fix = fix_that_allows(table, seat, move)
    if not fix:
        return way_on_pigs(table)
    if fix.pile is not None:  # a shorter pile would make the move legal, but would lose real cards
        return Phrase("sheet.way_on_fix", lines=Phrase("sheet.allow_line"), pigs=_pigs_line(table))
    lines = format_fix(fix, table.players)
    if not lines:
        return way_on_pigs(table)
    return Phrase("sheet.way_on_fix", lines="\n  ".join(lines), pigs=_pigs_line(table))


def _pigs_line(table: Table) -> str:
    return format_pigs(["_"] * len(table.players), table.players)


def way_on_pigs(table: Table) -> Phrase:
    return Phrase("sheet.way_on_pigs", pigs=_pigs_line(table))


def _likely_slip(refusal: str, seat: int, since: Sequence[ev.Event]) -> str:
    if refusal == "out_of_turn":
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
    return slips.get(refusal, "typing")
