from collections import Counter
from itertools import permutations

import numba
import numpy as np
import pytest
from hypothesis import given, settings
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.bots.policies import steady
from pigpile_replay.coach import reviewing
from pigpile_replay.coach.beliefs import HandBeliefs
from pigpile_replay.coach.hints import hint
from pigpile_replay.coach.reviewing import Reviewer, review_game
from pigpile_replay.coach.rollout_input import RolloutInput, bag
from pigpile_replay.coach.rollouts import _deal
from pigpile_replay.coach.search import judge
from pigpile_replay.engine.apply import apply, new_table
from pigpile_replay.engine.cards import DECK
from pigpile_replay.engine.scoring import possible_shares
from pigpile_replay.engine.views import events_seen_by
from tests.helpers import CASES, GAMES, TEACHING, after, game_of, play, position, position_events

ROUND = pp.simulate(3, seed=2, rules={"rounds": 1})


def made(events, *moves):
    for move in moves:
        events = [*events, *pp.decide(game_of(events).state, move)]
    return game_of(events)


def played_out(state, move):
    while (state := after(state, move)).phase == "in_round":
        move = steady(state, pp.legal_moves(state), None)
    return state.seats[0].pigs


@pytest.mark.parametrize(
    ("hands", "slop", "pile"),
    [
        (["3 9 12", "10 5", "6"], ["", "", "2"], "2"),
        (["4 7 W", "9", "5 12"], ["6", "", ""], "3"),
        (["5 5 11", "7", "9", "3"], ["", "8"], "5"),
    ],
)
def test_values_are_within_their_error_of_an_endgame_solved_exactly(hands, slop, pile):
    table = position(hands, pile, slop=slop)
    placed = [*table.pile, *(card for seat in table.seats for card in seat.hand + seat.slop)]
    table = replace(table, washed=tuple((Counter(DECK) - Counter(placed)).elements()))
    view, moves = pp.seat_view(table, 0), pp.legal_moves(table)
    hidden = [card for n, seat in enumerate(table.seats) for card in (seat.hand if n else ()) + seat.slop]

    def dealt(order):
        cards = iter(order)
        fill = lambda zone: tuple(card or next(cards) for card in zone)  # noqa: E731
        return replace(table, seats=tuple(replace(one, hand=fill(one.hand), slop=fill(one.slop)) for one in view.seats))

    exact = [np.mean([played_out(dealt(order), move) for order in permutations(hidden)]) for move in moves]
    assert len(set(exact)) > 1
    for played in range(len(moves)):
        estimates, _, loss, error = judge(RolloutInput(view, 0), moves, played, 10_000, seed=played)
        assert abs(estimates[played].value - exact[played]) <= 3.5 * estimates[played].error + 0.001
        assert abs(loss - (max(exact) - exact[played])) <= 3.5 * error + 0.011


@pytest.mark.parametrize(
    ("hands", "face_up", "pile", "blunder", "best"),
    [
        (["9 9", "?", "?", "?"], [], "5", "9", "9 9"),  # could have gone out
        (["8 2", "", "", "?"], ["", "12", "12"], "1", "2", "8"),  # could have washed and gone out
    ],
)
def test_a_planted_blunder_is_found(hands, face_up, pile, blunder, best):
    events = position_events(hands, pile, face_up)
    (decision,) = review_game(made(events, play(blunder))).decisions
    assert (decision.verdict, decision.best.move) == ("blunder", best)
    assert review_game(made(events, play(best))).decisions[0].verdict == "best"
    assert hint(game_of(events), 0)[0] == play(best)


def test_equal_moves_show_no_loss_on_average():
    """Picking the best of several noisy estimates must not inflate a loss."""
    view = pp.seat_view(pp.load(TEACHING).state_at(7), 0)

    class Independent(RolloutInput):
        def roll(self, moves, deals, seed):
            each = [RolloutInput.roll(self, [move], deals, (seed, n)) for n, move in enumerate(moves)]
            return tuple(map(np.concatenate, zip(*each, strict=True)))

    losses = [judge(Independent(view, 0), [play("2")] * 8, 0, 1600, seed)[2] for seed in range(40)]
    assert abs(np.mean(losses)) < 3 * np.std(losses) / 40**0.5 < 0.015


def test_changing_cards_hidden_from_a_seat_changes_none_of_its_verdicts():
    whole = review_game(ROUND)
    for seat in range(3):
        blind = review_game(game_of(events_seen_by(ROUND.events, seat)))
        own = [one for one in whole.decisions if one.seat == seat]
        assert own and own == [one for one in blind.decisions if one.seat == seat]
        assert blind.outlook == whole.outlook


@numba.njit
def one_deal(known, unseen, owners, weights, unseen_slop, seed):
    sims = known.copy()
    sims[0].luck = seed
    _deal(sims[0], np.zeros(80, np.int64), unseen.copy(), owners, weights, unseen_slop)
    return sims


