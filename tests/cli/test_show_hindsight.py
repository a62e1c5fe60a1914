import json

import pytest
from click.testing import CliRunner

from pigpile_replay.cli import pigpile
from tests.helpers import TEACHING

SHEET = "A: up 10 11 12\nB: up 9 W 12\nC: up 7 9 10\nA: 3 3\nB: 5\nC: 8\nC: 1\n"


@pytest.fixture
def typed(tmp_path):
    (path := tmp_path / "game.txt").write_text(SHEET, encoding="utf-8")
    return path


def show(path, *flags):
    return CliRunner().invoke(pigpile, ["show", str(path), *flags], catch_exceptions=False)


def test_json_is_as_before_with_the_proved_cards_filled_in(typed):
    plain, filled = (json.loads(show(typed, "--at", "7", "--json", *flag).output) for flag in ([], ["--hindsight"]))
    hands = [seat.pop("hand") for seat in filled["seats"]]
    assert hands == [[3, 3, None, None], [5, None, None, None], [1, 8, None, None]]
    assert [seat.pop("hand") for seat in plain["seats"]] == [[None] * 4] * 3
    assert filled == plain


@pytest.mark.parametrize(("lang", "words"), [("en", "are worked out"), ("ko", "기록으로 알아냈어요")])
def test_the_text_says_that_cards_are_worked_out(typed, lang, words):
    text = show(typed, "--at", "7", "--hindsight", "--lang", lang).output
    assert "1 8 ? ?" in text
    assert words in text
    assert words not in show(typed, "--lang", lang).output + show(TEACHING, "--hindsight", "--lang", lang).output


def test_a_seat_gets_no_hindsight(typed):
    result = show(typed, "--hindsight", "--seat", "A")
    assert result.exit_code == 2
    assert "not both" in result.output
