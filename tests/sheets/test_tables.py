"""Reading tables of scores."""

import json
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pigpile_replay as pp
from pigpile_replay.language import LANGUAGES, say
from tests.helpers import run
from tests.sheets.layouts import Table
from tests.sheets.samples import (
    MOVES,
    NIGHTS,
    ROUNDS,
    ROWS,
    TABLES,
    TOTALS,
    TWO_NIGHTS,
    damaged,
    delimited,
    named_workbook,
    notes,
    read,
    results,
    rows,
    table,
    workbook,
)

EXPECTED = json.loads((TABLES / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", [name for name in EXPECTED if "refused" in EXPECTED[name]])
def test_each_bad_example_is_refused_with_its_cause(name, tmp_path):
    said = run("import", TABLES / name, "--out", tmp_path / "logs", status=1)
    for words in EXPECTED[name]["names"]:
        assert words in said.stderr
    assert not (tmp_path / "logs").exists()


@pytest.mark.parametrize("name", [name for name in EXPECTED if "refused" not in EXPECTED[name]])
def test_each_good_example_gives_its_expected_result(name, tmp_path):
    out = tmp_path / "logs"
    said = run("import", TABLES / name, "--out", out)
    season = pp.load_all(out, jobs=1)
    standings = season.standings()
    found = {
        "games": len(season),
        "pigs": dict(standings["player", "pigs"].rows()),
        "wins": dict(standings["player", "wins"].rows()),
        "days": sorted({str(day) for day in season.games["date"].drop_nulls()}),
    }
    assert found == {"days": []} | EXPECTED[name]
    assert f"{len(season)} new" in said.stdout
    assert f"0 new and {len(season)} already here" in run("import", TABLES / name, "--out", out).stdout


def test_a_random_season_in_a_random_layout_reads_back_the_same_or_is_refused():
    refused = 0
    for seed in (*range(400), 1475, 1488, 1556, 2022, 2887, 3490, 3674, 4818, 11864, 12870):  # these are rare layouts
        written = Table(Random(seed))
        name, data = written.file()
        reading = read(data, name)
        if reading.problem:
            refused += 1
        else:
            assert results(reading) == written.expected, f"seed {seed}"
    assert refused < 60  # refusing everything would pass too


@pytest.mark.parametrize(
    "text",
    [
        table("Round,A,B,C,D,Cards left", "{n},{pigs},1{n}"),
        table("Room 4 code,Round,A,B,C,D", "1,{n},{pigs}"),
        table("#,A,B,C,D", "{n},{pigs}") + "Winner,x,,,\n",
        table("Round,A score,B score,C score,D score", "{n},{pigs}"),
        table("Friday club night\n\nA,B,C,D", "{pigs}") + "11,8,4,6\n",
        table("| Round | A | B | C | D |\n|---|---|---|---|---|", "| {n} | {pigs} |").replace(",", " | "),
        table("A B C D", "Round {n}: {pigs}").replace(",", " "),
        table("A,B,C,D", "{pigs}").replace("\n", "\n\n"),
        table("Game,Round,A,B,C,D", "Pig Pile,{n},{pigs}") + "Hearts,1,26,0,0,0\n",
        "Round,A,B,C,D\n" + "".join(f"{n},{ROUNDS[n - 1]}\n" for n in (5, 4, 3, 2, 1)),
        ",A,,B,,C,,D,\nRound,Pigs,Total,Pigs,Total,Pigs,Total,Pigs,Total\n1,3,3,2,2,1,1,0,0\n2,0,3,3,5,2,3,1,1\n"
        "3,3,6,0,5,1,4,2,3\n4,2,8,1,6,0,4,3,6\n5,3,11,2,8,0,4,0,6\n",
        ",1,2,3,4,5\nA,3,0,3,2,3\nB,2,3,0,1,2\nC,1,2,1,0,0\nD,0,1,2,3,0\n",
        "Name,1,2,3,4,5,Seen by\nA,3,0,3,2,3,x\nB,2,3,0,1,2,y\nC,1,2,1,0,0,\nD,0,1,2,3,0,\n",
        "\t".join(f"Player {n}\tScore {n}" for n in range(1, 7)) + "\nA\t11\tB\t8\tC\t4\tD\t6\n",
        "```csv\nName,Pigs\nA,11\nB,8\nC,4\nD,6\n```\n",
        "Name,Game 1\nA,11\nB,8\nC,4\nD,6\n",
        "Rank,Player,Total\n1,A,11\n2,B,8\n4,C,4\n3,D,6\n",
        "P1,P2,P3,P4,Score 1,Score 2,Score 3,Score 4\nA,B,C,D,11,8,4,6\n",
        "Game,A,B,C,D\nFinal,11,8,4,6\n",
        table("Notes,Round,A,B,C,D", "the final total was close,{n},{pigs}") + ",Final,11,8,4,6\n",
    ],
    ids=range(20),
)
def test_other_layouts_of_one_game(text):
    assert results(read(text, "club.txt")) == [("", TOTALS)]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (table("Round,A,B,C,D,Lane", "{n},{pigs},1"), 1, '"Lane" has a 1 in every row'),
        (table("Round,A,B,C,D", "{n},{pigs}").replace("2,0,3,2,1", "2,0,3,2,7"), 3, "No round can end"),
        (table("A,B,C,D", "{pigs}", ROUNDS + ROUNDS[:2]), 2, "do not make whole games"),
        (table("A,B,C,D", "{pigs}").replace("0,3,2,1\n", "0,3,2,1\n\n"), 5, "one game or two"),
        (table("Date,Round,A,B,C,D", "3/6/2026,{n},{pigs}"), 2, "either number could be the month"),
        (table("Game,Round,A,B,C,D\n1,1,3,2,1,0", "1,{n},{pigs}"), 3, "is there twice"),
        (table("Round,A,B,C,D", "{n},{pigs}").replace("3,3,0", "6,3,0"), 5, "round 3"),
        ("Date,A,B,C,D\n2026-03-06,11,8,4,1\n", 2, "add up to 24, but 5 rounds give 25–30"),
        ("Date,A,B,C\n2026-03-06,15,15,0\n", 2, "cannot come from 5 rounds"),
        ("A B C D\n3 2 1 0\n3 2 1\n", 3, "unclear whose"),
        ("3,2,1\n\nA,B,C\n3,2,1\n", 1, "no names above"),
        ("Round,A,B,a\n1,3,2,1\n", 2, "cannot tell|same name|twice|alike"),
        ('{"plays": 3}', 1, "BG Stats"),
    ],
    ids=range(13),
)
def test_what_is_impossible_or_unclear_is_refused_by_its_line(text, line, cause):
    problem = read(text).problem
    assert re.search(cause, str(problem))
    assert problem.line == line
    assert problem.explain("ko") != problem.explain("en")


