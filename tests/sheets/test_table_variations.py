"""Made-up seasons with footers, side columns, other sheets and guests."""

from random import Random

from tests.sheets.clutter import ClutteredTable
from tests.sheets.samples import read, results

SEEDS = range(200)


def test_a_cluttered_table_gives_its_games_at_once_or_after_a_question_about_the_clutter():
    asked = 0
    for seed in SEEDS:
        written = ClutteredTable(Random(seed))
        name, data = written.file()
        reading = read(data, name)
        if reading.open_questions:
            asked += 1
            answers = {question.name: "skip" for question in reading.open_questions}
            reading = read(data, name, answers=answers)
        assert results(reading) == written.expected, f"seed {seed}"
    assert asked < len(SEEDS) / 10  # asking about everything would pass too


def test_a_mistyped_score_is_never_passed_over_with_the_clutter():
    for seed in (*SEEDS, 326, 418, 701, 1236, 1727):  # in these the slip is a player's only score, or the only game's
        written = ClutteredTable(Random(seed))
        written.mistype()
        name, data = written.file()
        assert read(data, name).problem, f"seed {seed}"
