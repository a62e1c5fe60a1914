"""Adding games from a file. A sheet or a table is shown as it was read, and written only once that is confirmed."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from ...language import Phrase, PigPileError, Text, in_every_language
from ...library.importing import ImportPlan
from ...log.reader import is_log, parse
from ..app import App
from ..core.addresses import game_path, has_own_path
from ..core.memo import Memo
from ..core.messages import Request, View
from ..core.screen import Call, Result, Screen, bad_message
from .import_choices import choices_in
from .import_preview import Preview, decision_key, plan_version, preview_of

UPLOAD_MEGABYTES = 8  # Jupyter's server drops the connection at 10


class Upload(Request, tag="upload"):
    """The file comes as the message's attachment. For a log, the reply says what became of it."""

    REPLY = Text | None
    name: Annotated[str, Meta(max_length=1000)]


class ConfirmImport(Request, tag="import"):
    seen: str  # the preview's `version`


class UndoImport(Request, tag="undo_import"):
    pass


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
        self._preview: Memo[Preview] = Memo()
        self.poll()

    def poll(self) -> None:
        self._app.library.look_for_changes()

    def view(self) -> ImportView:
        upload = self._app.uploads.get(self._key)
        if upload is None:
            return ImportView(megabytes=UPLOAD_MEGABYTES, preview=None, lost=bool(self._key))
        written = upload.written
        key = (self.query, self._app.library.changes, id(upload), id(written))
        preview = self._preview.get(key, lambda: preview_of(written or self._plan(), written=written is not None))
        return ImportView(megabytes=UPLOAD_MEGABYTES, preview=preview, lost=False)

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
                if plan_version(plan) != request.seen:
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
        plan.decide({change.game.game_id: self.query.get(decision_key(change), "") for change in plan.changes})
        return plan

    def _take(self, name: str, data: bytes | None) -> Result:
        if data is None:
            raise bad_message()
        if len(data) > UPLOAD_MEGABYTES * 2**20:
            raise PigPileError(Phrase("games.upload_too_big", name=name, limit=UPLOAD_MEGABYTES))
        if not is_log(data, Path(name)):
            return Result(go=f"/import/{self._app.uploads.keep(name, data)}")
        game = parse(data, Path(name))
        is_new = self._app.library.add(game, name)
        said = game.torn or Phrase("log.uploaded" if is_new else "log.uploaded_known", n=1)
        path = game_path("games", game.game_id) if has_own_path(game.game_id) else "/games"
        return Result(reply=in_every_language(said), go=path)
