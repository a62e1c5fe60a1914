"""The list of a library's games."""

import math
from typing import NamedTuple

from cachetools import LRUCache, cachedmethod
from msgspec.structs import replace

from ...files import LogError
from ...language import say
from ...library.headers import read_header
from ...library.listing import Copies, stamps_of
from ...library.removing import keep_copy, restore_game
from ...library.trash import trashed
from ...library.twins import twins_near
from ...render.stills import Still, html_still, needs_kernel, table, tag
from ..app import App
from ..core.memo import Memo
from ..core.messages import Request, View
from ..core.screen import Call, Screen
from .copies import KeepCopy
from .rows import LIVE_SECTIONS, GameRow, game_row
from .trash_screen import MOST_IN_TRASH, RestoreGame, restore_listed

PAGE = 8
MOST_TO_CARRY_ON = 3


class UnpickCopy(Request, tag="unpick_copy"):
    """Undo `KeepCopy`."""

    game_id: str


class GamesView(View, tag="games"):
    unfinished: list[GameRow]  # the newest that can be carried on. They are not among the rows
    rows: list[GameRow]
    page: int
    page_size: int
    total: int
    newcomer: bool  # no game has been played or recorded here yet
    in_trash: int
    removed: GameRow | None  # the game that the query names, while it is in the trash


class _Trash(NamedTuple):
    size: int
    removed: GameRow | None


class GamesScreen(Screen):
    """The query has `search`, `page`, and `removed` with the id of a game that has just gone to the trash.

    With no spoilers, `reveal=copies-ID` asks how that game's copies differ.
    """

    REQUESTS = RestoreGame | KeepCopy | UnpickCopy

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._library = app.library
        self._rows: LRUCache[object, GameRow] = LRUCache(2 * (PAGE + MOST_TO_CARRY_ON))
        self._twin_ids: Memo[set[str]] = Memo()
        self._trash: Memo[_Trash] = Memo()
        self._library.look_for_changes()
        self._library.games()

    def view(self) -> GamesView:
        library = self._library
        library.check_not_moved()
        unfinished, others = self._found()
        last_page = max(1, math.ceil(len(others) / PAGE))
        page = min(self.number("page") or 1, last_page)
        start = (page - 1) * PAGE
        rows = self._rows_of([*unfinished, *others[start : start + PAGE]])
        games = library.games(fresh=False)
        removed_id = self.query.get("removed")
        trash = self._trash.get((id(games), library.changes, removed_id), lambda: self._read_trash(removed_id))
        return GamesView(
            unfinished=rows[: len(unfinished)],
            rows=rows[len(unfinished) :],
            page=page,
            page_size=PAGE,
            total=len(others),
            newcomer=not any(first.started and first.started.source in LIVE_SECTIONS for first, *_ in games),
            in_trash=trash.size,
            removed=trash.removed,
        )

    def still(self, seq: int) -> Still:
        view = self.view()
        rows = [
            [row.title if row.players else row.file, ", ".join(row.players), row.date]
            for row in [*view.unfinished, *view.rows]
        ]
        heading = tag("h3", say("ui.go_games", self.lang))
        return html_still([heading, table([], rows), needs_kernel(self.lang)])

    def poll(self) -> None:
        self._library.look_for_changes()

    def handle(self, request: RestoreGame | KeepCopy | UnpickCopy, call: Call) -> None:
        match request:
            case KeepCopy():
                keep_copy(self._library, request.file)
            case UnpickCopy():
                restore_game(self._library, request.game_id)
            case RestoreGame():
                restore_listed(self._library, request.file)

    def _found(self) -> tuple[list[Copies], list[Copies]]:
        """The games to carry on with, and the others. A search sets none apart."""
        search = self.query.get("search", "").strip()
        found = self._library.search(search)
        if search:
            return [], found
        going_on = [header for header, _ in self._library.unfinished(*LIVE_SECTIONS)[:MOST_TO_CARRY_ON]]
        if not going_on:
            return [], found
        unfinished = [copies for copies in found if any(header in going_on for header in copies)]
        return unfinished, [copies for copies in found if copies not in unfinished]

    def _rows_of(self, games: list[Copies]) -> list[GameRow]:
        key = ([stamps_of(copies) for copies in games], self._library.changes)
        twin_ids = self._twin_ids.get(key, lambda: self._twins_among(games))
        came_back = self._library.listing(fresh=False).came_back
        return [
            replace(self._row(copies), is_twin=_id_of(copies) in twin_ids, came_back=_id_of(copies) in came_back)
            for copies in games
        ]

    @cachedmethod(lambda self: self._rows, key=lambda self, copies: (stamps_of(copies), self._may_compare(copies)))
    def _row(self, copies: Copies) -> GameRow:
        return game_row(copies, compares_copies=self._may_compare(copies))

    def _may_compare(self, copies: Copies) -> bool:
        """Whether the reader may see how a game's copies differ, which tells its result."""
        game_id = _id_of(copies)
        has_asked = game_id is not None and self.query.get("reveal") == f"copies-{game_id}"
        return self.spoilers or has_asked

    def _twins_among(self, games: list[Copies]) -> set[str]:
        outlines = [self._library.outline(copies) for copies in games]
        try:
            twins = twins_near(self._library, [outline for outline in outlines if outline])
            return {twin.left_out.game_id for twin in twins}
        except LogError:  # the standings say what is wrong with the club's files
            return set()

    def _read_trash(self, removed_id: str | None) -> _Trash:
        files = trashed(self._library.folder)
        if removed_id:
            for path in files[:MOST_IN_TRASH]:
                copies = [read_header(self._library.folder, path)]
                if _id_of(copies) == removed_id:
                    return _Trash(size=len(files), removed=game_row(copies))
        return _Trash(size=len(files), removed=None)


def _id_of(copies: Copies) -> str | None:
    """None for a log whose first line cannot be read."""
    started = copies[0].started
    return started.game_id if started else None
