import pytest

import pigpile_replay as pp
from tests.helpers import CASES, EXPECTED, VALID


@pytest.mark.parametrize("name", VALID)
def test_a_valid_log_gives_its_last_position(name):
    shown = pp.load(CASES / name).state.to_dict()
    assert {key: shown[key] for key in EXPECTED[name]["show"]} == EXPECTED[name]["show"]


@pytest.mark.parametrize("name", sorted(set(EXPECTED) - set(VALID)))
def test_an_invalid_log_is_refused_at_its_line_in_both_languages(name):
    with pytest.raises(pp.LogError) as caught:
        pp.load(CASES / name)
    error, line = caught.value, EXPECTED[name]["error_line"]
    assert (error.path, error.line) == (CASES / name, line)
    assert error.explain("en").startswith(f"{CASES / name}:{line}: ")
    assert error.explain("ko") != error.explain("en")


def test_an_error_says_who_broke_which_rule():
    with pytest.raises(pp.LogError, match=r"영희 .* is lower than the 3 on top\. \(rule 6\)"):
        pp.load(CASES / "invalid" / "too-low.jsonl")
