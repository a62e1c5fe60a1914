"""A season's filters as a form, and the form's values as a filter. An empty value lifts a filter."""

from collections.abc import Mapping
from typing import Any

from ...engine.players import TABLE_SIZES
from ...language import LANGUAGES, Phrase, in_every_language
from ...stats import Season
from ...stats.batch import STANDARD
from ...stats.filters import NO_BOT, read_day
from ..charts.views import FilterChoice, SeasonFilter

AS_GIVEN = "*"  # a filter from Python that no single choice stands for, such as a list of players
_PICKED = ("player", "season", "bot", "source", "table_size", "options")
_DATES = ("since", "until")
FILTERS = (*_PICKED, *_DATES)


def filtered(season: Season, query: Mapping[str, str]) -> Season:
    wanted: dict[str, Any] = {name: query[name] or None for name in FILTERS if name in query}
    wanted = {name: value for name, value in wanted.items() if value != AS_GIVEN}
    if wanted.get("table_size") in [str(size) for size in TABLE_SIZES]:
        wanted["table_size"] = int(wanted["table_size"])
    return season.filter(**wanted) if wanted else season


def filters_of(season: Season, query: Mapping[str, str]) -> list[SeasonFilter]:
    of_source = filtered(season, {name: query[name] for name in ("source", "bot") if name in query})

    def found(column: str) -> list[str]:
        return [str(value) for value in of_source.filter_values[column]]

    def worded(value: str, key: str) -> FilterChoice:
        return FilterChoice(value, in_every_language(Phrase(key)))

    def plain(column: str) -> list[FilterChoice]:
        return [FilterChoice(value, (value,) * len(LANGUAGES)) for value in found(column)]

    seasons = season.roster.club.seasons
    everything = worded("", "charts.filter_all")
    options = [worded(STANDARD, "charts.filter_standard") if one.value == STANDARD else one for one in plain("options")]
    sources = [worded(source, f"charts.filter_{source}") for source in ("all", "real")]
    choices = {
        "player": [everything, *plain("player")],
        "season": [everything, *(FilterChoice(one.name, (one.name,) * len(LANGUAGES)) for one in seasons)],
        "bot": [everything, worded(NO_BOT, "charts.filter_none"), *plain("bot")],
        "source": [*sources, *(worded(source, f"ui.{source}") for source in found("source"))],
        "table_size": [everything, *plain("table_size")],
        "options": [everything, *options],
    }
    filters = []
    for name in (name for name in FILTERS if name != "season" or seasons):
        given = season.source if name == "source" else getattr(season.wanted, name)
        value = "" if given is None else str(read_day(name, given) if name in _DATES else given)
        if name in choices and value not in [choice.value for choice in choices[name]]:
            value = AS_GIVEN
            choices[name].append(worded(AS_GIVEN, "charts.filter_given"))
        label = in_every_language(Phrase(f"charts.filter_{name}"))
        filters.append(SeasonFilter(name, label, query.get(name, value), choices.get(name) or "date"))
    return filters
