"""A season's filters as a form, and the form's values as a filter. An empty value lifts a filter."""

from collections.abc import Mapping
from typing import Any

from ...engine.players import TABLE_SIZES
from ...language import LANGUAGES, Phrase, bad_choice, in_every_language
from ...stats import Season
from ...stats.batch import STANDARD
from ...stats.filters import NO_BOT, read_day
from ..charts.views import FilterChoice, SeasonFilter

AS_GIVEN = "*"  # a filter from Python that no single choice stands for, such as a list of players
COUNT_BOTS = "count_bots"
_YES_OR_NO = {"1": True, "0": False}
_PICKED = ("player", "season", "bot", COUNT_BOTS, "source", "table_size", "options")
_DATES = ("since", "until")
FILTERS = (*_PICKED, *_DATES)


def filters_in(query: Mapping[str, str]) -> dict[str, str]:
    """The part of a query that filters a season."""
    return {name: query[name] for name in FILTERS if name in query}


def filtered(season: Season, query: Mapping[str, str]) -> Season:
    wanted: dict[str, Any] = {name: value or None for name, value in filters_in(query).items() if value != AS_GIVEN}
    if wanted.get("table_size") in [str(size) for size in TABLE_SIZES]:
        wanted["table_size"] = int(wanted["table_size"])
    if wanted.get(COUNT_BOTS):
        wanted[COUNT_BOTS] = _read_yes_or_no(COUNT_BOTS, wanted[COUNT_BOTS])
    return season.filter(**wanted) if wanted else season


def _read_yes_or_no(name: str, text: str) -> bool:
    if text not in _YES_OR_NO:
        raise bad_choice(name, text, ", ".join(_YES_OR_NO))
    return _YES_OR_NO[text]


def filters_of(season: Season, query: Mapping[str, str]) -> list[SeasonFilter]:
    """The form. `season` is not yet filtered by the query."""
    choices = _choices(season, query)
    filters = []
    for name in FILTERS:
        value = _value_from_python(season, name)
        is_in_force = bool(query.get(name, value))
        if not is_in_force and not _could_matter(season, name):
            continue
        if not _is_on_offer(name, value, choices):
            value = AS_GIVEN
            choices[name].append(worded_choice(AS_GIVEN, "charts.filter_given"))
        value = query.get(name, value)
        if not _is_on_offer(name, value, choices):  # as a player is not, once the source has none of their games
            choices[name].append(plain_choice(value))
        filters.append(
            SeasonFilter(
                name=name,
                label=in_every_language(Phrase(f"charts.filter_{name}")),
                value=value,
                choices="date" if name in _DATES else choices[name],
                usual=_usual_source(season) if name == "source" else "",
            )
        )
    return filters


def menu(name: str, key: str, value: str, choices: list[FilterChoice]) -> SeasonFilter:
    return SeasonFilter(name=name, label=in_every_language(Phrase(key)), value=value, choices=choices)


def worded_choice(value: str, key: str) -> FilterChoice:
    return FilterChoice(value, in_every_language(Phrase(key)))


def plain_choice(value: str, label: str | None = None) -> FilterChoice:
    """One that reads the same in every language."""
    return FilterChoice(value, (label or value,) * len(LANGUAGES))


def _is_on_offer(name: str, value: str, choices: Mapping[str, list[FilterChoice]]) -> bool:
    return name in _DATES or value in [choice.value for choice in choices[name]]


def _could_matter(season: Season, name: str) -> bool:
    if name == "season":
        return bool(season.roster.club.seasons)
    if name == COUNT_BOTS:
        return season.roster.has_people_only and season.roster.seats["with_bot"].any()
    return True


def _usual_source(season: Season) -> str:
    return season.filter(source=None).source if season.wanted.source else season.source


def _value_from_python(season: Season, name: str) -> str:
    given = season.source if name == "source" else getattr(season.wanted, name)
    if given is None:
        return ""
    if name == COUNT_BOTS:
        return "1" if given else "0"
    return str(read_day(name, given) if name in _DATES else given)


def _choices(season: Season, query: Mapping[str, str]) -> dict[str, list[FilterChoice]]:
    """By filter. Only the source and the bots narrow what is on offer."""
    narrowed = filtered(season, {name: query[name] for name in ("source", "bot", COUNT_BOTS) if name in query})

    def found(column: str) -> list[str]:
        return [str(value) for value in narrowed.filter_values[column]]

    everything = worded_choice("", "charts.filter_all")
    standard = worded_choice(STANDARD, "charts.filter_standard")
    return {
        "player": [everything, *map(plain_choice, found("player"))],
        "season": [everything, *(plain_choice(named.name) for named in season.roster.club.seasons)],
        "bot": [everything, worded_choice(NO_BOT, "charts.filter_none"), *map(plain_choice, found("bot"))],
        COUNT_BOTS: [
            worded_choice("", "charts.filter_as_usual"),
            worded_choice("1", "charts.filter_counted"),
            worded_choice("0", "charts.filter_left_out"),
        ],
        "source": [
            worded_choice("all", "charts.filter_all"),
            worded_choice("real", "charts.filter_real"),
            *(worded_choice(source, f"ui.{source}") for source in found("source")),
        ],
        "table_size": [everything, *map(plain_choice, found("table_size"))],
        "options": [everything, *(standard if one == STANDARD else plain_choice(one) for one in found("options"))],
    }
