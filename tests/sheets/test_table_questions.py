"""What is in doubt in a file is asked about, and what surely is no score is passed over and listed."""

import json
import re
import shlex

import pytest

import pigpile_replay as pp
from pigpile_replay.language import LANGUAGES
from tests.club.made_up import rounds, totals
from tests.helpers import run
from tests.sheets.samples import (
    NIGHTS,
    ROWS,
    TABLES,
    TOTALS,
    TWO_NIGHTS,
    answered,
    delimited,
    notes,
    read,
    results,
    rows,
    table,
    workbook,
)

BY_ROUND = table("Round,A,B,C,D", "{n},{pigs}")
TWO_ROUNDS = {"A": 3, "B": 2, "C": 2, "D": 3}
ONE_ROUND = "Players: A, B, C\nRound 1\nPigs: A 3, B 2, C 1\n"


def undated(*games):
    return [("", game) for game in games]


DOUBTS = {
    "a column of ones": (table("Round,A,B,C,D,Lane", "{n},{pigs},1"), 1, "skip", undated(TOTALS)),
    "a player who is never out": (
        "A,B,C,D,E\n" + "3,2,1,0,1\n2,3,0,1,0\n" * 5,
        1,
        "skip",
        undated({"A": 13, "B": 12, "C": 3, "D": 2}, {"A": 12, "B": 13, "C": 2, "D": 3}),
    ),
    "a column of zeros": ("Date,A,B,C,Fouls\n2026-03-06,11,10,9,0\n2026-03-13,9,10,11,0\n", 2, "absent", NIGHTS),
    "a player who twice won nothing": (
        "A,B,C,D\n11,10,9,0\n9,10,11,0\n",
        2,
        "played",
        undated(*(game | {"D": 0} for _, game in NIGHTS)),
    ),
    "a footer under the names": (
        "Player,Date,Pigs\nA,2026-03-06,11\nB,2026-03-06,10\nC,2026-03-06,9\nKept by B,,\n",
        2,
        "absent",
        NIGHTS[:1],
    ),
    "a total that disagrees": (BY_ROUND + "Total,11,9,4,6\n", 7, "scores", undated(TOTALS)),
    "a round is missing above the total": (
        BY_ROUND.replace("5,3,2,0,0", "Total,11,8,4,6"),
        6,
        "totals",
        undated(TOTALS),
    ),
    "a total far above the rounds": (BY_ROUND + "Total,31,28,14,26\n", 7, "scores", undated(TOTALS)),
    "a season's total": (TWO_NIGHTS + "\nSeason total,20,21,20\n", 5, "scores", NIGHTS),
    "a total in lined-up text": ("A B C\n3 2 1\n1 2 3\nTotal 4 4 5\n", 4, "scores", undated(dict.fromkeys("ABC", 4))),
    "a total beside a player's rounds": (
        "Name,R1,R2,Total\nA,3,1,4\nB,2,2,4\nC,1,3,5\n",
        2,
        "scores",
        undated(dict.fromkeys("ABC", 4)),
    ),
    "a row's own sum": (
        "Round,A,B,C,Total\n1,3,2,1,6\n2,1,2,3,7\n3,2,3,1,6\n",
        3,
        "scores",
        undated({"A": 6, "B": 7, "C": 5}),
    ),
    "a round in words": ("A,B,C,D\n3,2,0,0\nthree,two,one,none\n0,0,2,3\n", 3, "skip", undated(TWO_ROUNDS)),
    "other words among the rounds": (
        "A,B,C,D\n3,2,0,0\nfirst,next,third,last\n0,0,2,3\n",
        3,
        "skip",
        undated(TWO_ROUNDS),
    ),
    "a game in fractions": (
        "A,B,C\n9,10,11\n10.5,9.5,8.5\n11,10,9\n",
        3,
        "skip",
        undated({"A": 9, "B": 10, "C": 11}, {"A": 11, "B": 10, "C": 9}),
    ),
    "a dated game in words": (TWO_NIGHTS + "2026-03-20,ten,ten,ten\n", 4, "skip", NIGHTS),
    "a game with a word for its date": (TWO_NIGHTS + "Easter,10,10,10\n", 4, "skip", NIGHTS),
    "a game labelled like a summary": (
        "Game,A,B,C\n1,11,10,9\nBest,9,10,11\n",
        3,
        "read",
        undated(*(game for _, game in NIGHTS)),
    ),
    "a guest whose only score is mistyped": ("A,B,C,D,Guest\n11,8,4,6,1O\n", 1, "skip", undated(TOTALS)),
    "a guest with no header": (
        "A,B,C,D,\n11,8,4,6,5\n11,8,4,6,\n",
        1,
        "pigs",
        undated(TOTALS | {"(E)": 5}, TOTALS),
    ),
    "a column that may number the games": (
        "Sitting,A pigs,B pigs,C pigs\n" + "1,3,2,1\n" * 3 + "2,1,2,3\n" * 2,
        1,
        "game",
        undated({"A": 9, "B": 6, "C": 3}, {"A": 2, "B": 4, "C": 6}),
    ),
    "a misspelt Pig Pile": (
        "Game,Round,A,B,C\nPig Pile,1,3,2,1\nPig Plie,2,1,2,3\nHearts,1,26,0,0\n",
        3,
        "read",
        undated(dict.fromkeys("ABC", 4)),
    ),
    "the day or the month": ("Date,A,B,C\n3/6/2026,11,10,9\n", 2, "month_first", NIGHTS[:1]),
    "the day or the month, apart from the scores": (
        "Date,Game,Round,Table,,A,B,C\n3/6/2026,1,1,1,,3,2,1\n",
        2,
        "month_first",
        [("2026-03-06", {"A": 3, "B": 2, "C": 1})],
    ),
    "When above a table": ("When: 2026-03-06\nA,B,C\n11,10,9\n", 1, "date", NIGHTS[:1]),
    "scores with no names, on a sheet before the others": (workbook([[3, 2, 1]], rows(TWO_NIGHTS)), 1, "skip", NIGHTS),
    "a sheet whose only game is mistyped": (
        workbook(rows(TWO_NIGHTS), rows("Date,D,E,F\n2026-03-20,11,10,99")),
        2,
        "skip",
        NIGHTS,
    ),
    "a sheet that repeats one game and has another": (
        workbook(rows(TWO_NIGHTS), rows("Date,C,B,A\n2026-03-13,11,10,9\n2026-03-20,10,10,10")),
        1,
        "others",
        [*NIGHTS, ("2026-03-20", dict.fromkeys("ABC", 10))],
    ),
    "undated totals beside dated games": (
        workbook(rows(TWO_NIGHTS), rows("Name,Pigs\nA,12\nB,10\nC,8")),
        1,
        "skip",
        NIGHTS,
    ),
}