def test_deals_agree_with_a_pickup_that_everybody_saw():
    game = made(position_events(["5 12 12", "? ? ?", "?"], draw_pile=20), play("5"), pp.PickUp())
    table, reads = new_table(game.events[0]), HandBeliefs(3)
    for event in game.events[1:]:
        reads.note(event, table), apply(table, event)
    situation = RolloutInput(table.to_state(0), 0, reads)
    hands = {int(one_deal(*situation.arrays, seed * 2**50)["hand"][0, 1]) - bag([5]) for seed in range(200)}
    assert len(hands) > 10 and max(hands) < bag([5])


@settings(max_examples=15)
@given(GAMES)
def test_the_reads_never_rule_out_the_real_hand(game):
    table, reads = new_table(game.events[0]), HandBeliefs(len(game.players))
    for event in game.events[1:]:
        reads.note(event, table), apply(table, event)
        for seat, holding in enumerate(table.holdings):
            hidden = sorted((Counter(holding.hand) - Counter(holding.shown)).elements())
            tightest_first = sorted(reads.of(seat, len(hidden)), key=lambda weights: -weights.count(0))
            assert all(weights[card] for weights, card in zip(tightest_first, hidden, strict=True))


@pytest.mark.slow
def test_pigs_split_into_average_luck_and_decisions_and_random_play_loses_more():
    game = pp.simulate(4, seed=1, bots=["random", "steady"] * 2, rules={"rounds": 2})
    review = review_game(game)
    for split in review.splits:
        assert split.average + split.luck + split.decisions == pytest.approx(game.pigs[split.seat], abs=0.002)
    careless, steady_ones = ([one.loss for one in review.decisions if one.seat % 2 == n] for n in (0, 1))
    assert np.mean(careless) > 1.5 * np.mean(steady_ones)
    assert all(one.loss > 3 * one.error for one in review.decisions if one.verdict in ("slip", "blunder"))
    assert review.turning_points and all(abs(sum(pigs) - 5.7) < 0.8 for _, _, pigs in review.outlook)


def test_with_unseen_cards_it_grades_what_can_be_known_and_counts_the_rest():
    game = game_of(events_seen_by(ROUND.events, "onlooker"))
    review = review_game(game)
    assert review.decisions and review.left_out > 20
    assert all(None not in game.state_at(one.seq - 1).seats[one.seat].hand for one in review.decisions)


def test_a_review_is_repeatable_cached_and_can_be_interrupted(tmp_path, monkeypatch):
    first = review_game(ROUND, seed=5)
    assert Reviewer(ROUND, 5).review == first != review_game(ROUND, seed=6)
    monkeypatch.setenv("PIGPILE_CACHE", str(tmp_path))
    reviewer = Reviewer(ROUND, 5)
    reviewer.work(seconds=0)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(reviewing, "judge", lambda *_: (_ for _ in ()).throw(KeyboardInterrupt))
        reviewer.finish()
    assert 0 < reviewer.progress < 1 and Reviewer(ROUND, 5).review is None
    assert reviewer.finish() == first


@pytest.mark.slow
def test_the_worst_moments_of_a_folder_become_exercises_and_reach_the_dashboard(tmp_path):
    for seed in (1, 2):
        pp.simulate(3, seed, "random", {"rounds": 1, "wild_joins": seed == 2}).save(tmp_path / f"{seed}.jsonl")
    assert "loss_per_decision" not in str(pp.dashboard(tmp_path).client.screen.view())
    exercises = pp.review(tmp_path, player="ada", lang="ko")
    assert (
        len(worst := exercises.client.screen.lessons[0]["ko"].exercises) > 2
        and "더 좋은 수를 찾아보세요" in worst[0].ask
    )
    assert "loss_per_decision" in str(pp.dashboard(tmp_path).client.screen.view())
    rows = next(iter(pp.charts.luck(tmp_path).to_dict()["datasets"].values()))
    assert len(rows) == 6 and sum(row["mean"] for row in rows) == pytest.approx(0, abs=0.01)


def test_the_coach_bot_plays_repeatably_under_any_options():
    rules = {"rounds": 1, "wild_joins": True, "voluntary_pickup": True, "draw": "refill"}
    first, second = (pp.simulate(3, 1, ["coach", "lowest", "lowest"], rules) for _ in range(2))
    assert first == second and first.finished


@pytest.mark.parametrize("name", ["position-set", "declared-and-stopped", "taken-back-and-noted", "wild-joins-a-wash"])
def test_declarations_and_take_backs_can_be_reviewed(name):
    game = pp.load(CASES / "valid" / f"{name}.jsonl")
    review = review_game(game)
    assert {one.seq for one in review.decisions} <= {event.seq for event in game.events}
    shares = [sum(share) for share in possible_shares(len(game.players), 40)]
    assert review.outlook and all(min(shares) - 0.05 < sum(pigs) < max(shares) + 0.05 for _, _, pigs in review.outlook)