WITH_LANE = table("Date,Round,A,B,C,D,Lane", "3/6/2026,{n},{pigs},1")


@pytest.mark.parametrize(
    ("roles", "expected"),
    [
        ({"Lane": "skip", "Date": "day_first"}, ("2026-06-03", TOTALS)),
        ({"Lane": "pigs", "Date": "month_first"}, ("2026-03-06", TOTALS | {"Lane": 5})),
    ],
)
def test_a_role_settles_what_the_table_cannot(roles, expected):
    assert results(read(WITH_LANE, roles=roles)) == [expected]


def test_a_role_for_an_unknown_column_is_refused_with_the_known_ones():
    assert "Date, Round, A" in str(read(WITH_LANE, roles={"Lane": "skip", "Dote": "skip"}).problem)


def test_a_name_of_two_words_with_a_blank_score_is_no_caption():
    assert results(read("Name,Pigs\nA,3\nB,2\nMary Ann,\nD,1\n")) == [("", {"A": 3, "B": 2, "Mary Ann": 0, "D": 1})]


def test_a_column_called_rounds_says_how_long_a_game_of_totals_was():
    assert read("Rounds,A,B,C\n2,6,4,2\n").games[0].table.options.rounds == 2


def test_rounds_pass_midnight_by_their_times():
    times = ["2026-03-06 23:40", "2026-03-06 23:55", "2026-03-07 0:05", "2026-03-07 0:20", "2026-03-07 0:31"]
    rows = [f"{time},{pigs}" for time, pigs in zip(times, ROUNDS, strict=True)]
    assert results(read(table("Timestamp,A,B,C,D", "{pigs}", rows))) == [("2026-03-06", TOTALS)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_upload_screens_examples_import(lang):
    games = [len(results(read(say(f"games.table_{name}", lang)))) for name in ("rounds", "totals", "rows")]
    blank = say("games.table_blank", lang).replace(",1,,,,", ",1,3,2,1,")
    assert games == [1, 3, 1]
    assert [*results(read(blank))[0][1].values()] == [3, 2, 1]


def wide_club(members):
    """The first three members play one game, and the last three another."""
    nobody = [None] * (members - 3)
    names = [f"Member {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(members)]
    return [["Date", *names], ["2026-03-06", 11, 10, 9, *nobody], ["2026-03-13", *nobody, 12, 10, 8]]


def test_a_workbook_is_read_up_to_the_last_column_allowed():
    reading = read(named_workbook({"Club": wide_club(199)}), "club.xlsx")
    assert [list(pigs.values()) for _, pigs in results(reading)] == [[11, 10, 9], [12, 10, 8]]


def test_a_wider_sheet_is_refused_and_not_cut_short():
    book = named_workbook({"Old": wide_club(5), "New": wide_club(230)})
    assert 'club.xlsx:1: On the sheet "New": The row has more than 200 columns' in str(read(book, "club.xlsx").problem)
    assert len(read(book, "club.xlsx", sheets=("Old",)).games) == 2


NARROW = {
    "scores": rows(TWO_NIGHTS),
    "a table of moves": ROWS,
    "lines of moves": [["Players: 철수, 영희, 민수"], ["Round 1"], *([f"{name}: {move}"] for name, move in MOVES)],
}
WRITERS = {"club.xlsx": workbook, "club.csv": delimited}


def with_a_far_cell(narrow, column, value):
    """In the third row. The first column is 1."""
    wide = list(narrow)
    wide[2] = [*narrow[2], *[None] * (column - len(narrow[2]) - 1), value]
    return wide


@pytest.mark.parametrize("column", [201, 221, 16_384])
@pytest.mark.parametrize("value", [0, "Ada"])
@pytest.mark.parametrize("kind", NARROW)
@pytest.mark.parametrize("name", WRITERS)
def test_a_cell_past_the_last_column_is_refused_however_far_it_is(name, kind, value, column):
    problem = read(WRITERS[name](with_a_far_cell(NARROW[kind], column, value)), name).problem
    assert problem.line == 3
    assert "more than 200 columns" in str(problem)


@pytest.mark.parametrize(
    "scores",
    [
        "Date,Ada,Ben,Cy\n2026-03-01,1.1E+01,10,9\n",
        "Date,Ada,Ben,Cy\n2026-03-01,1.1E+01,10,9\n2026-03-08,12,8,10\n",
        "Date,Ada,Ben,Cy\n2026-03-01,1.1E+01,1.0E+01,9.0E+00\n",
        "Date;Ada;Ben;Cy\n2026-03-01;1,1E+01;10;9\n",
        "Date,Player,Score\n2026-03-01,Ada,1.1E+01\n2026-03-01,Ben,1.0E+01\n2026-03-01,Cy,9.0E+00\n",
    ],
)
def test_a_score_in_scientific_notation_is_named_as_the_cause(scores):
    problem = read(scores, "club.csv").problem
    assert problem.line == 2
    assert '1E+01" is in scientific notation' in str(problem)


def test_scientific_notation_beside_the_scores_does_no_harm():
    scores = "Date,Ada,Ben,Cy,Average\n2026-03-01,11,10,9,1.0E+01\n"
    assert len(read(scores, "club.csv").games) == 1


@pytest.mark.parametrize("kind", NARROW)
@pytest.mark.parametrize("name", WRITERS)
def test_blank_cells_past_the_last_column_change_nothing(name, kind):
    clean = read(WRITERS[name](NARROW[kind]), name)
    padded = read(WRITERS[name](with_a_far_cell(NARROW[kind], 300, " ")), name)
    assert clean.games
    assert [game.events for game in padded.games] == [game.events for game in clean.games]


@pytest.mark.parametrize("absent", ["-", "0", "x", "absent"])
@pytest.mark.parametrize("gap", [" ", "   "])
def test_a_wider_table_with_spaces_between_its_columns_is_refused(gap, absent):
    names = [f"M{chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(230)]
    lines = [["Date", *names], ["2026-03-06", "11", "10", "9", *[absent] * 224, "1", "2", "3"]]
    assert "more than 200 columns" in str(read("\n".join(map(gap.join, lines))).problem)


@pytest.mark.parametrize("form", ["{report}\n{scores}", "{scores}\n{report}\n"])
@pytest.mark.parametrize("sentence", ["We had a lovely evening, and played till 9.", "오늘 밤 다 같이 잘 놀았어요."])
@pytest.mark.parametrize(
    "scores", [TWO_NIGHTS.replace(",", " "), "2026-03-06: A 11, B 10, C 9\n2026-03-13: A 9, B 10, C 11\n"]
)
def test_a_long_paragraph_among_typed_scores_is_passed_over_and_quoted(scores, sentence, form):
    reading = read(form.format(report=" ".join([sentence] * 40), scores=scores))
    assert results(reading) == NIGHTS
    assert sentence[:20] in notes(reading)


def test_a_wide_sheet_beside_a_scoresheet_is_passed_over_and_named():
    reading = read(named_workbook({"Old": wide_club(230), "Moves": ROWS}), "club.xlsx")
    assert len(reading.games) == 1
    assert "Old" in notes(reading)


PIECES = [
    b"",
    b"\n",
    b"\n\n",
    b",",
    b'"',
    b"-",
    b"9",
    b"Total",
    b"Round",
    b"Name",
    b"Game 2\n",
    b"0001-01-01",
    b"9999-12-31",
]


@settings(max_examples=600)
@given(
    st.sampled_from([name for name in EXPECTED if "twelve" not in name and not name.endswith(".xlsx")]),
    st.lists(
        st.tuples(st.integers(0, 999), st.integers(0, 12), st.sampled_from(PIECES) | st.binary(max_size=2)), max_size=4
    ),
)
def test_a_damaged_table_gives_games_or_our_own_error(name, edits):
    reading = read(damaged((TABLES / name).read_bytes(), edits), name)
    if reading.problem:
        assert reading.problem.explain("ko")
    else:
        assert reading.games
