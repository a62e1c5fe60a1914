import json
import re
from pathlib import Path
from string import Formatter

import pytest

from pigpile_replay.language import LANGUAGES, catalog, choose_language, say, words
from pigpile_replay.language.catalog import TEXTS
from pigpile_replay.language.korean import with_particle
from pigpile_replay.language.phrases import fill
from pigpile_replay.web.assets import BUILT, browser_words, saved_words

AREAS = sorted(path.stem for path in TEXTS.glob("*.toml"))
# tests/web/words.test.ts reads the same cases.
CASES = json.loads(Path(__file__).with_name("filled-texts.json").read_bytes())


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


def grouped_fields(text):
    return set(re.findall(r"\{(\w+):(?:,|[^}]*\|)", text))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["filled"])
def test_a_text_is_filled_in_as_in_the_browser(case, lang):
    assert fill(case["text"], lang, case["values"]) == case["filled"]


def test_the_browsers_texts_have_only_blanks_that_it_can_fill():
    code = "".join(path.read_text("utf-8") for path in (BUILT.parent / "src").rglob("*.ts*"))
    named = set(re.findall(r'\b(?:say|tell\w*)\(\s*"(\w+)"', code))
    texts = [words[key] for words in browser_words().values() for key in named if key in words]
    formats = {spec for text in texts for _, _, spec, _ in Formatter().parse(text) if spec}
    assert {spec for spec in formats if "|" not in spec} == {","}


def test_a_saved_page_has_the_words_that_its_data_or_another_feature_names():
    kept = set(saved_words()["ko"])
    assert {"simulated", "played", "recorded", "lesson", "only_totals", "role_pigs"} <= kept
    assert {"verdict_slip", "split_luck", "tab_coach"} <= kept
    assert len(kept) < len(browser_words()["ko"])


@pytest.mark.parametrize("area", AREAS)
def test_what_english_groups_in_thousands_korean_groups_too(area):
    for key, texts in catalog(area).items():
        plain_in_korean = set(re.findall(r"\{(\w+)\}", texts["ko"]))
        assert grouped_fields(texts["en"]) & plain_in_korean == set(), f"{key}: write it as {{n:,}}"


@pytest.mark.parametrize("area", AREAS)
def test_no_text_groups_a_year_a_seed_or_a_seq(area):
    for key, texts in catalog(area).items():
        assert grouped_fields(" ".join(texts.values())) & {"year", "seed", "seq", "port", "line"} == set(), key


@pytest.mark.parametrize("area", AREAS)
def test_every_text_is_in_every_language_with_the_same_blanks(area):
    for key, texts in catalog(area).items():
        assert set(texts) == set(LANGUAGES), key
        assert all(texts.values()), key
        assert fields(texts["en"]) == fields(texts["ko"]), key
        assert not re.search(r"\}[이가을를은는과와](\s|$)", texts["ko"]), f"{key}: a particle must agree"


@pytest.mark.parametrize(
    ("word", "pair", "said"),
    [
        ("철수", "이/가", "철수가"),
        ("민준", "이/가", "민준이"),
        ("3", "을/를", "3을"),
        ("5", "을/를", "5를"),
        ("10", "은/는", "10은"),
        ("11", "으로/로", "11로"),
        ("바꾸", "을/ㄹ", "바꿀"),
        ("뒤집", "을/ㄹ", "뒤집을"),
        ("Ben", "이/가", "Ben이"),
        ("Ada", "이/가", "Ada가"),
        ("A, B", "과/와", "A, B와"),
        ("Ada, R", "이/가", "Ada, R이"),
        ("Ben 🐷", "이/가", "Ben 🐷이"),
        ("太郎", "이/가", "太郎이(가)"),
    ],
)
def test_particles_agree(word, pair, said):
    assert with_particle(word, pair) == said


def test_a_name_is_never_read_as_a_template():
    assert say("story.face_up_chosen", "en", player="{n}").startswith("{n} chooses")


def test_the_default_language_follows_the_locale(monkeypatch):
    monkeypatch.delenv("PIGPILE_LANG")
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert (choose_language(), choose_language("en")) == ("ko", "en")


def test_a_missing_translation_falls_back_to_english(monkeypatch):
    monkeypatch.setitem(catalog("ui"), "brand_new", {"en": "Hello, {name}"})
    assert (say("ui.brand_new", "ko", name="철수"), words("ui", "ko")["brand_new"]) == ("Hello, 철수", "Hello, {name}")
    assert say("ui.never_written", "en") == "ui.never_written"
