"""A chart before it is drawn: its rows, what they say, and the Altair function that draws them."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from importlib.metadata import version
from textwrap import wrap
from typing import Any, TypeAlias

import msgspec
import polars as pl
from msgspec import Struct

from ..files import cache
from ..language import Speakable
from ..language.printing import width_of
from . import lazy_altair as alt
from .plain_data import MOST_FRAME_ROWS, plain_rows
from .safe_text import safe_spec, safe_text
from .words import Words

Chart: TypeAlias = "alt.Chart | alt.LayerChart"
Data: TypeAlias = "pl.DataFrame | alt.NamedData | alt.InlineData"
Spec = dict[str, Any]

WIDTH = 640  # of a picture. On a page, a chart takes the width of its place
LINE_LENGTH = 96  # Latin letters under a title. Vega does not wrap, so a picture would cut a longer line off
MOST_KEPT = 500  # specifications
ALTAIR_VERSION = version("altair")
_OWN_SCALES = ("color", "fill", "stroke", "opacity", "shape", "size", "strokeDash", "xOffset", "yOffset")
_VALIDATION = threading.Lock()  # guards Altair's switch for validation, which is one global


class Figure(Struct, frozen=True, kw_only=True):
    """`draw(words, **frames, **settings)` must not look at its data, so that one drawing serves for any rows.
    That drawing is cached under the function's name, so it is a function of a module, and no closure.

    It gives a single or a layered chart, since only those can be fitted to a width.
    """

    name: str  # the key of its title in charts.toml, and with "_how" of how to read it
    draw: Callable[..., Chart]
    frames: dict[str, pl.DataFrame]
    sentence: Speakable
    notes: Sequence[Speakable] = ()
    settings: dict[str, Hashable] = {}
    title: Speakable | None = None  # these two take the place of the words that go by `name`
    how: Speakable | None = None

    @property
    def is_empty(self) -> bool:
        return all(frame.is_empty() for frame in self.frames.values())

    def title_in(self, words: Words) -> str:
        return self.title.say(words.lang) if self.title else words(self.name)

    def small_print(self, words: Words) -> list[str]:
        """How to read it, and what it leaves out."""
        notes = [note.say(words.lang) for note in self.notes]
        if self.is_empty:
            return notes
        how = self.how.say(words.lang) if self.how else words(f"{self.name}_how")
        return [how, *notes]

    def heading(self, words: Words) -> Spec:
        """All its words, as a picture's title."""
        lines = []
        for text in [self.sentence.say(words.lang), *self.small_print(words)]:
            letters = LINE_LENGTH * len(text) // width_of(text)  # fewer of Korean, which is twice as wide
            lines += wrap(text, letters, break_on_hyphens=False)
        heading: Spec = safe_spec({"text": self.title_in(words), "subtitle": lines, "anchor": "start"})
        return heading

    def chart(self, words: Words) -> alt.LayerChart:
        """With its rows and its words inside it."""
        if self.is_empty:
            drawn: Chart = alt.Chart(pl.DataFrame({"empty": [0]}), height=1).mark_point(opacity=0, aria=False)
        else:
            data = {name: _inline(frame) for name, frame in self.frames.items()}
            drawn = self.draw(words, **data, **self.settings)
        # Side by side, two charts would share colours and groups. A scale that is resolved here stays this chart's own.
        apart = alt.Resolve(scale=dict.fromkeys(_OWN_SCALES, "independent"))
        title = alt.Title(**self.heading(words))
        # An inner height would win over one that the user sets with `properties`.
        height = drawn.height
        drawn.height = alt.Undefined
        return alt.LayerChart(layer=[drawn], resolve=apart, title=title, width=WIDTH, height=height)

    def spec(self, words: Words) -> Spec:
        """Vega-Lite that names its data. It is the same object whatever the rows, and must not be changed."""
        return _spec(self.draw, words, names=tuple(self.frames), settings=tuple(self.settings.items()))

    def datasets(self) -> dict[str, list[dict[str, Any]]]:
        """The rows for `spec`."""
        return {name: plain_rows(_with_safe_texts(frame)) for name, frame in self.frames.items()}


def _with_safe_texts(rows: pl.DataFrame) -> pl.DataFrame:
    for column in [column for column in rows if column.dtype == pl.String]:
        unsafe = [text for text in set(column.to_list()) if text and safe_text(text) != text]
        if unsafe:
            rows = rows.with_columns(column.replace(unsafe, [safe_text(text) for text in unsafe]))
    return rows


def _inline(frame: pl.DataFrame) -> Data:
    rows = _with_safe_texts(frame)
    return rows if len(rows) <= MOST_FRAME_ROWS else alt.InlineData(values=plain_rows(rows))


@lru_cache(maxsize=MOST_KEPT)
def _spec(
    draw: Callable[..., Chart], words: Words, *, names: tuple[str, ...], settings: tuple[tuple[str, Hashable], ...]
) -> Spec:
    """Kept on disk too, since a new process would spend seconds on importing Altair and drawing."""
    assert "<" not in draw.__qualname__, "two closures or lambdas may share a name"
    code = cache.code_version("charting", "drawing", "engine", "language", "stats")
    key = repr([code, ALTAIR_VERSION, draw.__module__, draw.__qualname__, words, names, settings])
    file = cache.cache_folder() / "specs" / hashlib.sha256(key.encode()).hexdigest()[:32]
    kept = cache.get(file)
    if kept:
        return msgspec.json.decode(kept, type=Spec)
    data = {name: alt.NamedData(name) for name in names}
    # Altair's validation takes most of a second a dashboard. The tests validate every chart instead.
    with _VALIDATION, alt.utils.schemapi.debug_mode(False):
        spec = draw(words, **data, **dict(settings)).to_dict(validate=False)
    spec.pop("config", None)  # Altair's default sizes
    spec["width"] = WIDTH
    cache.put(file, msgspec.json.encode(spec))
    cache.keep_newest(file.parent, MOST_KEPT)
    return spec
