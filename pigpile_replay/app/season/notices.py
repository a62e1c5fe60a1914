"""What a season's screens say about the games that they count, and the files that they could not read."""

from collections.abc import Iterable

from ...language import Language, Phrase, for_a_screen, say
from ...stats import Season
from ..charts.views import Dashboard

MOST_PROBLEMS = 200


def add_notices(dashboard: Dashboard, season: Season, lang: Language) -> None:
    notices = season.notices()
    if not len(season):  # the notices may say why, so they are not folded
        dashboard.notes = [say("charts.no_match", lang), *(for_a_screen(notice, lang) for notice in notices)]
        return
    dashboard.simulated = any(says_all_are_simulated(notice, season) for notice in notices)
    others = [notice for notice in notices if not says_all_are_simulated(notice, season)]
    dashboard.notes = [for_a_screen(notice, lang) for notice in others]
    dashboard.notes_in_brief = in_brief(others, lang)


def says_all_are_simulated(notice: Phrase, season: Season) -> bool:
    """A tag beside the title takes the place of such a notice."""
    return notice.key == "log.has_simulated" and notice.values["n"] == len(season)


def in_brief(notices: Iterable[Phrase], lang: Language) -> str:
    parts = [say(notice.key.replace("log.", "season.brief_"), lang, **notice.values) for notice in notices]
    return " · ".join(parts)


def problem_lines(season: Season, lang: Language) -> list[str]:
    if not season.problems:
        return []
    lines = [for_a_screen(problem, lang) for problem in season.problems[:MOST_PROBLEMS]]
    return [say("charts.problems", lang, n=len(season.problems)), *lines]
