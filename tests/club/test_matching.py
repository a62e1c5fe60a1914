"""One game counts once, however it came in."""

import shutil
import warnings
from itertools import combinations

import pytest

import pigpile_replay as pp
from pigpile_replay.library.matching import relate
from pigpile_replay.log.outline import outline_of
from tests.club.made_up import (
    NAMES,
    bring,
    by_rounds,
    by_totals,
    record_scores,
    rounds,
    scores_in,
    slipped,
    stats,
    totals,
    with_moves,
)
from tests.helpers import add_note, contents, run
from tests.page import Page

pytestmark = pytest.mark.filterwarnings("ignore:.*same day, players and pigs")
A, B, C = (("2026-03-06", rounds(1)), ("2026-03-13", rounds(2)), ("2026-03-20", rounds(3)))
FORM = {"players": list(NAMES), "bots": [], "rules": {}, "title": "", "scores_only": False}


def preview(club, text, name="club.csv"):
    page = Page(club.folder, "/import")
    assert page.ask("upload", text.encode(), name=name) is None
    return page


def listed(page):
    return {game["date"]: game for game in page.view["preview"]["games"]}


def decide(page, **by_day):
    games = listed(page)
    return page.go(
        page.path + "?" + "&".join(f"{games[f'2026-03-{day[1:]}']['key']}={one}" for day, one in by_day.items())
    )


def confirm(page):
    assert page.do("import", seen=page.view["preview"]["version"]) == ""
    return page


def test_a_table_that_also_holds_games_recorded_here_adds_only_the_others(club):
    played = with_moves(club, 1, "2026-03-27T19:30:00+09:00")
    record_scores(club, A[1], A[0])
    club.add_totals(totals(B[1]), date=B[0])
    before = contents(club.folder)
    said = bring(club, by_rounds(A, B, C, ("2026-03-27", scores_in(played)), order=(2, 0, 3, 1))).stdout
    assert "1 new and 3 already here" in said
    assert stats(club)[0] == 4
    assert before.items() <= contents(club.folder).items()


def test_a_score_that_was_corrected_here_is_left_with_a_remark(club):
    game = club.edit(record_scores(club, A[1], A[0]), scores={2: slipped(A[1])[1]})
    assert "it has been corrected here" in bring(club, by_rounds(A)).stdout
    assert club.games == [game]


def test_a_recorded_game_keeps_its_moves_when_a_table_is_allowed_to_correct_it(club):
    game = with_moves(club, 1, "2026-03-06T19:30:00+09:00")
    table = by_rounds(("2026-03-06", slipped(scores_in(game))))
    assert "round 2: " in bring(club, table, status=1).stderr
    bring(club, table, "--replace")
    (now,) = club.games
    assert (scores_in(now), len(now.events)) == (slipped(scores_in(game)), len(game.events))


def test_bare_totals_never_take_the_place_of_moves(club):
    game = with_moves(club, 1, "2026-03-06")
    refusal = bring(club, by_totals(("2026-03-06", slipped(scores_in(game)))), "--replace", status=1).stderr
    assert "cannot replace" in refusal
    assert club.games == [game]


def test_rounds_take_the_place_of_bare_totals_only_when_asked(club):
    add_note(club.add_totals(totals(A[1]), date=A[0], title="The final"), 0, "close")
    assert "also has its rounds" in bring(club, by_rounds(A)).stdout
    bring(club, by_rounds(A), "--replace")
    (game,) = club.games
    assert (scores_in(game), game.title, game.notes[0].text) == (A[1], "The final", "close")
    assert club.trash[0].totals_only
    assert "0 new and 1 already here" in bring(club, by_rounds(A)).stdout


def test_a_game_recorded_after_midnight_is_the_one_that_the_table_dates_the_day_before(club):
    game = with_moves(club, 1, "2026-03-07T00:30:00+09:00")
    assert "0 new and 1 already here" in bring(club, by_totals(("2026-03-06", scores_in(game)))).stdout


def test_a_recording_that_was_left_unfinished_is_completed_by_the_table(club):
    record_scores(club, A[1][:3], A[0])
    assert "rounds 3 → 5" in bring(club, by_rounds(A), status=1).stderr
    bring(club, by_rounds(A), "--replace")
    assert [(scores_in(game), game.finished) for game in club.games] == [(A[1], True)]


