"""Finding puzzles in games. docs/puzzles.md gives the method."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from ..bots.policies import lowest
from ..coach.expert import expert
from ..coach.possible_hands import hindsight_of, movers_view
from ..coach.reasons import estimate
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
from .puzzle import Puzzle, Theme

LEAD, LEAD_OVER_LOWEST, LEAD_AMONG_SIMPLE = 0.15, 0.2, 0.08  # pigs
GLANCE, DEALS = 200, 2000  # rollouts for a first look, and deals for the verdict
LARGEST_HAND, MOST_KNOWN, MOST_UNSEEN = 7, 8, 16  # cards that a pupil is asked to take in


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
            if worth_a_look(view) and (found := puzzle_at(view)) and wanted(found):
                yield replace(found, game_id=game.game_id, seq=seq, players=players)
                break
            yield None


def puzzle_at(view: State) -> Puzzle | None:
    """The puzzle in the mover's view, if there is one."""
    moves = legal_moves(view)
    own = view.seats[view.next_seat]
    known = sum(len(seen(seat.hand)) for seat in view.seats if seat is not own)
    if len(moves) < 2 or not isinstance(moves[0], Play) or None in own.hand:
        return None
    if len(own.hand) > LARGEST_HAND or known > MOST_KNOWN:
        return None
    # A pupil is told what has been washed away only where that is the point.
    uncounted = replace(view, washed=(None,) * len(view.washed))
    countable = not view.draw_pile and None not in view.washed and len(unplaced_cards(view)) <= MOST_UNSEEN
    found = _exact(uncounted, moves) or (_exact(view, moves, "count") if countable else None)
    if found:
        return found
    estimates = _clearly_best(uncounted, moves)
    if estimates:
        return _graded(uncounted, moves, estimates, _theme(uncounted, moves, estimates[0]))
    if countable and (estimates := _clearly_best(view, moves)) and _needs_counting(uncounted, moves, estimates):
        return _graded(view, moves, estimates, "count")
    return None


def _exact(view: State, moves: Sequence[Move], theme: Theme | None = None) -> Puzzle | None:
    own = view.seats[view.next_seat]
    if view.draw_pile or len(own.slop) > 1 or len({*own.hand}) + len({*own.face_up}) > MOST_OWN_MOVES:
        return None
    with suppress(TooLarge):
        endgame = Endgame(view)
        line = endgame.only_line()
        if (
            line
            and len(line) > 1
            and endgame.winning_moves(view, MOST_OWN_MOVES + 1) == line[:1] != [_lowest(view, moves)]
        ):
            theme = theme or effect_of(view, line[0]) or "stick"
            return _puzzle(view, theme, _difficulty(view, moves, line[0], len(line) > 3), line)
    return None


def _clearly_best(view: State, moves: Sequence[Move]) -> list[Estimate] | None:
    """Every move's value, the best first, if that one leads among strong players and among simple ones."""
    start = RolloutInput(view, view.next_seat)
    every = range(len(moves))
    usual = moves.index(_lowest(view, moves))

    def leads(trial: Trial, best: int, share: float) -> bool:
        gaps = {n: trial.gap(best, n)[0] for n in every if n != best}
        return best != usual and min(gaps.values()) >= share * LEAD and gaps[usual] >= share * LEAD_OVER_LOWEST

    glance = Trial(start, moves, QUICK, "glance").roll(every, max(40, GLANCE // len(moves)))
    best = max(every, key=lambda n: glance.value(n)[0])
    if not leads(glance, best, 0.6) or not leads(glance.roll(every, GLANCE), best, 0.7):
        return None
    trial = Trial(start, moves, STRONG, "strong").roll(every, DEALS)
    if not leads(trial, best, 1):
        return None
    if not leads(Trial(start, moves, SIMPLE, "simple").roll(every, DEALS), best, LEAD_AMONG_SIMPLE / LEAD):
        return None
    rest = sorted((n for n in every if n != best), key=lambda n: -trial.value(n)[0])
    return [estimate(trial, best, against=usual), *(estimate(trial, n) for n in rest)]


def _needs_counting(uncounted: State, moves: Sequence[Move], estimates: Sequence[Estimate]) -> bool:
    """Whether most of the best move's lead is lost on a player who has forgotten the washed cards."""
    every = range(len(moves))
    best = [*map(format_move, moves)].index(estimates[0].move)
    trial = Trial(RolloutInput(uncounted, uncounted.next_seat), moves, STRONG, "uncounted").roll(every, DEALS)
    return min(trial.gap(best, n)[0] for n in every if n != best) < (estimates[0].value - estimates[1].value) / 2


def _theme(view: State, moves: Sequence[Move], best: Estimate) -> Theme | None:
    sticks = best.why is not None and best.why.kind.startswith(("traps", "stops"))
    return effect_of(view, _move(moves, best)) or ("stick" if sticks else None)


def effect_of(view: State, move: Move) -> Theme | None:
    follows = {type(event) for event in decide(view, move)}
    return "wash" if ev.Washed in follows else "skip" if ev.Skipped in follows else None


def _graded(view: State, moves: Sequence[Move], estimates: Sequence[Estimate], theme: Theme | None) -> Puzzle | None:
    best = _move(moves, estimates[0])
    difficulty = _difficulty(view, moves, best, estimates[0].value - estimates[1].value < 2 * LEAD)
    return replace(_puzzle(view, theme, difficulty, [best]), estimates=tuple(estimates)) if theme else None


def _difficulty(view: State, moves: Sequence[Move], best: Move, subtle: bool) -> int:
    """Harder with more moves to choose from, with a small lead or a long line, and if `expert` misses it."""
    return min(3, max(1, (len(moves) > 2) + (len(moves) > 4) + subtle + (expert(view, moves, Random(0)) != best)))


def _puzzle(view: State, theme: Theme, difficulty: int, line: Sequence[Move]) -> Puzzle:
    text = replace(view, perspective="all").to_text()
    return Puzzle(text, theme, difficulty, tuple(map(format_move, line)), "", view.round, 0)


def _lowest(view: State, moves: Sequence[Move]) -> Move:
    return lowest(view, moves, Random(0))


def _move(moves: Sequence[Move], one: Estimate) -> Move:
    return next(move for move in moves if format_move(move) == one.move)
