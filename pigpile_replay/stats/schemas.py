"""The public frames' columns. docs/frames.md describes each, and a test holds the two together."""

from typing import Literal, get_args

import polars as pl

from ..engine import events as ev
from ..engine.rules.turns import Phase

Frame = Literal["events", "turns", "rounds", "games", "positions"]
FRAMES: tuple[Frame, ...] = get_args(Frame)
LOADED_FRAMES = FRAMES[:-1]  # positions are built only when asked for

_REMARKS = (ev.TakenBack, ev.Noted, ev.GameCorrected, ev.GameRevised)
GAME_EVENTS = [kind for kind in get_args(ev.AnyEvent) if kind not in _REMARKS]
TYPE = pl.Enum([str(kind.__struct_config__.tag) for kind in GAME_EVENTS])
ZONE = pl.Enum(get_args(ev.Zone))
PHASE = pl.Enum(get_args(Phase))
KIND = pl.Enum(["choose", "play", "flip", "pickup"])
SOURCE = pl.Enum(get_args(ev.Source))
CAUSE = pl.Enum(["eight", "run"])
CARDS = pl.List(pl.Int8)
MOVES = pl.List(pl.String)
SMALL = pl.Int16()
LARGE = pl.Int32()

_WHO = {"seat": SMALL, "player": pl.String(), "bot": pl.Categorical(), "from_dealer": SMALL}
_GAME = {"source": SOURCE, "options": pl.Categorical(), "table_size": SMALL, "date": pl.Date()}
_STAND_IN = {"stand_in": pl.Categorical()}
TALLIES = (
    "pickups",
    "cards_picked_up",
    "washes",
    "skips_given",
    "skips_suffered",
    "wilds",
    "flips",
    "flips_fitted",
)

SCHEMAS: dict[Frame, pl.Schema] = {
    "events": pl.Schema(
        {"game_id": pl.String(), "seq": LARGE, "type": TYPE, "round": SMALL, "turn": LARGE, **_WHO}
        | {"zone": ZONE, "cards": CARDS, "cause": CAUSE, "fits": pl.Boolean(), "odds": pl.Float32()}
        | dict.fromkeys(("top", "pile_before", "pile_after", "cards_left", "draw_pile"), SMALL)
        | {"declared": pl.Boolean(), **_GAME, **_STAND_IN}
    ),
    "turns": pl.Schema(
        {"game_id": pl.String(), "seq": LARGE, "last_seq": LARGE, "round": SMALL, "turn": LARGE, **_WHO}
        | {"zone": ZONE, "cards": CARDS}
        | dict.fromkeys(("top", "pile_before", "pile_after", "played", "picked_up", "washes", "skips"), SMALL)
        | {"cards_left": SMALL, "draw_pile": SMALL, "declared": pl.Boolean(), **_GAME, **_STAND_IN}
        | {"phase": PHASE}
    ),
    "rounds": pl.Schema(
        {"game_id": pl.String(), "seq": LARGE, "round": SMALL, **_WHO}
        | dict.fromkeys(("pigs", "total", "went_out", "cards_left"), SMALL)
        | {"face_up": CARDS, **dict.fromkeys(TALLIES, LARGE)}
        | {"declared": pl.Boolean(), "corrected": pl.Boolean(), **_GAME}
    ),
    "games": pl.Schema(
        {"game_id": pl.String(), "seq": LARGE, **_WHO}
        | {"pigs": SMALL, "place": SMALL, "won": pl.Boolean(), "finished": pl.Boolean()}
        | {"rounds": SMALL, "declared_rounds": SMALL, **dict.fromkeys(TALLIES, LARGE)}
        | {**_GAME, "title": pl.String(), "path": pl.String(), "totals_only": pl.Boolean()}
    ),
    "positions": pl.Schema(
        {"game_id": pl.String(), "seq": LARGE, "round": SMALL, "turn": LARGE, **_WHO}
        | {"zone": ZONE, "hand": CARDS, "face_up": CARDS, "slop_left": SMALL}
        | {"pile": CARDS, "to_beat": SMALL, "draw_pile": SMALL, "bonus": pl.Boolean()}
        | {"legal_moves": MOVES, "move": pl.String(), "next_player": pl.String(), "next_cards_left": SMALL}
        | {"pigs": SMALL, **_GAME, **_STAND_IN}
        | {"phase": PHASE, "kind": KIND, "card": SMALL, "count": SMALL}
        | {"took_pile": pl.Boolean(), "washed": pl.Boolean()}
    ),
}


def is_a(*types: str) -> pl.Expr:
    return pl.any_horizontal(pl.col("type") == one for one in types)  # quicker than `is_in` for so few
