"""What playing and recording share: a table at the end of its log, and inputs that count once."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from ...engine import Perspective
from ...engine.history.ledger import Ledger
from ...engine.positions.picture import position_picture
from ...engine.state import Phase
from ...language import Phrase
from ...log.writer import Writer
from ...render.stills import Still, svg_still
from ...scenes.colours import table_colours
from ...scenes.scenes import SceneList, SceneTail
from ...scenes.sync import SceneSync
from ..app import App
from ..core.addresses import in_section
from ..core.messages import View
from ..core.once import change_once
from ..core.screen import Call, FileState, Result, Screen, StaleInput, file_state
from ..debrief.game_end import GameEnd
from ..debrief.views import Debrief


class LiveView(View):
    scenes: SceneList
    tail: SceneTail | None
    at: int  # the game's version, which an input must name
    phase: Phase
    file: FileState
    board_path: str
    debrief: Debrief | None  # once the game is over


class LiveScreen(Screen):
    writer: Writer

    def __init__(self, app: App, path: str, writer: Writer) -> None:
        super().__init__(path)
        self.writer = writer
        colours = table_colours(writer.game().players, writer.path)
        self.end = GameEnd(app, writer, colours)
        self._sync = SceneSync(colours)
        writer.protect()
        writer.catch_up()

    def change(self, call: Call, change: Callable[[Ledger], Result | None]) -> Result:
        """Apply an input, unless the log has it already or the game is no longer as the page saw it."""

        def change_if_current(ledger: Ledger) -> Result | None:
            if call.at != ledger.version:
                raise StaleInput(Phrase("live.moved_on"))
            return change(ledger)

        return change_once(self.writer, call.input_id, change_if_current)

    def still(self, seq: int) -> Still:
        """With no hand, since one that is on screen now may be under the cover by the time this is read."""
        state = self.writer.game().ledger.table.to_state("onlooker")
        seats = tuple(replace(seat, hand=(None,) * len(seat.hand)) for seat in state.seats)
        return svg_still(position_picture(replace(state, seats=seats), self.lang))

    def rest(self) -> None:
        self._sync.forget()

    def scenes(self, ledger: Ledger, perspective: Perspective) -> SceneSync:
        return self._sync.show(ledger.events, perspective)

    def live_fields(self, ledger: Ledger, perspective: Perspective) -> dict[str, Any]:
        """The fields of `LiveView`."""
        sync = self.scenes(ledger, perspective)
        return {
            "scenes": sync.whole,
            "tail": sync.tail,
            "at": ledger.version,
            "phase": ledger.table.phase,
            "file": file_state(self.writer),
            "board_path": in_section("games", self.path),
            "debrief": self.end.debrief(),
        }
