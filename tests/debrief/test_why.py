"""Which cause a debrief names, for reviews whose losses are planted."""

import pytest
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.app.debrief.why import rival_of, why_of
from pigpile_replay.coach.results import Decision, Estimate, Review
from pigpile_replay.coach.summary import splits

GAME = pp.simulate(["Ada", "Ben", "Cleo"], seed=1, rules={"rounds": 1})
WINNER, SECOND, LAST = sorted(range(3), key=lambda seat: -GAME.pigs[seat])
GAP = GAME.pigs[WINNER] - GAME.pigs[LAST]
AHEAD, BEHIND = GAME.players[WINNER], GAME.players[LAST]


def review_with(winner_lost, last_lost, error=0.05, left_out=0):
    """Each player has one graded move."""
    move = Estimate("5", 1, 0, 0)
    losses = {WINNER: winner_lost, SECOND: 0.3, LAST: last_lost}
    decisions = [
        Decision(seat, seat, 1, "fine", move, [move], lost, None, error, measured=lost, measured_error=error)
        for seat, lost in losses.items()
    ]
    return Review(0, decisions, left_out, [], [], splits(GAME, decisions))


def why_last_lost(review):
    return why_of(GAME, review, LAST, GAME.players)


@pytest.mark.parametrize(
    ("winner_lost", "last_lost", "answer"),
    [
        (0, 0, f"Mostly luck. Things just went better for {AHEAD}."),
        (1, 0, f"Luck. {BEHIND} chose better, but {AHEAD} was luckier."),
        (0, 0.8 * GAP, f"Mostly decisions. {AHEAD} chose better moves."),
        (0, GAP + 1, f"Decisions. {BEHIND} was luckier, but {AHEAD} chose better."),
        (0, GAP / 2 + 0.1, "Both. Luck and decisions each played a big part."),
        (0, GAP / 2 - 0.1, "Both. Luck and decisions each played a big part."),
    ],
)
def test_the_answer_names_the_larger_cause(winner_lost, last_lost, answer):
    assert why_last_lost(review_with(winner_lost, last_lost)).answer[0] == answer


def test_the_shares_are_the_difference_in_losses_and_the_rest_of_the_gap():
    why = why_last_lost(review_with(0.2, 0.9))
    assert (why.shares.decisions, why.shares.luck) == (-0.7, round(0.7 - GAP, 1))
    assert why.detail[0] == f"{BEHIND} was {GAP} pigs behind {AHEAD}. Compared with {AHEAD}:"


def test_a_winner_is_set_against_the_runner_up():
    why = why_of(GAME, review_with(0, 0), WINNER, GAME.players)
    second = GAME.players[SECOND]
    assert why.detail[0] == f"{AHEAD} was 1 pig ahead of {second}. Compared with {second}:"
    assert (why.shares.decisions, why.shares.luck) == (0.3, 0.7)


def test_a_noisy_measurement_names_no_cause_and_gives_its_margin():
    why = why_last_lost(review_with(0, 0, error=1))
    assert "cannot tell" in why.answer[0]
    assert "off by 2.8 pigs" in why.caution[0]  # 1.96 times the root of two


def test_an_even_split_that_is_measured_badly_is_not_called_both():
    assert "cannot tell" in why_last_lost(review_with(0, GAP / 2, error=0.5)).answer[0]


def test_luck_is_not_blamed_for_what_the_ungraded_moves_may_explain():
    lost = 0.35 * GAP
    assert why_last_lost(review_with(0, lost)).answer[0].startswith("Mostly luck")
    assert why_last_lost(review_with(0, lost, left_out=2)).answer[0].startswith("Both")


def test_with_most_moves_left_out_there_are_no_figures():
    why = why_last_lost(review_with(0, 0, left_out=4))
    assert ("could not be graded" in why.answer[0], why.shares) == (True, None)


def test_a_game_that_a_stand_in_mostly_played_is_not_put_down_to_luck():
    review = review_with(0, 0)
    review.splits[LAST] = replace(review.splits[LAST], stand_in_moves=9)
    assert "could not be graded" in why_last_lost(review).answer[0]


@pytest.mark.parametrize(
    ("pigs", "rivals"),
    [([5, 9, 7], [1, 2, 1]), ([9, 9, 3], [2, 2, 0]), ([6, 6, 6], [None, None, None])],
)
def test_a_players_rival_is_the_leader_or_the_best_of_those_behind(pigs, rivals):
    assert [rival_of(pigs, seat) for seat in range(3)] == rivals
