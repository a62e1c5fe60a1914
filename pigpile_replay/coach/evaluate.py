"""Every move's value in one position."""

from typing import TYPE_CHECKING

from ..bots.chance import read_seed
from ..engine import Flip, PickUp, State, legal_moves, seat_view
from ..engine.history.walk import walk
from ..engine.positions.write_text import check_move_due
from ..engine.rules.decide import check_is_state
from ..engine.rules.turns import seat_to_act
from ..language import Phrase, PigPileError
from ..log import Game
from .beliefs import HandBeliefs
from .explaining import estimate
from .possible_hands import hindsight_of, movers_view, start_from
from .results import Estimate
from .rollout_input import STRONG, RolloutInput
from .search import Trial

if TYPE_CHECKING:
    import polars as pl

ROLLOUTS = 20_000
FEWEST_DEALS = 800
MOST_DEALS = 4000


def evaluate(state: State, seed: int = 0) -> "pl.DataFrame":
    """A row for each move of the seat to move, the best first: `move`, its expected `pigs`, and their standard `error`.

    >>> sorted(pp.evaluate(pp.position("A 5 9; B 5! 5!; C ?; pile 3"))["move"])
    ['5', '9']

    Only what that seat can see counts. Cards of its own that are unseen give no moves, and if none of the rest
    can be played, the position is refused.
    """
    check_is_state(state)
    check_move_due(state)
    seat = state.perspective if state.perspective in state.choosing else seat_to_act(state)
    assert isinstance(seat, int)
    return values_frame(values(RolloutInput(seat_view(state, seat), seat), seed))


def values_frame(estimates: list[Estimate]) -> "pl.DataFrame":
    import polars as pl

    rows = [(one.move, one.value, one.error) for one in estimates]
    return pl.DataFrame(rows, {"move": pl.String, "pigs": pl.Float64, "error": pl.Float64}, orient="row")


def values(start: RolloutInput, seed: int) -> list[Estimate]:
    """The best first, with its explanation. Every move is played to the round's end, on the same deals."""
    moves = legal_moves(start.view, start.seat)
    mover = start.view.seats[start.seat]
    if set(mover.hand) == {None}:
        raise PigPileError(Phrase("coach.hand_unseen", player=mover.name))
    an_unseen_card_may_fit = None in mover.hand and all(isinstance(one, PickUp) for one in moves)
    if not moves or an_unseen_card_may_fit:
        raise PigPileError(Phrase("coach.no_known_move", player=mover.name))
    if isinstance(moves[0], Flip):  # the player cannot tell the Slop cards apart
        moves = moves[:1]
    every = range(len(moves))
    trial = Trial(start, moves, STRONG, (read_seed(seed), "evaluate"))
    trial.roll(every, min(MOST_DEALS, max(FEWEST_DEALS, ROLLOUTS // len(moves))))
    best, *rest = sorted(every, key=lambda n: -trial.value(n).pigs)
    runner_up = rest[0] if rest else None
    return [estimate(trial, best, against=runner_up), *(estimate(trial, n) for n in rest)]


def start_at(game: Game, seq: int, seat: int, with_hindsight: bool) -> RolloutInput:
    """The seat's view after an event, with what the round's play has given away."""
    beliefs = HandBeliefs(len(game.players))
    for step in walk([event for event in game.events if event.seq <= seq]):
        beliefs.note(step.event, step.table)
    hindsight = hindsight_of(game.events) if with_hindsight else None
    return start_from(movers_view(game.ledger.table_at(seq), seat, hindsight), seat, beliefs)
