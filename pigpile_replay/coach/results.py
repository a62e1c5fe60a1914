"""What a review finds, and its cache. Importing this compiles nothing."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from ..engine import Move
from ..engine.notation import format_move, read_move
from ..files import cache
from ..files.cache import cache_folder, code_version
from ..language import Phrase
from ..scenes.captions import MoveNamed

Verdict = Literal["best", "fine", "slip", "blunder"]
SLIP, BLUNDER = 0.1, 0.25  # pigs
BEYOND_ERROR = 3  # standard errors that a loss must exceed to be called a fault
TELLING = 0.04  # the least difference between two shares that is worth a sentence


class Estimate(Struct, frozen=True):
    move: str
    value: float  # expected pigs
    error: float
    takes: float  # the share of rollouts in which the player takes the pile, now or at the next turn
    first: float  # … wins 3 pigs
    none: float  # … wins none

    @classmethod
    def of(cls, move: Move, *figures: float) -> "Estimate":
        return cls(format_move(move), *(round(figure, 3) for figure in figures))

    @property
    def named(self) -> MoveNamed:
        return MoveNamed(read_move(self.move))


class Decision(Struct, frozen=True):
    seq: int
    seat: int
    round: int
    played: Estimate
    best: Estimate
    estimates: list[Estimate]  # the best first
    measured: float  # the loss as measured. Noise can take it below zero; sums need it so, or they would grow
    error: float

    @property
    def loss(self) -> float:
        return max(0.0, self.measured)

    @property
    def verdict(self) -> Verdict:
        if self.best == self.played:
            return "best"
        if self.loss < SLIP or self.loss <= BEYOND_ERROR * self.error:
            return "fine"
        return "blunder" if self.loss >= BLUNDER else "slip"

    @property
    def is_fault(self) -> bool:
        return self.verdict in ("slip", "blunder")

    def to_dict(self) -> dict[str, object]:
        about = {"seq": self.seq, "seat": self.seat, "played": self.played.move, "best": self.best.move}
        return about | {"loss": self.loss, "error": self.error, "verdict": self.verdict}


class LuckBreakdown(Struct, frozen=True):
    """One player's game: pigs = average + luck + decisions."""

    seat: int
    pigs: int
    average: float
    luck: float
    decisions: float
    graded: int
    loss: float  # in all
    slips: int
    blunders: int
    rounds: int


class Review(Struct, frozen=True):
    seed: int
    decisions: list[Decision]
    left_out: int  # moves from a hand that the log does not show
    outlook: list[tuple[int, int, list[float]]]  # after each turn: seq, round, and every seat's expected pigs
    turning_points: list[tuple[int, int]]  # an index into `outlook`, and the seat whose chances moved most
    splits: list[LuckBreakdown]

    def players(self, names: Sequence[str]) -> list[dict[str, object]]:
        shown = ("pigs", "average", "luck", "decisions", "graded", "slips", "blunders")
        return [{"player": names[one.seat], **{name: getattr(one, name) for name in shown}} for one in self.splits]


def reason(better: Estimate, worse: Estimate) -> Phrase:
    """The plainest way in which one move's rollouts went better than another's."""
    gains = {"takes": worse.takes - better.takes, "first": better.first - worse.first, "none": worse.none - better.none}
    share = "takes" if gains["takes"] >= 2 * TELLING else max(gains, key=lambda name: gains[name])
    if gains[share] < TELLING:
        return Phrase(
            "coach.reason_close", better=better.named, worse=worse.named, gap=max(0, better.value - worse.value)
        )
    shares = {"share": getattr(better, share), "other": getattr(worse, share)}
    return Phrase(f"coach.reason_{share}", better=better.named, worse=worse.named, **shares)


def _cache_place() -> Path:
    return cache_folder() / f"reviews-{code_version('engine', 'bots', 'coach')}"


def put_review(fingerprint: str, review: Review) -> None:
    cache.put(_cache_place() / f"{fingerprint}-{review.seed}", msgspec.msgpack.encode(review))
    cache.put(
        _cache_place() / fingerprint, msgspec.msgpack.encode(review.splits)
    )  # small, for a season to read many of


def get_review(fingerprint: str, seed: int) -> Review | None:
    data = cache.get(_cache_place() / f"{fingerprint}-{seed}")
    return msgspec.msgpack.decode(data, type=Review) if data else None


def reviewed() -> set[str]:
    with suppress(OSError):
        return {path.name for path in _cache_place().iterdir()}
    return set()


def get_luck(fingerprint: str) -> list[LuckBreakdown]:
    data = cache.get(_cache_place() / fingerprint)
    return msgspec.msgpack.decode(data, type=list[LuckBreakdown]) if data else []
