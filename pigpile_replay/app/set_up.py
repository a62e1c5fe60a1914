"""The form that starts a game, to play or to record."""

from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from ..engine.options import ALLOWED, full_rules
from ..engine.players import MAX_NAME, TABLE_SIZES
from ..library.naming import warn_if_unlisted
from ..live.starting import Rules, new_header, played_header
from ..log.writer import start_log
from ..simulation.seating import BOT_NAMES
from .addresses import Section, in_section
from .app import App
from .games import path_of
from .messages import Request, View
from .screen import Call, Result, Screen

OptionValue = bool | int | str | None


class Start(Request, tag="start"):
    players: Annotated[list[str], Meta(max_length=100)]
    bots: Annotated[list[str | None], Meta(max_length=100)]
    rules: dict[str, Any]
    title: Annotated[str, Meta(max_length=MAX_NAME)]
    scores_only: bool


class Unfinished(Struct):
    path: str
    title: str
    date: str
    players: tuple[str, ...]


class SetUpView(View, tag="set_up"):
    source: Literal["played", "recorded"]
    bots: tuple[str, ...]  # none when recording
    table_sizes: tuple[int, int]
    rules: dict[str, OptionValue]
    choices: dict[str, tuple[OptionValue, ...]]  # for the options that have a few named values
    scores_only: bool
    unfinished: list[Unfinished]


class SetUpScreen(Screen):
    """A notebook's call may fill the form in, and name the `file` for the first game."""

    REQUESTS = Start

    def __init__(
        self,
        app: App,
        path: str,
        source: Literal["played", "recorded"],
        rules: Rules = None,
        seed: int | None = None,
        scores_only: bool = False,
        file: Path | None = None,
    ) -> None:
        super().__init__(path)
        self._app, self._seed, self._file = app, seed, file
        self._section: Section = "play" if source == "played" else "record"
        choices: Any = {name: values for name, values in ALLOWED.items() if not isinstance(values[0], range | bool)}
        bots, sizes = BOT_NAMES if source == "played" else (), (TABLE_SIZES[0], TABLE_SIZES[-1])
        self._form = SetUpView(source, bots, sizes, full_rules(rules), choices, scores_only, [])
        self.poll()

    def view(self) -> SetUpView:
        return self._form

    def poll(self) -> None:
        self._form.unfinished = [
            Unfinished(
                in_section(self._section, path_of(header)),
                game.title or "",
                header.started_at[:10],
                game.header.players,
            )
            for header, game in ([] if self._file else self._app.library.unfinished(self._form.source))
        ]

    def handle(self, request: Start, call: Call) -> Result:
        about = {"game_id": call.new_game_id(), "title": request.title or None}
        if self._section == "play":
            header = played_header(request.players, request.bots, request.rules, self._seed, **about)
        else:
            header = new_header(request.players, request.rules, "recorded", **about)
        if self._file:
            path = self._app.hold(self._section, start_log(self._file, [header]))
            warn_if_unlisted(self._file)
            self._file = None
        else:
            path = self._app.hold(self._section, self._app.library.start([header]))
        return Result(go=f"{path}?scores=1" if request.scores_only else path)
