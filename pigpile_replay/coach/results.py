"""What a review finds. Importing this compiles nothing."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

from ..engine import Flip
from ..engine.positions.notation import format_move, read_move
from ..engine.rules.turns import Phase
from ..language import Language
from ..scenes.captions import MoveNamed
from .line_words import Explained
from .lines import Explanation

Verdict = Literal["best", "fine", "slip", "blunder"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
SLIP = 0.1  # pigs
BLUNDER = 0.25
KEY_MOMENTS = 3  # for each player
Z = 1.96


def shown_loss(pigs: float) -> float:
    """Two decimals, and never rounded up to a threshold: a loss that reads 0.10 is a slip, and was measured as one."""
    rounded = round(max(0.0, pigs), 2)
    reaches_a_threshold = grade(rounded) != grade(pigs)
    return round(rounded - 0.01, 2) if reaches_a_threshold else rounded


def grade(loss: float) -> Verdict:
    if loss >= BLUNDER:
        return "blunder"
    return "slip" if loss >= SLIP else "fine"


class Estimate(Struct, frozen=True, array_like=True):
    move: str
    value: float  # expected pigs
    error: float
    takes: float  # the share of rollouts in which the player takes the pile, now or at the next turn
    why: Explanation | None = None

    @property
    def named(self) -> MoveNamed:
        is_blind_flip = self.move == format_move(Flip(slot=0))  # which no scoresheet has
        return MoveNamed(Flip(slot=0) if is_blind_flip else read_move(self.move))


class Decision(Struct, frozen=True, array_like=True):
    seq: int
    seat: int
    round: int
    verdict: Verdict
    played: Estimate
    estimates: list[Estimate]  # the best first
    loss_strong: float
    loss_simple: float | None  # measured only for what would be a fault at the strong table
    error: float  # of `loss`
    measured: float  # the loss at the strong table, for sums. Noise can take it below zero, or they would grow
    measured_error: float
    gain: float = 0  # of a best move, over the one that the `steady` bot would have made
    worked_out: bool = False  # the log does not show the hand, and the verdict rests on hindsight

    @property
    def best(self) -> Estimate:
        return self.estimates[0]

    @property
    def loss(self) -> float:
        """The loss that holds at both tables. It decides the verdict."""
        return self.loss_strong if self.loss_simple is None else min(self.loss_strong, self.loss_simple)

    @property
    def depends_on_the_table(self) -> bool:
        """Whether the strong table alone would give a harsher verdict."""
        return grade(self.loss_strong) != grade(self.loss)

    @property
    def is_fault(self) -> bool:
        return self.verdict in ("slip", "blunder")

    def why(self, players: Sequence[str]) -> Explained:
        return Explained(self.best.why, players)

    def to_dict(self, game_id: str, players: Sequence[str], phase: Phase, lang: Language) -> dict[str, object]:
        why = self.best.why if self.is_fault else None
        return {
            "seq": self.seq,
            "seat": self.seat,
            "played": self.played.move,
            "best": self.best.move,
            "loss": self.loss,
            "error": self.error,
            "verdict": self.verdict,
            "game_id": game_id,
            "player": players[self.seat],
            "round": self.round,
            "worked_out": self.worked_out,
            "phase": phase,
            "loss_strong": self.loss_strong,
            "loss_simple": self.loss_simple,
            "reason": Explained(why, players).say(lang) if why else None,
            "best_line": why.better.written(players) if why else None,
            "played_line": why.worse.written(players) if why else None,
        }


class Outlook(Struct, frozen=True, array_like=True):
    """What each seat could expect after a turn or a round, from an onlooker's view."""

    seq: int
    round: int
    pigs: list[float]  # in this round
    wins: list[float]  # the chance of winning the game


class LuckBreakdown(Struct, frozen=True):
    """One player's game: pigs = average + luck + decisions."""

    seat: int
    pigs: int
    average: float
    luck: float
    decisions: float
    margin: float  # half the 95% interval of either
    graded: int
    loss: float  # the sum of the decisions' `measured`
    slips: int
    blunders: int
    rounds: int
    stand_in_moves: int = 0  # which a bot made for the player, and which are not graded

    def to_dict(self, players: Sequence[str]) -> dict[str, object]:
        return {
            "player": players[self.seat],
            "pigs": self.pigs,
            "average": round(self.average, 2),
            "luck": round(self.luck, 2),
            "decisions": round(self.decisions, 2),
            "graded": self.graded,
            "slips": self.slips,
            "blunders": self.blunders,
            "luck_low": round(self.luck - self.margin, 2),
            "luck_high": round(self.luck + self.margin, 2),
            "decisions_low": round(self.decisions - self.margin, 2),
            "decisions_high": round(self.decisions + self.margin, 2),
            "stand_in_moves": self.stand_in_moves,
        }


class Review(Struct, frozen=True):
    seed: int
    decisions: list[Decision]
    left_out: int  # moves whose verdict would depend on cards that nothing in the log proves
    outlook: list[Outlook]
    turning_points: list[tuple[int, int]]  # an index into `outlook`, and the seat whose chances moved most
    splits: list[LuckBreakdown]  # empty until the review is whole


def key_moments(decisions: Sequence[Decision], seat: int) -> list[Decision]:
    """The seat's worst faults, the worst first, and then its best move.

    A move that was no better than another is nothing to praise, so it stands only where the list would be empty.
    """
    own = [one for one in decisions if one.seat == seat]
    faults = sorted((one for one in own if one.is_fault), key=lambda one: -one.loss)

    def merit(one: Decision) -> tuple[float, float]:
        return one.gain, one.best.value - one.estimates[1].value

    best_moves = sorted((one for one in own if one.verdict == "best"), key=merit)
    clearly_best = [one for one in best_moves if not (one.best.why and one.best.why.close)]
    moments = faults[:KEY_MOMENTS] + clearly_best[-1:]
    return moments or best_moves[-1:]
