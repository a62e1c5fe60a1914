"""Small tables and scoresheets, and ways to write and read them."""

import csv
import io
import json
from pathlib import Path

import xlsxwriter

from pigpile_replay.sheets import read_sheet
from pigpile_replay.sheets.choices import Choices
from tests.helpers import ROOT

TABLES = ROOT / "tests" / "score-tables"

ROUNDS = ["3,2,1,0", "0,3,2,1", "3,0,1,2", "2,1,0,3", "3,2,0,0"]
TOTALS = {"A": 11, "B": 8, "C": 4, "D": 6}  # of those rounds
TWO_NIGHTS = "Date,A,B,C\n2026-03-06,11,10,9\n2026-03-13,9,10,11\n"
NIGHTS = [("2026-03-06", {"A": 11, "B": 10, "C": 9}), ("2026-03-13", {"A": 9, "B": 10, "C": 11})]

MOVES = [("철수", "up 10 11 12"), ("영희", "up 9 W 12"), ("민수", "up 7 9 10")]
MOVES += [("철수", "3 3"), ("영희", "5"), ("민수", "8"), ("민수", "1")]
ROWS = [["round", "player", "move"], *([1, name, move] for name, move in MOVES)]


def as_bytes(data):
    return data.encode() if isinstance(data, str) else data


def read(data, name="club.txt", **choices):
    return read_sheet(as_bytes(data), Path(name), Choices(**choices))


def answered(data, answer):
    """The reading once its only question has this answer."""
    (question,) = read(data).open_questions
    if question.option == "column":
        return read(data, roles={question.name: answer})
    return read(data, answers={question.name: answer})


def results(reading):
    """Each game's day, and its totals by name."""
    assert reading.problem is None, str(reading.problem)
    return [
        ((game.header.started_at or "")[:10], dict(zip(game.header.players, game.table.pigs, strict=True)))
        for game in reading.games
    ]


def notes(reading):
    return "\n".join(note.say("en") for note in reading.notes)


def table(head, form, rounds=ROUNDS):
    """A row for each round, in which `form` has {n} for its number and {pigs} for its scores."""
    return "\n".join([head, *(form.format(n=n, pigs=pigs) for n, pigs in enumerate(rounds, 1))]) + "\n"


def rows(text):
    return [line.split(",") for line in text.splitlines()]


def delimited(rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(*sheets):
    """With sheets called Sheet1, Sheet2 and so on."""
    return named_workbook({f"Sheet{number}": rows for number, rows in enumerate(sheets, 1)})


def named_workbook(sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "default_date_format": "d/m/yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return file.getvalue()


def export(*plays, players=("Wren", "Otis", "Mabel", "Wren")):
    """From BG Stats. Each play is its day, and its scores by player id."""
    return json.dumps(
        {
            "players": [{"id": id, "name": name} for id, name in enumerate(players, 1)],
            "games": [{"id": 1, "name": "Pig Pile"}],
            "plays": [
                {
                    "gameRefId": 1,
                    "playDate": f"2026-03-{day:02} 19:30:00",
                    "playerScores": [{"playerRefId": id, "score": score} for id, score in scores.items()],
                }
                for day, scores in plays
            ],
        }
    )


def damaged(data, edits):
    """Each edit is a place, how many bytes to cut there, and what to put in."""
    for place, cut, put in edits:
        start = place % (len(data) + 1)
        data = data[:start] + put + data[start + cut :]
    return data
