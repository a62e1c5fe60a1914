"""What a program can name: functions and methods with their arguments, commands with their flags, and columns."""

import inspect

import pigpile_replay as pp
from pigpile_replay.cli import pigpile


def arguments_of(function):
    parameters = inspect.signature(function).parameters.values()
    return {
        "in_order": [one.name for one in parameters if one.kind == one.POSITIONAL_OR_KEYWORD],
        "by_name": [one.name for one in parameters if one.kind == one.KEYWORD_ONLY],
        "needed": [
            one.name for one in parameters if one.default is one.empty and one.kind == one.POSITIONAL_OR_KEYWORD
        ],
    }


def surface():
    named = {name: getattr(pp, name) for name in pp.__all__}
    named |= {f"charts.{name}": getattr(pp.charts, name) for name in pp.charts.__all__}
    for kind in ("Game", "State", "Season", "Library"):
        members = inspect.getmembers(getattr(pp, kind))
        named |= {f"{kind}.{name}": member for name, member in members if not name.startswith("_")}
    season = pp.load_all(pp.simulate(3, 1, rules={"rounds": 1}))
    frames = {name: getattr(season, name) for name in ("events", "turns", "rounds", "games", "positions")}
    frames["standings"] = season.standings()
    frames["bests"] = season.bests()
    return {
        "names": sorted(named),
        "functions": {name: arguments_of(one) for name, one in named.items() if inspect.isfunction(one)},
        "commands": {
            name: [f for one in command.params for f in one.opts] for name, command in pigpile.commands.items()
        },
        "frames": {
            name: {column: str(kind) for column, kind in frame.schema.items()} for name, frame in frames.items()
        },
    }
