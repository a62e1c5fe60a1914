"""Finding puzzles in games. docs/puzzles.md gives the method."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from msgspec.structs import replace

from ..bots.policies import lowest
from ..coach.expert import expert
from ..coach.explaining import estimate
from ..coach.possible_hands import hindsight_of, movers_view
from ..coach.results import Estimate
from ..coach.rollout_input import QUICK, SIMPLE, STRONG, RolloutInput
from ..coach.search import Trial
from ..engine import Move, Play, State, decide, legal_moves
from ..engine import events as ev
from ..engine.cards import seen
from ..engine.history.stand_ins import stand_in_of
from ..engine.history.walk import walk
from ..engine.positions.notation import format_move
from ..engine.positions.placing import unplaced_cards
from ..engine.rules.turns import is_move
from ..log import Game
from .endgames import MOST_OWN_MOVES, Endgame, TooLarge
from .puzzle import DIFFICULTIES, Puzzle, Theme

# How far the best move must lead, in pigs.
LEAD = 0.15
LEAD_OVER_LOWEST = 0.2
LEAD_AMONG_SIMPLE = 0.08
GLANCE = 200  # rollouts for a first look
DEALS = 2000  # for the verdict
# How many cards a pupil is asked to take in.
LARGEST_HAND = 7
MOST_KNOWN = 8
MOST_UNSEEN = 16


def puzzles_in(
    game: Game, worth_a_look: Callable[[State], bool] = bool, wanted: Callable[[Puzzle], bool] = bool
) -> Iterator[Puzzle | None]:
    """At most one from each finished round. None comes after each position that gave none, so a caller can pause."""
    hindsight = hindsight_of(game.events)
    scored = {event.round for event in game.events if isinstance(event, ev.RoundScored | ev.RoundDeclared)}
    rounds: dict[int, list[tuple[int, State]]] = {}
    for step in walk(game.events):
        table = step.table
        is_own_move = is_move(step.event, table) and not stand_in_of(step.event)
        if table.turn is not None and table.round in scored and is_own_move:
            rounds.setdefault(table.round, []).append((step.event.seq, movers_view(table, table.turn, hindsight)))
    players = () if game.source == "simulated" else tuple(game.players)
    for moments in rounds.values():
        for seq, view in reversed(moments):  # the end of a round has the sharpest
            found = puzzle_at(view) if worth_a_look(view) else None
            if found and wanted(found):
                yield replace(found, game_id=game.game_id, seq=seq, players=players)
                break
            yield None


def puzzle_at(view: State) -> Puzzle | None:
    """The puzzle in the mover's view, if there is one."""
    moves = legal_moves(view)
    own = view.seats[view.next_seat]
    known = sum(len(seen(seat.hand)) for seat in view.seats if seat is not own)
    has_a_choice = len(moves) > 1 and isinstance(moves[0], Play)
    if not has_a_choice or None in own.hand:
        return None
    if len(own.hand) > LARGEST_HAND or known > MOST_KNOWN:
        return None
    # A pupil is told what has been washed away only where that is the point.
    uncounted = replace(view, washed=(None,) * len(view.washed))
    countable = not view.draw_pile and None not in view.washed and len(unplaced_cards(view)) <= MOST_UNSEEN
    found = _exact(uncounted, moves)
    if not found and countable:
        found = _exact(view, moves, theme="count")
    if found:
        return found
    estimates = _clearly_best(uncounted, moves)
    if estimates:
        return _graded(uncounted, moves, estimates, _theme(uncounted, moves, estimates[0]))
    estimates = _clearly_best(view, moves) if countable else None
    if estimates and _needs_counting(uncounted, moves, estimates):
        return _graded(view, moves, estimates, "count")
    return None


def _exact(view: State, moves: Sequence[Move], theme: Theme | None = None) -> Puzzle | None:
    """An endgame with one certain way out, which takes several moves and is not what the `lowest` bot would do."""
    own = view.seats[view.next_seat]
    different_cards = len(set(own.hand)) + len(set(own.face_up))
    if view.draw_pile or len(own.slop) > 1 or different_cards > MOST_OWN_MOVES:
        return None
    endgame = Endgame(view)
    try:
        line = endgame.only_line()
        if line is None or len(line) < 2:
            return None
        winning_with_a_move_to_spare = endgame.winning_moves(view, MOST_OWN_MOVES + 1)
    except TooLarge:
        return None
    first = line[0]
    if winning_with_a_move_to_spare != [first] or first == _lowest(view, moves):
        return None
    theme = theme or effect_of(view, first) or "stick"
    return _puzzle(view, theme, _difficulty(view, moves, first, subtle=len(line) > 3), line)


