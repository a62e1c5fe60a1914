"""A chart's words, in one language."""

from __future__ import annotations

from dataclasses import dataclass

from ..language import Language, say
from . import lazy_altair as alt


@dataclass(frozen=True)
class Words:
    """`words("pigs")` is the text `charts.pigs`. A key with a dot names its own file."""

    lang: Language

    def __call__(self, key: str, /, **values: object) -> str:
        whole_key = key if "." in key else f"charts.{key}"
        return say(whole_key, self.lang, **values)

    def tip(self, field: str, key: str | None = None, *, format: str | None = None) -> alt.Tooltip:
        """A line of a tooltip, under the word `key`, or else the word that has the field's name."""
        title = self(key or field)
        if format is None:
            return alt.Tooltip(f"{field}:N", title=title)
        return alt.Tooltip(f"{field}:Q", title=title, format=format)
