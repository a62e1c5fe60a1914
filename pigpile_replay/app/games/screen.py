"""The list of a library's games."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from ...engine.events import Source
from ...files import LogError
from ...files.disk import file_stamp
from ...language import Phrase, Text, in_every_language
from ...library import GameFolder, GameHeader
from ...library.folder import Copies, header_of, join_listed, stamps_of
from ...library.headers import file_in, read_header
from ...library.removing import keep_copy, restore_file, restore_game
from ...library.trash import trashed
from ...library.twins import twins_near
from ..app import App
from ..core.addresses import game_path, has_own_path
from ..core.messages import Request, View
from ..core.screen import Call, Screen
from .copies import CopyView, KeepCopy, copies_to_pick

PAGE = 8
MOST_TO_CARRY_ON = 3
MOST_IN_TRASH = 200  # that are listed
LIVE_SECTIONS = {"played": "/play", "recorded": "/record"}


class RestoreGame(Request, tag="restore"):
    """`file` is the game's place in the trash."""

    file: str


class UnpickCopy(Request, tag="unpick_copy"):
    """Undo `KeepCopy`."""

    game_id: str


class GameRow(Struct, omit_defaults=True):
    file: str
    path: str = ""
    title: str = ""
    date: str = ""
    source: Source | None = None
    players: tuple[str, ...] = ()
    winners: list[str] = []
    most_pigs: int = 0
    round: int = 0
    is_fork: bool = False
    carry_on: str | None = None  # the path at which an unfinished game goes on
    other_files: list[tuple[str, str]] = []  # the name and path of each further log with this id
    to_pick: list[CopyView] = []  # its copies, if they clash
    is_twin: bool = False  # it seems to have been entered twice, and the other one counts
    error: Text | None = None


class GamesView(View, tag="games"):
    unfinished: list[GameRow]  # the newest that can be carried on. They are not among the rows
    rows: list[GameRow]
    page: int
    page_size: int
    total: int
    newcomer: bool  # no game has been played or recorded here yet
    in_trash: int
    removed: GameRow | None  # the game that the query names, while it is in the trash


