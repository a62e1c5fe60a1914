"""A screen says what is wrong in plain words, and Python names the argument. test_fuzzing.py looks further."""

import errno
import os
import re
from pathlib import Path

import pytest

import pigpile_replay as pp
from pigpile_replay.files.disk import reading, writing
from pigpile_replay.language import Phrase, PigPileError, catalog, in_every_language
from pigpile_replay.language.catalog import TEXTS
from tests.helpers import ROOT
from tests.jargon import jargon
from tests.page import Page

SEASONS = '{{\n "name": "Hogs",\n "seasons": [\n  {{"name": "A"}},\n  {{"name": "A",\n   {}}}\n ]\n}}'


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SEASONS.format('"since": "1 May"'), 6, '"since" cannot be "1 May". It must be a date such as 2026-03-01.'),
        ('{"format": 1,\n"min_games": -1}', 2, '"min_games" cannot be -1. It must be a whole number from 0 to 100,000'),
        ('{"order": "luck"}', 1, '"order" cannot be "luck". It must be "pigs", '),
        ('{\n"guests": [\n"7",\n"Ada",\n7]}', 5, '"guests" cannot be 7. It must be text of at most 200 characters.'),
        ('{"guests": "Ada"}', 1, "It must be a list in square brackets."),
        ('{\n"count_bots": "yes"}', 2, "It must be true or false."),
        ('{"seasons": [\n{"since": null}]}', 2, '"name" is missing here.'),
        ('{"name": "Hogs"\n"order": "pigs"}', 2, "A quotation mark, a comma or a bracket is missing"),
        ('{"format": "1",\n"order" "pigs"}', 2, "A quotation mark, a comma or a bracket is missing"),
        ('{"name": "Hogs",\n"order": "pi\n\n', 2, "missing or out of place"),
        ('{"name": "Hogs",\n"guests": [\n', 2, "It ends too soon"),
        ("[1]", 1, "It holds something else."),
    ],
)
def test_a_fault_in_a_stored_file_has_its_line_and_cause(text, line, cause, tmp_path):
    (tmp_path / "pigpile-club.json").write_text(text)
    page = Page(tmp_path, "/season/club", "ko")
    english = page.view["problem"][0]
    assert f"pigpile-club.json:{line}: " in english
    assert cause in english
    assert english.endswith("Mend the file, or delete it to start afresh.")
    assert jargon(page, f"{text} wins win_rate pigs_per_round rating") == {}


def test_only_python_is_told_the_name_of_an_argument(tmp_path):
    said = Page(tmp_path, "/season/club").do("set_club", min_games=-1)
    assert said == '"-1" does not fit here. It must be a whole number from 0 to 100,000.'
    with pytest.raises(pp.PigPileError, match="`min_games` cannot be -1"):
        pp.Library(tmp_path).set_club(min_games=-1)


def test_an_option_has_the_name_that_the_form_gives_it(tmp_path):
    game = {"players": ["A", "B", "C"], "bots": [None] * 3, "title": "", "scores_only": False}
    said = Page(tmp_path, "/record").do("start", rules={"hand_size": 5}, **game)
    assert said == '"Hand size" cannot be 5. It can be 3 or 4.'


def test_a_question_about_a_table_comes_without_the_commands_flags(tmp_path):
    page = Page(tmp_path, "/import", "ko")
    page.ask("upload", b"Date,Ada,Ben,Cleo\n3/6/2026,11,10,9\n", name="scores.csv")
    assert "3/6/2026" in page.do("import", seen=page.view["preview"]["version"])
    assert jargon(page, "Date") == {}


@pytest.mark.parametrize("doing", [reading, writing])
@pytest.mark.parametrize("code", [errno.EACCES, errno.ENOSPC, errno.ENAMETOOLONG, errno.ENOTDIR, errno.EIO])
def test_the_systems_own_words_stay_off_a_screen(doing, code):
    with pytest.raises(pp.LogError) as refused, doing(Path("1")):
        raise OSError(code, os.strerror(code))
    assert not re.search("[A-Za-z]", in_every_language(refused.value)[1])
    assert (os.strerror(code) in str(refused.value)) == (code == errno.EIO)  # which has no words of ours


def test_english_on_a_korean_screen_is_found(tmp_path, monkeypatch):
    """The other tests of jargon would pass whatever happened if it were not."""

    def refuse(*_):
        raise PigPileError(Phrase("library.bad_file", why="Invalid RFC3339 encoded"))

    page = Page(tmp_path, "/season/club", "ko")
    monkeypatch.setattr(type(page.client.screen), "handle", refuse)
    page.do("set_club")
    assert list(jargon(page).values()) == [{"invalid", "rfc", "encoded"}]


def test_a_damaged_log_is_worded_without_the_names_of_its_events(tmp_path):
    first, rest = (ROOT / "tests" / "frozen" / "format-3.jsonl").read_text("utf-8").split("\n", 1)
    (log := tmp_path / "game.jsonl").write_text(first.replace('"Ben"', "7") + "\n" + rest, "utf-8")
    (row,) = Page(tmp_path, "/games").view["rows"]
    cause = 'game.jsonl:1: This line is damaged: "players" cannot be 7. It must be text in quotation marks.'
    assert row["error"][0] == f"{cause} Mend the file, or put back a good copy."
    with pytest.raises(pp.LogError, match=r"In `game_started`, `players\[2\]` cannot be 7"):
        pp.load(log)


# Only a command or a call in Python leads to these.
FOR_PROGRAMMERS = """
    insights.senseless insights.one_or_two library.how_to_settle library.added_twin library.added_for_given_up
    library.removed live.other_options log.bad_players log.too_many_rows log.one_game log.bot_not_a_function
    log.bot_failed moments.row_without_key moments.not_a_frame moments.no_key moments.not_loaded position.not_a_state
    position.own_options saved.saved_without_charts saved.season_has_names server.cannot_listen server.only_here
    sheet.many_games sheet.how_to_answer sheet.remembered
"""
# A screen shows these on purpose: each says what to type in a terminal, or in a position's text.
WHAT_TO_TYPE = "night.only_here server.wrong_host_how site.too_many refusal.position_joined"


def test_every_text_with_code_has_a_twin_unless_no_screen_shows_it():
    areas = {path.stem: catalog(path.stem) for path in TEXTS.glob("*.toml") if path.stem not in ("cli", "help")}
    with_code = {
        f"{name}.{key}"
        for name, area in areas.items()
        for key, texts in area.items()
        if f"{key}_in_app" not in area
        and re.search(r"`|--|pigpile |pp\.|docs/|[a-z]_[a-z]", re.sub(r"\{.*?\}", "", " ".join(texts.values())))
    }
    assert with_code == {*FOR_PROGRAMMERS.split(), *WHAT_TO_TYPE.split()}


def test_a_text_for_the_screens_has_a_twin_and_no_code():
    areas = [catalog(path.stem) for path in TEXTS.glob("*.toml")]
    for_screens = [(area, key) for area in areas for key in area if key.endswith("_in_app")]
    assert for_screens
    for area, key in for_screens:
        assert key.removesuffix("_in_app") in area
        assert not re.search("`|--|Python|pigpile ", " ".join(area[key].values())), key
