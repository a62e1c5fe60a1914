"""A player's worst moments as exercises."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from ..course.exercises import Examiner, Exercise
from ..course.lesson import Lesson
from ..course.stage import set_stage, setting_of
from ..course.syllabus import Translations
from ..engine import Move, State, seat_view
from ..engine.cards import HOG_WILD
from ..engine.notation import format_move, move_key
from ..engine.players import name_key
from ..files.workers import progress_bar
from ..language import LANGUAGES, Language, Phrase, PigPileError, say
from ..log import Game
from .results import SLIP, Decision, Estimate, Review, reason
from .reviewing import Reviewer

MOST_MOMENTS = 8


class Moment(Struct):
    game: str
    view: State
    decision: Decision


def game_lessons(game: Game, seat: int, review: Review) -> list[Translations]:
    return _lessons({game.players[seat]: worst_moments(game, review, seat)})


def folder_lessons(folder: Path, player: str | None, seed: int, lang: str | None) -> list[Translations]:
    """A lesson for each player, or for one, from all the folder's games. Each is reviewed first if it is not yet."""
    from ..stats import load_all

    season = load_all(folder, lang=lang)
    seats = season.filter(player=player).games.group_by("game_id", maintain_order=True).agg("seat", "player")
    if player is not None and seats.is_empty():
        names = sorted(season.standings()["player"], key=name_key)
        raise PigPileError(Phrase("refusal.no_such_player", name=player, players=", ".join(names)))
    moments: dict[str, list[Moment]] = {}
    with progress_bar(len(seats)) as bar:
        for game_id, numbers, names in seats.rows():
            game = season.game(game_id)
            review = Reviewer(game, seed).finish(quietly=True)
            for seat, name in zip(numbers, names, strict=True):
                moments.setdefault(name, []).extend(worst_moments(game, review, seat))
            bar.update()
    return _lessons(moments)


def _lessons(moments: dict[str, list[Moment]]) -> list[Translations]:
    if not any(moments.values()):
        raise PigPileError(Phrase("coach.no_faults", player=", ".join(moments) or "-"))
    return [again_lesson(player, worst) for player, worst in moments.items() if worst]


def worst_moments(game: Game, review: Review, seat: int) -> list[Moment]:
    name = game.title or (game.path.stem if game.path else game.game_id)
    moments = []
    for decision in review.decisions:
        if decision.seat == seat and decision.is_fault:
            view = seat_view(game.state_at(decision.seq - 1), seat)
            # An exercise starts from a declared position, which cannot say that a wild has joined a number.
            if not (view.options.wild_joins and HOG_WILD in view.pile[-2:]):
                moments.append(Moment(name.encode(errors="replace").decode(), view, decision))
    return moments


def again_lesson(player: str, moments: Sequence[Moment]) -> Translations:
    worst = sorted(moments, key=lambda moment: -moment.decision.loss)[:MOST_MOMENTS]
    return {
        lang: Lesson(
            player, say("coach.again_title", lang, player=player), exercises=[_exercise(one, lang) for one in worst]
        )
        for lang in LANGUAGES
    }


def _exercise(moment: Moment, lang: Language) -> Exercise:
    view, decision = moment.view, moment.decision
    by_move = {move_key(one.move): one for one in decision.estimates}

    def estimate(move: Move) -> Estimate:
        return by_move[move_key(format_move(move))]

    def good(move: Move, _events: object) -> bool:
        return decision.best.value - estimate(move).value < SLIP / 2

    def comment(move: Move, right: bool) -> str:
        figures = {"value": estimate(move).value, "best": decision.best.value}
        why = reason(estimate(move), decision.played)
        return say("coach.again_right" if right else "coach.again_wrong", lang, why=why, **figures)

    players = [seat.name for seat in view.seats]
    exercise = Examiner(set_stage(players, setting_of(view)), lang, decision.seat).move(good, comment)
    about = {
        "round": decision.round,
        "game": moment.game,
        "player": players[decision.seat],
        "played": decision.played.named,
    }
    return replace(
        exercise, ask=say("coach.again_ask", lang, **about), hint=say("coach.again_hint", lang, loss=decision.loss)
    )