class GamesScreen(Screen):
    """The query has `search`, `page`, and `removed` with the id of a game that has just gone to the trash.

    With no spoilers, `reveal=copies-ID` asks how that game's copies differ.
    """

    REQUESTS = RestoreGame | KeepCopy | UnpickCopy

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._library = app.library
        self._rows: dict[object, GameRow] = {}
        self._twins: dict[object, set[str]] = {}
        self._trashed: tuple[object, int, GameRow | None] = (None, 0, None)
        self._library.look_for_changes()
        self._library.games()

    def view(self) -> GamesView:
        self._library.check_not_moved()
        search = self.query.get("search", "").strip()
        found = self._library.search(search)
        going_on = (
            [] if search else [header for header, _ in self._library.unfinished(*LIVE_SECTIONS)[:MOST_TO_CARRY_ON]]
        )
        unfinished = [copies for copies in found if any(header in going_on for header in copies)] if going_on else []
        rest = [copies for copies in found if copies not in unfinished] if unfinished else found
        page = max(1, min(self.number("page") or 1, (len(rest) + PAGE - 1) // PAGE))
        rows = self._rows_of([*unfinished, *rest[(page - 1) * PAGE :][:PAGE]])
        games = self._library.games(fresh=False)
        newcomer = not any(first.started and first.started.source in LIVE_SECTIONS for first, *_ in games)
        return GamesView(
            rows[: len(unfinished)], rows[len(unfinished) :], page, PAGE, len(rest), newcomer, *self._trash()
        )

    def poll(self) -> None:
        self._library.look_for_changes()

    def _rows_of(self, games: list[Copies]) -> list[GameRow]:
        shown = {(stamps_of(copies), self._compares(copies)): copies for copies in games}
        self._rows = {key: self._rows.get(key) or _row(copies, self._compares(copies)) for key, copies in shown.items()}
        key = (tuple(shown), self._library.changes)
        if key not in self._twins:
            self._twins = {key: self._twins_among(games)}
        ids = (copies[0].started and copies[0].started.game_id for copies in games)
        rows = zip(self._rows.values(), ids, strict=True)
        return [replace(row, is_twin=True) if game_id in self._twins[key] else row for row, game_id in rows]

    def _compares(self, copies: Copies) -> bool:
        """Whether the reader may see how a game's copies differ, which tells its result."""
        started = copies[0].started
        return self.spoilers or (started is not None and self.query.get("reveal") == f"copies-{started.game_id}")

    def _twins_among(self, games: list[Copies]) -> set[str]:
        outlines = list(filter(None, map(self._library.outline, games)))
        with suppress(LogError):  # the standings say what is wrong with the club's files
            return {twin.left_out.game_id for twin in twins_near(self._library, outlines)}
        return set()

    def _trash(self) -> tuple[int, GameRow | None]:
        library = self._library
        wanted = self.query.get("removed")
        if self._trashed[0] != (key := (id(library.games(fresh=False)), library.changes, wanted)):
            files = trashed(library.folder)
            headers = (read_header(library.folder, path) for path in files[:MOST_IN_TRASH] if wanted)
            found = next((one for one in headers if one.started and one.started.game_id == wanted), None)
            self._trashed = (key, len(files), _row([found]) if found else None)
        return self._trashed[1:]

    def handle(self, request: RestoreGame | KeepCopy | UnpickCopy, call: Call) -> None:
        if isinstance(request, KeepCopy):
            keep_copy(self._library, request.file)
        elif isinstance(request, UnpickCopy):
            restore_game(self._library, request.game_id)
        else:
            restore_listed(self._library, request.file)


class TrashView(View, tag="trash"):
    rows: list[GameRow]
    total: int


class TrashScreen(Screen):
    REQUESTS = RestoreGame

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._library = app.library
        self._rows: dict[object, GameRow] = {}

    def view(self) -> TrashView:
        files = trashed(self._library.folder)
        shown = {(path, file_stamp(path)): path for path in files[:MOST_IN_TRASH]}
        folder = self._library.folder
        self._rows = {key: self._rows.get(key) or _row([read_header(folder, path)]) for key, path in shown.items()}
        return TrashView(list(self._rows.values()), len(files))

    def handle(self, request: RestoreGame, call: Call) -> None:
        restore_listed(self._library, request.file)


def restore_listed(library: GameFolder, file: str) -> None:
    """With its copies. A game that is back already, as after a second tap, is no error."""
    with library.changing():
        for path in trashed(library.folder):
            if file_in(library.folder, path) == file:
                restore_file(library, path)


def path_of(header: GameHeader) -> str:
    """By its id where that will do."""
    game_id = header.started.game_id if header.started else ""
    return game_path("games", game_id, None if has_own_path(game_id) else header.file)


def _row(copies: Copies, spoilers: bool = True) -> GameRow:
    def others(than: GameHeader | None) -> list[tuple[str, str]]:
        return [(one.file, game_path("games", "", one.file)) for one in copies if one is not than and len(copies) > 1]

    try:
        joined = join_listed(copies)
    except LogError as error:
        file = next((one.file for one in copies if one.path == error.path), copies[0].file)
        to_pick = copies_to_pick(copies, spoilers)
        if to_pick:
            return GameRow(file, error=in_every_language(Phrase("library.other_moves")), to_pick=to_pick)
        problem = in_every_language(LogError(Path(file), error.line, error.cause))
        return GameRow(file, error=problem, other_files=others(None))
    game = joined.game
    header = header_of(game, copies)
    path = path_of(header_of(game, copies))
    section = LIVE_SECTIONS.get(game.source or "")
    return GameRow(
        header.file,
        path,
        game.title or ("" if header.started_at else header.title.rpartition("/")[2]),
        header.started_at[:10],
        game.header.source,
        game.header.players,
        [game.players[seat] for seat in game.winners],
        max(game.pigs),
        game.state.round,
        game.header.forked_from is not None,
        section + path.removeprefix("/games") if section and not game.finished else None,
        [] if joined.clash else others(header),
        copies_to_pick(copies, spoilers) if joined.clash else [],
    )
