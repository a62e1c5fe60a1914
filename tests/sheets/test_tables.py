"""Reading tables of scores."""

import json
from datetime import date
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pigpile_replay as pp
from pigpile_replay.language import LANGUAGES, say
from pigpile_replay.sheets import read_sheet
from pigpile_replay.sheets.choices import Choices
from pigpile_replay.sheets.dates import read_date, read_time
from tests.helpers import ROOT, run
from tests.sheets.layouts import Table

TABLES = ROOT / "tests" / "score-tables"
EXPECTED = json.loads((TABLES / "expected.json").read_text("utf-8"))
ROUNDS = ["3,2,1,0", "0,3,2,1", "3,0,1,2", "2,1,0,3", "3,2,0,0"]
TOTALS = {"A": 11, "B": 8, "C": 4, "D": 6}


def read(text, name="club.csv", **roles):
    return read_sheet(text.encode() if isinstance(text, str) else text, Path(name), Choices(roles))


def results(reading):
    assert reading.problem is None, reading.problem
    return [
        ((game.header.started_at or "")[:10], dict(zip(game.header.players, game.table.pigs, strict=True)))
        for game in reading.games
    ]


def table(head, form, rounds=ROUNDS):
    return "\n".join([head, *(form.format(n=n, pigs=pigs) for n, pigs in enumerate(rounds, 1))]) + "\n"


@pytest.mark.parametrize("name", EXPECTED)
def test_each_example_gives_its_expected_result(name, tmp_path):
    expected, out = EXPECTED[name], tmp_path / "logs"
    said = run("import", TABLES / name, "--out", out, status=int("refused" in expected))
    if "refused" in expected:
        assert [words for words in expected["names"] if words not in said.stderr] == []
        assert not out.exists()
        return
    season = pp.load_all(out, jobs=1)
    found = {key: dict(season.standings()["player", key].rows()) for key in ("pigs", "wins")}
    days = sorted({str(day) for day in season.games["date"].drop_nulls()})
    assert {"games": len(season), **found, **({"days": days} if days else {})} == expected
    assert f"{len(season)} new" in said.stdout
    assert f"0 new and {len(season)} already here" in run("import", TABLES / name, "--out", out).stdout


def test_a_random_season_in_a_random_layout_reads_back_the_same_or_is_refused():
    refused = 0
    for seed in (*range(400), 1475, 1488, 1556, 2022, 2887, 3490, 3674, 4818, 11864, 12870):  # these are rare layouts
        written = Table(Random(seed))
        name, data = written.file()
        if (reading := read(data, name)).problem:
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
        "Name,Game 1\nA,11\nB,8\nC,4\nD,6\n",
        "Rank,Player,Total\n1,A,11\n2,B,8\n4,C,4\n3,D,6\n",
        "P1,P2,P3,P4,Score 1,Score 2,Score 3,Score 4\nA,B,C,D,11,8,4,6\n",
        "Game,A,B,C,D\nFinal,11,8,4,6\n",
        table("Notes,Round,A,B,C,D", "the final total was close,{n},{pigs}") + ",Final,11,8,4,6\n",
    ],
    ids=range(19),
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
        ('{"plays": 3}', None, "BG Stats"),
    ],
    ids=range(13),
)
def test_what_is_impossible_or_unclear_is_refused_by_its_line(text, line, cause):
    with pytest.raises(pp.LogError, match=cause):
        raise (problem := read(text, "club.txt").problem)
    assert problem.line == line
    assert problem.explain("ko") != problem.explain("en")


def test_a_role_settles_what_the_table_cannot():
    text = table("Date,Round,A,B,C,D,Lane", "3/6/2026,{n},{pigs},1")
    assert results(read(text, Lane="skip", Date="day_first")) == [("2026-06-03", TOTALS)]
    assert results(read(text, Lane="pigs", Date="month_first")) == [("2026-03-06", TOTALS | {"Lane": 5})]
    assert "Date, Round, A" in str(read(text, Lane="skip", Dote="skip").problem)


def test_a_name_with_a_space_and_a_blank_score_is_a_player_and_no_caption():
    assert results(read("Name,Pigs\nA,3\nB,2\nMary Ann,\nD,1\n")) == [("", {"A": 3, "B": 2, "Mary Ann": 0, "D": 1})]


def test_totals_follow_a_column_of_rounds_and_rounds_pass_midnight_by_their_times():
    assert read("Rounds,A,B,C\n2,6,4,2\n").games[0].table.options.rounds == 2
    times = ["2026-03-06 23:40", "2026-03-06 23:55", "2026-03-07 0:05", "2026-03-07 0:20", "2026-03-07 0:31"]
    rows = [f"{time},{pigs}" for time, pigs in zip(times, ROUNDS, strict=True)]
    assert results(read(table("Timestamp,A,B,C,D", "{pigs}", rows))) == [("2026-03-06", TOTALS)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_upload_screens_examples_import(lang):
    games = [len(results(read(say(f"games.table_{name}", lang)))) for name in ("rounds", "totals", "rows")]
    blank = say("games.table_blank", lang).replace(",1,,,,", ",1,3,2,1,")
    assert games == [1, 3, 1]
    assert [*results(read(blank))[0][1].values()] == [3, 2, 1]


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("06.03.2026", ""),
        ("6.3.26 19:05", "19:05"),
        ("Fri 3/6/26", ""),
        ("Friday, 6th March 2026, 7pm", "19:00"),
        ("6-Mar-26", ""),
        ("2026. 3. 6. (금) 오후 7:30", "19:30"),
        ("2026년 3월 6일 금요일 19시", "19:00"),
        ("2026/03/06 12:10:00 AM GMT+1", "00:10"),
        ("2026-03-06T20:15:00+09:00", "20:15"),
        ("46087", ""),
        ("２０２６－０３－０６", ""),
    ],
)
def test_dates_as_they_are_written(text, time):
    assert (read_date(text), read_time(text)) == (date(2026, 3, 6), time)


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
    data = (TABLES / name).read_bytes()
    for at, cut, put in edits:
        at %= len(data) + 1
        data = data[:at] + put + data[at + cut :]
    reading = read(data, name)
    assert reading.problem.explain("ko") if reading.problem else reading.games
