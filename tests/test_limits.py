"""What is past a limit is refused, in words that name the limit."""

import pytest

from scripts.past_limits import cases


@pytest.mark.slow
def test_every_limit_refuses(tmp_path, monkeypatch):
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path / "data"))
    said = {name: (words, refuse().replace(str(tmp_path), "")) for name, words, refuse in cases(tmp_path)}
    assert {name: refusal[:300] for name, (words, refusal) in said.items() if words not in refusal} == {}
    assert len(said) == 36
