"""What a post says, whether as text or as a picture."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import polars as pl

from ..language import Language, say
from ..language.direction import isolated
from ..stats import Season
from ..stats.wording import ranking_rule, season_scope, season_title, shown_figures

MOST_GAMES = 12
MOST_PLAYERS = 60


class Score(NamedTuple):
    player: str
    pigs: int
    won: bool


class GameResult(NamedTuple):
    name: str
    scores: list[Score]  # the highest first


@dataclass(frozen=True, kw_only=True)
class PostContent:
    lang: Language
    title: str
    scope: list[str]
    night: str  # the last that has any games, or empty
    results: list[GameResult]  # that night's latest
    results_left_out: int
    standings: list[dict[str, Any]]  # the first rows
    standings_left_out: int
    figures: list[str]  # the columns of the standings that are shown
    notes: list[str]

    def guest_mark(self, row: dict[str, Any]) -> str:
        return f" ({say('club.guest', self.lang).lower()})" if row["guest"] else ""

    def and_more(self, left_out: int) -> list[str]:
        """A line that says how many are left out, if any are."""
        return [say("library.and_more", self.lang, n=left_out)] if left_out else []


def post_content(season: Season, lang: Language) -> PostContent:
    season = season.for_standings
    standings = season.standings()
    night, results = _last_night(season, lang)
    simulated = [notice.say(lang) for notice in season.notices() if notice.key == "log.has_simulated"]
    return PostContent(
        lang=lang,
        title=season_title(season, lang),
        scope=[_with_value_isolated(part) for part in season_scope(season, lang)],
        night=night,
        results=results[-MOST_GAMES:],
        results_left_out=max(0, len(results) - MOST_GAMES),
        standings=standings.head(MOST_PLAYERS).to_dicts(),
        standings_left_out=max(0, len(standings) - MOST_PLAYERS),
        figures=shown_figures(season),
        notes=[ranking_rule(season, lang), *simulated],
    )


def _with_value_isolated(part: str) -> str:
    """A filter's value may be a name that is written from right to left."""
    label, colon, value = part.partition(": ")
    return label + colon + isolated(value)


def _last_night(season: Season, lang: Language) -> tuple[str, list[GameResult]]:
    """The games of the last night that has any, those after midnight included."""
    night = season.seats["night"].max()
    if night is None:
        return "", []
    seats = season.with_opponents.filter(night=night).sort("order", -pl.col("pigs"), maintain_order=True)
    results = []
    for number, game in enumerate(seats.partition_by("order"), start=1):
        title, finished = game.select("title", "finished").row(0)
        has_own_name = title and not title.startswith("#")
        name = title if has_own_name else say("library.game_n", lang, n=number)
        if not finished:
            name += f" ({say('ui.unfinished', lang).lower()})"
        scores = [Score(*row) for row in game.select("player", "pigs", "won").rows()]
        results.append(GameResult(name, scores))
    return str(night), results
