"""Widgets one above the other that speak one language."""

import ipywidgets
import traitlets

from ..language import LANGUAGES, choose_language


class Stack(ipywidgets.VBox):  # type: ignore[misc]
    lang = traitlets.Enum(LANGUAGES, default_value="en")

    def __init__(self, lang: str | None) -> None:
        self._links_by_part: dict[ipywidgets.Widget, traitlets.link] = {}
        super().__init__(lang=choose_language(lang))
        self.add_class("pp-stack")

    def _show(self, *parts: ipywidgets.Widget) -> None:
        """Parts shown before stay alive, to be shown again, until they are dropped."""
        for part in parts:
            if part not in self._links_by_part:
                self._links_by_part[part] = traitlets.link((self, "lang"), (part, "lang"))
        self.children = parts

    def _drop(self, part: ipywidgets.Widget) -> None:
        self.children = tuple(child for child in self.children if child is not part)
        self._links_by_part.pop(part).unlink()
        part.close()

    def _show_only(self, *parts: ipywidgets.Widget) -> None:
        others = [other for other in self._links_by_part if other not in parts]
        self._show(*parts)
        for other in others:
            self._drop(other)

    def _open_under(self, *kept: ipywidgets.Widget, part: ipywidgets.Widget) -> None:
        (part.children[0] if isinstance(part, Stack) else part)._opened = True
        self._show_only(*kept, part)

    def close(self) -> None:
        for part in getattr(self, "_links_by_part", ()):
            part.close()
        super().close()
