"""A table that says who won, by places, a Winner column or a star, never makes somebody else the winner in silence."""

import json

import pytest

from pigpile_replay.language import LANGUAGES
from tests.sheets.samples import (
    NIGHTS,
    TWO_NIGHTS,
    answered,
    export,
    read,
    results,
    rows,
    workbook,
)

PLACES = {
    "a game a night": "Date,A,B,C\n2026-03-06,1,2,3\n2026-03-13,2,1,3\n",
    "two games a night": "Date,A,B,C\n2026-03-06,1,2,3\n2026-03-06,3,2,1\n2026-03-13,2,1,3\n2026-03-13,1,2,3\n",
    "five games a night": "Date,A,B,C\n" + "2026-03-06,1,2,3\n" * 5 + "2026-03-13,2,1,3\n" * 5,
    "five games a night, of other members": "Date,A,B,C,D\n" + "2026-03-06,1,2,3,\n" * 5 + "2026-03-13,,1,3,2\n" * 5,
    "five games with no date": "A,B,C\n" + "1,2,3\n" * 5,
    "five games that name the game": "Date,Game,A,B,C\n" + "2026-03-06,Pig Pile,1,2,3\n" * 5,
    "numbered games": "Game,A,B,C\n1,1,2,3\n2,2,1,3\n",
    "three of four members": "Date,A,B,C,D\n2026-03-06,1,2,3,\n2026-03-13,,1,3,2\n",
    "a shared place": "Date,A,B,C,D,E\n2026-03-06,2,1,1,0,3\n",
    "a row for each player": "Date,Name,Result\n2026-03-06,A,1\n2026-03-06,B,2\n2026-03-06,C,3\n",
    "a column for each night": "Name,2026-03-06,2026-03-13\nA,1,2\nB,2,1\nC,3,3\n",
}


@pytest.mark.parametrize("name", PLACES)
def test_what_could_be_places_is_a_question(name):
    (question,) = read(PLACES[name]).open_questions
    assert list(question.answers) == ["pigs", "places"]


def test_what_could_be_places_is_read_as_rounds_if_the_user_says_pigs():
    games = results(answered(PLACES["a game a night"], "pigs"))
    assert games == [("2026-03-06", {"A": 1, "B": 2, "C": 3}), ("2026-03-13", {"A": 2, "B": 1, "C": 3})]


def test_a_sheet_for_each_night_of_three_players_is_one_question():
    nights = (rows("Date,A,B,C\n" + f"2026-03-{day},1,2,3\n" * 5) for day in (13, 20))
    book = workbook(*nights)
    assert len(read(book).open_questions) == 1
    assert len(results(answered(book, "pigs"))) == 2


def test_a_table_of_places_is_refused_with_the_layout_that_is_needed():
    assert "Write each player's pigs" in str(answered(PLACES["a game a night"], "places").problem)


def test_a_fourth_place_needs_no_question():
    reading = read("Date,A,B,C,D\n2026-03-06,1,2,3,4\n2026-03-13,4,1,3,2\n")
    assert reading.questions == []
    assert "has places" in str(reading.problem)


def test_a_sheet_of_places_beside_the_scores_is_passed_over():
    book = workbook(rows(TWO_NIGHTS), rows("Day,A,B,C\n2026-03-06,1,2,3\n2026-03-13,3,2,1"))
    assert results(answered(book, "places")) == NIGHTS


@pytest.mark.parametrize(
    "text",
    [
        "Round,A,B,C\n1,1,2,3\n",
        "Name,Pigs\nA,1\nB,2\nC,3\n",
        "Game,A,B,C\n" + "1,1,2,3\n" * 5,
        "A,B,C\n" + "1,2,3*\n" * 5,
        "A,B,C,D\n" + "1,2,3,0\n0,1,2,3\n" * 2 + "3,0,1,2\n",
        ",A,B,C\n,1,2,3\n,1,2,3\nTotal,2,4,6\n",
        "Date,A,B,C,D\n2026-03-06,3,2,0,0\n",
    ],
    ids=["numbered", "called pigs", "one game's rows", "starred", "four players", "added up", "no first place"],
)
def test_what_is_surely_pigs_needs_no_question(text):
    assert len(results(read(text))) == 1