def _clearly_best(view: State, moves: Sequence[Move]) -> list[Estimate] | None:
    """Every move's value, the best first, if that one leads among strong players and among simple ones."""
    start = RolloutInput(view, view.next_seat)
    every = range(len(moves))
    usual = moves.index(_lowest(view, moves))

    def leads(trial: Trial, best: int, share: float) -> bool:
        """Whether it has this share of both leads that a puzzle needs."""
        if best == usual:
            return False
        gaps = _gaps(trial, best, len(moves))
        return min(gaps.values()) >= share * LEAD and gaps[usual] >= share * LEAD_OVER_LOWEST

    glance = Trial(start, moves, QUICK, "glance").roll(every, max(40, GLANCE // len(moves)))
    best = max(every, key=lambda n: _value(glance, n))
    if not leads(glance, best, share=0.6):
        return None
    if not leads(glance.roll(every, GLANCE), best, share=0.7):
        return None
    trial = Trial(start, moves, STRONG, "strong").roll(every, DEALS)
    if not leads(trial, best, share=1):
        return None
    among_simple = Trial(start, moves, SIMPLE, "simple").roll(every, DEALS)
    if not leads(among_simple, best, share=LEAD_AMONG_SIMPLE / LEAD):
        return None
    rest = sorted((n for n in every if n != best), key=lambda n: -_value(trial, n))
    return [estimate(trial, best, against=usual), *(estimate(trial, n) for n in rest)]


def _needs_counting(uncounted: State, moves: Sequence[Move], estimates: Sequence[Estimate]) -> bool:
    """Whether most of the best move's lead is lost on a player who has forgotten the washed cards."""
    every = range(len(moves))
    best = moves.index(_move(moves, estimates[0]))
    trial = Trial(RolloutInput(uncounted, uncounted.next_seat), moves, STRONG, "uncounted").roll(every, DEALS)
    return min(_gaps(trial, best, len(moves)).values()) < _lead(estimates) / 2


def _value(trial: Trial, move: int) -> float:
    value, _error = trial.value(move)
    return value


def _gaps(trial: Trial, best: int, count: int) -> dict[int, float]:
    """How far the best of so many moves leads each of the others."""
    gaps = {}
    for other in range(count):
        if other != best:
            gaps[other], _error = trial.gap(best, other)
    return gaps


def _lead(estimates: Sequence[Estimate]) -> float:
    best, second, *_ = estimates
    return best.value - second.value


def _theme(view: State, moves: Sequence[Move], best: Estimate) -> Theme | None:
    outcome = best.why.outcome if best.why else None
    sticks = outcome is not None and outcome.seat != view.next_seat
    return effect_of(view, _move(moves, best)) or ("stick" if sticks else None)


def effect_of(view: State, move: Move) -> Theme | None:
    follows = {type(event) for event in decide(view, move)}
    if ev.Washed in follows:
        return "wash"
    if ev.Skipped in follows:
        return "skip"
    return None


def _graded(view: State, moves: Sequence[Move], estimates: Sequence[Estimate], theme: Theme | None) -> Puzzle | None:
    if theme is None:
        return None
    best = _move(moves, estimates[0])
    difficulty = _difficulty(view, moves, best, subtle=_lead(estimates) < 2 * LEAD)
    return replace(_puzzle(view, theme, difficulty, [best]), estimates=tuple(estimates))


def _difficulty(view: State, moves: Sequence[Move], best: Move, subtle: bool) -> int:
    """Harder with more moves to choose from, with a small lead or a long line, and if `expert` misses it."""
    expert_misses_it = expert(view, moves, Random(0)) != best
    hurdles = [len(moves) > 2, len(moves) > 4, subtle, expert_misses_it].count(True)
    return min(max(hurdles, DIFFICULTIES[0]), DIFFICULTIES[-1])


def _puzzle(view: State, theme: Theme, difficulty: int, line: Sequence[Move]) -> Puzzle:
    text = replace(view, perspective="all").to_text()
    return Puzzle(text, theme, difficulty, line=tuple(map(format_move, line)), game_id="", round=view.round, seq=0)


def _lowest(view: State, moves: Sequence[Move]) -> Move:
    return lowest(view, moves, Random(0))


def _move(moves: Sequence[Move], one: Estimate) -> Move:
    return next(move for move in moves if format_move(move) == one.move)
