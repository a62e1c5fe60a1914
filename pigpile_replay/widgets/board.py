"""The widget that draws a dashboard's blocks."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import anywidget
import traitlets

from ..charts.blocks import Block
from ..charts.output import THEMES
from ..language import Phrase, PigPileError
from ..web.report import SHEETS
from ..web.vega import vega_bundle
from .base import Component, Request, pack, packed_trait


class SaveReport(Request, tag="report"):
    pass


class OpenMoment(Request, tag="open"):
    game_id: str
    seq: int


class _Vega(anywidget.AnyWidget):
    """Never shown. It takes Vega's megabyte to the browser once, for all the charts of a kernel."""

    _esm = "export default { render() {} };"
    code = traitlets.Bytes(read_only=True).tag(sync=True)

    @traitlets.default("code")
    def _code(self) -> bytes:
        return vega_bundle()


@cache
def _shared_vega() -> _Vega:
    return _Vega()


class Board(Component):
    ENTRY = "board-widget"
    SHEETS = SHEETS
    REQUESTS = SaveReport | OpenMoment

    seq = traitlets.Int(-1).tag(sync=True, echo_update=False)
    _blocks = packed_trait()
    _themes = packed_trait()
    _vega = traitlets.Unicode().tag(sync=True, python_only=True)

    def __init__(
        self,
        blocks: list[Block],
        lang: str | None,
        asked: Callable[[SaveReport | OpenMoment], bytes | None] | None = None,
    ) -> None:
        if _shared_vega().comm is None:  # closed along with all other widgets
            _shared_vega.cache_clear()
        self._asked = asked
        super().__init__(lang, _blocks=pack(blocks), _themes=pack(THEMES), _vega=_shared_vega().model_id)

    def show(self, blocks: list[Block]) -> None:
        self._blocks = pack(blocks)

    def _answer(self, request: SaveReport | OpenMoment, buffers: Sequence[bytes]) -> bytes | None:
        if self._asked is None:
            raise PigPileError(Phrase("ui.bad_message"))
        return self._asked(request)


def _chart_widget(spec: dict[str, Any]) -> Board:
    return Board([{"kind": "chart", "spec": spec, "wide": True}], None)
