"""The usual tips, each as a pair of bots that differ only in whether they follow it."""

from concurrent.futures import Executor
from typing import NamedTuple

import polars as pl

from ..bots import Bot
from ..bots.policies import steady
from ..language import Language, choose_language, say
from . import tip_bots as bots
from .arms import read_arms
from .experiments import play_arms
from .tip_bots import by_phase


class Tip(NamedTuple):
    """`other` is the built-in bot `base` with one rule changed."""

    other: Bot
    base_follows: bool = False
    base: str = "lowest"


TIPS = {
    "pairs": Tip(bots.saves_pairs),
    "timing": Tip(bots.times_specials),
    "wild": Tip(bots.spends_wilds, base_follows=True),
    "slop": Tip(bots.lays_low_cards, base_follows=True),
    "watch": Tip(bots.watches),
    "wild_up": Tip(bots.lays_no_wild, base_follows=True),
    "alike_up": Tip(bots.lays_alike),
    "eight_up": Tip(bots.lays_eights),
    "low_early": Tip(by_phase(early=bots.plays_high), base_follows=True),
    "low_late": Tip(by_phase(late=bots.plays_high), base_follows=True),
    "wild_early": Tip(by_phase(early=bots.spends_wilds), base_follows=True),
    "wild_late": Tip(by_phase(late=bots.spends_wilds), base_follows=True),
    "eight_early": Tip(by_phase(early=bots.keeps_eights)),
    "eight_late": Tip(by_phase(late=bots.keeps_eights)),
    "together": Tip(bots.plays_singly, base_follows=True),
    "split": Tip(bots.splits_high_pairs, base="steady"),
    "split_early": Tip(by_phase(early=bots.splits_high_pairs, late=steady), base="steady"),
    "block": Tip(bots.blocks),
    "last_card": Tip(bots.stops_a_last_card),
}


class Gain(NamedTuple):
    games: int
    difference: float
    difference_low: float | None
    difference_high: float | None

    def reversed(self) -> "Gain":
        low = None if self.difference_high is None else -self.difference_high
        high = None if self.difference_low is None else -self.difference_low
        return Gain(self.games, -self.difference, low, high)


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
    ['tip', 'finding', 'games', 'difference', 'difference_low', 'difference_high', 'name']

    `tip` and `finding` are in words, and `name` is the same in every language. The games are simulated, so a tip that
    pays against `against` need not pay against people.
    """
    language = choose_language(lang)
    return tips_frame(measure_tips(against, deals=deals, seed=seed, executor=executor), language)


def measure_tips(against: str | Bot, *, deals: int, seed: int, executor: Executor | None = None) -> dict[str, Gain]:
    """The tips that share a built-in bot are arms of one experiment, so that its games are played once."""
    opponents = [against] * 3
    gains = {}
    for base in dict.fromkeys(tip.base for tip in TIPS.values()):
        tips = {name: tip for name, tip in TIPS.items() if tip.base == base}
        versus = [{"bots": [tip.other, *opponents]} for tip in tips.values()]
        arms = read_arms([base, *opponents], {"rounds": 1}, versus)
        played = play_arms(arms, deals=deals, seed=seed, executor=executor)
        _base, *rows = played.filter(entry=0).select(Gain._fields).rows()
        for (name, tip), row in zip(tips.items(), rows, strict=True):
            gains[name] = Gain(*row).reversed() if tip.base_follows else Gain(*row)
    return {name: gains[name] for name in TIPS}


def tips_frame(gains: dict[str, Gain], lang: Language) -> pl.DataFrame:
    rows = []
    for name, gain in gains.items():
        words = {"tip": say(f"coach.tip_{name}", lang), "finding": say(f"coach.{_finding(gain)}", lang)}
        rows.append({**words, **gain._asdict(), "name": name})
    return pl.DataFrame(rows)


def _finding(gain: Gain) -> str:
    """One deal gives no interval, and nor does a tip that changed no game."""
    if gain.difference_low is not None and gain.difference_low > 0:
        return "holds"
    if gain.difference_high is not None and gain.difference_high < 0:
        return "hurts"
    return "unclear"