@pytest.mark.parametrize("name", DOUBTS)
def test_a_doubt_is_a_question_at_its_line(name):
    data, line, answer, _ = DOUBTS[name]
    reading = read(data)
    assert reading.games == []
    assert reading.problem.line == line
    for lang in LANGUAGES:
        assert f"={answer}" in reading.problem.explain(lang)
        assert "sheet." not in reading.problem.explain(lang)


@pytest.mark.parametrize("name", DOUBTS)
def test_the_answer_to_a_doubt_reads_the_file(name):
    data, _, answer, expected = DOUBTS[name]
    assert results(answered(data, answer)) == expected


@pytest.mark.parametrize("members", [5, 9])
@pytest.mark.parametrize("by_round", [False, True])
def test_zeros_for_those_who_stayed_at_home_are_asked_about(by_round, members):
    names = list("ABCDEFGHI"[:members])
    lines = [["Date", *names]]
    expected = []
    for night in range(9):
        day = f"2026-03-{night + 1:02}"
        came = [names[(night + seat) % members] for seat in range(4)]
        scores = rounds(night)
        expected.append((day, totals(scores, came)))
        for pigs in [dict(zip(came, row, strict=True)) for row in scores] if by_round else [totals(scores, came)]:
            lines.append([day, *(str(pigs.get(name, 0)) for name in names)])
    text = "\n".join(map(",".join, lines))
    questions = read(text).open_questions
    assert len(questions) == members
    assert results(read(text, answers={question.name: "absent" for question in questions})) == expected


