"""The options that a game is played under."""

import json
from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from ..language import Phrase
from .refusal import refuse


class Options(Struct, frozen=True):
    rounds: int | None = 5
    pigs: int = 40
    quick_start: Literal["never", "first_round", "always"] = "never"
    hand_size: int = 4
    draw: Literal["one", "refill"] = "one"
    wild_joins: bool = False
    voluntary_pickup: bool = False

    def starts_quickly(self, round: int) -> bool:
        return self.quick_start == "always" or (self.quick_start == "first_round" and round == 1)


MOST_ROUNDS = 100
MOST_PIGS = 500
ALLOWED: dict[str, tuple[object, ...]] = {
    "rounds": (range(1, MOST_ROUNDS + 1), None),
    "pigs": (range(1, MOST_PIGS + 1),),
    "quick_start": ("never", "first_round", "always"),
    "hand_size": (3, 4),
    "draw": ("one", "refill"),
    "wild_joins": (False, True),
    "voluntary_pickup": (False, True),
}
RULE_SETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "edition_2001": {"hand_size": 3, "draw": "refill"},
    "dealt_face_up": {"quick_start": "always"},
}


def read_options(rules: Mapping[str, Any] | None) -> Options:
    for option, value in (rules or {}).items():
        if option not in ALLOWED:
            raise refuse("unknown_option", option=str(option)[:60], known=", ".join(ALLOWED))
        if not any(_matches(value, allowed) for allowed in ALLOWED[option]):
            label = Phrase(f"live.option_{option}")
            allowed = _in_words(ALLOWED[option])
            raise refuse("bad_option", option=option, label=label, value=_formatted(value)[:60], allowed=allowed)
    return Options(**(rules or {}))


def full_rules(rules: Mapping[str, Any] | None) -> dict[str, Any]:
    """Every option spelled out, as a log that we write carries them."""
    return asdict(read_options(rules))


def rules_for_rounds(rounds: int) -> dict[str, Any]:
    """The standard game at another length, with a pen that does not run out."""
    standard = Options()
    assert standard.rounds
    pigs = max(standard.pigs, min(MOST_PIGS, standard.pigs // standard.rounds * rounds))
    return {"rounds": rounds, "pigs": pigs}


def read_rule(text: str) -> tuple[str, object]:
    """One option as people type it: rounds=3, draw=refill, wild_joins=true."""
    option, _, value = (part.strip().lower() for part in text.partition("="))
    if value.isdecimal() and len(value) < 9:
        return option, int(value)
    return option, {"true": True, "false": False, "null": None, "none": None}.get(value, value)


def changed_options(options: Options) -> list[str]:
    """The options that differ from the standard game, as `read_rule` takes them."""
    standard = asdict(Options())
    return [spelled_option(name, value) for name, value in asdict(options).items() if value != standard[name]]


def spelled_option(name: str, value: object) -> str:
    """As `read_rule` takes it."""
    spelled = json.dumps(value).strip('"')
    return f"{name}={spelled}"


def _matches(value: object, allowed: object) -> bool:
    # By exact type, since True == 1 and 3.0 == 3.
    if isinstance(allowed, range):
        return type(value) is int and value in allowed
    return type(value) is type(allowed) and value == allowed


def _in_words(allowed: tuple[object, ...]) -> Phrase:
    numbers = allowed[0]
    if isinstance(numbers, range):
        key = "refusal.number_or_none" if None in allowed else "refusal.number_in"
        return Phrase(key, least=numbers[0], most=numbers[-1])
    *first, last = map(_formatted, allowed)
    return Phrase("refusal.one_of", first=", ".join(first), last=last)


def _formatted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=repr)
