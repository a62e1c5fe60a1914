"""What an import would do, game by game, as the import screen shows it."""

import hashlib

from msgspec import Struct

from ...engine.history.results import has_scores_only
from ...language import Text, in_every_language
from ...library.import_changes import Change, Decision, Status, length_of, player_totals, summary
from ...library.import_writing import unknown_notes
from ...library.importing import ImportPlan
from ...sheets.listing import ChoicesNote
from ..core.addresses import game_path
from .import_choices import ImportChoices, choices_to_show

MOST_LISTED = 100
DECISION = "game-"
_STATUS_ORDER = ("new", "removed", "here")


class ReadGame(Struct):
    key: str  # of its decision in the query
    status: Status
    date: str
    title: str
    pigs: list[tuple[str, int]]
    length: Text
    remarks: list[Text]
    choices: tuple[Decision, ...]
    decision: Decision | None
    in_question: bool


class Preview(Struct):
    file: str
    version: str
    problem: Text | None
    summary: Text
    notes: list[Text]
    choices: ImportChoices
    games: list[ReadGame]  # the first, with those that change something ahead
    total: int
    new: int
    corrected: int
    writes: int  # games for which anything is to be written
    undecided: int
    players: list[tuple[str, int, int, int]]  # games, wins and pigs
    written: bool
    to_replay: str | None  # the path of the file's only game, once it is saved, if it has moves


def plan_version(plan: ImportPlan) -> str:
    """It changes if confirming would write anything else."""
    changes = [(one.game.game_id, one.decision, one.stored and one.stored.fingerprint) for one in plan.changes]
    return hashlib.sha256(repr(changes).encode()).hexdigest()[:16]


def decision_key(change: Change) -> str:
    """Where the query has what the user decided for this game."""
    return DECISION + change.game.game_id


def preview_of(plan: ImportPlan, *, written: bool) -> Preview:
    problem = plan.reading.problem
    listed = sorted(plan.changes, key=_urgency)[:MOST_LISTED]
    notes = [note for note in plan.notes if not isinstance(note, ChoicesNote)]  # the controls show the choices
    return Preview(
        file=plan.reading.path.name,
        version=plan_version(plan),
        problem=in_every_language(problem) if problem else None,
        summary=in_every_language(summary(plan.changes)),
        notes=[in_every_language(note) for note in notes[:MOST_LISTED]],
        choices=choices_to_show(plan.reading),
        games=[_read_game(change) for change in listed],
        total=len(plan.changes),
        new=len(plan.new),
        corrected=sum(change.decision == "replace" for change in plan.changes),
        writes=sum(_writes_anything(change) for change in plan.changes),
        undecided=sum(change.decision is None for change in plan.changes),
        players=list(player_totals(plan.changes)[: 2 * MOST_LISTED]),
        written=written,
        to_replay=_to_replay(plan.changes) if written else None,
    )


def _to_replay(changes: list[Change]) -> str | None:
    if len(changes) != 1 or changes[0].decision not in ("add", "replace"):
        return None
    (change,) = changes
    game = change.outcome if change.decision == "replace" and change.outcome else change.game
    return None if has_scores_only(game.events) else game_path("games", game.game_id)


def _urgency(change: Change) -> int:
    """By what the file says, and not by what has been decided, so that no row moves under a finger."""
    if change.in_question:
        return 0
    if change.remarks():
        return 1
    return 2 + _STATUS_ORDER.index(change.status)


def _writes_anything(change: Change) -> bool:
    if change.decision not in (None, "skip"):
        return True
    if change.status == "here" and change.stored:
        return bool(unknown_notes(change.game, change.stored.ledger))
    return False


def _read_game(change: Change) -> ReadGame:
    game = change.game
    return ReadGame(
        key=decision_key(change),
        status=change.status,
        date=(game.header.started_at or "")[:10],
        title=game.title or "",
        pigs=list(zip(game.players, game.pigs, strict=True)),
        length=in_every_language(length_of(game)),
        remarks=[in_every_language(remark) for remark in change.remarks()],
        choices=change.choices,
        decision=change.decision,
        in_question=change.in_question,
    )
