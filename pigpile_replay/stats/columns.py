"""Python values to Polars columns. Polars takes objects slowly, so each different value is converted only once."""

import itertools
from collections import defaultdict
from collections.abc import Hashable, Sequence
from operator import attrgetter, call
from typing import get_args

import msgspec
import numpy as np
import polars as pl

from ..engine import events as ev
from .schemas import CARDS, CAUSE, SMALL, TYPE, ZONE

_FIELDS = {
    "seat": SMALL,
    "zone": ZONE,
    "cause": CAUSE,
    "fits": pl.Boolean(),
    "cards": CARDS,
    "face_up": CARDS,
    "card": pl.Int8(),
    "place": SMALL,
    "round": SMALL,
    "dealer": SMALL,
    "stand_in": pl.String(),
}
_CONTENTS = {
    kind: attrgetter("__class__", *(name for name in _FIELDS if name in kind.__struct_fields__))
    for kind in get_args(ev.AnyEvent)
}


def _numbering(*first: Hashable) -> defaultdict[Hashable, int]:
    """Gives each new value the next number."""
    return defaultdict(itertools.count(len(first)).__next__, {value: number for number, value in enumerate(first)})


def column(values: Sequence[Hashable], kind: pl.DataType) -> pl.Series:
    numbering = _numbering()
    numbers = np.fromiter(map(numbering.__getitem__, values), np.uint32, len(values))
    return _converted(list(numbering), kind).gather(numbers)


def event_fields(events: Sequence[ev.Event]) -> pl.DataFrame:
    """A row for each event, with null in the fields that its type lacks. Most are alike, as `seq` is left out."""
    count = len(events)
    numbering = _numbering()
    readers = map(_CONTENTS.__getitem__, map(type, events))
    contents = map(call, readers, events)
    numbers = np.fromiter(map(numbering.__getitem__, contents), np.uint32, count)
    examples = np.zeros(len(numbering), np.intp)
    examples[numbers] = np.arange(count)
    different = _fields_of([events[place] for place in examples.tolist()])
    return different[numbers]


def _fields_of(events: Sequence[ev.Event]) -> pl.DataFrame:
    kinds = _numbering()
    count = len(events)
    kind_numbers = np.fromiter(map(kinds.__getitem__, map(type, events)), np.uint32, count)
    numberings = {name: _numbering(None) for name in _FIELDS}
    numbers = {name: np.zeros(count, np.uint32) for name in _FIELDS}
    tags = []
    for number in kinds.values():
        rows = np.flatnonzero(kind_numbers == number)
        alike = list(map(events.__getitem__, rows.tolist()))
        tags.append(alike[0].type)
        for name in _FIELDS.keys() & alike[0].__struct_fields__:
            values = map(attrgetter(name), alike)
            numbers[name][rows] = np.fromiter(map(numberings[name].__getitem__, values), np.uint32, len(alike))
    columns = {name: _converted(list(numberings[name]), kind).gather(numbers[name]) for name, kind in _FIELDS.items()}
    frame = pl.DataFrame({"type": pl.Series(tags, dtype=TYPE).gather(kind_numbers), **columns})
    return frame.with_columns(pl.when(pl.col("face_up").list.len() > 0).then("face_up"))


def _converted(values: list[Hashable], kind: pl.DataType) -> pl.Series:
    if not isinstance(kind, pl.List):
        return pl.Series(values, dtype=kind)
    # Polars reads lists much faster from JSON than from Python objects.
    texts = msgspec.json.Encoder().encode_lines(values).decode().splitlines()
    as_read = pl.List(pl.Int32 if kind.inner.is_integer() else kind.inner)
    return pl.Series(texts, dtype=pl.String).str.json_decode(as_read).cast(kind)
