"""The docs' examples run, and what the docs list is what there is."""

import json
import re
import shlex
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner

import pigpile_replay as pp
from pigpile_replay.cli import pigpile
from pigpile_replay.cli.servers import copy_starter
from pigpile_replay.learn.syllabus import parse_lesson
from pigpile_replay.log.reader import parse_any
from pigpile_replay.stats.schemas import SCHEMAS
from scripts.schema import schema
from tests.helpers import CASES, ROOT, VALID, lines_of

PACKAGE = ROOT / "pigpile_replay"
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
BLOCKS = [
    pytest.param(kind, code, id=f"{page.name}-{kind}")
    for page in [*PAGES, *sorted(ROOT.glob("tests/frozen/*-examples.md"))]
    for kind, code in re.findall(r"^```(python|sh|lesson|sheet)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    if kind != "sh" or code.startswith("pigpile")  # installing and serving have tests of their own
]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize(("kind", "code"), BLOCKS)
@pytest.mark.slow
def test_an_example_runs(kind, code, tmp_path, monkeypatch):
    copy_starter(tmp_path, ("notebooks", "logs"), "en")
    monkeypatch.chdir(tmp_path)
    if kind == "python":
        exec(code, {})
    elif kind == "lesson":
        assert parse_lesson(code.encode(), Path("my.lesson"))["ko"].exercises
    elif kind == "sheet":
        assert parse_any(code.encode(), Path("sheet.txt"))[0].finished
    else:
        for line in code.splitlines():
            result = CliRunner().invoke(pigpile, shlex.split(line)[1:], catch_exceptions=False)
            assert result.exit_code == 0, result.output


def anchors_in(text):
    """As GitHub makes them from the headings."""
    prose = re.sub(r"^```.*?^```", "", text, flags=re.M | re.S)
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(path):
    broken = []
    for link in re.findall(r"\]\(([^)\s]+)\)", path.read_text("utf-8")):
        file, _, anchor = link.partition("#")
        target = path.parent / file if file else path
        if not target.exists() or (anchor and anchor not in anchors_in(target.read_text("utf-8"))):
            broken.append(link)
    return broken


@pytest.mark.parametrize("path", [*PAGES, *sorted(ROOT.glob("notebooks/*/*.ipynb"))], ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    assert broken_links(path) == []


def test_a_link_to_a_missing_file_or_heading_is_found(tmp_path):
    path = tmp_path / "page.md"
    path.write_text("# The `top`, first\n[a](#the-top-first) [b](page.md#end) [c](other.md)\n```\n# End\n```\n")
    assert broken_links(path) == ["page.md#end", "other.md"]


def test_the_architecture_names_only_files_that_exist():
    paths = re.findall(r"`(\w[\w/.-]*/[\w.-]*)`", page("architecture.md"))
    kept_in_git = [path for path in paths if not path.startswith("build/")]
    assert len(kept_in_git) > 50
    assert [path for path in kept_in_git if not (PACKAGE / path).exists() and not (ROOT / path).exists()] == []


def test_the_architecture_leads_to_every_screen():
    rows = re.findall(r"^\| `(\w+)` \|.*\| `(\w+\.py)` \|$", page("architecture.md"), re.M)
    listed = {PACKAGE / "app" / feature / file for feature, file in rows}
    screens = {
        path
        for path in PACKAGE.glob("app/*/*.py")
        if re.search(r"^class \w+\(\w*Screen\):", path.read_text("utf-8"), re.M)
    }
    only_for_subclassing = {PACKAGE / "app" / feature / "screen.py" for feature in ("core", "live", "night")}
    assert listed == screens - only_for_subclassing


@pytest.mark.parametrize("feature", sorted(path.parent.name for path in PACKAGE.glob("app/*/__init__.py")))
def test_a_feature_has_one_name_everywhere(feature):
    places = [
        PACKAGE / "web" / "src" / feature,
        PACKAGE / "language" / "texts" / f"{feature}.toml",
        ROOT / "tests" / feature,
    ]
    missing = [place for place in places if not place.exists()]
    assert missing == (places if feature == "core" else [])


def test_the_frames_have_the_columns_that_the_docs_list():
    sections = dict(re.findall(r"^### (.*?)\n(.*?)(?=^##)", page("frames.md"), re.M | re.S))
    listed = {
        name: set(re.findall(r"\w+", " ".join(re.findall(r"^\| (`.*?) \|", text, re.M))))
        for name, text in sections.items()
    }
    for frame, columns in SCHEMAS.items():
        assert listed["Every frame"] | listed[frame] == set(columns)
    standings = pp.load_all(ROOT / "logs").standings().columns
    assert listed["standings"] == {re.sub("_(low|high)$", "", column) for column in standings}


def test_every_public_name_is_documented():
    for name in pp.__all__:
        assert getattr(pp, name), name
        assert re.search(f"`{name}\\b", page("api.md")), name
    for name in pp.charts.__all__:
        assert re.search(rf"[`.]{name}\b", page("dashboards.md")), name


def test_every_command_is_documented_with_its_flags():
    for name, command in pigpile.commands.items():
        (row,) = re.findall(rf"^\| `pigpile {name} .*", page("api.md"), re.M)
        flags = [
            flag for option in command.params for flag in option.opts if flag.startswith("--") and flag != "--lang"
        ]
        assert [flag for flag in flags if flag not in row] == []


def test_the_json_schema_is_current():
    assert json.loads(page("log.schema.json")) == json.loads(json.dumps(schema()))


def test_the_json_schema_takes_valid_lines_only():
    validator = jsonschema.Draft202012Validator(schema())
    assert all(validator.is_valid(line) for name in VALID for line in lines_of(CASES / name)[:40])
    assert all(validator.is_valid(line) for line in lines_of(ROOT / "tests" / "frozen" / "format-2.jsonl"))
    assert not validator.is_valid({"seq": 1, "type": "played", "seat": 0, "zone": "hand", "cards": ["3"]})
