"""A row of totals whose date is mended together with a score or a name is asked about, and not added."""

import pytest

from tests.club.made_up import NAMES, bring, by_rounds, by_totals, rounds, slipped, stats, totals

WEEKS = [(f"2026-03-{day:02}", rounds(day)) for day in (6, 13, 20)]
MISSPELT = (*NAMES[:3], "June")


def with_slips(row, day):
    games = list(WEEKS)
    games[row] = (day, slipped(WEEKS[row][1]))
    return by_totals(*games)


def results(club):
    return {game.header.started_at[:10]: dict(zip(game.players, game.pigs, strict=True)) for game in club.games}


RIGHT = {day: totals(scores) for day, scores in WEEKS}


@pytest.mark.parametrize("beside_last_years_table", [False, True])
@pytest.mark.parametrize(("row", "day"), [(0, "2026-03-05"), (1, "2026-03-15"), (2, "2026-03-02"), (2, "2026-04-20")])
def test_a_row_with_a_mended_date_may_have_a_mended_score_too(row, day, beside_last_years_table, club):
    if beside_last_years_table:
        bring(club, by_totals(("2024-10-04", rounds(7)), ("2024-10-11", rounds(8))), name="2024.csv")
    bring(club, with_slips(row, day))
    assert f"date {day} → {WEEKS[row][0]}" in bring(club, by_totals(*WEEKS), status=1).stderr
    bring(club, by_totals(*WEEKS), "--replace")
    assert {day: pigs for day, pigs in results(club).items() if day > "2025"} == RIGHT


def test_a_row_with_a_mended_date_may_have_a_mended_name_too(club):
    bring(club, by_totals(WEEKS[0], ("2026-03-15", WEEKS[1][1]), WEEKS[2], names=MISSPELT))
    assert "date 2026-03-15 → 2026-03-13" in bring(club, by_totals(*WEEKS), status=1).stderr
    bring(club, by_totals(*WEEKS), "--replace")
    assert results(club) == RIGHT


@pytest.mark.parametrize("table", [by_totals, by_rounds])
@pytest.mark.parametrize("day", ["2026-03-15", "2026-04-20"])
def test_a_row_may_be_mended_in_date_name_and_score_at_once(table, day, club):
    bring(club, table(WEEKS[0], (day, slipped(WEEKS[1][1])), WEEKS[2], names=MISSPELT))
    bring(club, table(*WEEKS), status=1)
    bring(club, table(*WEEKS), "--replace")
    assert results(club) == RIGHT


@pytest.mark.parametrize("rows_now", [1, 2])
@pytest.mark.parametrize(("names", "mend"), [(NAMES, slipped), (MISSPELT, list), (MISSPELT, slipped)])
def test_a_tables_only_row_may_be_mended_in_its_date_and_more(names, mend, rows_now, club):
    bring(club, by_totals(("2024-10-04", rounds(7)), ("2024-10-11", rounds(8))), name="2024.csv")
    bring(club, by_totals(("2026-03-05", mend(WEEKS[0][1])), names=names))
    assert "date 2026-03-05 → 2026-03-06" in bring(club, by_totals(*WEEKS[:rows_now]), status=1).stderr
    bring(club, by_totals(*WEEKS[:rows_now]), "--replace")
    assert {day: pigs for day, pigs in results(club).items() if day > "2025"} == dict([*RIGHT.items()][:rows_now])


def test_every_row_may_be_mended_in_its_year_and_a_name(club):
    bring(club, by_totals(*((day.replace("2026", "2025"), scores) for day, scores in WEEKS), names=MISSPELT))
    bring(club, by_totals(*WEEKS), status=1)
    bring(club, by_totals(*WEEKS), "--replace")
    assert results(club) == RIGHT


@pytest.mark.parametrize("day", ["2026-01-30", "2026-04-03"])
def test_a_distant_date_may_be_mended_before_the_rest(day, club):
    wrong = slipped(WEEKS[2][1])
    bring(club, by_totals(*WEEKS[:2], (day, wrong)))
    bring(club, by_totals(*WEEKS[:2], (WEEKS[2][0], wrong)), "--replace")
    bring(club, by_totals(*WEEKS), "--replace")
    assert results(club) == RIGHT


def test_a_removed_game_stays_removed_when_its_row_is_mended_twice(club):
    bring(club, with_slips(1, "2026-03-15"))
    club.remove(club.games[1])
    assert "in the trash" in bring(club, by_totals(*WEEKS), status=1).stderr
    bring(club, by_totals(*WEEKS), "--replace")
    assert stats(club)[0] == 2


def test_the_row_can_be_added_as_another_game(club):
    bring(club, with_slips(1, "2026-03-15"))
    bring(club, by_totals(*WEEKS), "--keep-both")
    assert stats(club)[0] == 4


def test_a_new_row_like_one_that_the_table_still_has_is_new(club):
    bring(club, by_totals(*WEEKS))
    assert "1 new" in bring(club, by_totals(*WEEKS, ("2026-03-27", slipped(WEEKS[2][1])))).stdout


def test_a_new_row_like_a_game_of_an_earlier_table_is_new(club):
    bring(club, by_totals(("2026-02-20", rounds(7)), ("2026-02-27", rounds(8))), name="winter.csv")
    bring(club, by_totals(*WEEKS))
    assert "1 new" in bring(club, by_totals(*WEEKS, ("2026-03-27", slipped(rounds(8))))).stdout


def test_next_weeks_own_file_with_like_totals_is_new(club):
    bring(club, by_totals(WEEKS[0]), name="first.csv")
    assert "1 new" in bring(club, by_totals(("2026-03-13", slipped(WEEKS[0][1]))), name="second.csv").stdout


def test_a_file_for_each_night_is_asked_about_once_at_most(club):
    bring(club, by_totals(WEEKS[0]))
    alike = slipped(WEEKS[0][1])
    assert "or another game" in bring(club, by_totals(("2026-03-10", alike)), status=1).stderr
    bring(club, by_totals(("2026-03-10", alike)), "--keep-both")
    assert "1 new" in bring(club, by_totals(("2026-03-12", slipped(alike, 3)))).stdout
