"""Adding games from a file. A sheet or a table is shown as it was read, and written only once that is confirmed."""

import hashlib
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from ...language import Phrase, PigPileError, Text, in_every_language
from ...library.import_changes import Change, Decision, Status, length_of, player_totals, summary
from ...library.import_writing import unknown_notes
from ...library.importing import ImportPlan
from ...log.reader import is_log, parse
from ...sheets.listing import ChoicesNote
from ..app import App
from ..core.addresses import game_path, has_own_path
from ..core.messages import Request, View
from ..core.screen import Call, Result, Screen, nonsense
from .import_choices import ImportChoices, choices_in, choices_to_show

UPLOAD_MEGABYTES = 8  # Jupyter's server drops the connection at 10
MOST_LISTED = 100
DECISION = "game-"


class Upload(Request, tag="upload"):
    """The file comes as the message's attachment. For a log, the reply says what became of it."""

    REPLY = Text | None
    name: Annotated[str, Meta(max_length=1000)]


class ConfirmImport(Request, tag="import"):
    seen: str  # the preview's `version`


class UndoImport(Request, tag="undo_import"):
    pass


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


class ImportView(View, tag="import"):
    megabytes: int
    preview: Preview | None
    lost: bool  # the address names an upload that the server no longer has


class ImportScreen(Screen):
    """The query holds what the user has chosen about the table: see `import_choices.py`.

    It also has `game-ID` for each game that has been decided alone, and `differing` for all those that differ.
    """

    REQUESTS = Upload | ConfirmImport | UndoImport

    def __init__(self, app: App, path: str, key: str = "") -> None:
        super().__init__(path)
        self._app = app
        self._key = key
        self._shown: tuple[object, Preview | None] = (None, None)
        self.poll()

    def poll(self) -> None:
        self._app.library.look_for_changes()

    def view(self) -> ImportView:
        upload = self._app.uploads.get(self._key)
        key = (self.query, self._app.library.changes, id(upload), upload and id(upload.written))
        if self._shown[0] != key:
            self._shown = (key, _preview(upload.written or self._plan(), bool(upload.written)) if upload else None)
        return ImportView(UPLOAD_MEGABYTES, self._shown[1], bool(self._key) and upload is None)

    def handle(self, request: Upload | ConfirmImport | UndoImport, call: Call) -> Result | None:
        if isinstance(request, Upload):
            return self._take(request.name, call.attachment)
        upload = self._app.uploads.get(self._key)
        if upload is None:
            raise PigPileError(Phrase("games.upload_lost"))
        with self._app.library.changing():
            if isinstance(request, UndoImport) and upload.written:
                upload.written.undo()
                upload.written = None
            elif isinstance(request, ConfirmImport) and not upload.written:
                plan = self._plan()
                if _version(plan) != request.seen:
                    raise PigPileError(Phrase("library.folder_changed"))
                plan.write()
                upload.written = plan
        return None

    def _plan(self) -> ImportPlan:
        upload = self._app.uploads[self._key]
        plan = ImportPlan(self._app.library, upload.data, Path(upload.name), choices_in(self.query))
        differing = [change for change in plan.changes if change.decision is None]
        plan.decide({change.game.game_id: "replace" for change in differing if change.sure})
        plan.decide({change.game.game_id: self.query.get("differing", "") for change in differing})
        plan.decide({change.game.game_id: self.query.get(_key(change), "") for change in plan.changes})
        return plan

    def _take(self, name: str, data: bytes | None) -> Result:
        if data is None:
            raise nonsense()
        if len(data) > UPLOAD_MEGABYTES * 2**20:
            raise PigPileError(Phrase("games.upload_too_big", name=name, limit=UPLOAD_MEGABYTES))
        if not is_log(data, Path(name)):
            return Result(go=f"/import/{self._app.keep_upload(name, data)}")
        game = parse(data, Path(name))
        new = self._app.library.add(game, name)
        said = game.torn or Phrase("log.uploaded" if new else "log.uploaded_known", n=1)
        return Result(
            in_every_language(said), go=game_path("games", game.game_id) if has_own_path(game.game_id) else "/games"
        )


def _version(plan: ImportPlan) -> str:
    changes = [(one.game.game_id, one.decision, one.stored and one.stored.fingerprint) for one in plan.changes]
    return hashlib.sha256(repr(changes).encode()).hexdigest()[:16]


def _preview(plan: ImportPlan, written: bool) -> Preview:
    problem = plan.reading.problem
    listed = sorted(plan.changes, key=_urgency)[:MOST_LISTED]
    notes = [note for note in plan.notes if not isinstance(note, ChoicesNote)]  # the controls show the choices
    return Preview(
        plan.reading.path.name,
        _version(plan),
        in_every_language(problem) if problem else None,
        in_every_language(summary(plan.changes)),
        [in_every_language(note) for note in notes[:MOST_LISTED]],
        choices_to_show(plan.reading),
        list(map(_read_game, listed)),
        len(plan.changes),
        len(plan.new),
        sum(change.decision == "replace" for change in plan.changes),
        sum(change.decision not in (None, "skip") or _brings_notes(change) for change in plan.changes),
        sum(change.decision is None for change in plan.changes),
        player_totals(plan.changes)[: 2 * MOST_LISTED],
        written,
    )


def _urgency(change: Change) -> int:
    """By what the file says, and not by what has been decided, so that no row moves under a finger."""
    if change.in_question:
        return 0
    return 1 if change.remarks() else 2 + ("new", "removed", "here").index(change.status)


def _brings_notes(change: Change) -> bool:
    return change.status == "here" and bool(change.stored and unknown_notes(change.game, change.stored.ledger))


def _key(change: Change) -> str:
    return DECISION + change.game.game_id


def _read_game(change: Change) -> ReadGame:
    game = change.game
    return ReadGame(
        _key(change),
        change.status,
        (game.header.started_at or "")[:10],
        game.title or "",
        list(zip(game.players, game.pigs, strict=True)),
        in_every_language(length_of(game)),
        [in_every_language(remark) for remark in change.remarks()],
        change.choices,
        change.decision,
        change.in_question,
    )
