"""Reviews with only what sums of losses need, for simulated games in a scratch folder.

Each decision has the race and the first measurement of a real review, with the same seeds, so its `measured` is the
same. It has no lines, no second look and no second table, and the review has no win chances. A lower `precision`
saves deals on the suspected faults, whose `measured` is then noisier but no more biased.
"""

from pigpile_replay.coach.beliefs import HandBeliefs
from pigpile_replay.coach.judging import BUDGET, GLANCE, IN_FULL, SUSPECT, choices
from pigpile_replay.coach.possible_hands import start_from
from pigpile_replay.coach.results import Decision, Estimate, grade, shown_loss
from pigpile_replay.coach.rollout_input import QUICK, STRONG
from pigpile_replay.coach.search import Measured, Trial
from pigpile_replay.coach.stored_reviews import Findings, Shelf, Summary
from pigpile_replay.coach.summary import splits
from pigpile_replay.engine import Flip
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.positions.notation import format_move
from pigpile_replay.engine.rules.turns import move_in


def keep_reviewed(game, folder, precision=IN_FULL):
    """Saves the game in the folder, with a quick review where a season looks for one. It skips one that is there."""
    shelf = Shelf(folder)
    if not shelf.summary(game.game_id, game.moves_key):
        folder.mkdir(parents=True, exist_ok=True)
        decisions = quick_decisions(game, precision)
        shelf.keep_findings(game.game_id, 0, Findings({str(one.seq): one for one in decisions}))
        shelf.keep_summary(game.game_id, Summary(game.moves_key, 0, splits(game, decisions)))
    return game.save(folder / f"{game.game_id}.jsonl")


def quick_decisions(game, precision=IN_FULL):
    beliefs = HandBeliefs(len(game.players))
    decisions = []
    for step in walk(game.events):
        event = step.event
        move = move_in(event, step.table)
        if move and not isinstance(move, Flip):
            view = step.table.to_state(event.seat)
            moves, played = choices(view, event.seat, move)
            if len(moves) > 1:
                start = start_from(view, event.seat, beliefs)
                decisions.append(_decide(start, moves, played, event.seq, precision))
        beliefs.note(event, step.table)
        step.apply()
    return decisions


def _decide(start, moves, played, seq, precision):
    seed = (0, seq)
    race = Trial(start, moves, QUICK, (seed, "race"))
    best = race.race(BUDGET)
    measured = Measured(0.0, 0.0)
    if best != played:
        is_suspect = race.gap(best, played).pigs >= SUSPECT
        trial = Trial(start, moves, STRONG if is_suspect else QUICK, (seed, "strong"))
        measured = trial.measure(best, played, precision if is_suspect else GLANCE)
    loss = shown_loss(measured.pigs)
    first = best if loss > 0 else played
    top = race.value(best).pigs
    estimates = [
        Estimate(format_move(move), round(top - max(0, race.gap(best, n).pigs), 3), error=0, takes=0)
        for n, move in enumerate(moves)
    ]
    order = sorted(range(len(moves)), key=lambda n: (n != first, n != best, -estimates[n].value))
    return Decision(
        seq=seq,
        seat=start.seat,
        round=start.view.round,
        verdict="best" if first == played else grade(loss),
        played=estimates[played],
        estimates=[estimates[n] for n in order],
        loss_strong=loss,
        loss_simple=None,
        error=round(measured.error, 3),
        measured=round(measured.pigs, 3),
        measured_error=round(measured.error, 3),
    )
