"""What every screen of a game night shows: the table from one perspective, and at the end the result."""

from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct

from ...coach.results import Review, key_moments
from ...engine.state import Phase
from ...language import PigPileError, Text
from ...log import Game
from ...scenes.imagined import ImaginedLines
from ...scenes.scenes import BoardPerspective
from ...scenes.sync import SceneSync
from ..app import App
from ..coach.lines import lines_of
from ..coach.review import review_view, shown_decisions
from ..coach.views import GradedMove
from ..core.memo import Memo
from ..core.screen import Screen
from ..debrief.telling import Telling
from ..debrief.views import Coaching, Debrief
from .table import NightTable, last_seen


class NightResult(Struct):
    debrief: Debrief  # the seat's own, or else the table's
    story: list[Text] | None  # None until it is ready
    moments: list[GradedMove] | None  # the seat's own
    lines: dict[int, ImaginedLines]  # of the moments, by seq
    failed: bool


class NightState(Struct):
    at: int  # which a move must name
    phase: Phase
    choosing: bool
    waiting_for: list[int]  # the seats that must act
    result: NightResult | None
    taken_away: bool  # the game is in the trash, or its folder has been moved


class NightScreen(Screen):
    def __init__(self, app: App, path: str, table: NightTable) -> None:
        super().__init__(path)
        self.app = app
        self.table = table
        self._sync: Memo[SceneSync] = Memo()
        self._debrief: Memo[Debrief] = Memo()
        self._lines: Memo[dict[int, ImaginedLines]] = Memo()

    @property
    def listeners(self) -> set[Callable[[], object]]:
        return self.table.listeners

    def poll(self) -> None:
        with suppress(PigPileError):  # the game cannot be opened. The view says why, until it can
            self.table.writer.catch_up()
            self.table.pace_bots()

    def seen_from(self, seat: int | None, shared: BoardPerspective | None = None) -> tuple[SceneSync, NightState]:
        """The game as the seat knows it, or an onlooker, unless the leader of a replay has `shared` a view."""
        writer = self.table.writer
        taken_away = self.table.is_taken_away
        with writer.reading() as ledger:
            position = ledger.table
            events = list(ledger.events)
            players = position.players
            state = NightState(
                at=last_seen(ledger, seat),
                phase=position.phase,
                choosing=bool(position.choosing),
                waiting_for=list(position.choosing) if position.turn is None else [position.turn],
                result=None,
                taken_away=taken_away,
            )
        has_seats = bool(self.table.file.seats)
        if has_seats and state.phase == "ended":
            state.result = self._result(writer.game(), seat)
        is_being_played = has_seats and state.result is None  # a rematch may have begun since `shared` was read
        perspective: BoardPerspective = "onlooker" if seat is None else seat
        if shared is not None and not is_being_played:
            perspective = shared
        sync = self._sync.get((writer, players), lambda: SceneSync(self.table.colours(players)))
        return sync.show(events, perspective), state

    def _result(self, game: Game, seat: int | None) -> NightResult:
        ending = self.app.endings.of(game, changed=self.table.tell, with_story=True)
        moments = None
        lines: dict[int, ImaginedLines] = {}
        review = ending.review
        coaching: Coaching = "failed" if ending.failed else "awaited"
        key = (game.fingerprint, review, coaching, seat)
        if review and seat is not None:
            lines = self._lines.get(key, lambda: _key_lines(game, review, seat))
            moves = review_view(review, game.players, seat).moves
            moments = sorted((move for move in moves if move.key), key=lambda move: move.key)
        percent = ending.percent
        debrief = self._debrief.get(
            (*key, percent), lambda: self._telling(game, review, seat).debrief(coaching, percent)
        )
        return NightResult(debrief=debrief, story=ending.story, moments=moments, lines=lines, failed=ending.failed)

    def _telling(self, game: Game, review: Review | None, seat: int | None) -> Telling:
        return Telling(
            game=game,
            names=game.players,
            colours=self.table.colours(tuple(game.players)),
            perspective="onlooker" if seat is None else seat,
            review=review,
            always_tells_luck=True,
        )


def _key_lines(game: Game, review: Review, seat: int) -> dict[int, ImaginedLines]:
    return lines_of(game, key_moments(shown_decisions(review, seat), seat), game.players)
