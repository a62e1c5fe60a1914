import pytest

from pigpile_replay.app.core.memo import Memo


def test_an_equal_key_gets_the_same_object():
    memo = Memo()
    assert memo.get({"round": 1}, object) is memo.get({"round": 1}, object)


def test_only_the_last_key_is_kept():
    memo = Memo()
    memo.get("a", lambda: 1)
    memo.get("b", lambda: 2)
    assert (memo.peek("a"), memo.peek("b"), memo.last) == (None, 2, 2)


def test_none_can_be_a_key_or_a_value():
    memo = Memo()
    assert memo.get(None, lambda: None) is None
    assert memo.get(None, lambda: "made again") is None


def test_a_failure_leaves_the_old_value():
    memo = Memo()
    memo.get("a", lambda: 1)
    with pytest.raises(ZeroDivisionError):
        memo.get("b", lambda: 1 / 0)
    assert memo.peek("a") == 1


def test_a_cleared_memo_makes_its_value_again():
    memo = Memo()
    memo.get("a", lambda: 1)
    memo.clear()
    assert memo.last is None
    assert memo.get("a", lambda: 2) == 2
