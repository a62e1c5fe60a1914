"""Which three cards of a deal to lay face up."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ..bots.chance import read_seed
from ..engine import State, legal_moves
from ..engine.options import read_options
from ..engine.positions.opening import SEAT, GivenCards, opening_view, read_dealt, read_table_size
from ..language import bad_choice
from .evaluate import values_frame
from .explaining import estimate
from .results import Estimate
from .rollout_input import STRONG, RolloutInput
from .search import OUT_OF_RACE, Trial

if TYPE_CHECKING:
    import polars as pl

FIRST_DEALS = 600  # for every choice
LAPS = 3
ROLLOUTS_A_LAP = 6000  # shared by the choices that may still be the best
MOST_DEALS_A_LAP = 1500


def evaluate_deal(
    cards: GivenCards, players: int = 4, rules: Mapping[str, Any] | None = None, seed: int = 0
) -> "pl.DataFrame":
    """A row for each three of these cards to lay face up, the best first: `move`, `pigs` and their standard `error`.

    >>> pp.evaluate_deal([1, 2, 3, 5, 12, 12, 13], players=4)["move"][0]
    'up 12 12 W'

    A Hog Wild is 13 or "W", and `cards` may be a text such as "1 2 3 5 12 12 W". They are seven, or six if
    `rules` has a `hand_size` of 3. The player is the dealer, who plays first.
    """
    if rules is not None and not isinstance(rules, Mapping):
        raise bad_choice("rules", rules, '{"hand_size": 3}')
    view = opening_view(read_dealt(cards), read_table_size(players), read_options(rules))
    return values_frame(ranked_choices(view, seed))


def ranked_choices(view: State, seed: int) -> list[Estimate]:
    """The best first. Up to 35 choices lie close together, so the leaders are played on more deals than the rest."""
    moves = legal_moves(view, SEAT)
    trial = Trial(RolloutInput(view, SEAT), moves, STRONG, (read_seed(seed), "deal"))
    leaders = list(range(len(moves)))
    trial.roll(leaders, FIRST_DEALS)
    for _ in range(LAPS):
        leaders = _near_the_best(trial, leaders)
        trial.roll(leaders, min(MOST_DEALS_A_LAP, ROLLOUTS_A_LAP // len(leaders)))
    return sorted((estimate(trial, n) for n in range(len(moves))), key=lambda one: -one.value)


def _near_the_best(trial: Trial, running: list[int]) -> list[int]:
    best = max(running, key=lambda n: trial.value(n).pigs)
    gaps = {n: trial.gap(best, n) for n in running}
    return [n for n, gap in gaps.items() if gap.pigs <= OUT_OF_RACE * gap.error]
