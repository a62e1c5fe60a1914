"""The notebooks run, are alike in every language, and say only what their cells show."""

import ast
import json
import os
import re
import sys
from pathlib import Path

import nbformat
import polars as pl
import pytest
from nbclient import NotebookClient

from pigpile_replay.cli.starter import copy_starter
from pigpile_replay.language import LANGUAGES
from tests.helpers import ROOT
from tests.notebooks.prose import CLAIMS, agrees, claims_of, figures_in, text_of, unheld

NOTEBOOKS = ROOT / "notebooks"
NAMES = sorted(path.stem for path in (NOTEBOOKS / "en").glob("*.ipynb"))
HANGUL = re.compile("[가-힣]")
PLAYERS = re.compile("철수|영희|민수")
every_notebook = pytest.mark.parametrize("name", NAMES)
every_language = pytest.mark.parametrize("lang", LANGUAGES)


def read(name, lang):
    return nbformat.read(NOTEBOOKS / lang / f"{name}.ipynb", as_version=4)


def is_set_up(cell):
    return "set-up" in cell.metadata.get("tags", ())


def set_up_of(name, lang):
    """The set-up cell's language, its words, and the rest of its code."""
    (cell,) = filter(is_set_up, read(name, lang).cells)
    settings = {}
    code = []
    for statement in ast.parse(cell.source).body:
        if isinstance(statement, ast.Assign):
            settings[ast.unparse(statement.targets[0])] = ast.literal_eval(statement.value)
        else:
            code.append(ast.unparse(statement))
    assert settings.keys() <= {"os.environ['PIGPILE_LANG']", "words"}
    return settings["os.environ['PIGPILE_LANG']"], settings.get("words", {}), code


def test_every_language_has_the_same_files_and_every_notebook_its_claims():
    english, korean = (sorted(path.name for path in (NOTEBOOKS / lang).glob("[!.]*")) for lang in LANGUAGES)
    assert english == korean
    assert sorted(path.stem for path in CLAIMS.iterdir()) == NAMES
    assert re.findall(r"\((\d[\w-]+)\.ipynb\)", text_of(read("start", "en"))) == NAMES[:-1] != []


@every_notebook
def test_the_languages_have_the_same_cells_and_the_same_code(name):
    def code(lang):
        cells = read(name, lang).cells
        return [cell.source if cell.cell_type == "code" and not is_set_up(cell) else cell.metadata for cell in cells]

    def links(lang):
        return re.findall(r"\]\((?!\.\./(?:en|ko)/)(.*?)\)", text_of(read(name, lang)))

    assert code("en") == code("ko")
    assert links("en") == links("ko")


@every_notebook
def test_the_set_up_differs_only_in_its_language_and_its_words(name):
    (en, english, english_code), (ko, korean, korean_code) = (set_up_of(name, lang) for lang in LANGUAGES)
    assert (en, ko) == LANGUAGES
    assert english_code == korean_code
    assert list(english) == list(korean)
    assert [word for word in korean.values() if not HANGUL.search(word)] == []
    for key, word in english.items():
        assert re.findall("{.*?}", word) == re.findall("{.*?}", korean[key])
    # Only the English is run in full, and two columns with one heading would fail.
    assert len(set(zip(english.values(), korean.values(), strict=True))) == len(set(korean.values()))


@every_notebook
def test_a_notebook_speaks_one_language(name):
    assert not HANGUL.search(PLAYERS.sub("", text_of(read(name, "en")).replace("[한국어로 읽기]", "")))
    korean = re.sub(r"```.*?```", "", text_of(read(name, "ko")), flags=re.S)
    assert [line for line in korean.splitlines() if line and not HANGUL.search(line)] == []


@every_notebook
@every_language
def test_a_notebook_is_committed_without_outputs(name, lang):
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in read(name, lang).cells)


@every_notebook
@every_language
def test_every_figure_and_claim_in_the_text_is_held(name, lang):
    text = text_of(read(name, lang))
    claims = claims_of(name)["claims"]
    for claim in claims:
        assert claim[lang] in text
        assert len(figures_in(claim[lang])) == len(claim.get("figures", ())), claim[lang]
        assert claim.keys() & {"figures", "holds"}, claim[lang]
    assert unheld(text, [claim[lang] for claim in claims]) == []


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("A **12** stops 57%, and `head(5)` is [code](1-one.ipynb). Who is best?", []),
        ("A **12** stops 57%. A **5** stops 7.5%.", ["7.5%"]),
        ("A **12** stops 57%. Yes, it stops 57%.", ["57%"]),
        ("Three won 4,000 of **13**.", ["Three", "4,000", "13"]),
        ("Half a pig is best.", ["Half", "a pig", "best"]),
        ("세 판에 반 마리가 가장 좋아요.", ["반 마리", "세", "가장"]),
    ],
)
def test_a_figure_or_claim_that_nothing_holds_is_found(text, found):
    assert unheld(text, ["stops 57%"]) == found


