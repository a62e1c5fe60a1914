"""Events as columns. Polars reads them from their lines, which is quicker than going through their objects."""

from collections.abc import Iterable

import polars as pl

from .schemas import CARDS, CAUSE, SMALL, TYPE, ZONE

_FIELDS = pl.Schema(
    {
        "type": TYPE,
        "seat": SMALL,
        "zone": ZONE,
        "cause": CAUSE,
        "fits": pl.Boolean(),
        "cards": CARDS,
        "hand": CARDS,
        "face_up": CARDS,
        "slop": CARDS,
        "card": pl.Int8(),
        "place": SMALL,
        "round": SMALL,
        "dealer": SMALL,
        "stand_in": pl.String(),
    }
)
_AS_READ = pl.Struct(
    dict(_FIELDS)
    | dict.fromkeys(("type", "zone", "cause"), pl.String())
    | dict.fromkeys(("seat", "card", "place", "round", "dealer"), pl.Int32())
    | dict.fromkeys(("cards", "hand", "face_up", "slop"), pl.List(pl.Int32))
)
_HEADER = b'{"type":"game_started"}\n'  # a header has none of the other fields
_STAMP = r',"seq":[0-9]+(?:,"time":"(?:[^"\\]|\\.)*")?'
_LINES_AT_ONCE = 2000  # decoding takes 2 KB of memory for each


def event_fields(games: Iterable[bytes]) -> tuple[pl.DataFrame, pl.Series]:
    """The different contents of events, and for each event the row that has its own. A field that it lacks is null.

    Each game is its events after the header, as `encode` gives them. Most events are alike but for their stamp.
    """
    texts = pl.Series("line", [part for game in games for part in (_HEADER, game)], pl.Binary).cast(pl.String)
    lines = texts.str.replace_all(_STAMP, "").str.split("\n").explode()
    contents = lines.filter(lines != "")
    hashes = contents.hash().to_frame("hash").with_row_index()  # 64 bits, which group much more quickly than texts
    first_alike = hashes.select(pl.col("index").first().over("hash")).to_series()
    is_first = first_alike == hashes["index"]
    different = contents.filter(is_first)
    rows = (is_first.cum_sum() - 1).gather(first_alike)
    decoded = [some.to_series().str.json_decode(_AS_READ) for some in different.to_frame().iter_slices(_LINES_AT_ONCE)]
    fields = pl.concat([pl.Series("line", [], _AS_READ), *decoded], rechunk=True)  # a batch may have no games
    return fields.struct.unnest().cast(_FIELDS), rows