@pytest.mark.parametrize("layout", [by_rounds, by_totals])
def test_two_like_games_in_one_table_are_two_games_though_one_was_recorded(layout, club):
    record_scores(club, A[1], A[0])
    assert "1 new and 1 already here" in bring(club, layout(A, A)).stdout
    assert "0 new and 2 already here" in bring(club, layout(A, A)).stdout
    assert stats(club)[0] == 2
    assert club.season().roster.doubts == []


def test_two_like_games_of_one_table_stay_two_when_only_their_logs_are_copied(club, tmp_path):
    bring(club, by_totals(A, A))
    shutil.copytree(club.folder, tmp_path / "copy", ignore=shutil.ignore_patterns("*.json"))
    assert len(pp.load_all(tmp_path / "copy")) == 2


def test_two_like_games_of_one_table_stay_two_when_a_row_is_put_before_them(club):
    bring(club, by_totals(A, A))
    bring(club, by_totals((A[0], B[1]), A, A))
    assert (stats(club)[0], club.season().roster.doubts) == (3, [])


@pytest.mark.parametrize("layout", [by_rounds, by_totals])
def test_a_night_that_two_laptops_imported_in_different_orders_counts_once(layout, club, tmp_path):
    second = (A[0], B[1])
    other = pp.Library(tmp_path / "other")
    bring(club, layout(A, second))
    bring(other, layout(second, A))
    shutil.copytree(other.folder, club.folder / "other")
    assert (len(club.games), stats(club)[0]) == (4, 2)


def test_the_same_peoples_second_game_of_a_night_is_new(club):
    record_scores(club, A[1], A[0])
    assert "1 new" in bring(club, by_rounds((A[0], B[1]))).stdout


def test_last_years_table_raises_no_question_about_this_years_like_totals(club):
    bring(club, by_totals(*((f"2025-03-0{n}", rounds(n)) for n in range(1, 6))), name="2025.csv")
    bring(club, by_totals(("2026-03-06", rounds(9))))
    assert "1 new and 1 already" in bring(club, by_totals(("2026-03-06", rounds(9)), ("2026-03-13", rounds(1)))).stdout


def days_of(club):
    return sorted((game.header.started_at or "")[:10] for game in club.games)


def without_dates(*games):
    return "".join(line.partition(",")[2] + "\n" for line in by_totals(*games).splitlines())


@pytest.mark.parametrize("slip", ["2026-03-01", "2026-02-27", "2025-03-06", "2026-01-06", "2026-06-03"])
def test_a_mended_date_of_totals_is_asked_about_beside_another_tables_games(slip, club):
    bring(club, by_totals(("2024-10-04", rounds(7)), ("2024-10-11", rounds(8))), name="2024.csv")
    bring(club, by_totals((slip, A[1]), B))
    assert f"date {slip} → {A[0]}" in bring(club, by_totals(A, B), status=1).stderr
    bring(club, by_totals(A, B), "--replace")
    assert days_of(club) == ["2024-10-04", "2024-10-11", A[0], B[0]]


@pytest.mark.parametrize("removed", [False, True])
def test_a_mended_date_of_totals_is_asked_about_where_the_game_was_recorded_here(removed, club):
    game = record_scores(club, A[1], A[0])
    bring(club, by_totals(A, B))
    if removed:
        club.remove(game)
    mended = by_totals(("2026-03-08", A[1]), B)
    bring(club, mended, status=1)
    bring(club, mended, "--replace")
    assert days_of(club) == ([B[0]] if removed else ["2026-03-08", B[0]])


def test_totals_that_were_entered_the_next_day_are_asked_about(club):
    club.add_totals(totals(A[1]), date="2026-03-07")
    assert "date 2026-03-07 → 2026-03-06" in bring(club, by_totals(A), status=1).stderr


def test_next_weeks_own_file_raises_no_question_about_like_totals(club):
    bring(club, by_totals(A, (A[0], C[1])), name="first.csv")
    club.add_totals(totals(A[1]), date="2026-03-09")
    assert "1 new" in bring(club, by_totals((B[0], A[1])), name="second.csv").stdout


def test_a_table_of_totals_that_gains_dates_gives_them_to_its_games(club):
    bring(club, without_dates(A, B))
    bring(club, by_totals(A, B), status=1)
    bring(club, by_totals(A, B), "--replace")
    assert days_of(club) == [A[0], B[0]]


@pytest.mark.parametrize(("answer", "days"), [("--replace", [A[0]]), ("--keep-both", ["", A[0]])])
def test_undated_totals_that_a_recorded_game_has_are_asked_about_once(answer, days, club):
    record_scores(club, A[1], A[0])
    assert "it may be 2026-03-06" in bring(club, without_dates(A), status=1).stderr
    bring(club, without_dates(A), answer)
    assert "0 new and 1 already here" in bring(club, without_dates(A)).stdout
    assert days_of(club) == days


