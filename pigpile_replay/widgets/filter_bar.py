"""A row of stock pickers whose words follow the language."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import ipywidgets
import traitlets

from ..language import LANGUAGES, Language, Phrase, Speakable, say

Choices = Sequence[tuple[Speakable | str, object]]
ALL = (Phrase("charts.filter_all"), None)


class FilterBar(ipywidgets.HBox):  # type: ignore[misc]
    """`choices` gives each picker's entries; None stands for a date picker."""

    lang = traitlets.Enum(LANGUAGES, default_value="en")

    def __init__(
        self,
        choices: Mapping[str, Choices | None],
        values: Mapping[str, Any],
        lang: Language,
        changed: Callable[[], None],
    ) -> None:
        self._choices, self._changed, self._relabelling = choices, changed, False
        self.language = ipywidgets.Dropdown(
            options=[(say("ui.language_name", one), one) for one in LANGUAGES], value=lang
        )
        self.pickers = {
            name: ipywidgets.DatePicker() if entries is None else ipywidgets.Dropdown()
            for name, entries in choices.items()
        }
        super().__init__([*self.pickers.values(), self.language], lang=lang)
        self.language.add_class("pp-language")
        traitlets.link((self, "lang"), (self.language, "value"))
        self.add_class("pp-filters")
        self._label(values)
        for picker in self.children:
            picker.observe(self._picked, "value")

    @property
    def values(self) -> dict[str, Any]:
        return {name: picker.value for name, picker in self.pickers.items()}

    def _picked(self, change: Mapping[str, object]) -> None:
        if self._relabelling:
            return
        if change["owner"] is self.language:
            self._label(self.values)
        else:
            self._changed()

    def _label(self, values: Mapping[str, Any]) -> None:
        lang, self._relabelling = self.language.value, True
        self.language.description = say("ui.language", lang)
        for name, picker in self.pickers.items():
            with picker.hold_sync():
                picker.description = say(f"charts.filter_{name}", lang)
                if (entries := self._choices[name]) is not None:
                    picker.options = [
                        (text if isinstance(text, str) else text.say(lang), value) for text, value in entries
                    ]
                    picker.index = [value for _, value in entries].index(values.get(name))
                else:
                    picker.value = values.get(name)
        self._relabelling = False
