"""Finding puzzles in games. docs/puzzles.md gives the method."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from msgspec.structs import replace

from ..bots.policies import lowest
from ..coach.explaining import estimate
from ..coach.lines import Explanation, Line, make_line
from ..coach.possible_hands import hindsight_of, movers_view
from ..coach.rollout_input import QUICK, SIMPLE, STRONG, RolloutInput
from ..coach.search import Trial
from ..engine import Move, Play, State, legal_moves
from ..engine.cards import seen
from ..engine.history.results import scored_rounds
from ..engine.history.stand_ins import stand_in_of
from ..engine.history.walk import walk
from ..engine.positions.notation import format_move
from ..engine.positions.placing import unplaced_cards
from ..engine.rules.decide import after_move
from ..engine.rules.turns import is_move
from ..log import Game
from .clues import own_effect
from .endgames import MOST_OWN_MOVES, Endgame, TooLarge
from .points import LEAST_GAP, lead_in_outcome, plain_point, telling_line, wrong_line
from .puzzle import DIFFICULTIES, Puzzle, Theme

# How far the best move must lead, in pigs.
LEAD = 0.15
LEAD_OVER_LOWEST = 0.2
LEAD_AMONG_SIMPLE = 0.08
GLANCE = 200  # rollouts for a first look
DEALS = 2000  # for the verdict
# How much a pupil is asked to take in.
LARGEST_HAND = 7
MOST_MOVES = 5
MOST_KNOWN = 8
MOST_UNSEEN = 16
Wanted = Callable[[Theme, int], bool]  # by theme and difficulty


def any_kind(theme: Theme, difficulty: int) -> bool:
    return True


def puzzles_in(
    game: Game, worth_a_look: Callable[[State], bool] = bool, wanted: Wanted = any_kind
) -> Iterator[Puzzle | None]:
    """At most one from each finished round. None comes after each position that gave none, so a caller can pause."""
    hindsight = hindsight_of(game.events)
    scored = scored_rounds(game.events)
    rounds: dict[int, list[tuple[int, State]]] = {}
    for step in walk(game.events):
        table = step.table
        is_own_move = is_move(step.event, table) and not stand_in_of(step.event)
        if table.turn is not None and table.round in scored and is_own_move:
            rounds.setdefault(table.round, []).append((step.event.seq, movers_view(table, table.turn, hindsight)))
    players = () if game.source == "simulated" else tuple(game.players)
    for moments in rounds.values():
        for seq, view in reversed(moments):  # the end of a round has the sharpest
            found = puzzle_at(view, wanted) if worth_a_look(view) else None
            if found:
                yield replace(found, game_id=game.game_id, seq=seq, players=players)
                break
            yield None


def puzzle_at(view: State, wanted: Wanted = any_kind) -> Puzzle | None:
    """The puzzle in the mover's view, if there is one."""
    moves = legal_moves(view)
    own = view.seats[view.next_seat]
    known = sum(len(seen(seat.hand)) for seat in view.seats if seat is not own)
    has_a_choice = len(moves) > 1 and isinstance(moves[0], Play)
    if not has_a_choice or None in own.hand:
        return None
    if len(own.hand) > LARGEST_HAND or len(moves) > MOST_MOVES or known > MOST_KNOWN:
        return None
    # A pupil is told what has been washed away only where that is the point.
    uncounted = replace(view, washed=(None,) * len(view.washed))
    countable = is_countable(view)
    found = _exact(uncounted, moves)
    if not found and countable:
        found = _exact(view, moves, theme="count")
    if found:
        return found if wanted(found.theme, found.difficulty) else None
    found = _coached(uncounted, moves, wanted)
    if not found and countable:
        found = _coached(view, moves, wanted, uncounted=uncounted)
    return found


def is_countable(view: State) -> bool:
    return not view.draw_pile and None not in view.washed and len(unplaced_cards(view)) <= MOST_UNSEEN


def _exact(view: State, moves: Sequence[Move], theme: Theme | None = None) -> Puzzle | None:
    """An endgame with one certain way out, which takes several moves and is not what the `lowest` bot would do."""
    own = view.seats[view.next_seat]
    different_cards = len(set(own.hand)) + len(set(own.face_up))
    if view.draw_pile or len(own.slop) > 1 or different_cards > MOST_OWN_MOVES:
        return None
    endgame = Endgame(view)
    try:
        line = endgame.only_line()
        if line is None or len(line) < 2 or line[0] == _lowest(view, moves):
            return None
        winning_with_a_move_to_spare = endgame.winning_moves(view, MOST_OWN_MOVES + 1)
        wrong = _mishaps(view, line) if winning_with_a_move_to_spare == line[:1] else None
    except TooLarge:
        return None
    if wrong is None:
        return None
    theme = theme or own_effect(view, line[0]) or "plan"
    return _puzzle(view, theme, _difficulty(moves, line[0], length=len(line)), line, wrong)