def test_a_mended_date_leaves_a_score_that_was_corrected_here(club):
    bring(club, by_rounds(A, B))
    club.edit(club.games[0], scores={2: slipped(B[1])[1]})
    for day in ("2026-03-14", "2026-03-15"):
        refusal = bring(club, table := by_rounds(A, (day, B[1])), status=1).stderr
        assert f"→ {day}" in refusal
        assert "round 2" not in refusal
        bring(club, table, "--replace")
        assert (club.games[0].events[0].started_at, scores_in(club.games[0])) == (day, slipped(B[1]))


def test_a_table_that_is_mended_as_the_game_was_here_differs_in_nothing(club):
    bring(club, by_rounds(A))
    club.edit(club.games[0], scores={2: slipped(A[1])[1], 3: slipped(A[1], 2)[2]})
    assert "0 new and 1 already here" in bring(club, by_rounds((A[0], slipped(A[1])))).stdout


def test_a_game_that_comes_back_beside_its_corrected_form_gets_an_id_of_its_own(club):
    fixed = (A[0], slipped(A[1]))
    bring(club, by_rounds((*A, 1)))
    bring(club, by_rounds((*fixed, 2)), "--replace")
    bring(club, both := by_rounds((*A, 1), (*fixed, 2)))
    assert sorted(map(scores_in, club.games)) == sorted([A[1], fixed[1]])
    assert "0 new and 2 already here" in bring(club, both).stdout


def test_undoing_an_import_keeps_what_was_edited_since(club):
    bring(club, by_rounds(A))
    page = confirm(preview(club, table := by_rounds(("2026-03-07", slipped(A[1])))))
    club.edit(club.games[0], title="The final", scores={4: slipped(A[1], 3)[3]})
    assert page.do("undo_import") == ""
    (game,) = club.games
    assert (game.title, game.events[0].started_at, scores_in(game)) == ("The final", A[0], slipped(A[1], 3))
    bring(club, table, status=1)


def test_each_game_of_a_preview_is_decided_alone_until_the_import_is_undone(club):
    fourth = ("2026-03-27", rounds(4))
    bring(club, by_rounds(A, B, C, fourth))
    club.remove(club.games[0])
    before = stats(club)
    slips = [(day, slipped(scores)) for day, scores in (A, B, C)]
    page = preview(club, table := by_rounds(*slips, fourth, ("2026-03-30", rounds(5)), ("2026-03-31", rounds(6))))
    assert [game["status"] for _, game in sorted(listed(page).items())] == [*["differs"] * 3, "removed", "new", "new"]
    confirm(decide(page, _13="keep", _20="add", _27="restore", _31="skip"))
    expected = [slips[0][1], B[1], C[1], slips[2][1], fourth[1], rounds(5)]
    assert sorted(map(scores_in, club.games)) == sorted(expected)
    assert "1 new and 5 already here" in bring(club, table, "--dry-run").stdout
    assert page.do("undo_import") == ""
    assert stats(club) == before


def test_a_game_that_may_only_be_a_correction_waits_for_a_decision(club):
    bring(club, by_totals(A))
    page = preview(club, by_totals(A, names=NAMES[1:] + NAMES[:1]))
    assert page.view["preview"]["undecided"] == 1
    assert "nothing was written" in page.do("import", seen=page.view["preview"]["version"])
    confirm(decide(page, _06="add"))
    assert stats(club)[0] == 2


MENDED = {
    "columns": by_rounds(A, B, order=(3, 2, 1, 0)),
    "name": by_rounds(A, B, names=("Wren", "Otis", "Mabel", "June")),
    "date": by_rounds(A, ("2026-04-13", B[1])),
    "title": by_rounds(A, (*B, "Final")),
    "score": by_rounds(A, (B[0], slipped(B[1]))),
    "date and score": by_rounds(A, ("2026-04-13", slipped(B[1]))),
    "layout": by_totals(A, B),
}


@pytest.mark.parametrize("change", MENDED)
def test_a_removed_game_stays_removed_when_its_table_is_mended(change, club):
    bring(club, by_rounds(A, B))
    club.remove(club.games[0])
    assert "1 left in the trash" in bring(club, MENDED[change], "--replace").stdout
    assert (len(club.games), len(club.trash)) == (1, 1)


