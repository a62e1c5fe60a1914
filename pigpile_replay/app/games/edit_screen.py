"""Correcting one game, or removing it."""

import hashlib
from functools import partial
from typing import Annotated
from urllib.parse import urlencode

from msgspec import Meta, Struct
from msgspec.structs import replace

from ...engine import events as ev
from ...engine.history.ledger import Ledger
from ...engine.history.results import has_scores_only, is_false_start
from ...engine.options import MOST_ROUNDS
from ...engine.players import MAX_NAME, TABLE_SIZES, check_players
from ...files.disk import SUFFIX
from ...language import Phrase, Text, in_every_language
from ...library.admission import check_new_log, correcting
from ...library.editing import differences, on_day
from ...library.library import Library
from ...library.removing import copies_clash
from ...live import recording
from ...log import Game
from ...log.corrections import Details, correct, details_of, earlier_details
from ...log.writer import Writer
from ..app import App
from ..core.addresses import game_part, in_section, read_game
from ..core.memo import Memo
from ..core.messages import Request, View
from ..core.once import change_once
from ..core.screen import Call, Result, Screen, StaleInput, bad_message

MOST_EARLIER = 10


class SaveDetails(Request, tag="save_details"):
    seen: str  # the view's `version`
    title: ev.Text
    date: Annotated[str, Meta(max_length=MAX_NAME)]
    players: Annotated[list[str], Meta(max_length=100)]
    scores: Annotated[list[tuple[ev.Count, ...]], Meta(max_length=MOST_ROUNDS)]
    dealer: ev.Count | None = None


class PutBack(Request, tag="put_back"):
    """Make the game as it was before the correction with this seq."""

    seen: str
    seq: int


class RemoveGame(Request, tag="remove"):
    pass


class Correction(Struct):
    seq: int
    time: str
    changes: list[Text]


class EditView(View, tag="edit"):
    version: str
    details: Details
    totals_only: bool
    first_round: int
    most_rounds: int  # 0 unless rounds can be added and taken away
    dealer: int | None  # while a recorded game has not begun, and its seats can change
    table_sizes: tuple[int, int]
    corrections: list[Correction]
    board_path: str
    carry_on: str | None


class EditScreen(Screen):
    REQUESTS = SaveDetails | PutBack | RemoveGame
    writer: Writer

    def __init__(self, app: App, path: str, writer: Writer) -> None:
        super().__init__(path)
        self._app = app
        self.writer = writer
        self._corrections: Memo[list[Correction]] = Memo()

    def view(self) -> EditView:
        game = self.writer.game()
        version = _version(game.ledger)
        taken_up_at = game.header.taken_up_at
        return EditView(
            version=version,
            details=details_of(game.ledger),
            totals_only=game.totals_only,
            first_round=taken_up_at.round if taken_up_at else 1,
            most_rounds=_most_rounds(game),
            dealer=game.state.dealer if _seats_can_change(game) else None,
            table_sizes=(min(TABLE_SIZES), max(TABLE_SIZES)),
            corrections=self._corrections.get(version, lambda: _corrections_of(game)),
            board_path=in_section("games", self.path),
            carry_on=in_section("record", self.path) if _is_being_recorded(game) else None,
        )

    def handle(self, request: SaveDetails | PutBack | RemoveGame, call: Call) -> Result | None:
        game = self.writer.game()
        if isinstance(request, RemoveGame):
            return self._remove(game)
        if isinstance(request, SaveDetails) and len(request.players) != len(game.players):
            return self._start_again(request, call)
        library = self._app.library

        def change(ledger: Ledger) -> None:
            if request.seen != _version(ledger):
                raise StaleInput(Phrase("library.game_changed"))
            if isinstance(request, PutBack):
                correct(ledger, self._as_before(request.seq, ledger))
            else:
                self._save(request, ledger)

        with library.changing():
            change_once(self.writer, call.input_id, change, changing=partial(correcting, self.writer, library.folder))
        begins = isinstance(request, SaveDetails) and request.dealer is not None
        return Result(go=in_section("record", self.path) if begins else None)

    def _remove(self, game: Game) -> Result:
        """With its copies, unless the address names one file or they clash."""
        copies = self._app.library.copies_of(game.game_id)
        _, named_file = read_game(game_part(self.path))
        with_copies = bool(copies) and named_file is None and not copies_clash(copies)
        Library(self._app.library).remove(game.game_id if with_copies else game)
        return Result(go=f"/games?{urlencode({'removed': game.game_id})}")

    def _save(self, request: SaveDetails, ledger: Ledger) -> None:
        old = details_of(ledger)
        rounds_can_change = bool(request.scores) and _most_rounds(self.writer.game()) > 0
        if len(request.scores) != len(old.scores) and not rounds_can_change:
            raise bad_message()
        names = tuple(name if name in old.players else name.strip() for name in request.players)
        correct(ledger, on_day(Details(request.title, old.started_at, names, request.scores), request.date))
        if request.dealer not in (None, ledger.table.dealer):
            recording.settle(ledger)
            recording.choose_dealer(ledger, request.dealer)

    def _as_before(self, seq: int, ledger: Ledger) -> Details:
        """Rounds that have been played since then stay."""
        earlier = earlier_details(self.writer.game().ledger, MOST_EARLIER)
        for correction, before, after in earlier:
            if correction.seq == seq:
                if len(before.scores) != len(after.scores):
                    return before
                played_since = details_of(ledger).scores[len(after.scores) :]
                return replace(before, scores=before.scores + played_since)
        raise bad_message()

    def _start_again(self, request: SaveDetails, call: Call) -> Result:
        """A log has a fixed number of seats, so the false start makes way for a new one."""
        game = self.writer.game()
        if not _seats_can_change(game) or game.file is None:
            raise StaleInput(Phrase("library.game_changed"))
        players = tuple(name.strip() for name in request.players)
        check_players(players)
        header = replace(
            game.header,
            game_id=call.new_game_id(),
            players=players,
            bots=None,
            title=request.title or None,
            started_at=on_day(details_of(game.ledger), request.date).started_at or None,
        )
        ledger = Ledger(header)
        ledger.add(ev.RoundStarted(seq=0, round=1, dealer=request.dealer or 0))
        library = self._app.library
        check_new_log(library.folder, ledger.header)  # before the false start is removed
        with library.changing():
            Library(library).remove(game)
            was_named_by_user = game.game_id[:6] not in game.file.name
            keeps_its_name = was_named_by_user and game.file.suffix.lower() == SUFFIX
            writer = library.start(ledger.events, game.file if keeps_its_name else None)
        return Result(go=self._app.games.hold("record", writer))


def _is_being_recorded(game: Game) -> bool:
    return game.source == "recorded" and not game.finished


def _seats_can_change(game: Game) -> bool:
    return _is_being_recorded(game) and is_false_start(game.events)


def _most_rounds(game: Game) -> int:
    """0 unless rounds can be added and taken away, as in a game of scores alone."""
    if not has_scores_only(game.events) or game.totals_only or is_false_start(game.events):
        return 0
    return game.options.rounds or MOST_ROUNDS


def _corrections_of(game: Game) -> list[Correction]:
    corrections = []
    for correction, before, after in earlier_details(game.ledger, MOST_EARLIER):
        changes = [in_every_language(change) for change in differences(before, after, game.totals_only)]
        if changes:
            corrections.append(Correction(seq=correction.seq, time=correction.time or "", changes=changes))
    return corrections


def _version(ledger: Ledger) -> str:
    return hashlib.sha256(repr((details_of(ledger), len(ledger.corrections))).encode()).hexdigest()[:16]