def test_one_game_without_a_pig_is_bad_luck():
    assert results(read("A,B,C,D\n11,10,9,0\n11,8,4,6\n")) == undated(NIGHTS[0][1] | {"D": 0}, TOTALS)


@pytest.mark.parametrize("name", ["lane-of-ones.csv", "total-disagrees.csv"])
def test_every_option_that_a_refusal_prints_imports_the_table(name, tmp_path):
    refusal = run("import", TABLES / name, "--out", tmp_path / "refused", status=1).stderr
    options = re.findall(r"^  (--\S+ \S+)  ", refusal, re.MULTILINE)
    assert options
    assert not (tmp_path / "refused").exists()
    for n, option in enumerate(options):
        assert "1 new" in run("import", TABLES / name, "--out", tmp_path / str(n), *shlex.split(option)).stdout


def test_python_is_refused_with_the_argument_that_answers(tmp_path):
    club = pp.Library(tmp_path / "club")
    with pytest.raises(pp.LogError, match="csv:6:") as refusal:
        club.import_file(TABLES / "total-disagrees.csv")
    answers = json.loads(re.search(r"answers=(\{.*\})", str(refusal.value))[1].replace("'", '"'))
    assert club.games == []
    assert club.import_file(TABLES / "total-disagrees.csv", answers=answers).new[0].pigs == [9, 9, 6]


def test_an_answer_that_the_question_does_not_offer_is_refused():
    assert "scores, totals" in str(answered(BY_ROUND + "Total,11,9,4,6\n", "yes").problem)


def test_an_answer_to_no_question_is_named():
    assert "total-123456" in notes(read(BY_ROUND, answers={"total-123456": "scores"}))


def test_an_impossible_round_is_blamed_before_the_total_that_it_spoils():
    reading = read(BY_ROUND.replace("2,0,3,2,1", "2,0,3,2,7") + "Total,11,8,4,6\n")
    assert reading.problem.line == 3
    assert reading.questions == []


@pytest.mark.parametrize(
    ("heading", "answer", "check"),
    [
        ("When: 2026-03-06", "date", lambda header: header.started_at == "2026-03-06"),
        ("2026-03-06 19:30", "date", lambda header: header.started_at == "2026-03-06"),
        ("House rules: rounds=3", "rules", lambda header: header.rules["rounds"] == 3),
        ("House rules: no skips", "title", lambda header: header.title == "no skips"),
    ],
)
def test_a_scoresheets_unknown_heading_is_a_question(heading, answer, check):
    sheet = f"{heading}\n{ONE_ROUND}"
    assert read(sheet).problem.line == 1
    assert check(answered(sheet, answer).games[0].header)


def test_a_sheet_whose_heading_is_passed_over_keeps_the_id_that_it_had():
    passed = answered(f"House rules: no skips\n{ONE_ROUND}", "skip")
    assert passed.games[0].header.game_id == read(ONE_ROUND).games[0].header.game_id
    assert '1 "House rules: no skips"' in notes(passed)


@pytest.mark.parametrize("listed", ['1 "Friday night"', "passed over: mood", "passed over: Sheet2"])
def test_what_stands_around_a_scoresheet_is_listed(listed):
    moves = [["Friday night"], [*ROWS[0], "mood"], *([*row, "good"] for row in ROWS[1:])]
    assert listed in notes(read(workbook(moves, [["to do"]])))


