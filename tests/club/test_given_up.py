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


def send_totals(page, **answer):
    return page.do("start", **FORM, totals=list(totals(SCORES).values()), date=DAY, **answer)


def import_totals(club):
    bring(club, by_totals((DAY, SCORES)))


def stop(club, game):
    assert Page(club.folder, f"/record/{game.game_id}").do("stop") == ""


def doubts(club):
    return Page(club.folder, "/season/club").view["doubts"]


@pytest.mark.parametrize("enter", [enter_in_python, import_totals])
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


def test_record_asks_before_totals_put_a_recording_out_of_the_standings(club):
    stop(club, record_scores(club, SCORES[:2], DAY))
    assert "ends after 2 rounds" in send_totals(Page(club.folder, "/record"))
    assert len(club.games) == 1


def test_totals_that_record_is_told_are_another_game_count_beside_the_short_one(club):
    stop(club, record_scores(club, SCORES[:2], DAY))
    assert send_totals(Page(club.folder, "/record"), keep_both=True) == ""
    assert stats(club)[0] == 2
    assert doubts(club) == []


def test_totals_that_record_is_told_are_the_recordings_send_it_to_the_trash(club):
    given_up = record_scores(club, SCORES[:2], DAY)
    page = Page(club.folder, "/record")
    send_totals(page)
    assert send_totals(page, in_place_of=page.view["twin"]) == ""
    assert stats(club) == ONE_GAME
    assert [game.game_id for game in club.trash] == [given_up.game_id]


def test_totals_never_take_the_place_of_a_whole_game(club):
    record_scores(club, SCORES, DAY)
    page = Page(club.folder, "/record")
    question = send_totals(page)
    assert send_totals(page, in_place_of=page.view["twin"]) == question
    assert club.trash == []


def test_a_recording_that_is_stopped_says_if_it_does_not_count(club):
    game = record_scores(club, SCORES[:2], DAY)
    enter_in_python(club)
    stop(club, game)
    english, _korean = Page(club.folder, f"/record/{game.game_id}").view["twin"]
    assert "seems to have been given up" in english


def test_an_import_names_the_recording_that_would_stop_counting(club):
    record_scores(club, SCORES[:2], DAY)
    said = bring(club, by_totals((DAY, SCORES)), "--dry-run")
    assert "seems to have been given up" in said.stdout + said.stderr


def test_a_game_that_begins_after_the_totals_were_entered_counts(club, monkeypatch):
    monkeypatch.setattr("pigpile_replay.library.totals.now", lambda _precision: f"{DAY}T19:50:00+09:00")
    club.add_totals(totals(SCORES))
    record_scores(club, SCORES[:1], f"{DAY} 20:00")
    assert stats(club)[0] == 2


def test_totals_that_are_entered_the_next_morning_count_in_a_recordings_place(club, monkeypatch):
    monkeypatch.setattr("pigpile_replay.library.totals.now", lambda _precision: "2026-03-07T09:00:00+09:00")
    record_scores(club, SCORES[:1], f"{DAY} 20:00")
    enter_in_python(club)
    assert stats(club) == ONE_GAME


def test_a_recording_counts_if_no_rounds_could_make_up_the_rest_of_the_totals(club):
    """Two players would each have had to win the last round."""
    record_scores(club, [(3, 2, 1, 0)] * 2 + [(0, 1, 2, 3)] * 2, DAY)
    club.add_totals(dict(zip(NAMES, (9, 9, 6, 6), strict=True)), date=DAY)
    assert stats(club)[0] == 2


@pytest.mark.parametrize("offset", ["+09:00", "-08:00"])
@pytest.mark.parametrize(("began", "games"), [("19:00", 1), ("21:00", 2)])
def test_a_tables_time_is_that_of_the_clock_on_the_wall(offset, began, games, club):
    game = record_scores(club, SCORES[:1])
    game.path.write_bytes(game.data.replace(game.header.started_at.encode(), f"{DAY}T{began}:00{offset}".encode()))
    bring(club, by_rounds((f"{DAY} 20:00", SCORES)))
    assert stats(club)[0] == games


@pytest.mark.parametrize("recorded_rounds", [2, 4])
def test_a_table_adds_the_whole_game_of_a_recording_that_was_left_and_removed(recorded_rounds, club):
    club.remove(record_scores(club, SCORES[:recorded_rounds], DAY))
    bring(club, by_rounds((DAY, SCORES)))
    assert stats(club) == ONE_GAME


def test_a_short_game_that_was_removed_stays_so_though_a_table_has_it(club):
    game = record_scores(club, SCORES[:2], DAY)
    stop(club, game)
    club.remove(game)
    bring(club, by_rounds((DAY, SCORES[:2])))
    assert club.games == []


def test_a_short_game_stays_apart_from_totals_that_a_table_later_gives_rounds(club):
    short = record_scores(club, SCORES[:1], DAY)
    import_totals(club)
    club.keep_both(short)
    bring(club, by_rounds((DAY, SCORES)), "--replace")
    assert not any(game.totals_only for game in club.games)
    assert stats(club)[0] == 2


@pytest.mark.parametrize("sheet_comes_first", [True, False])
def test_totals_count_in_the_place_of_a_scoresheet_that_was_given_up(sheet_comes_first, club, tmp_path):
    game = with_moves(pp.Library(tmp_path / "elsewhere"), 1, DAY)
    first_result = next(event.seq for event in game.events if event.type == "round_scored")
    game.path.write_bytes(b"".join(game.data.splitlines(keepends=True)[: first_result + 1]))
    sheet = pp.load(game.path).save_sheet(tmp_path / "sheet.txt").read_text("utf-8")
    files = [("sheet.txt", sheet), ("club.csv", by_totals((DAY, scores_in(game))))]
    for name, text in files if sheet_comes_first else reversed(files):
        said = bring(club, text, name=name)
    assert "seems to have been given up" in said.stdout + said.stderr
    assert stats(club) == (1, {name: (1, pigs) for name, pigs in totals(scores_in(game)).items()})
