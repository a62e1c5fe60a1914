"""Which best move is a key moment."""

import pytest
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.coach.results import key_moments
from pigpile_replay.coach.reviewing import review_game


@pytest.fixture(scope="module")
def own():
    review = review_game(pp.simulate(3, 4, "random", {"rounds": 1}))
    return [one for one in review.decisions if one.seat == 0]


def best_move(own, close):
    return next(one for one in own if one.verdict == "best" and one.best.why.close == close)


def test_a_move_that_was_no_better_than_another_is_not_praised(own):
    fault = next(one for one in own if one.is_fault)
    assert key_moments([best_move(own, close=True), fault], 0) == [fault]


def test_a_clearly_best_move_goes_before_one_that_barely_beats_the_usual(own):
    clear = replace(best_move(own, close=False), gain=0)
    barely = replace(best_move(own, close=True), gain=0.01)
    assert key_moments([clear, barely], 0) == [clear]


def test_a_player_with_a_graded_move_has_a_key_moment(own):
    only = best_move(own, close=True)
    assert key_moments([only], 0) == [only]
