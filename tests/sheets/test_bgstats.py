"""Reading an export from BG Stats."""

import pytest

from tests.sheets.samples import (
    export,
    notes,
    read,
    results,
)


@pytest.mark.parametrize("scores", [{1: 50, 2: 10, 3: 9}, {1: 15, 2: 10}, {1: "lots", 2: 10, 3: 9}])
def test_a_play_that_cannot_be_pig_pile_is_left_out_by_name(scores):
    reading = read(export((6, {1: 11, 2: 10, 3: 9}), (7, scores)))
    assert results(reading) == [("2026-03-06", {"Wren": 11, "Otis": 10, "Mabel": 9})]
    assert "The play of 2026-03-07 19:30 (Wren, Otis" in notes(reading)


def test_an_export_with_no_possible_play_is_refused():
    assert "2026-03-07" in str(read(export((7, {1: 50, 2: 10, 3: 9}))).problem)


def test_namesakes_keep_their_names_when_a_later_play_is_added():
    first = (6, {4: 11, 2: 10, 3: 9})
    grown = results(read(export(first, (7, {1: 11, 4: 10, 3: 9}))))
    assert grown == [*results(read(export(first))), ("2026-03-07", {"Wren 2": 11, "Wren": 10, "Mabel": 9})]


def test_a_namesake_does_not_take_a_name_that_somebody_has():
    reading = read(export((6, {1: 11, 2: 10, 3: 9}), players=("Wren", "wren", "Wren 2")))
    assert reading.games[0].header.players == ("Wren", "wren 3", "Wren 2")
