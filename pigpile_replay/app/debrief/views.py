"""A debrief as plain data, for a board, the end of a live game, and a saved page."""

from typing import Literal

from msgspec import Struct

from ...engine.cards import Cards
from ...language import Text
from ...scenes.imagined import ComparedMove

# The review is "asked" for by the page, a little at a time, or else "awaited" from a process of the server's.
Coaching = Literal["done", "asked", "awaited", "failed"]


class Place(Struct):
    seat: int
    name: str
    colour: str
    pigs: int
    wins: bool


class Shares(Struct):
    """Of a gap in pigs, for the player whom it is told to. They add up to that gap."""

    luck: float
    decisions: float


class Why(Struct):
    answer: Text
    detail: Text
    shares: Shares | None = None
    caution: Text | None = None


class ToldMoment(Struct):
    seq: int
    title: Text
    worth: Text
    pile: Cards  # its top few
    cards: list[int | None]  # those that the player chose from
    moves: list[ComparedMove]  # the one that was made comes first, as in its lines
    reason: Text
    chances: list[float]  # of what the reason names, after each move. Empty if it names no outcome
    has_lines: bool


class Tip(Struct):
    advice: Text
    evidence: Text
    lesson: str


class PlayerDebrief(Struct):
    seat: int
    headline: Text
    question: Text
    has_page: bool  # in the season
    why: Why | None = None
    costliest: ToldMoment | None = None
    no_fault: Text | None = None  # what is said in its place
    best: ToldMoment | None = None
    tip: Tip | None = None


class Debrief(Struct):
    """The result is there at once, and the coach's parts once `coaching` is done."""

    headline: Text
    question: Text
    places: list[Place]  # the most pigs first
    stand_ins: list[Text]
    notes: list[Text]
    why: Why | None  # the leader's, for a reader who is no player
    players: list[PlayerDebrief]  # those whom the reader may see, with the one to begin with first
    hides_cards: bool  # another perspective would have more to say
    coaching: Coaching
    percent: int
