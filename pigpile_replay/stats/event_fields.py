"""Events as columns. Polars takes objects slowly, so each event is first put as a few small numbers."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np
import polars as pl
from msgspec import Struct

from ..engine import events as ev
from ..engine.cards import HOG_WILD, Cards
from ..engine.history.stand_ins import stand_in_of
from .schemas import CAUSE, GAME_EVENTS, SMALL, TYPE, ZONE, is_a

col = pl.col
# `count` is how many cards the event names. `detail` is one more number, whose meaning depends on the type.
_NUMBERS = ("type", "seat", "count", "detail")
_NO_SEAT = 255
_ZONES = {zone: number for number, zone in enumerate(ZONE.categories)}
_CAUSES = {cause: number for number, cause in enumerate(CAUSE.categories)}
_TYPES = {kind: number for number, kind in enumerate(GAME_EVENTS)}
_PLAYED = _TYPES[ev.Played]
_DREW = _TYPES[ev.Drew]


class GameFields(Struct, frozen=True):
    numbers: bytearray  # the `_NUMBERS` of one event after another
    cards: list[int | None]  # likewise
    whole: dict[int, ev.Event]  # by index, the few that have more to tell: a stand-in's moves, and events of no seat

    @property
    def length(self) -> int:
        return len(self.numbers) // len(_NUMBERS)


def game_fields(events: Sequence[ev.Event]) -> GameFields:
    """A first load runs this loop for every event, so the commonest types come first, and are spared a call."""
    numbers: list[int] = []
    cards: list[int | None] = []
    whole: dict[int, ev.Event] = {}
    for event in events:
        if type(event) is ev.Played and event.stand_in is None:
            numbers += (_PLAYED, event.seat, len(event.cards), _ZONES[event.zone])
            cards += event.cards
        elif type(event) is ev.Drew:
            numbers += (_DREW, event.seat, len(event.cards), 0)
            cards += event.cards
        elif type(event) is ev.Reversed or type(event) is ev.Skipped:
            numbers += (_TYPES[type(event)], event.seat, 0, 0)
        else:
            named, detail, is_all = _parts(event)
            if not is_all:
                whole[len(numbers) // len(_NUMBERS)] = event
            numbers += (_TYPES[type(event)], getattr(event, "seat", _NO_SEAT), len(named), detail)
            cards += named
    return GameFields(bytearray(numbers), cards, whole)


def _parts(event: ev.Event) -> tuple[Cards, int, bool]:
    """The cards that it names, its `detail`, and whether those are all that it has to tell."""
    if type(event) is ev.PickedUp:
        return event.cards + event.face_up, len(event.face_up), event.stand_in is None
    if type(event) is ev.Washed:
        return event.cards, _CAUSES[event.cause], True
    if type(event) is ev.Flipped:
        return (event.card,), 1 if event.fits else 0, event.stand_in is None
    if type(event) is ev.Dealt:
        return event.face_up, len(event.hand + event.slop), True
    if type(event) is ev.FaceUpChosen:
        return event.cards, 0, event.stand_in is None
    if type(event) is ev.WentOut:
        return (), event.place, True
    if type(event) is ev.Played:  # by a stand-in
        return event.cards, _ZONES[event.zone], False
    return (), 0, False


def whole_events(games: Sequence[GameFields]) -> Iterator[tuple[int, ev.Event]]:
    """Each with its row in `event_fields`."""
    first_row = 0
    for game in games:
        yield from ((first_row + index, event) for index, event in game.whole.items())
        first_row += game.length


def event_fields(games: Sequence[GameFields]) -> pl.DataFrame:
    """A row for each event. A field that it lacks is null.

    `cards` is all that it moves, but for a deal. `face_up` is how many of a pickup's `count` lay face up, and
    `face_down` how many cards a deal gives beyond its `dealt_face_up`.
    """
    numbers = np.frombuffer(b"".join(game.numbers for game in games), np.uint8).reshape(-1, len(_NUMBERS))
    rows = pl.DataFrame({name: numbers[:, place].astype(np.int16) for place, name in enumerate(_NUMBERS)})
    rows = rows.with_columns(type=_named(TYPE, col("type")), **_of_whole_events(games, len(rows)))

    def detail(kind: str) -> pl.Expr:
        return pl.when(is_a(kind)).then("detail")

    return rows.with_columns(
        **_card_columns(games, rows),
        seat=pl.when(col("seat") != _NO_SEAT).then("seat"),
        zone=_named(ZONE, detail("played")),
        cause=_named(CAUSE, detail("washed")),
        fits=detail("flipped") == 1,
        place=detail("went_out"),
        face_up=detail("picked_up"),
        face_down=detail("dealt"),
    ).drop("detail")


def _named(names: pl.Enum, numbers: pl.Expr) -> pl.Expr:
    return pl.lit(names.categories.cast(names)).gather(numbers)


def _card_columns(games: Sequence[GameFields], rows: pl.DataFrame) -> dict[str, pl.Expr | pl.Series]:
    cards = pl.Series("cards", list(chain.from_iterable(game.cards for game in games)), pl.Int8)
    row_of_card = np.repeat(np.arange(len(rows), dtype=np.int32), rows["count"].to_numpy())
    each_card = pl.DataFrame({"row": row_of_card, "cards": cards}).set_sorted("row")
    lists = pl.lit(each_card.group_by("row", maintain_order=True).agg("cards")["cards"])
    has_cards = col("count") > 0
    own_list = has_cards.cum_sum() - 1
    wilds = np.bincount(row_of_card[(cards == HOG_WILD).fill_null(False).to_numpy()], minlength=len(rows))
    return {
        "cards": lists.gather(pl.when(has_cards & ~is_a("dealt")).then(own_list)),
        "dealt_face_up": lists.gather(pl.when(has_cards & is_a("dealt")).then(own_list)),
        "wilds": pl.Series(wilds.astype(np.int16)),
    }


def _of_whole_events(games: Sequence[GameFields], length: int) -> dict[str, pl.Series]:
    rows = []
    values = []
    for row, event in whole_events(games):
        rows.append(row)
        values.append((getattr(event, "round", None), getattr(event, "dealer", None), stand_in_of(event)))
    known = pl.DataFrame(values, schema={"round": SMALL, "dealer": SMALL, "stand_in": pl.String}, orient="row")
    places = pl.Series(dtype=pl.UInt32).clear(length).scatter(rows, range(len(rows)))
    return known[places].to_dict()
