"""Why one move does better than another, in the game's terms, from what their rollouts show."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..engine import Choose, Move, Play, Seat, State
from ..engine.cards import HOG_WASH, HOG_WILD, Cards, seen
from ..engine.positions.notation import format_move
from .results import Estimate, Reason
from .rollouts import FIRST, GOES_OUT, NONE, PLACED, TAKES, WASHES
from .search import Trial

TELLING = 0.1  # the least difference between two shares that can stand as a reason
NOTICEABLE = 0.015
CERTAIN = 0.85
MOST_NAMED = 4  # cards
Shares = Sequence[float]


def estimate(trial: Trial, n: int, *, value: float | None = None, against: int | None = None) -> Estimate:
    """A move's figures, with its reason if it is set `against` another."""
    measured = trial.value(n)
    shares = trial.shares(n)
    seat = trial.start.seat
    why = None
    if against is not None and against != n:
        why = reason(
            trial.start.view,
            seat,
            better=trial.moves[n],
            worse=trial.moves[against],
            good=shares,
            bad=trial.shares(against),
        )
    pigs = measured.pigs if value is None else value
    return Estimate(
        move=format_move(trial.moves[n]),
        value=round(min(3.0, max(0.0, pigs)), 3),
        error=round(measured.error, 3),
        takes=round(shares[TAKES + seat], 3),
        why=why,
    )


def reason(view: State, seat: int, *, better: Move, worse: Move, good: Shares, bad: Shares) -> Reason:
    """What happens by the next turn comes first. Failing that, it tells the moves apart by their cards."""

    def because(kind: str, figure: str, column: int, whom: int = seat, cards: Cards = ()) -> Reason:
        shares = (round(good[column], 2), round(bad[column], 2))
        return Reason(kind=kind, other=format_move(worse), figure=figure, shares=shares, seat=whom, cards=cards)

    def soon() -> Iterator[tuple[float, Reason]]:
        """Each with a weight: the change in its share, by how much it matters."""
        yield 3 * (good[GOES_OUT + seat] - bad[GOES_OUT + seat]), because("goes_out", "out", GOES_OUT + seat)
        kept = _kept(better, worse)
        stuck = because("keeps_a_way" if kept else "takes", "takes", TAKES + seat, cards=kept)
        yield bad[TAKES + seat] - good[TAKES + seat], stuck
        for other in set(range(len(view.seats))) - {seat}:
            out = GOES_OUT + other
            takes = TAKES + other
            yield 2 * (bad[out] - good[out]), because("stops", "out", out, whom=other)
            kind, cards = _trap(view.seats[other], good[takes])
            yield 0.7 * (good[takes] - bad[takes]), because(kind, "takes", takes, whom=other, cards=cards)

    weight, found = max(soon(), key=lambda one: one[0])
    if weight >= TELLING and not isinstance(better, Choose):
        return found
    gain, figure, column = max(
        (good[FIRST] - bad[FIRST], "first", FIRST),
        (good[PLACED] - bad[PLACED], "placed", PLACED),
        (bad[NONE] - good[NONE], "none", NONE),
    )
    if gain < NOTICEABLE:
        return because("alike", "first", FIRST)
    if good[WASHES] > bad[WASHES]:
        return because("washes", figure, column)
    kind, cards = _difference(better, worse)
    return because(kind, figure, column, cards=cards)


def _trap(other: Seat, share: float) -> tuple[str, Cards]:
    """A player's cards are named only if the whole table knows them all."""
    cards = other.hand or other.face_up
    if not cards:
        return "traps_blind", ()
    if share >= CERTAIN and None not in cards and len(cards) <= MOST_NAMED:
        return "traps_known", tuple(seen(cards))
    return "traps", ()


def _kept(better: Move, worse: Move) -> Cards:
    """The high or special cards that only the worse move spends."""
    if not (isinstance(better, Play) and isinstance(worse, Play)):
        return ()
    spent = (Counter(worse.cards) - Counter(better.cards)).elements()
    return tuple(card for card in spent if card >= min(better.cards) or card in (HOG_WASH, HOG_WILD))


def _difference(better: Move, worse: Move) -> tuple[str, Cards]:
    if isinstance(better, Choose) and isinstance(worse, Choose):
        if len(set(better.cards)) < len(set(worse.cards)):
            return "lays_alike", ()
        return "lays", tuple((Counter(better.cards) - Counter(worse.cards)).elements())
    if isinstance(better, Play) and isinstance(worse, Play):
        if len(better.cards) > len(worse.cards):
            return "sheds_more", ()
        kept = _kept(better, worse)
        if kept:
            return "keeps", kept
        if max(worse.cards) < min(better.cards) < HOG_WILD:
            return "goes_higher", ()
    return "plain", ()
