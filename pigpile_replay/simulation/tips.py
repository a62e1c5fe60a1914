"""The usual tips, each as a pair of bots that differ only in whether they follow it."""

from collections.abc import Sequence
from concurrent.futures import Executor
from random import Random

import polars as pl

from ..bots import Bot
from ..bots.policies import lowest
from ..engine import Choose, Move, Play, Seat, State
from ..engine.cards import EWE_TURN, HOG_TIED, HOG_WILD, fits
from ..engine.rules.consequences import WASHING_RUN, seat_after
from ..engine.table import table_from
from ..language import choose_language, say
from .arms import read_arms
from .experiments import play_arms

NEARLY_OUT = 3  # cards
BIG_PILE = 5


def _plays(moves: Sequence[Move]) -> dict[int, Play]:
    """For each number that fits, lowest first, the play of all of it."""
    return {move.cards[0]: move for move in moves if isinstance(move, Play) and move.cards[0] == move.cards[-1]}


def _next_player(view: State) -> Seat:
    return view.seats[seat_after(table_from(view), view.next_seat, view.direction)]


def saves_pairs(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """Keeps cards alike until they wash, while it has a single number to play."""
    for card, play in _plays(moves).items():
        alike_on_the_pile = view.run if card == view.top else 0
        washes = len(play.cards) + alike_on_the_pile >= WASHING_RUN
        if card != HOG_WILD and (washes or len(play.cards) == 1):
            return play
    return lowest(view, moves, rng)


def times_specials(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """Plays a 4 or an 11 when the next player is nearly out, and otherwise holds them if it can."""
    plays = _plays(moves)
    urgent = bool(plays) and _next_player(view).cards_left <= NEARLY_OUT
    for card, play in plays.items():
        is_special = card in (HOG_TIED, EWE_TURN)
        if card != HOG_WILD and is_special == urgent:
            return play
    return lowest(view, moves, rng)


def spends_wilds(view: State, moves: Sequence[Move], rng: Random) -> Move:
    return _plays(moves).get(HOG_WILD) or lowest(view, moves, rng)


def lays_low_cards(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """Keeps its best cards in the hand, and so reaches the table cards with nothing in reserve."""
    return moves[0] if isinstance(moves[0], Choose) else lowest(view, moves, rng)


def watches(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """On a big pile, plays just high enough if it can see that the next player cannot follow."""
    plays = _plays(moves)
    if plays and len(view.pile) >= BIG_PILE:
        rival = _next_player(view)
        cards = rival.hand or rival.face_up
        for card, play in plays.items():
            if cards and not any(one is None or fits(one, card) for one in cards):
                return play
    return lowest(view, moves, rng)


# For each tip: the bot that ignores it, and the bot that follows it.
TIPS: dict[str, tuple[Bot, Bot]] = {
    "pairs": (lowest, saves_pairs),
    "timing": (lowest, times_specials),
    "wild": (spends_wilds, lowest),
    "slop": (lays_low_cards, lowest),
    "watch": (lowest, watches),
}


def try_tips(
    *,
    against: str | Bot = "lowest",
    deals: int = 500,
    seed: int = 0,
    executor: Executor | None = None,
    lang: str | None = None,
) -> pl.DataFrame:
    """What following each tip is worth, in pigs a round against three of one bot, with a 95% interval.

    >>> pp.try_tips(deals=1).columns
    ['tip', 'finding', 'games', 'difference', 'difference_low', 'difference_high']

    The games are simulated, so a tip that pays against `against` need not pay against people.
    """
    language = choose_language(lang)
    rows = []
    opponents = [against] * 3
    for tip, (ignores, follows) in TIPS.items():
        arms = read_arms([ignores, *opponents], {"rounds": 1}, versus={"bots": [follows, *opponents]})
        played = play_arms(arms, deals=deals, seed=seed, executor=executor)
        row = played.filter(arm="versus", entry=0).select("games", "^difference.*$").row(0, named=True)
        finding = _finding(low=row["difference_low"], high=row["difference_high"])
        rows.append({"tip": say(f"coach.tip_{tip}", language), "finding": say(f"coach.{finding}", language), **row})
    return pl.DataFrame(rows)


def _finding(low: float | None, high: float | None) -> str:
    """One deal gives no interval, and nor does a tip that changed no game."""
    if low is not None and low > 0:
        return "holds"
    if high is not None and high < 0:
        return "hurts"
    return "unclear"
