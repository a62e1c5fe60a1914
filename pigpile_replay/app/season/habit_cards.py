"""A player's habits and strength, in words and cards. Importing this loads Polars."""

from collections.abc import Mapping
from typing import Literal

import numpy as np
import polars as pl

from ...coach.habit_kinds import Habit
from ...coach.habit_losses import habit_losses
from ...coach.habit_moments import decided
from ...coach.habit_words import habit_advice, habit_name, habit_sentence, strength_sentence
from ...coach.habits import HabitFound, Profile, profile_of
from ...coach.improving import comparable_games, progress_in
from ...coach.results import Decision, Estimate
from ...coach.reviewed_games import stored_summaries
from ...coach.skill import reviewed_seats
from ...engine import Choose, Play
from ...engine.cards import format_cards
from ...language import Language, say
from ...learn.drills import drill_moments
from ...log import Game
from ...stats import Season
from ..core.addresses import habit_moment_path, habit_path
from .habit_views import CardGroup, HabitCard, Habits

MOST_BARS = 20
MOST_MOMENTS = 30  # of one habit, to step through or to pick a drill from
ENOUGH_GAMES = 10  # to find a habit that is worth working on


def habits_lead(season: Season, player: str, filters: Mapping[str, str], lang: Language) -> Habits:
    """`season` is filtered to the player, and `filters` is the query of the page that the links lead back to."""
    with_moves = season.with_opponents.filter("chosen", pl.col("pickups").is_not_null())["log"]
    reviewed = {log.number for log, _ in stored_summaries(season)}
    games_left = len(set(with_moves) - reviewed)
    profile = profile_of(season, player)
    trends = _trends(season, [found.habit for found in profile.named])
    cards = [
        _habit_card(season, found, trend=trends[found.habit], place=place, filters=filters, lang=lang)
        for place, found in enumerate(profile.named, start=1)
    ]
    if profile.strength:
        cards.append(_strength_card(profile.strength, lang))
    review = "player.review_more" if profile.games else "player.review"
    return Habits(
        title=say("player.habits", lang),
        basis=say("charts.reviewed_games", lang, n=profile.games) if profile.games else "",
        remark=_remark(profile, player, with_moves=len(with_moves), games_left=games_left, lang=lang),
        cards=cards,
        review=say(review, lang, n=games_left) if games_left else "",
    )


def _trends(season: Season, habits: list[Habit]) -> dict[Habit, str]:
    """By the test behind the sentence on improving, so that the two cannot disagree."""
    if not habits:
        return {}
    progress = progress_in(comparable_games(reviewed_seats(season), habit_losses(season)))
    if progress is None:
        return dict.fromkeys(habits, "too_few")
    return {habit: progress.trends.get(habit, "unlike") for habit in habits}


def _remark(profile: Profile, player: str, *, with_moves: int, games_left: int, lang: Language) -> str:
    if profile.named:
        return ""
    if not with_moves:
        return say("player.scores_only", lang, player=player)
    if not profile.games:
        return say("player.not_reviewed" if games_left else "player.nothing_graded", lang, player=player)
    key = "player.no_habit" if profile.games >= ENOUGH_GAMES else "player.no_habit_yet"
    return say(key, lang, player=player, enough=ENOUGH_GAMES)


def _habit_card(
    season: Season, found: HabitFound, *, trend: str, place: int, filters: Mapping[str, str], lang: Language
) -> HabitCard:
    query = {**filters, "habit": found.habit}
    moments = found.moments[:MOST_MOMENTS]
    example = next(iter(drill_moments(decided(season, moments))), None)
    links = []
    if example:
        links.append(("drill", say("player.drill", lang), habit_path(query, "drill")))
    if moments:
        links.append(("moments", say("player.moments", lang), habit_moment_path(query)))
    links.append(("lesson", say("player.lesson", lang), habit_path(query, "lesson")))
    return HabitCard(
        name=found.habit,
        kicker=say("player.habit_number", lang, n=place),
        title=habit_name(found.habit).say(lang),
        sentence=habit_sentence(found.habit).say(lang),
        cost=f"{found.cost:z.2f}",
        unit=say("player.pigs_lost", lang),
        usual=say("player.usual", lang, cost=found.usual),
        advice=habit_advice(found.habit).say(lang),
        trend=trend,
        trend_in_words=say(f"player.trend_{trend}", lang),
        bars=_bars(found.by_game),
        example=_example(*example, lang) if example else [],
        links=links,
    )


def _strength_card(found: HabitFound, lang: Language) -> HabitCard:
    return HabitCard(
        name="strength",
        kicker=say("player.strength", lang),
        title=strength_sentence(found.habit).say(lang),
        sentence="",
        cost=f"{-found.excess:z.2f}",
        unit=say("player.pigs_saved", lang),
        usual=say("player.against_usual", lang),
    )


def _bars(by_game: list[float]) -> list[float]:
    """With many games, a bar is the mean of several."""
    parts = np.array_split(by_game, min(len(by_game), MOST_BARS))
    means = [max(0.0, float(part.mean())) for part in parts]
    tallest = max(means) or 1
    return [round(mean / tallest, 2) for mean in means]


def _example(game: Game, decision: Decision, lang: Language) -> list[CardGroup]:
    before = game.state_at(game.ledger.seq_in_force(decision.seq - 1))
    groups = [_move("played", decision.played, lang), _move("better", decision.best, lang)]
    if before.choosing:
        return groups
    top = before.pile[-1:]
    in_words = format_cards(top) if top else say("player.empty_pile", lang)
    return [CardGroup("pile", say("player.example_pile", lang), top, in_words), *groups]


def _move(role: Literal["played", "better"], estimate: Estimate, lang: Language) -> CardGroup:
    move = estimate.named.move
    cards = move.cards if isinstance(move, Play | Choose) else ()
    return CardGroup(role, say(f"player.example_{role}", lang), cards, estimate.named.say(lang))
