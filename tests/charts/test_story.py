import re

import pytest

import pigpile_replay as pp
from pigpile_replay.charting.game.story import tell_story
from tests.charts.games import SAMPLE, cut_after, of_type, scores_only


def told(game, lang="en", round=None):
    return [line.sentence.say(lang) for line in tell_story(pp.load_all(game), round)]


def test_a_comeback_from_scores_alone():
    game = scores_only((3, 2, 1), (3, 2, 1), (1, 3, 2), (1, 3, 2), (1, 2, 3))
    assert told(game) == [
        "After round 1, Ada led with 3 pigs, 1 ahead of Ben.",
        "Ben came back from 2 pigs behind after round 2.",
        "Round 4 decided it: Ben won 3 pigs and took the lead for good.",
        "Ben won with 12 pigs, 3 ahead of Ada and Cleo.",
    ]
    assert told(game, "ko")[-1] == "Ben이 돼지 12마리로 Ada와 Cleo를 3마리 차로 제치고 우승했어요."


def test_a_tie_has_no_sole_winner():
    assert told(scores_only((3, 2, 1), (2, 3, 1)))[1:] == [
        "Round 2 left Ada and Ben level at the top.",
        "Ada and Ben shared the win with 5 pigs each.",
    ]


def test_a_tie_on_the_way_is_no_change_of_lead():
    story = " ".join(told(scores_only((3, 2, 1), (2, 3, 1), (3, 2, 1))))
    assert "Round 3 decided it" in story
    assert "changed hands" not in story
    assert "first round to the last" not in story


def test_changes_of_lead_are_counted():
    story = told(scores_only((3, 2, 1), (1, 3, 2), (3, 1, 2)))
    assert "The lead changed hands twice, first to Ben in round 2." in story


def test_an_unfinished_game_is_not_decided():
    assert told(scores_only((3, 2, 1), (1, 3, 2), rounds=5))[1:] == [
        "Ben won 3 pigs in round 2 and moved clear at the top.",
        "After round 2, Ben led with 5 pigs, 1 ahead of Ada.",
    ]


@pytest.mark.parametrize("seq", [30, *(event.seq for event in of_type(SAMPLE, "round_scored")[:2])])
def test_a_game_cut_short_has_a_story_of_its_own(seq):
    lines = tell_story(pp.load_all(cut_after(SAMPLE, seq)))
    assert 3 <= len(lines) <= 6
    assert lines[-1].seq == seq
    assert not any(re.search("won with|decided", line.sentence.say("en")) for line in lines)


def test_one_declared_round_still_has_three_sentences():
    assert len(set(told(scores_only((3, 2, 1, 0))))) == 3


def test_a_costly_pickup_is_what_the_table_shows():
    season, found = pp.load_all(SAMPLE), 0
    for round, scored in enumerate(of_type(SAMPLE, "round_scored"), 1):
        for line in tell_story(season, round):
            if line.topic == "topic_costly":
                pickup, found = SAMPLE.events[line.seq], found + 1
                turn_start = season.turns.filter(last_seq=line.seq)["seq"].item()
                held = [seat.cards_left for seat in SAMPLE.state_at(turn_start - 1).seats]
                assert line.sentence.values["had"] == held.pop(pickup.seat) < min(held)
                assert line.sentence.values["n"] == len(pickup.cards + pickup.face_up)
                assert scored.cards_left[pickup.seat] > 0
    assert found
