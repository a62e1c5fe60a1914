"""One game's dashboard as plain data. Importing this loads no chart library."""

from typing import Any

from msgspec import Struct

from ..charts.views import ChartBlock


class StoryLine(Struct):
    topic: str
    text: str
    seq: int
    in_brief: bool


class SeatResult(Struct):
    name: str
    label: str  # the name as a chart's rows have it
    colour: str
    pigs: int | None  # None before any result
    won: bool


class Count(Struct, array_like=True):
    n: int
    seq: int | None


class GamePart(Struct):
    """What is said of the whole game, or of one round. The page has them all, so that choosing one needs no Python."""

    round: int  # 0 for the whole game
    story: list[StoryLine]
    counts: list[list[Count]]  # by seat and then as `count_heads`; empty with no moves
    # For the charts along the turns, where they show just this round. A heading is for a saved picture.
    sentences: dict[str, str] = {}
    headings: dict[str, dict[str, Any]] = {}


class GameDashboard(Struct, kw_only=True):
    themes: dict[str, dict[str, Any]]
    title: str
    club: str
    date: str  # as 2026-01-02, or empty
    simulated: bool
    notes: list[str]
    result: StoryLine
    seats: list[SeatResult]
    whole: GamePart
    rounds: list[GamePart]
    blocks: list[ChartBlock]  # in reading order
    by_turn: list[ChartBlock]  # for one round, in place of the blocks of those names that sum a long game up
    counts_title: str
    count_heads: list[str]
