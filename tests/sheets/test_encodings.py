"""A file's letters are read as they were written, or the user is asked."""

import unicodedata
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pigpile_replay as pp
from pigpile_replay.files.text import decode, decode_text
from tests.helpers import run
from tests.sheets.samples import (
    read,
)

PLAIN = ["Wren", "Otis", "Mabel", "Juno"]
WESTERN = ["José", "Zoë", "Jürgen", "Renée", "Ángel", "Søren", "Françoise", "Björn", "João", "André", "María"]
KOREAN = ["철수", "영희", "민수", "다온", "해솔", "이든", "나래", "김민수", "박서준", "엄마"]
RUSSIAN = ["Иван", "Ольга", "Пётр", "Маша", "Дмитрий", "Анна"]
JAPANESE = ["たろう", "花子", "さくら", "健太", "ユキ", "田中"]


def one_game(names):
    return f"Date,{','.join(names)}\n2026-03-06,11,10,9\n"


def made_up_tables(names):
    rng = Random(1)
    for _ in range(100):
        own = rng.randint(1, 3)
        yield one_game(rng.sample(names, own) + rng.sample(PLAIN, 3 - own))


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (("Zoë", "Jürgen", "Renée"), "cp1252"),
        (("Ángel", "Søren", "Françoise"), "cp1252"),
        (("José", "Jürgen", "Renée"), "mac-roman"),
        (("José", "Ada", "Ben"), "cp1252"),
        (("José", "Ada", "Ben"), "mac-roman"),
        (("철수", "영희", "Ada"), "cp949"),
        (("철수", "영희", "Ada"), "utf-16-be"),
        (("Иван", "たろう", "Łukasz"), "utf-8"),
    ],
)
def test_names_read_from_each_encoding(names, encoding):
    (game,) = read(one_game(names).encode(encoding)).games
    assert game.header.players == names


@pytest.mark.parametrize("times", [1, 50])
@pytest.mark.parametrize(
    ("name", "encoding"), [("김민수", "cp949"), ("철수", "cp949"), ("Renée", "cp1252"), ("José", "mac-roman")]
)
def test_one_name_among_many_plain_rows_settles_the_encoding(name, encoding, times):
    plain = "2026-03-06,1,Ada,3\n" * 1000
    text = plain + f"2026-03-06,1,{name},2\n" * times + plain
    assert decode_text(text.replace("\n", "\r\n").encode(encoding), Path(), megabytes=1) == text


@settings(max_examples=40)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\xa0\ufeff"), max_size=30))
def test_utf8_always_reads_as_utf8(text):
    assert decode_text(text.encode(), Path(), megabytes=1) == unicodedata.normalize("NFC", text)


@pytest.mark.parametrize(("names", "encoding"), [(KOREAN, "cp949"), (WESTERN, "cp1252"), (WESTERN, "mac-roman")])
def test_most_tables_in_a_supported_encoding_need_no_question(names, encoding):
    sure = 0
    for text in made_up_tables(names):
        decoded = decode(text.encode(encoding), Path(), megabytes=1)
        if decoded.is_sure:
            assert decoded.text == text
            sure += 1
    assert sure >= 85


@pytest.mark.parametrize(("names", "encoding"), [(RUSSIAN, "cp1251"), (JAPANESE, "shift_jis")])
def test_no_table_in_another_encoding_is_read_without_a_question(names, encoding):
    for text in made_up_tables(names):
        assert "save it as UTF-8" in str(read(text.encode(encoding)).problem), text


@pytest.mark.parametrize("names", [KOREAN, WESTERN])
def test_utf8_with_a_damaged_letter_is_asked_about(names):
    for text in made_up_tables(names):
        damaged = text.encode().replace(b"Date", b"D\xffte")
        assert "save it as UTF-8" in str(read(damaged).problem), text


def test_the_command_shows_the_garbled_names_that_it_refuses(tmp_path):
    path = tmp_path / "club.csv"
    path.write_bytes(one_game(RUSSIAN[:3]).encode("cp1251"))
    refusal = run("import", path, "--out", tmp_path / "club", status=1).stderr
    assert "club.csv:1:" in refusal
    assert "Èâàí" in refusal
    assert not (tmp_path / "club").exists()


def test_a_doubtful_name_is_read_once_the_user_says_that_it_is_right():
    data = one_game(["Zoë", "Ada", "Ben"]).encode("cp1252")
    (question,) = read(data).open_questions
    assert "Zoë" in question.text.say("ko")
    (game,) = read(data, answers={question.name: "right"}).games
    assert game.header.players == ("Zoë", "Ada", "Ben")


def test_an_answer_does_not_cover_a_name_that_is_added_later():
    (question,) = read(one_game(["Zoë", "Ada", "Ben"]).encode("cp1252")).open_questions
    grown = one_game(["Zoë", "Noël", "Ben"]).encode("cp1252")
    assert "Noël" in str(read(grown, answers={question.name: "right"}).problem)


def test_a_file_that_takes_no_answers_is_refused_at_its_first_doubtful_line():
    with pytest.raises(pp.LogError, match=r"aliases.txt:2: .*save it as UTF-8"):
        decode_text("Ada = ada\nИван = Ваня\n".encode("cp1251"), Path("aliases.txt"), megabytes=1)


def test_a_korean_name_in_a_line_of_settings_is_sure():
    text = 'name = "다온 Pig Pile Club"\n'
    assert decode_text(text.encode("cp949"), Path("club.toml"), megabytes=1) == text


def test_what_is_no_text_is_refused():
    assert "encoding" in str(read(b"\x89PNG\r\n\x1a\n" + bytes(range(256))).problem)