# A wins each game, and in those by rounds B wins the first round.
WINNER_IS = {
    "a Winner column": "Date,A,B,C,Winner\n2026-03-06,11,10,9,{name}\n",
    "a Korean column": "날짜,A,B,C,우승자\n2026-03-06,11,10,9,{name}\n",
    "pairs": "Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Winner\nA,11,B,10,C,9,{name}\n",
    "the last round": "Round,A,B,C,Winner\n1,2,3,1,\n2,3,1,2,{name}\n",
    "every round": "Round,A,B,C,Winner\n1,2,3,1,{name}\n2,3,1,2,{name}\n",
    "a row of totals": "Round,A,B,C,Winner\n1,2,3,1,\n2,3,1,2,\nTotal,5,4,3,{name}\n",
    "a star": "Date,A,B,C\n2026-03-06,11{a},10,9{c}\n",
    "a star on a total": "Round,A,B,C\n1,2,3,1\n2,3,1,2\nTotal,5{a},4,3{c}\n",
    "a star on a player's total": "Name,R1,R2,Total\nA,2,3,5{a}\nB,3,1,4\nC,1,2,3{c}\n",
    "a tick in a player's row": "Name,Pigs,Winner\nA,11,{a}\nB,10,\nC,9,{c}\n",
    "a tick beside a player's rounds": "Name,R1,R2,Winner\nA,2,3,{a}\nB,3,1,\nC,1,2,{c}\n",
    "a column of flags": "Name,Pigs,is_winner\nA,11,{is_a}\nB,10,False\nC,9,{is_c}\n",
}


def won_by(name, layout):
    stars = {"a": "*", "c": ""} if name == "A" else {"a": "", "c": "*"}
    return WINNER_IS[layout].format(name=name, is_a=name == "A", is_c=name == "C", **stars)


@pytest.mark.parametrize("layout", WINNER_IS)
def test_a_winner_who_has_the_most_pigs_needs_no_question(layout):
    assert len(results(read(won_by("A", layout)))) == 1


@pytest.mark.parametrize("layout", WINNER_IS)
def test_a_winner_without_the_most_pigs_is_a_question(layout):
    reading = read(won_by("C", layout))
    assert reading.games == []
    for lang in LANGUAGES:
        assert '"C"' in reading.problem.explain(lang)
    assert results(answered(won_by("C", layout), "scores")) == results(read(won_by("A", layout)))


@pytest.mark.parametrize(
    ("winner", "is_asked"),
    [("Ann & Mary Ann", False), ("tie", False), ("Mary Ann", True), ("Ann / Otis", True), ("Bram", True)],
)
def test_a_shared_win_names_all_who_share_it(winner, is_asked):
    reading = read(f"Date,Ann,Mary Ann,Otis,Winner\n2026-03-06,11,11,8,{winner}\n")
    assert bool(reading.open_questions) == is_asked


def test_a_winner_may_be_each_rounds_own():
    assert len(results(read("Round,A,B,C,Winner\n1,2,3*,1,B\n2,1,2,3*,C\n3,3*,1,2,A\n4,3*,2,1,A\n"))) == 1


def test_a_winner_may_be_given_by_an_initial():
    assert len(results(read("Date,Wren,Otis,Mabel,Winner\n2026-03-06,11,10,9,W\n"))) == 1


def test_a_winner_column_that_the_user_passes_over_is_not_checked():
    assert len(results(read(won_by("C", "a Winner column"), roles={"Winner": "skip"}))) == 1


def test_a_bg_stats_winner_without_the_most_pigs_is_a_question():
    plays = json.loads(export((6, {1: 11, 2: 10, 3: 9})))
    plays["plays"][0]["playerScores"][2]["winner"] = True
    assert '2026-03-06: The winner is given as "Mabel"' in str(read(json.dumps(plays)).problem)