def test_one_of_several_scoresheets_in_a_workbook_is_chosen_by_its_name():
    book = workbook(ROWS, ROWS[:-1])
    assert "Sheet1, Sheet2" in str(read(book).problem)
    assert read(book, sheets=("Sheet2",)).games[0].events == read(delimited(ROWS[:-1]).decode()).games[0].events


NO_SCORES = {
    "footers": (TWO_NIGHTS + "\nGames played,2,2,2\nAverage,10.0,10.0,10.0\n", '5 "Games played, 2, 2, 2"'),
    "a footer with an unknown label": (TWO_NIGHTS + "\nTrophies,1,0,1\n", '5 "Trophies'),
    "a footer whose label is in the last column": (
        "A,B,C,Date\n11,10,9,2026-03-06\n9,10,11,2026-03-13\n2,2,2,Games played\n",
        "Games played",
    ),
    "a night with no game": (TWO_NIGHTS + "2026-03-20,cancelled\n", '4 "2026-03-20, cancelled"'),
    "a title": ("Friday Hogs\n" + TWO_NIGHTS, '1 "Friday Hogs"'),
    "standings under the scores": (TWO_NIGHTS + "\nPlayer,Pigs\nA,20\nB,20\nC,20\n", "line 5 (Player, Pigs)"),
    "standings on the left": (
        "Player,Pigs,,Date,A,B,C\nA,20,,2026-03-06,11,10,9\nB,20,,2026-03-13,9,10,11\nC,20\n",
        "20",
    ),
    "a copy of the games": (
        workbook(rows(TWO_NIGHTS), rows("Date,C,B,A\n2026-03-06,9,10,11\n2026-03-13,11,10,9")),
        "Sheet2",
    ),
    "attendance": (workbook(rows(TWO_NIGHTS), rows("Day,A,B,C\n2026-03-06,1,1,1")), "Sheet2"),
}


@pytest.mark.parametrize("name", NO_SCORES)
def test_what_surely_is_no_score_is_listed_as_passed_over(name):
    data, listed = NO_SCORES[name]
    reading = read(data)
    assert results(reading) == NIGHTS
    assert listed in notes(reading)


@pytest.mark.parametrize(
    "text",
    [
        "Round,A,B,C,Won\n1,3,2,1,0\n2,2,3,0,1\n",
        "Name,R1,R2\nWon,0,1\nA,3,2\nB,2,3\nC,1,0\n",
        "Name,Round,Pigs\nA,1,3\nB,1,2\nC,1,1\nWon,1,0\nA,2,2\nB,2,3\nC,2,0\nWon,2,1\n",
    ],
)
def test_a_member_called_won_plays_in_a_table_by_rounds(text):
    assert results(read(text)) == undated({"A": 5, "B": 5, "C": 1, "Won": 1})


@pytest.mark.parametrize(
    "text",
    [
        "Our games\nMarch 6, 2026 - A 11, B 10, C 9\n13.03.2026 19:30: A: 9; B: 10; C: 11\nTotal: A 20, B 20, C 20\n",
        "2026-03-06\nA 11, B 10, C 9\n\n2026-03-13\nGame 1: A 9, B 10, C 11\n",
        "2026-03-06 A 11 B 10 C 9\n2026-03-13 A 9 B 10 C 11\n",
    ],
)
def test_games_written_out_in_lines(text):
    assert results(read(text)) == NIGHTS


@pytest.mark.parametrize(
    "line",
    ["2026-03-13: A 9, B ten, C 11", "2026-13-13: A 9, B 10, C 11", "A nine, B ten, C 11", "A 9, B 10, C 11, D late"],
)
def test_a_slip_in_a_line_that_is_written_out_is_refused(line):
    assert read(f"2026-03-06: A 11, B 10, C 9\n{line}\n").problem.line == 2


def test_like_games_have_ids_of_their_own_even_where_their_titles_would_be_alike():
    reading = read("Game,A,B,C\n,11,10,9\n,11,10,9\n2,11,10,9\n")
    assert len({game.header.game_id for game in reading.games}) == 3
