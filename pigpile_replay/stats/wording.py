"""A season in words: its title, its scope and its standings, as a screen, a report and a post give them."""

from typing import Any

from ..language import Language, say
from . import Season
from .filters import NO_BOT
from .standings import TIE_BREAKS

_FORMATS = {"pigs_per_round": ".2f", "win_rate": ".0%", "chance": ".0%", "rating": ".1f", "mean_place": ".1f"}


def season_title(season: Season, lang: Language) -> str:
    club = season.roster.club
    named = club.season(season.wanted.season).name if season.wanted.season is not None else ""
    return " · ".join(filter(None, [club.name or say("ui.pig_pile", lang), named]))


def season_scope(season: Season, lang: Language) -> list[str]:
    """Its dates and its filters."""
    return [*season_extent(season, lang), *filters_in_words(season, lang)]


def season_extent(season: Season, lang: Language) -> list[str]:
    """Its dates, and how many games it has."""
    days = season.days
    parts = [" – ".join(dict.fromkeys(map(str, days)))] if days else []
    parts.append(say("library.games_count", lang, n=len(season)))
    return parts


def filters_in_words(season: Season, lang: Language) -> list[str]:
    wanted = season.wanted
    parts = []
    for name in ("player", "bot", "source", "table_size", "options", "since", "until"):
        value = wanted.players(season.roster) if name == "player" and wanted.player else getattr(wanted, name)
        if value:
            parts.append(f"{say(f'charts.filter_{name}', lang)}: {_spelled(name, value, lang)}")
    if wanted.count_bots:  # a notice says so where they are left out
        parts.append(f"{say('charts.filter_count_bots', lang)}: {say('charts.filter_counted', lang)}")
    return parts


def _spelled(name: str, value: Any, lang: Language) -> str:
    if name == "source":
        return say(f"charts.filter_{value}" if value in ("all", "real") else f"ui.{value}", lang)
    if isinstance(value, dict):
        return ", ".join(f"{option}={one}" for option, one in value.items())
    values = value if isinstance(value, list | tuple | set) else [value]
    if name == "bot":
        values = [say("charts.filter_none", lang) if bot == NO_BOT else bot for bot in values]
    return ", ".join(map(str, values))


def ranking_rule(season: Season, lang: Language) -> str:
    club = season.roster.club
    first = say(f"club.order_{club.order}", lang).lower()
    then = say(f"club.order_{TIE_BREAKS[club.order]}", lang).lower()
    sentences = [say("library.ranked_by", lang, first=first, then=then)]
    if club.min_games > 1:
        sentences.append(say("library.rank_needs", lang, n=club.min_games))
    standings = season.standings()
    if standings["guest"].any():
        sentences.append(say("library.guests_unranked", lang))
    if standings["movement"].abs().sum():
        sentences.append(say("library.movement_means", lang))
    return " ".join(sentences)


def movement(row: dict[str, Any]) -> str:
    moved = row["movement"]
    if not moved:
        return ""
    return f"▲{moved}" if moved > 0 else f"▼{-moved}"


def rank(row: dict[str, Any]) -> str:
    return str(row["rank"] or "–")


def figure(row: dict[str, Any], name: str) -> str:
    return "–" if row[name] is None else format(row[name], _FORMATS.get(name, ","))


def shown_figures(season: Season) -> list[str]:
    """What every table of standings shows, and what it is ordered by."""
    return list(dict.fromkeys(["games", "wins", "pigs", "pigs_per_round", season.roster.club.order]))
