"""The form that starts a game, to play or to record."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict

from ..bots.policies import BOT_NAMES
from ..engine.options import ALLOWED, Options
from ..engine.players import MAX_NAME, TABLE_SIZES
from ..language import Phrase
from ..live.opening import is_folder, unfinished
from ..log import LogError
from .base import Component, Request, pack, packed_trait


class Start(Request, tag="start"):
    players: list[str]
    bots: list[str | None]
    rules: dict[str, Any]
    title: Annotated[str, Meta(max_length=MAX_NAME)]
    scores_only: bool


class Resume(Request, tag="resume"):
    file: str


class SetUp(Component):
    ENTRY = "set-up-widget"
    SHEETS = ("live",)
    WORDS = ("live",)
    REQUESTS = Start | Resume

    _form = packed_trait()

    def __init__(
        self,
        source: str,
        out: Path,
        lang: str,
        start: Callable[[Start], None],
        resume: Callable[[Path], None],
        **filled: object,
    ) -> None:
        self._start, self._resume = start, resume
        self._unfinished = {spine.file: spine for spine in unfinished(out, source)} if is_folder(out) else {}
        form = {
            "source": source,
            "bots": BOT_NAMES if source == "played" else None,
            "sizes": [TABLE_SIZES[0], TABLE_SIZES[-1]],
            "rules": asdict(Options()),
            "choices": {name: values for name, values in ALLOWED.items() if not isinstance(values[0], range | bool)},
            "unfinished": [
                {"file": one.file, "text": f"{one.title} · {', '.join(one.players)}"}
                for one in self._unfinished.values()
            ],
            **filled,
        }
        super().__init__(lang, _form=pack(form))

    def _answer(self, request: Start | Resume, buffers: Sequence[bytes]) -> None:
        if isinstance(request, Start):
            self._start(request)
        elif request.file in self._unfinished:  # only what is listed
            self._resume(self._unfinished[request.file].path)
        else:
            raise LogError(Path(request.file), None, Phrase("log.missing"))