def test_totals_like_a_removed_games_on_another_day_are_asked_about(club):
    bring(club, by_totals(A, B))
    club.remove(club.games[0])
    table = by_totals(A, (C[0], B[1]))
    assert "in the trash" in bring(club, table, status=1).stderr
    bring(club, table, "--keep-both")
    assert stats(club)[0] == 2


def test_a_nights_second_scoresheet_is_another_game(club, tmp_path):
    elsewhere = pp.Library(tmp_path / "elsewhere")
    for seed in (1, 2):
        sheet = with_moves(elsewhere, seed, "2026-03-06", rounds=1).save_sheet(tmp_path / f"{seed}.txt")
        assert "1 new" in run("import", sheet, "--out", club.folder).stdout
    assert stats(club)[0] == 2


def test_a_scoresheet_of_a_game_that_is_here_adds_nothing(club, tmp_path):
    sheet = with_moves(club, 1, "2026-03-06").save_sheet(tmp_path / "sheet.txt")
    assert "0 new and 1 already here" in run("import", sheet, "--out", club.folder).stdout


def test_no_two_of_many_games_with_moves_of_one_night_are_taken_for_one(club):
    games = [with_moves(club, seed, "2026-03-06", NAMES[:3], rounds=1) for seed in range(25)]
    pairs = combinations([outline_of(game.ledger) for game in games], 2)
    assert {relate(one, other, {}, since=0).kind for one, other in pairs} == {"different"}


def test_record_asks_before_it_adds_a_likely_twin(club):
    bring(club, by_rounds(A))
    page = Page(club.folder, "/record")
    form = FORM | {"totals": list(totals(A[1]).values()), "date": A[0]}
    assert "Is this another game?" in page.do("start", **form)
    assert (len(club.games), page.view["twin"]) == (1, f"/games/{club.games[0].game_id}")
    assert page.do("start", **form, keep_both=True) == ""
    assert stats(club)[0] == 2


def test_a_recorded_games_result_names_its_twin_until_they_are_told_apart(club):
    game = record_scores(club, A[1], day=A[0])
    assert Page(club.folder, f"/record/{game.game_id}").view["twin"] is None
    club.add_totals(totals(A[1]), date=A[0])
    assert "is here already" in Page(club.folder, f"/record/{game.game_id}").view["twin"][0]
    club.keep_both(game)
    assert Page(club.folder, f"/record/{game.game_id}").view["twin"] is None


def test_a_twin_counts_once_until_it_is_told_apart(club):
    bring(club, by_rounds(A))
    with pytest.warns(pp.LogWarning, match="count once"):
        twin = club.add_totals(totals(A[1]), date=A[0])
    with pytest.warns(pp.LogWarning, match="entered twice"):
        assert len(club.season()) == 1
    assert "entered twice" in run("stats", club.folder).stderr
    assert [row.get("is_twin", False) for row in Page(club.folder).view["rows"]] == [True, False]
    club.keep_both(twin)
    with warnings.catch_warnings(action="error"):
        assert len(club.season()) == 2


def test_a_twin_that_an_older_release_imported_counts_once_though_the_recorded_one_was_corrected(club, tmp_path):
    game = club.edit(record_scores(club, A[1], A[0]), scores={2: slipped(A[1])[1]})
    bring(elsewhere := pp.Library(tmp_path / "elsewhere"), by_rounds(A))
    shutil.copy(elsewhere.games[0].path, club.folder)
    assert [one.game_id for one in club.season()] == [game.game_id]


def test_correcting_one_of_two_entered_twins_makes_them_two_games(club):
    club.add_totals(totals(A[1]), date=A[0])
    club.edit(club.add_totals(totals(A[1]), date=A[0]), totals=totals(B[1]))
    assert stats(club)[0] == 2


@pytest.mark.parametrize("totals_day", ["2026-03-06 09:00", "2026-03-06 23:00"])
def test_settling_a_twin_loses_nothing(totals_day, club):
    game = with_moves(club, 1, "2026-03-06T19:30:00+00:00")
    bare = add_note(club.add_totals(totals(scores_in(game)), date=totals_day), 0, "for the cup")
    page = Page(club.folder, "/season/club")
    (doubt,) = page.view["doubts"]
    assert page.do("remove_twin", keys=doubt["keys"]) == ""
    assert [(one.game_id, one.notes[0].text) for one in club.games] == [(game.game_id, "for the cup")]
    assert "settled" in page.do("remove_twin", keys=doubt["keys"][::-1])
    page.do("bring_back", game_id=bare.game_id)
    assert page.view["doubts"] == [doubt]
