"""Filling in a text.

`{n}` is the value as it is, which suits a year, a seed or a seq. `{n:,}` groups thousands, and `{n:card|cards}` groups
them and counts in English. web/src does the same for these three. Only here, `{name:이/가}` adds a Korean particle, and
any other format is Python's own.

A text that names an argument, a command or a flag has a twin for the screens, whose key ends in `_in_app`.
"""

from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from functools import cache
from string import Formatter

from .catalog import LANGUAGES, Language, catalog, text_of
from .korean import with_particle

Text = tuple[str, ...]  # one sentence in every language, in the order of LANGUAGES
_is_for_a_screen = ContextVar("is_for_a_screen", default=False)  # so that it holds for the phrases within a phrase


class Speakable:
    """A value whose words depend on the language."""

    def say(self, lang: Language) -> str:
        raise NotImplementedError


class Phrase(Speakable):
    """A sentence not yet put into a language."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def say(self, lang: Language) -> str:
        return say(self.key, lang, **self.values)


class Listed(Speakable):
    """Ada, Ben and Cleo."""

    def __init__(self, items: Iterable[object]) -> None:
        self.items = tuple(items)

    def say(self, lang: Language) -> str:
        said = [_fill_blank(item, "", lang) for item in self.items]
        if len(said) < 2:
            return "".join(said)
        return say("game.and", lang, first=", ".join(said[:-1]), last=said[-1])


def say(key: str, lang: Language, /, **values: object) -> str:
    """The text `area.name`, filled in. Values are never read as templates, so names stay text."""
    return fill(_template(key, lang, _is_for_a_screen.get()), lang, values)


def fill(template: str, lang: Language, values: Mapping[str, object]) -> str:
    parts = []
    for literal, field, spec in _parsed(template):
        parts.append(literal)
        if field is not None:
            parts.append(_fill_blank(values[field], spec, lang))
    return "".join(parts)


def usual_names(lang: Language) -> tuple[str, ...]:
    """For the seats of a table whose players have not been named."""
    return tuple(say("live.usual_names", lang).split(", "))


def for_a_screen(phrase: Speakable, lang: Language) -> str:
    """In words for somebody who has no Python. What is not text, as in an odd file name, becomes ?."""
    before = _is_for_a_screen.set(True)
    try:
        return phrase.say(lang).encode(errors="replace").decode()
    finally:
        _is_for_a_screen.reset(before)


def in_every_language(phrase: Speakable) -> Text:
    """For the page, which can then switch language by itself."""
    return tuple(for_a_screen(phrase, lang) for lang in LANGUAGES)


@cache
def _template(key: str, lang: Language, is_for_a_screen: bool) -> str:
    area, name = key.split(".")
    if is_for_a_screen and f"{name}_in_app" in catalog(area):
        name = f"{name}_in_app"
    return text_of(area, name, lang)


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str]]:
    return [(literal, field, spec or "") for literal, field, spec, _ in Formatter().parse(template)]


def _fill_blank(value: object, spec: str, lang: Language) -> str:
    if isinstance(value, Speakable):
        value = value.say(lang)
    if not spec:
        return str(value)
    if spec == ",":
        return _grouped(value)
    if "/" in spec:
        return with_particle(str(value), spec)
    if "|" in spec:
        one, many = spec.split("|")
        noun = one if value == 1 else many
        return f"{_grouped(value)} {noun}"
    return format(value, spec)


def _grouped(value: object) -> str:
    """A number that is text already stays as it is."""
    return value if isinstance(value, str) else format(value, ",")
