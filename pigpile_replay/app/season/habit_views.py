"""What a player's page leads with, as plain data in one language."""

from typing import Literal

from msgspec import Struct

from ...engine.cards import Cards
from ...language import Text


class CardGroup(Struct):
    """One part of an example."""

    role: Literal["pile", "played", "better"]
    label: str
    cards: Cards
    in_words: str  # stands in for the cards where there are none


class HabitCard(Struct):
    """A habit, or the strength, which has no advice, trend, example or links."""

    name: str
    kicker: str
    title: str
    sentence: str
    cost: str  # pigs a round
    unit: str
    usual: str
    advice: str = ""
    trend: str = ""
    trend_in_words: str = ""
    bars: list[float] = []  # its cost over the games, from 0 to 1
    example: list[CardGroup] = []
    links: list[tuple[str, str, str]] = []  # each a name, its words and its address


class Habits(Struct):
    title: str
    basis: str  # the games that they rest on
    remark: str  # why none is named
    cards: list[HabitCard]
    review: str  # the words of the button that reviews the games which are left, if any are


class Reviewing(Struct):
    """How far the page's own review has come."""

    games: int
    games_left: int
    time_left: Text
