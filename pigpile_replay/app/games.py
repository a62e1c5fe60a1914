"""The list of a library's games."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from ..engine.events import Source
from ..files import LogError
from ..language import Phrase, Text, in_every_language
from ..library import GameHeader
from ..library.library import Copies, header_of, read_copies, stamps_of
from ..log.reader import parse_any
from .addresses import game_path, has_own_path
from .app import App
from .messages import Request, View
from .screen import Call, Result, Screen, nonsense

PAGE = 8
MOST_TO_CARRY_ON = 3
LIVE_SECTIONS = {"played": "/play", "recorded": "/record"}
UPLOAD_MEGABYTES = 8  # Jupyter's server drops the connection at 10


class Upload(Request, tag="upload"):
    """The file comes as the message's attachment. The reply says what became of it."""

    REPLY = Text
    name: Annotated[str, Meta(max_length=1000)]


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
    error: Text | None = None


class GamesView(View, tag="games"):
    unfinished: list[GameRow]  # the newest that can be carried on. They are not among the rows
    rows: list[GameRow]
    page: int
    page_size: int
    total: int
    newcomer: bool  # no game has been played or recorded here yet
    upload_megabytes: int


class GamesScreen(Screen):
    """The query has `search` and `page`."""

    REQUESTS = Upload

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._library = app.library
        self._rows: dict[object, GameRow] = {}
        self._library.games()

    def view(self) -> GamesView:
        search = self.query.get("search", "").strip()
        found = self._library.search(search)
        going_on = (
            [] if search else [header for header, _ in self._library.unfinished(*LIVE_SECTIONS)[:MOST_TO_CARRY_ON]]
        )
        unfinished = [copies for copies in found if any(header in going_on for header in copies)] if going_on else []
        rest = [copies for copies in found if copies not in unfinished] if unfinished else found
        page = max(1, min(self.number("page") or 1, (len(rest) + PAGE - 1) // PAGE))
        shown = {stamps_of(copies): copies for copies in [*unfinished, *rest[(page - 1) * PAGE :][:PAGE]]}
        self._rows = {stamps: self._rows.get(stamps) or _row(copies) for stamps, copies in shown.items()}
        rows, games = list(self._rows.values()), self._library.games(fresh=False)
        newcomer = not any(first.started and first.started.source in LIVE_SECTIONS for first, *_ in games)
        return GamesView(
            rows[: len(unfinished)], rows[len(unfinished) :], page, PAGE, len(rest), newcomer, UPLOAD_MEGABYTES
        )

    def handle(self, request: Upload, call: Call) -> Result:
        if call.attachment is None or len(call.attachment) > UPLOAD_MEGABYTES * 2**20:
            raise nonsense()
        games = parse_any(call.attachment, Path(request.name))
        new = sum(self._library.add(games, request.name))
        key = "uploaded_known" if not new else "uploaded" if new == len(games) else "uploaded_some"
        said = games[0].torn or Phrase(f"log.{key}", n=new, known=len(games) - new)
        one = len(games) == 1 and has_own_path(games[0].game_id)
        return Result(in_every_language(said), go=game_path("games", games[0].game_id) if one else None)


def path_of(header: GameHeader) -> str:
    """By its id where that will do."""
    game_id = header.started.game_id if header.started else ""
    return game_path("games", game_id, None if has_own_path(game_id) else header.file)


def _row(copies: Copies) -> GameRow:
    def others(than: GameHeader | None) -> list[tuple[str, str]]:
        return [(one.file, game_path("games", "", one.file)) for one in copies if one is not than and len(copies) > 1]

    try:
        game = read_copies(copies)
    except LogError as error:
        file = next((one.file for one in copies if one.path == error.path), copies[0].file)
        return GameRow(
            file, error=in_every_language(LogError(Path(file), error.line, error.cause)), other_files=others(None)
        )
    header, path = header_of(game, copies), path_of(header_of(game, copies))
    section = LIVE_SECTIONS.get(game.source or "")
    return GameRow(
        header.file,
        path,
        game.title or ("" if header.started_at else header.title),
        header.started_at[:10],
        game.header.source,
        game.header.players,
        [game.players[seat] for seat in game.winners],
        max(game.pigs),
        game.state.round,
        game.header.forked_from is not None,
        section + path.removeprefix("/games") if section and not game.finished else None,
        others(header),
    )