def _mishaps(state: State, line: Sequence[Move]) -> list[list[Line]] | None:
    """For each own move of a certain way out, how every other play can go wrong. None if one cannot be shown."""
    seat = state.next_seat
    found = []
    for right in line:
        if state.next_seat == seat:
            others = [move for move in legal_moves(state) if move != right] if isinstance(right, Play) else []
            mishaps = [Endgame(state).mishap(move) for move in others]
            if None in mishaps:
                return None
            found.append([make_line(state, mishap) for mishap in mishaps if mishap])
        state = after_move(state, right)
    return found


def _coached(view: State, moves: Sequence[Move], wanted: Wanted, uncounted: State | None = None) -> Puzzle | None:
    """With `uncounted`, the point must be lost on a player who has only that view. The cheap tests come first."""
    start = RolloutInput(view, view.next_seat)
    tempting = _lowest(view, moves)
    best = _best_at_a_glance(start, moves, tempting)
    why = plain_point(start, best, tempting) if best else None
    if not best or not why:
        return None
    others = [tempting, *(move for move in moves if move not in (best, tempting))]
    effect = own_effect(view, best)
    theme = "count" if uncounted else effect or _theme_of_the_outcome(why)
    difficulty = _difficulty(moves, best, length=len(telling_line(why).steps))
    if not wanted(theme, difficulty):
        return None
    if not effect and lead_in_outcome(start, why, best, others, "hint") < LEAST_GAP:
        return None  # another move would make the same point
    if uncounted and not _needs_counting(uncounted, why, best, tempting):
        return None
    wrong = [wrong_line(start, best, move) for move in others[1:]]
    trial = None if None in wrong else _confirmed(start, moves, best, tempting)
    if not trial:
        return None
    first, *rest = (estimate(trial, moves.index(move)) for move in (best, *others))
    puzzle = _puzzle(view, theme, difficulty, [best], [[why.worse, *filter(None, wrong)]])
    return replace(puzzle, estimates=(replace(first, why=why), *rest))


def _best_at_a_glance(start: RolloutInput, moves: Sequence[Move], tempting: Move) -> Move | None:
    every = range(len(moves))
    glance = Trial(start, moves, QUICK, "glance").roll(every, GLANCE // len(moves))
    best = moves[max(every, key=lambda n: glance.value(n).pigs)]
    if best == tempting or not _leads(glance, best, tempting, share=0.6):
        return None
    return best if _leads(glance.roll(every, GLANCE), best, tempting, share=0.7) else None


def _confirmed(start: RolloutInput, moves: Sequence[Move], best: Move, tempting: Move) -> Trial | None:
    """The trial among strong players, if the move leads there and among simple ones."""
    every = range(len(moves))
    among_simple = Trial(start, moves, SIMPLE, "simple").roll(every, DEALS)
    if not _leads(among_simple, best, tempting, share=LEAD_AMONG_SIMPLE / LEAD):
        return None
    trial = Trial(start, moves, STRONG, "strong").roll(every, DEALS)
    return trial if _leads(trial, best, tempting, share=1) else None


def _leads(trial: Trial, best: Move, tempting: Move, share: float) -> bool:
    """Whether it has this share of both leads that a puzzle needs."""
    first = trial.moves.index(best)
    gaps = {move: trial.gap(first, n).pigs for n, move in enumerate(trial.moves) if n != first}
    return min(gaps.values()) >= share * LEAD and gaps[tempting] >= share * LEAD_OVER_LOWEST


def _needs_counting(uncounted: State, why: Explanation, best: Move, tempting: Move) -> bool:
    """Whether a third of the difference between the lines is lost on a player who has forgotten the washed cards."""
    lead = lead_in_outcome(RolloutInput(uncounted, uncounted.next_seat), why, best, [tempting], "uncounted")
    return lead < abs(why.better.share - why.worse.share) * 2 / 3


def _theme_of_the_outcome(why: Explanation) -> Theme:
    assert why.outcome
    return "plan" if why.outcome.seat == why.better.steps[0].seat else "stick"


def _difficulty(moves: Sequence[Move], best: Move, *, length: int) -> int:
    """Harder with many moves to choose from, with a point that lies past the next move, and if like cards are split."""
    plays = [move.cards for move in moves if isinstance(move, Play)]
    holds_one_back = isinstance(best, Play) and (*best.cards, best.cards[0]) in plays
    hurdles = [len(moves) > 3, length > 2, holds_one_back].count(True)
    return min(DIFFICULTIES[0] + hurdles, DIFFICULTIES[-1])


def _puzzle(
    view: State, theme: Theme, difficulty: int, line: Sequence[Move], wrong: Sequence[Sequence[Line]]
) -> Puzzle:
    return Puzzle(
        position=replace(view, perspective="all").to_text(),
        theme=theme,
        difficulty=difficulty,
        line=tuple(map(format_move, line)),
        wrong=tuple(map(tuple, wrong)),
        game_id="",
        round=view.round,
        seq=0,
    )


def _lowest(view: State, moves: Sequence[Move]) -> Move:
    return lowest(view, moves, Random(0))
