"""How a season names itself, and how its standings read, on screen, in a report and in a post."""

from typing import Any

from ..language import Language, say
from ..stats import Season
from ..stats.filters import NO_BOT
from ..stats.standings import TIE_BREAKS


def season_title(season: Season, lang: Language) -> str:
    club = season.roster.club
    named = club.season(season.wanted.season).name if season.wanted.season is not None else ""
    return " · ".join(filter(None, [club.name or say("ui.pig_pile", lang), named]))


def season_scope(season: Season, lang: Language) -> list[str]:
    """Its dates and its filters."""
    wanted = season.wanted
    days = season.days
    parts = [" – ".join(dict.fromkeys(map(str, days)))] if days else []
    parts.append(say("library.games_count", lang, n=len(season)))
    for name in ("player", "bot", "source", "table_size", "options", "since", "until"):
        value = wanted.players(season.roster) if name == "player" and wanted.player else getattr(wanted, name)
        if value:
            parts.append(f"{say(f'charts.filter_{name}', lang)}: {_spelled(name, value, lang)}")
    return parts


def _spelled(name: str, value: Any, lang: Language) -> str:
    if name == "source":
        return say(f"charts.filter_{value}" if value in ("all", "real") else f"ui.{value}", lang)
    if isinstance(value, dict):
        return ", ".join(f"{option}={one}" for option, one in value.items())
    values = value if isinstance(value, list | tuple | set) else [value]
    return ", ".join(say("charts.filter_none", lang) if (name, one) == ("bot", NO_BOT) else str(one) for one in values)


def ranking_rule(season: Season, lang: Language) -> str:
    club = season.roster.club
    merits = {
        "first": say(f"club.order_{club.order}", lang),
        "then": say(f"club.order_{TIE_BREAKS[club.order]}", lang),
    }
    rule = [say("library.ranked_by", lang, **{name: words.lower() for name, words in merits.items()})]
    rule += [say("library.rank_needs", lang, n=club.min_games)] * (club.min_games > 1)
    rule += [say("library.guests_unranked", lang)] * bool(season.standings()["guest"].any())
    return " ".join(rule + [say("library.movement_means", lang)] * bool(season.standings()["movement"].abs().sum()))


def movement(row: dict[str, Any]) -> str:
    moved = row["movement"]
    return "" if not moved else f"▲{moved}" if moved > 0 else f"▼{-moved}"


def rank(row: dict[str, Any]) -> str:
    return str(row["rank"] or "–")


def figure(row: dict[str, Any], name: str) -> str:
    forms = {"pigs_per_round": ".2f", "win_rate": ".0%", "chance": ".0%", "rating": ".1f", "mean_place": ".1f"}
    return "–" if row[name] is None else format(row[name], forms.get(name, ","))


def shown_figures(season: Season) -> list[str]:
    """What every table of standings shows, and what it is ordered by."""
    return list(dict.fromkeys(["games", "wins", "pigs", "pigs_per_round", season.roster.club.order]))
