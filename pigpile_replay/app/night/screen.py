"""What every screen of a game night shows: the table from one perspective, and at the end the result."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import Struct

from ...engine.events import Event
from ...engine.state import Phase
from ...language import PigPileError, Text, in_every_language
from ...log.writer import Writer
from ...scenes.captions import stand_in_counts
from ...scenes.scenes import BoardPerspective, SceneList, SceneTail
from ...scenes.sync import SceneSync
from ..app import App
from ..coach.review import review_view
from ..coach.views import GradedMove
from ..core.screen import Screen
from .night import Night, last_seen


class NightResult(Struct):
    story: list[Text] | None  # None until it is ready
    moments: list[GradedMove] | None  # the seat's own
    failed: bool
    stand_ins: list[Text]  # how many moves a bot played for whom


class NightState(Struct):
    at: int  # which a move must name
    phase: Phase
    choosing: bool
    waiting_for: list[int]  # the seats that must act
    result: NightResult | None
    taken_away: bool  # the game is in the trash, or its folder has been moved


class NightScreen(Screen):
    def __init__(self, app: App, path: str, night: Night) -> None:
        super().__init__(path)
        self.app = app
        self.night = night
        self._sync: tuple[object, SceneSync] | None = None

    @property
    def listeners(self) -> set[Callable[[], object]]:
        return self.night.listeners

    def poll(self) -> None:
        with suppress(PigPileError):  # the game cannot be opened. The view says why, until it can
            self.night.writer.catch_up()
            self.night.pace_bots()

    def table(
        self, seat: int | None, shared: BoardPerspective | None = None
    ) -> tuple[SceneList, SceneTail | None, NightState]:
        """As the seat knows it, or an onlooker, unless the leader of a replay has `shared` a view."""
        writer = self.night.writer
        taken_away = self.night.is_taken_away
        with writer.reading() as ledger:
            table = ledger.table
            events = list(ledger.events)
            at = last_seen(ledger, seat)
            waiting = list(table.choosing) if table.turn is None else [table.turn]
            state = NightState(at, table.phase, bool(table.choosing), waiting, None, taken_away)
            players = table.players
        if state.phase == "ended" and self.night.kept.seats:
            state.result = self._result(writer, events, players, seat)
        if not self._sync or self._sync[0] != (writer, players):
            self._sync = ((writer, players), SceneSync(self.night.colours(players)))
        own: BoardPerspective = "onlooker" if seat is None else seat
        playing = self.night.kept.seats and not state.result  # a rematch may have begun since `shared` was read
        sync = self._sync[1].show(events, own if shared is None or playing else shared)
        return sync.whole, sync.tail, state

    def _result(self, writer: Writer, events: Sequence[Event], players: Sequence[str], seat: int | None) -> NightResult:
        found = self.app.aftermath(writer, self.night.tell)
        found.go_on_if_back()
        moves = review_view(found.review, players, seat).moves if found.review and seat is not None else None
        moments = None if moves is None else sorted((move for move in moves if move.key), key=lambda move: move.key)
        stand_ins = [in_every_language(count) for count in stand_in_counts(events, players)]
        return NightResult(found.story, moments, found.failed, stand_ins)
