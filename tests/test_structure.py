"""What keeps the code easy to follow, and Python and the browser in step."""

import graphlib
import re

import grimp

from pigpile_replay.language import catalog
from pigpile_replay.web.assets import AREAS, browser_words
from scripts.typescript import typescript
from tests.helpers import ROOT

SOURCE = ROOT / "pigpile_replay" / "web" / "src"


def test_no_module_imports_itself_by_any_way():
    graph = grimp.build_graph("pigpile_replay", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) > 100
    assert graph.find_modules_that_directly_import("pigpile_replay") == set()


def test_the_typescript_types_are_those_of_the_structs():
    assert (SOURCE / "types.ts").read_text("utf-8") == typescript(), "run `make types`"


def test_every_word_that_the_browser_names_exists_once():
    code = "".join(path.read_text("utf-8") for path in SOURCE.rglob("*.ts*"))
    named = set(re.findall(r'\bsay\(\s*"(\w+)"', code))
    assert len(named) > 100
    assert named - set(browser_words()["en"]) == set()
    assert sum(len(catalog(area)) for area in AREAS) == len(browser_words()["en"])


def test_every_text_that_python_names_exists():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "pigpile_replay").rglob("*.py"))
    named = set(re.findall(r"""\b(?:say|Phrase)\(\s*["'](\w+)\.(\w+)["']""", code))
    assert len(named) > 300
    assert {(area, key) for area, key in named if key not in catalog(area)} == set()


def test_every_browser_file_that_python_names_exists():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "pigpile_replay").rglob("*.py"))
    named = set(re.findall(r"\bweb/src/([\w/.-]*\w)", code))
    assert len(named) > 2
    assert {path for path in named if not (SOURCE / path).exists()} == set()
