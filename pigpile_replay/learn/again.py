"""A player's worst moments as exercises."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from ..coach.line_scenes import decision_lines
from ..coach.possible_hands import hindsight_of, movers_view
from ..coach.results import Decision, Review
from ..engine import State
from ..language import LANGUAGES, Language, Phrase, PigPileError, say
from ..log import Game
from .answers import graded_exercise
from .exercises import Exercise
from .lesson import Lesson
from .stage import stage_at
from .syllabus import Translations

MOST_MOMENTS = 8


class Moment(Struct):
    where: Phrase  # which round of which game
    view: State
    decision: Decision


def game_lessons(game: Game, seat: int, review: Review, seq: int | None = None) -> list[Translations]:
    """Of the seat's worst moments, or of its one decision at `seq`."""
    if seq is None:
        chosen = _faults_of(review, seat)
    else:
        chosen = [one for one in review.decisions if one.seat == seat and one.seq == seq]
    return lessons_of({game.players[seat]: moments_of(game, chosen)})


def folder_lessons(folder: Path, player: str | None, seed: int, lang: Language) -> list[Translations]:
    """A lesson for each player, or for one, from all the folder's games. Each is reviewed first if it is not yet."""
    from ..coach.season_reviewing import SeasonReviewer  # slow to import
    from ..stats import as_season
    from ..stats.season import games_of_player

    own = games_of_player(as_season(folder, lang=lang), player)
    chosen = set(own.games.select("game_id", "seat").rows())
    moments: dict[str, list[Moment]] = {}
    for game, players, review in SeasonReviewer(own, seed).finish(lang).reviews():
        for seat, name in enumerate(players):
            if (game.game_id, seat) in chosen:
                moments.setdefault(name, []).extend(moments_of(game, _faults_of(review, seat)))
    return lessons_of(moments)


def lessons_of(moments: dict[str, list[Moment]]) -> list[Translations]:
    """A lesson for each player who has a moment."""
    if not any(moments.values()):
        raise PigPileError(Phrase("coach.no_faults", player=", ".join(moments) or "-"))
    return [_lesson(player, worst) for player, worst in moments.items() if worst]


def moments_of(game: Game, decisions: Sequence[Decision]) -> list[Moment]:
    hindsight = hindsight_of(game.events) if any(one.worked_out for one in decisions) else None
    worst = sorted(decisions, key=lambda one: -one.loss)[:MOST_MOMENTS]
    moments = []
    for decision in worst:
        table = game.ledger.table_at(decision.seq - 1)
        view = movers_view(table, decision.seat, hindsight)
        moments.append(Moment(where=_round_of(game, decision.round), view=view, decision=decision))
    return moments


def _faults_of(review: Review, seat: int) -> list[Decision]:
    return [one for one in review.decisions if one.seat == seat and one.is_fault]


def _round_of(game: Game, number: int) -> Phrase:
    """By the game's title or its day. A file's name would mean nothing to a child."""
    if game.title:
        return Phrase("coach.round_of_title", round=number, title=game.title)
    day = (game.header.started_at or "")[:10]
    return Phrase("coach.round_of_day" if day else "coach.round_alone", round=number, day=day)


def _lesson(player: str, moments: Sequence[Moment]) -> Translations:
    worst = sorted(moments, key=lambda moment: -moment.decision.loss)[:MOST_MOMENTS]
    return {
        lang: Lesson(
            f"again:{player}",  # a bare name could be that of another page, such as "pupils"
            say("coach.again_title", lang, player=player),
            cover=stage_at(worst[0].view).cover(),
            exercises=[replace(exercise_of(one, lang), id=f"moment-{n}") for n, one in enumerate(worst)],
        )
        for lang in LANGUAGES
    }


def exercise_of(moment: Moment, lang: Language, *, has_better: bool = False) -> Exercise:
    """`has_better` asks for a better move even where the one that was made is no fault."""
    view = moment.view
    decision = moment.decision
    exercise = graded_exercise(stage_at(view), lang, decision.estimates, decision.seat)
    ask = say(
        "coach.again_ask" if decision.is_fault or has_better else "coach.again_best",
        lang,
        played=decision.played.named,
        where=moment.where,
        player=view.seats[decision.seat].name,
    )
    if decision.worked_out:
        ask += " " + say("coach.worked_out_note", lang)
    return replace(exercise, ask=ask, hint=say("coach.again_hint", lang), lines=decision_lines(view, decision))
