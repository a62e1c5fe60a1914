"""A recording that was given up early does not count beside the game's result, if that is entered later."""

import pytest

import pigpile_replay as pp
from tests.club.made_up import (
    NAMES,
    bring,
    by_rounds,
    by_totals,
    record_scores,
    rounds,
    scores_in,
    stats,
    totals,
    with_moves,
)
from tests.helpers import add_note
from tests.page import Page

DAY = "2026-03-06"
SCORES = rounds(1)
ONE_GAME = (1, {name: (1, pigs) for name, pigs in totals(SCORES).items()})
FORM = {"players": list(NAMES), "bots": [], "rules": {}, "title": "", "scores_only": False}


def enter_in_python(club, scores=SCORES):
    with pytest.warns(pp.LogWarning, match="counts in its place"):
        club.add_totals(totals(scores), date=DAY)


def enter_in_record(club):
    assert Page(club.folder, "/record").do("start", **FORM, totals=list(totals(SCORES).values()), date=DAY) == ""


def import_totals(club):
    bring(club, by_totals((DAY, SCORES)))


def stop(club, game):
    assert Page(club.folder, f"/record/{game.game_id}").do("stop") == ""


def doubts(club):
    return Page(club.folder, "/season/club").view["doubts"]


@pytest.mark.parametrize("enter", [enter_in_python, enter_in_record, import_totals])
@pytest.mark.parametrize("recorded_rounds", [1, 2])
def test_totals_count_in_the_place_of_a_recording_that_was_left(enter, recorded_rounds, club):
    record_scores(club, SCORES[:recorded_rounds], DAY)
    enter(club)
    assert stats(club) == ONE_GAME
    assert len(club.games) == 2


def test_totals_count_in_the_place_of_a_recording_that_was_stopped(club):
    stop(club, record_scores(club, SCORES[:2], DAY))
    enter_in_python(club)
    assert stats(club) == ONE_GAME


def test_totals_count_in_the_place_of_moves_that_were_given_up(club):
    game = with_moves(club, 1, DAY)
    first_result = next(event.seq for event in game.events if event.type == "round_scored")
    game.path.write_bytes(b"".join(game.data.splitlines(keepends=True)[: first_result + 10]))
    enter_in_python(club, scores_in(game))
    assert stats(club) == (1, {name: (1, pigs) for name, pigs in totals(scores_in(game)).items()})


def test_a_tables_rounds_count_in_the_place_of_a_recording_of_the_first(club):
    record_scores(club, SCORES[:1], DAY)
    bring(club, by_rounds((DAY, SCORES)))
    assert stats(club) == ONE_GAME


def test_the_doubt_says_that_the_recording_was_given_up(club):
    given_up = record_scores(club, SCORES[:2], DAY)
    enter_in_python(club)
    with pytest.warns(pp.LogWarning, match="seems to have been given up"):
        club.season()
    (doubt,) = doubts(club)
    assert doubt["keys"][0] == given_up.game_id


def test_removing_the_recording_in_club_keeps_its_notes(club):
    given_up = record_scores(club, SCORES[:2], DAY)
    add_note(given_up, given_up.state.seq, "the battery died")
    enter_in_python(club)
    page = Page(club.folder, "/season/club")
    assert page.do("remove_twin", keys=page.view["doubts"][0]["keys"]) == ""
    (game,) = club.games
    assert game.totals_only
    assert [note.text for note in game.notes] == ["the battery died"]


def test_a_recording_that_is_told_apart_counts_again(club):
    given_up = record_scores(club, SCORES[:2], DAY)
    enter_in_python(club)
    club.keep_both(given_up)
    assert stats(club)[0] == 2
    assert doubts(club) == []


def test_a_recording_that_is_played_to_another_end_counts_again(club):
    game = record_scores(club, SCORES[:4], DAY)
    enter_in_python(club)
    page = Page(club.folder, f"/record/{game.game_id}")
    last = SCORES[4]
    assert page.do("result", first=last.index(2), second=last.index(3), most=[last.index(0)]) == ""
    assert stats(club)[0] == 2


@pytest.mark.parametrize(
    ("scores", "day", "names"),
    [
        pytest.param(SCORES[:2], "2026-03-05", NAMES, id="another night"),
        pytest.param(SCORES[:2], DAY, (*NAMES[:3], "Ada"), id="other players"),
    ],
)
def test_a_recording_of_another_table_counts(scores, day, names, club):
    record_scores(club, scores, day, names)
    club.add_totals(totals(SCORES), date=DAY)
    assert stats(club)[0] == 2


def test_a_recording_that_could_not_have_led_to_the_totals_counts(club):
    record_scores(club, [(0, 1, 2, 3)] * 2, DAY)
    club.add_totals(totals([(3, 2, 1, 0)] * 4 + [(0, 1, 2, 3)]), date=DAY)
    assert stats(club)[0] == 2


def test_a_game_that_begins_as_the_one_before_it_did_counts(club):
    record_scores(club, SCORES, f"{DAY} 19:00")
    record_scores(club, SCORES[:1], f"{DAY} 20:00")
    assert stats(club)[0] == 2


def test_totals_that_are_another_recordings_leave_a_short_game_alone(club):
    record_scores(club, SCORES, f"{DAY} 19:00")
    record_scores(club, SCORES[1:2], f"{DAY} 20:00")
    with pytest.warns(pp.LogWarning, match="count once"):
        club.add_totals(totals(SCORES), date=DAY)
    assert stats(club)[0] == 2
