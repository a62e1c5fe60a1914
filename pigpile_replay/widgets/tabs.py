"""A row of tabs over screens that are made when first opened."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import ipywidgets
import traitlets

from .base import Component, Request, pack, packed_trait
from .stack import Stack


class Pick(Request, tag="pick"):
    tab: str


class TabBar(Component):
    ENTRY = "tabs-widget"
    REQUESTS = Pick

    _tabs = packed_trait()
    _brand = traitlets.Bool().tag(sync=True, python_only=True)
    _picked = traitlets.Unicode().tag(sync=True, python_only=True)

    def __init__(self, tabs: Sequence[str], pick: Callable[[str], None], lang: str, brand: bool) -> None:
        self._names, self._pick = tabs, pick
        super().__init__(lang, _tabs=pack(tabs), _brand=brand)

    def _answer(self, request: Pick, buffers: Sequence[bytes]) -> None:
        if request.tab in self._names:
            self._pick(request.tab)


class Tabs(Stack):
    def __init__(self, makers: Mapping[str, Callable[[], Any]], lang: str | None, brand: bool = False) -> None:
        super().__init__(lang)
        self._makers = makers
        self._screens: dict[str, ipywidgets.Widget] = {}
        self._bar = TabBar(list(makers), self._pick, self.lang, brand)
        self._show(self._bar)

    def _pick(self, tab: str) -> None:
        if tab not in self._screens:
            self._screens[tab] = self._makers[tab]()
        self._bar._picked = tab
        self._show(self._bar, self._screens[tab])

    def _forget(self, tab: str) -> None:
        """Have the screen made afresh next time."""
        if tab in self._screens:
            self._drop(self._screens.pop(tab))
