"""A user's editor and type checker know the type of every public result."""

import ast
import inspect
import typing
from pathlib import Path

import polars as pl
import pytest
from msgspec import Struct

import pigpile_replay as pp
from pigpile_replay.stats import SeasonLike
from pigpile_replay.stats.schemas import Frame
from tests.api.members import CLASSES, MEMBERS, NAMES

# What the source imports only for type checkers, since it is slow to load.
SLOW_IMPORTS = {"pl": pl, "SeasonLike": SeasonLike, "Frame": Frame} | {cls.__name__: cls for cls in CLASSES}
FUNCTIONS = {name: value for name, value in NAMES.items() if inspect.isfunction(value)}
FUNCTIONS |= {f"{cls.__name__}.{name}": function for (cls, name), function in MEMBERS.items()}
# A header holds the log's own JSON, which may have options of a later release.
PLAIN_JSON = {"GameStarted.rules"}


def result_of(function):
    imported = inspect.getmodule(function).__dict__
    return typing.get_type_hints(function, SLOW_IMPORTS | imported)["return"]


def unknown_parts(kind):
    """What is vague or not public within a type, the fields of its values included."""
    if kind in (typing.Any, object, list, tuple, dict, set):
        return [kind]
    if typing.get_origin(kind) is typing.Literal:
        return []
    parts = list(kind) if isinstance(kind, list) else list(typing.get_args(kind))  # a list is a Callable's arguments
    if inspect.isclass(kind) and kind.__module__.startswith("pigpile_replay."):
        if issubclass(kind, Struct) or typing.is_typeddict(kind):
            fields = typing.get_type_hints(kind)
            parts = [field for name, field in fields.items() if f"{kind.__name__}.{name}" not in PLAIN_JSON]
        elif kind not in CLASSES:
            return [kind]
    return [unknown for part in parts for unknown in unknown_parts(part)]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_result_has_a_known_public_type(name):
    assert unknown_parts(result_of(FUNCTIONS[name])) == []


def test_any_is_found_deep_in_a_type():
    assert unknown_parts(list[dict[str, typing.Any]] | None) == [typing.Any]


def test_the_plain_game_of_the_lower_layers_is_not_public():
    plain_game = pp.Game.__base__
    assert unknown_parts(list[plain_game]) == [plain_game]


def test_the_package_tells_type_checkers_to_read_it():
    assert (Path(pp.__file__).parent / "py.typed").is_file()


def test_the_stub_lists_the_names_that_the_package_has():
    stub = ast.parse(Path(pp.__file__).with_suffix(".pyi").read_text("utf-8"))
    (listed,) = [line.value for line in stub.body if isinstance(line, ast.Assign)]
    assert ast.literal_eval(listed) == pp.__all__