def test_a_figure_agrees_only_with_a_value_that_rounds_to_it():
    assert all(agrees(*pair) for pair in [("57%", 0.569), ("0.60", 0.604), ("4,000", 4000), ("Six", 6), ("세", 3)])
    assert not any(agrees(*pair) for pair in [("57%", 0.58), ("0.60", 0.61), ("0.1", -0.1), ("six", 5)])


def files_in(folder):
    return {path for path in folder.rglob("*") if ".reviews" not in path.parts}


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a notebook in a folder that `pigpile lab` started, and gives its outputs."""
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    copy_starter(tmp_path, ("notebooks", "logs"), "en")

    def run(notebook, lang):
        before = files_in(tmp_path)
        folder = tmp_path / "notebooks" / lang
        NotebookClient(notebook, timeout=900, resources={"metadata": {"path": folder}}).execute()
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
        assert [output.text for output in outputs if output.get("name") == "stderr"] == []
        assert files_in(tmp_path) == before
        return outputs

    return run


def headings_in(outputs):
    pages = [output.get("data", {}).get("text/html", "") for output in outputs]
    return {heading for page in pages if 'class="dataframe"' in page for heading in re.findall("<th>(.*?)</th>", page)}


@pytest.mark.slow
@every_notebook
def test_a_notebook_runs_cleanly_to_the_figures_that_its_text_gives(name, run):
    notebook = read(name, "en")
    held = claims_of(name)
    asked = "".join(
        f"[bool({one.get('holds', True)}), [{', '.join(one.get('figures', ()))}]],\n" for one in held["claims"]
    )
    notebook.cells.append(nbformat.v4.new_code_cell(f"import json\n{held['helpers']}\nprint(json.dumps([{asked}]))"))
    *outputs, answers = run(notebook, "en")

    wrong = []
    for claim, (holds, values) in zip(held["claims"], json.loads(answers.text), strict=True):
        for lang in LANGUAGES:
            if not (holds and all(map(agrees, figures_in(claim[lang]), values))):
                wrong.append(f"{claim[lang]}: {holds}, {values}")
    assert not wrong, "\n".join(wrong)

    shown = [output.get("data", {}) for output in outputs]
    assert [data for data in shown if "object at 0x" in data.get("text/plain", "")] == []
    assert any("image/svg+xml" in data or "<img" in data.get("text/html", "") for data in shown)
    _lang, words, _code = set_up_of(name, "en")
    assert headings_in(outputs) <= set(words.values())


@pytest.mark.slow
def test_a_korean_notebook_has_korean_charts_and_tables_on_an_english_system(run):
    notebook = read("4-positions", "ko")
    for cell in notebook.cells:
        cell.source = cell.source.replace("games=150", "games=30")
    notebook.cells.append(nbformat.v4.new_code_cell("print(chart.lang)"))
    *outputs, lang = run(notebook, "ko")
    assert lang.text == "ko\n"
    assert {"플레이어", "가져간 장수"} <= headings_in(outputs)
    assert all(map(HANGUL.search, headings_in(outputs)))


@pytest.mark.parametrize(
    ("name", "column", "value", "shown"),
    [
        ("1-one-game", "best", "up 9 10 W", "앞면 9 10 W"),
        ("3-how-to-win", "move", "up 2 5 8", "앞면 2 5 8"),
        ("3-how-to-win", "bot", "expert", "어려운 봇(expert)"),
        ("5-explorer", "move", "pickup 3", "가져가기 3"),
        ("5-explorer", "move", "flip 7", "뒤집기 7"),
        ("6-bots", "bot", "blocker", "막는 봇(blocker)"),
    ],
)
def test_a_korean_table_has_its_moves_and_bots_in_korean(name, column, value, shown):
    _lang, words, code = set_up_of(name, "ko")
    scope = {"pl": pl, "words": words}
    exec(code[-1], scope)  # the definition of `worded`
    assert scope["worded"](pl.DataFrame({column: [value]})).item() == shown
